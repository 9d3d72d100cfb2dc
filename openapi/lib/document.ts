/** The parts of OpenAPI 3.1 that brainkit's bundled specs use, and our extensions to it. */

export interface Reference {
  $ref: string;
}

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  default?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  writeOnly?: boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  /** Required fields that only the vendor's client promises. They are optional in a tool's `outputSchema`. */
  'x-may-lack'?: string[];
  /** On an enum of error codes, those that the SDK never retries, because waiting does not help. */
  'x-never-retried'?: string[];
  [keyword: string]: unknown;
}

/** A call that a sample needs first. It is that operation's own sample, with these fields replaced. */
export interface SetUpCall {
  /** What it is for. The sample shows it as a comment. */
  note: string;
  /** Of the same API, or of the sandbox's control API. */
  operationId: string;
  parameters?: Record<string, string>;
  body?: object;
  /** For a parameter of the later calls, or their `token`, the path of its value in this call's answer. */
  keep?: Record<string, string>;
}

/** One way to get an error. */
export interface ErrorRecipe {
  by:
    | 'no-token'
    | 'unknown-token' // The recipe's `token`.
    | 'read-only-token'
    | 'unknown-id'
    | 'malformed-request' // Broken JSON or, with no body, a bad percent-escape or a repeated query parameter.
    | 'oversized-body' // One byte past the limit.
    | 'wrong-content-type' // Sent as `text/plain`.
    | 'parameters' // The values in the recipe's `parameters`.
    | 'fault' // No request causes the error, so a sandbox injects it.
    | 'request' // The recipe's other fields describe it. It works only on the demo data.
    | 'set-up'; // It needs the earlier `calls`. The contract suite has its own set-up, in code.
  /** An operation whose sample gets the error from the demo data, once the fields below replace its own. */
  operationId?: string;
  token?: string;
  parameters?: Record<string, string>;
  body?: object;
  calls?: SetUpCall[];
}

export interface Example {
  summary?: string;
  description?: string;
  value: unknown;
  'x-provoke'?: ErrorRecipe[];
}

export interface MediaType {
  schema: Schema;
  examples: Record<string, Example | Reference>;
}

export interface Header {
  description?: string;
  required?: boolean;
  schema: Schema;
  example?: unknown;
}

export interface Parameter extends Header {
  name: string;
  in: 'path' | 'query' | 'header';
  /** In an API's bundle, in place of `example`. */
  examples?: Record<string, Example>;
  /** False for a list that travels as one value, with commas. Any other list repeats its name. */
  explode?: boolean;
}

export interface RequestBody {
  required?: boolean;
  content: Record<string, MediaType>;
}

export interface ResponseObject {
  description: string;
  headers?: Record<string, Header | Reference>;
  content?: Record<string, MediaType>;
}

export interface OperationObject {
  operationId: string;
  summary: string;
  description: string;
  tags: string[];
  security: Record<string, string[]>[];
  parameters?: (Parameter | Reference)[];
  requestBody?: RequestBody;
  responses: Record<string, ResponseObject | Reference>;
  /** Whether the vendor documents it, or only the reference server has it. */
  'x-origin': 'vendor' | 'kit';
  /** Sending the request twice does no harm, so the SDK retries it after a 5xx or a lost connection. */
  'x-retry-safe': boolean;
  /** A POST that a read-only token may call. With `x-retry-safe: false` it leaves a trace, as an answer does. */
  'x-read-only'?: boolean;
  /** A write that deletes or overwrites data, and does not only add to it. */
  'x-destructive'?: boolean;
  /** Bodies go to and from another server unread, so nothing validates them. */
  'x-passthrough'?: boolean;
  /** How a list is paged: the names of two parameters or body fields, the paths of two response fields, and the items' key. */
  'x-paging'?: Record<'offset' | 'limit' | 'items' | 'total' | 'id', string>;
  /** The paths of the body fields that hold a time in Unix milliseconds. */
  'x-millisecond-fields'?: string[];
  /** The name of the schema of each event, where success is an event stream. */
  'x-events'?: string;
  /** The body field that, when it is false, asks for JSON in place of the stream. */
  'x-stream-switch'?: string;
  /** It revokes the token that calls it. A read-only token may call it, and `verify` uses a throwaway token. */
  'x-ends-token'?: boolean;
  /** Replaces the document's limit. */
  'x-max-body-bytes'?: number;
  /** Replaces the security scheme's `x-sample` in this operation's samples. */
  'x-sample-token'?: string;
  /** Headers that a sample needs, and that OpenAPI does not let a parameter describe. */
  'x-sample-headers'?: Record<string, string>;
  /** By the name of a success's example, the parameters that differ from their own `example`, and any optional ones. */
  'x-example-parameters'?: Record<string, Record<string, unknown>>;
  /** By the name of a success's example, the calls that bring the demo data to the state that it shows. */
  'x-example-set-up'?: Record<string, SetUpCall[]>;
  /** It is a step of a flow in a user's browser, and so has no sample. */
  'x-needs-browser'?: boolean;
  /** The name of its MCP tool. */
  'x-mcp-tool'?: string;
  /** Arguments whose default in the tool is not the operation's. */
  'x-mcp-defaults'?: Record<string, unknown>;
  /** The name of the schema that the tool returns, where the response is not JSON. */
  'x-mcp-output'?: string;
}

export interface SecurityScheme {
  description?: string;
  /** The header, where it is not `Authorization`. */
  name?: string;
  /** A credential of the demo data. */
  'x-sample'?: string;
}

export const httpMethods = ['get', 'post', 'put', 'patch', 'delete'] as const;
export type HttpMethod = (typeof httpMethods)[number];

export type PathItem = Partial<Record<HttpMethod, OperationObject>> & { parameters?: (Parameter | Reference)[] };

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description?: string };
  servers: { url: string }[];
  /** The largest request body that the reference server takes. */
  'x-max-body-bytes': number;
  /** What the docs call the API in a heading or a table. */
  'x-short-title'?: string;
  /** The shapes of its error bodies, in Markdown. */
  'x-error-envelopes'?: { when: string; body: string }[];
  /** By pattern, what the reference server says of a field that does not match it. */
  'x-pattern-problems'?: Record<string, string>;
  tags: { name: string; description?: string }[];
  paths: Record<string, PathItem>;
  components: { schemas: Record<string, Schema> } & Record<string, Record<string, unknown>>;
}
