import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Request as ExpressRequest, Response as ExpressResponse } from 'express';
import { createServer } from './server.ts';
import type { Session } from './session.ts';

const sessions = new WeakMap<Request, Session>();

const currentProtocol = createMcpHandler(({ requestInfo }) => {
  const session = requestInfo && sessions.get(requestInfo);
  if (!session) throw new Error('An MCP request came with no session');
  return createServer(session);
});

// The SDK's own fallback always streams. Plain JSON costs less, and suits a client of any age.
async function olderProtocol(
  session: Session,
  request: Request,
  parsedBody: unknown,
  onClose: ExpressResponse,
): Promise<Response> {
  // As JSON, the answer to a batch of one would lose its brackets.
  const needsStream = Array.isArray(parsedBody) || Object(parsedBody).params?._meta?.progressToken !== undefined;
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !needsStream });
  const server = createServer(session);
  await server.connect(transport);
  onClose.once('close', () => void server.close());
  return transport.handleRequest(request, { parsedBody });
}

/** Hands a parsed message to the MCP SDK. Its work stops when the client goes away. */
export async function exchange(
  session: Session,
  incoming: ExpressRequest,
  outgoing: ExpressResponse,
): Promise<Response> {
  const parsedBody: unknown = incoming.body;
  const headers = Object.entries(incoming.headers).filter(([name]) => /^(accept|content-type|mcp-.*)$/.test(name));
  const init = { method: 'POST', headers: headers.map(([name, value]): [string, string] => [name, String(value)]) };
  const request = new Request('http://localhost/mcp', init);
  if (await isLegacyRequest(request, parsedBody)) return olderProtocol(session, request, parsedBody, outgoing);

  const gone = new AbortController();
  outgoing.once('close', () => outgoing.writableEnded || gone.abort());
  const abortable = new Request(request, { signal: gone.signal });
  sessions.set(abortable, session);
  return currentProtocol.fetch(abortable, { parsedBody });
}
