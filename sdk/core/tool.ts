import type { Values } from './values.ts';

/** The keywords of JSON Schema by which a tool's arguments are read. */
export interface ArgumentSchema {
  type?: string | string[];
  enum?: unknown[];
  default?: unknown;
  properties?: Record<string, ArgumentSchema>;
  additionalProperties?: boolean | ArgumentSchema;
  items?: ArgumentSchema;
  [keyword: string]: unknown;
}

export interface ArgumentsSchema extends ArgumentSchema {
  type: 'object';
  properties: Record<string, ArgumentSchema>;
  required: string[];
}

export type ToolAnnotations = Record<'readOnlyHint' | 'destructiveHint' | 'idempotentHint' | 'openWorldHint', boolean>;

/** What is known of one tool at run time. The table of them is generated from the spec. */
export interface ToolSpec {
  operationId: string;
  method: string;
  /** The operation's tag, such as `Documents`. */
  resource: string;
  description: string;
  annotations: ToolAnnotations;
  /** The arguments, in the forms that every model's API can read. */
  inputSchema: ArgumentsSchema;
  /** The arguments as the API takes them, where that differs from `inputSchema`. */
  argumentsSchema?: ArgumentsSchema | undefined;
  /** The arguments that travel in the URL, each with its place there. */
  parameters: Record<string, string>;
  /** Arguments whose default in the tool differs from the operation's. */
  defaults?: Values | undefined;
  /** The fields that every result has. */
  resultFields: string[];
  /** The operation can stream its result. */
  streams?: true | undefined;
}
