import type { OpenApiDocument, Schema } from './document.ts';
import { inlineSchema } from './json-schema.ts';
import { isReadOnly, jsonContent, listOperations, type Operation } from './operations.ts';

export type ObjectSchema = Schema & { type: 'object'; properties: Record<string, Schema>; required: string[] };

/** An MCP tool, as `tools/list` gives it. */
export interface ToolDefinition {
  name: string;
  title: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema: Schema;
  annotations: Record<'readOnlyHint' | 'destructiveHint' | 'idempotentHint' | 'openWorldHint', boolean>;
}

export interface Tool {
  definition: ToolDefinition;
  /** The arguments as the API takes them. `definition` says the same in the forms that every client can read. */
  argumentsSchema: ObjectSchema;
  operation: Operation;
}

function inputSchemaOf(spec: OpenApiDocument, operation: Operation): ObjectSchema {
  const { parameters, requestBody, 'x-mcp-defaults': defaults = {} } = operation;
  const body = inlineSchema(spec, jsonContent(requestBody)?.schema ?? {});
  const fromParameters = parameters.map(({ name, description, schema }) => [
    name,
    { ...inlineSchema(spec, schema), description },
  ]);
  const properties: Record<string, Schema> = { ...Object.fromEntries(fromParameters), ...body.properties };
  for (const [name, value] of Object.entries(defaults)) properties[name] = { ...properties[name], default: value };
  return {
    type: 'object',
    additionalProperties: false,
    properties,
    required: [...parameters.filter(({ required }) => required).map(({ name }) => name), ...(body.required ?? [])],
  };
}

const limitsOnValues = ['format', 'pattern', 'minLength', 'maxLength', 'minimum', 'maximum'];

/** A client throws away a result that does not fit, so this demands no more than the vendor's OpenAPI document. */
function lenient(schema: Schema): Schema {
  const { required, 'x-may-lack': mayLack, properties, items, allOf, ...rest } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, lenient(field)]);
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !limitsOnValues.includes(keyword))),
    ...(required && { required: required.filter((name) => !mayLack?.includes(name)) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: lenient(items) }),
    ...(allOf && { allOf: allOf.map(lenient) }),
  };
}

/**
 * Gemini and Cursor refuse a list as `type`, and Gemini a `null` in `enum`. So a schema that allows `null` says so in
 * words, and one with several other types becomes `anyOf`.
 */
function withSingleTypes<Given extends Schema>(root: Given): Given {
  return JSON.parse(JSON.stringify(root), (_key, schema) => {
    if (!Array.isArray(schema?.type)) return schema;
    const { type: listed, ...rest }: Schema = schema;
    const types = [listed].flat().filter((type) => type !== 'null');
    return {
      ...(types.length === 1 ? { type: types[0] } : { anyOf: types.map((type) => ({ type })) }),
      ...rest,
      ...(rest.enum && { enum: rest.enum.filter((choice) => choice !== null) }),
      ...(rest.default === null && { default: undefined }),
      ...(listed?.includes('null') && { description: `${rest.description?.trim() ?? ''} May be null.`.trim() }),
    };
  });
}

function outputSchemaOf(spec: OpenApiDocument, operation: Operation): Schema {
  const named = operation['x-mcp-output'];
  const schema = named ? { $ref: `#/components/schemas/${named}` } : jsonContent(operation.responses['200'])?.schema;
  return lenient(inlineSchema(spec, schema ?? {}));
}

/** A tool for each operation that names one in `x-mcp-tool`. */
export function listTools(spec: OpenApiDocument): Tool[] {
  return listOperations(spec).flatMap((operation) => {
    const name = operation['x-mcp-tool'];
    if (!name) return [];
    const argumentsSchema = inputSchemaOf(spec, operation);
    const definition = {
      name,
      title: operation.summary,
      description: `${operation.summary}. ${operation.description.trim().replaceAll('\n', ' ')}`,
      inputSchema: withSingleTypes(argumentsSchema),
      outputSchema: outputSchemaOf(spec, operation),
      annotations: {
        readOnlyHint: isReadOnly(operation),
        destructiveHint: operation['x-destructive'] === true,
        idempotentHint: operation['x-retry-safe'] || operation.method === 'delete',
        openWorldHint: false,
      },
    };
    return { definition, argumentsSchema, operation };
  });
}
