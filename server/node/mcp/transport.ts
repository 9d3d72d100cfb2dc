import {
  createMcpHandler,
  isJSONRPCRequest,
  isLegacyRequest,
  type McpServerFactory,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Request as ExpressRequest } from 'express';
import { HttpError } from '../../core/basics/errors.ts';
import { createServer } from './server.ts';
import type { Session } from './session.ts';

interface Message {
  params?: { _meta?: { progressToken?: unknown } };
}

const [json, eventStream] = ['application/json', 'text/event-stream'];
const sessions = new WeakMap<Request, Session>();

const serverFor: McpServerFactory = ({ requestInfo }) => {
  const session = requestInfo && sessions.get(requestInfo);
  if (!session) throw new Error('An MCP request came with no session');
  return createServer(session);
};

const currentProtocol = {
  either: createMcpHandler(serverFor),
  streamed: createMcpHandler(serverFor, { responseMode: 'sse' }),
};

/** Which of the two forms of answer a client reads. The protocol asks for both, and many clients name only one. */
function formsAccepted(request: ExpressRequest): { readsJson: boolean; readsStreams: boolean } {
  const accepts = (type: string): boolean => request.accepts(`${type}; charset=utf-8`) !== false;
  const [readsJson, readsStreams] = [accepts(json), accepts(eventStream)];
  if (!readsJson && !readsStreams) throw new HttpError(406, `Accept must allow ${json} or ${eventStream}`);
  // A wildcard is an HTTP library's default, and no sign that its caller reads streams.
  return { readsJson, readsStreams: readsStreams && (!readsJson || request.accepts().some(isEventStream)) };
}

function isEventStream(type: string): boolean {
  return type.toLowerCase() === eventStream;
}

/** Clients in some languages write `null` for each optional field that they have not set. */
function dropUnset(holder: object | undefined, names: string[]): void {
  for (const name of names) if (Object(holder)[name] === null) delete Object(holder)[name];
}

function prepare(message: Message, readsStreams: boolean): void {
  dropUnset(message, ['params']);
  dropUnset(message.params, ['arguments', 'cursor', 'context', '_meta']);
  dropUnset(message.params?._meta, ['progressToken']);
  // Progress can be sent only in a stream.
  if (!readsStreams) delete message.params?._meta?.progressToken;
}

// The SDK's own fallback always streams. Plain JSON costs less, and suits a client of any age.
async function olderProtocol(
  session: Session,
  request: Request,
  parsedBody: unknown,
  streams: boolean,
  signal: AbortSignal,
): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !streams });
  const server = createServer(session);
  await server.connect(transport);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => void server.close());
  const answer = await transport.handleRequest(request, { parsedBody });
  // The SDK leaves the brackets off a batch that has one answer.
  const isBatchOfOne = Array.isArray(parsedBody) && parsedBody.filter(isJSONRPCRequest).length === 1;
  return isBatchOfOne && !streams && answer.status === 200 ? Response.json([await answer.json()]) : answer;
}

/** Hands a parsed message to the MCP SDK. Its work stops when the signal aborts. */
export async function exchange(session: Session, incoming: ExpressRequest, signal: AbortSignal): Promise<Response> {
  const parsedBody: unknown = incoming.body;
  const { readsJson, readsStreams } = formsAccepted(incoming);
  const messages: Message[] = [parsedBody].flat().map(Object);
  for (const message of messages) prepare(message, readsStreams);

  const headers = Object.entries(incoming.headers)
    .filter(([name]) => name.startsWith('mcp-'))
    .map(([name, value]): [string, string] => [name, String(value)]);
  // The body has been read and the form settled, and the SDK insists on these exact types.
  headers.push(['content-type', json], ['accept', `${json}, ${eventStream}`]);
  const request = new Request('http://localhost/mcp', { method: 'POST', headers });
  if (await isLegacyRequest(request, parsedBody)) {
    const gainsByStream = Array.isArray(parsedBody) || messages[0]?.params?._meta?.progressToken !== undefined;
    return olderProtocol(session, request, parsedBody, !readsJson || (readsStreams && gainsByStream), signal);
  }

  const abortable = new Request(request, { signal });
  sessions.set(abortable, session);
  return currentProtocol[readsJson ? 'either' : 'streamed'].fetch(abortable, { parsedBody });
}
