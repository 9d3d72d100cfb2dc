import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { sampleRequest } from '../../../openapi/lib/samples.ts';
import type { Tool } from '../../../openapi/lib/tools.ts';
import { resourceKinds } from '../../../server/node/mcp/resources.ts';
import { code, fenced, type Known, Markdown, plainText, table } from '../markdown.ts';
import { type Page, paths } from '../page.ts';
import { describeFields } from './fields.ts';

function effectOf({ definition: { annotations } }: Tool): string {
  return annotations.readOnlyHint ? 'Read-only' : annotations.destructiveHint ? 'Destructive' : 'Only adds';
}

export function toolPage(tool: Tool, spec: OpenApiDocument, known: Known): Page {
  const { definition, argumentsSchema, operation } = tool;
  const { name, title, description } = definition;
  const path = paths.tool(name);
  const markdown = new Markdown(known, path);
  const rows = describeFields(spec, argumentsSchema, '').map((field) => [
    code(field.name) + (field.isRequired ? ' (required)' : ''),
    [field.type, ...field.limits].join(' · '),
    field.description,
  ]);
  const { parameters, body } = sampleRequest(spec, operation);
  const origin = operation['x-origin'] === 'kit' ? " The vendor's API does not serve it." : '';
  const page = markdown.page(
    [
      `# ${name}`,
      description,
      `${effectOf(tool)}. It is a tool of [the MCP server](mcp.md), and calls ${code(operation.operationId)}, whose page has its answer, errors and rules.${origin}`,
      '## Parameters',
      rows.length > 0 ? table(['Parameter', 'Type', 'Meaning'], rows) : 'It has none.',
      '## Example',
      'These are the `params` of a `tools/call` for `sendMcpMessage`.',
      fenced('json', JSON.stringify({ name, arguments: { ...parameters, ...body } }, null, 2)),
    ].join('\n\n'),
  );
  const text = plainText(markdown.inline(operation.description));
  return { ...page, searchEntries: [{ kind: 'tool', url: `${path}.html`, title: name, context: title, text }] };
}

export function toolsIndex(tools: Tool[], known: Known): Page {
  const rows = tools.map((tool) => {
    const { name, title } = tool.definition;
    return [`<span id="${name}"></span>${code(name)}`, title, effectOf(tool)];
  });
  const resources = resourceKinds.map(({ uri, mimeType, description }) => [code(uri), code(mimeType), description]);
  const page = new Markdown(known, 'tools').page(
    [
      '# MCP tools',
      'What [the MCP server](mcp.md) offers.',
      '## Tools',
      table(['Tool', 'Job', 'Effect'], rows),
      '## Resources',
      table(['URI', 'Type', 'Content'], resources),
    ].join('\n\n'),
  );
  return { ...page, searchEntries: page.searchEntries.filter(({ url }) => !url.endsWith('#tools')) };
}
