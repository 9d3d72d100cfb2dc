import { isDeepStrictEqual } from 'node:util';
import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { listTools, type Tool } from '../../../openapi/lib/tools.ts';
import type { ToolSpec } from '../../../sdk/core/tool.ts';

function toolSpecOf({ definition, argumentsSchema, operation }: Tool): ToolSpec {
  const { description, annotations, inputSchema, outputSchema } = definition;
  const isSame = isDeepStrictEqual(JSON.parse(JSON.stringify(argumentsSchema)), inputSchema);
  return {
    operationId: operation.operationId,
    method: operation.method,
    resource: operation.tags[0] ?? '',
    description,
    annotations,
    inputSchema,
    argumentsSchema: isSame ? undefined : argumentsSchema,
    parameters: Object.fromEntries(operation.parameters.map((parameter) => [parameter.name, parameter.in])),
    defaults: operation['x-mcp-defaults'],
    resultFields: outputSchema.required ?? [],
    streams: operation['x-events'] ? true : undefined,
  };
}

/** The source of all that `brainkit-sdk/tools` and the MCP server need to call a tool. */
export function generateTools(spec: OpenApiDocument): string {
  const tools = listTools(spec);
  return `import type { ToolSpec } from '../../core/tool.ts';

export type ToolName =
${tools.map(({ definition }) => `  | ${JSON.stringify(definition.name)}`).join('\n')};

export const toolSpecs: Record<ToolName, ToolSpec> = {
${tools.map((tool) => `  ${tool.definition.name}: ${JSON.stringify(toolSpecOf(tool))},`).join('\n')}
};
`;
}
