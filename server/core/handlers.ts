import type { OperationTypes } from '../../sdk/core/route.ts';

/** Names are in lower case. */
export type RequestHeaders = Record<string, string | string[] | undefined>;

type JsonBody<Holder> = Holder extends { content: { 'application/json': infer Body } } ? Body : undefined;

/** A validated request, with the spec's defaults filled in. */
export interface ApiRequest<Operation extends OperationTypes> {
  path: NonNullable<Operation['parameters']['path']>;
  query: NonNullable<Operation['parameters']['query']>;
  headers: RequestHeaders;
  body: JsonBody<NonNullable<Operation['requestBody']>>;
  /** Undefined where the host cannot reach other servers. */
  relay: Relay | undefined;
}

type StreamReply<Status, Response, Otherwise> = Response extends { content: { 'text/event-stream': string } }
  ? { status: Status; events: AsyncIterable<object> }
  : Otherwise;

type SuccessReply<Status, Response> = Response extends { content: { 'application/json': infer Body } }
  ? { status: Status; body: Body; headers?: Record<string, string> } | StreamReply<Status, Response, never>
  : StreamReply<Status, Response, { status: Status }>;

type Successes<Responses> = {
  [Status in keyof Responses & (200 | 201 | 204)]: SuccessReply<Status, Responses[Status]>;
}[keyof Responses & (200 | 201 | 204)];

/** The server that answers an `x-passthrough` operation, and the headers to add for it. */
export interface Remote {
  url: string;
  headers: Record<string, string>;
}

/** The answer came from another server, and has been written. */
export type Relayed = 'relayed';

export type Relay = (remote: Remote) => Promise<Relayed>;

/** A handler returns a success that its operation declares, and throws anything else. */
export type OperationHandler<Operation extends OperationTypes, Context> = (
  request: ApiRequest<Operation>,
  context: Context,
) => Promise<Successes<Operation['responses']> | Relayed>;

export type Handlers<Operations extends Record<keyof Operations, OperationTypes>, Context> = {
  [Id in keyof Operations]: OperationHandler<Operations[Id], Context>;
};

/** A server-sent event's JSON value, or text that is sent as it is. */
export type StreamPart = object | string;

export interface Reply {
  status: number;
  body?: unknown;
  /** Sent as it is in place of `body`, and held to no spec. Whoever gives it sets its Content-Type. */
  text?: string;
  events?: AsyncIterable<StreamPart>;
  headers?: Record<string, string>;
}

export const jsonType = 'application/json; charset=utf-8';

// With no charset, Python's `requests` reads text as Latin-1. Without the second header, nginx holds events back.
export const eventStreamHeaders = { 'Content-Type': 'text/event-stream; charset=utf-8', 'X-Accel-Buffering': 'no' };

/** The headers to send in place of a Content-Type that comes from elsewhere. An event stream is always UTF-8. */
export function headersForType(contentType: string): Record<string, string> {
  return /^text\/event-stream\b/i.test(contentType) ? eventStreamHeaders : { 'Content-Type': contentType };
}

export function formatEvent(event: StreamPart): string {
  return typeof event === 'string' ? event : `data: ${JSON.stringify(event)}\n\n`;
}
