import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { authenticate, meter, rateHeaders } from './auth.ts';
import { ApiError, invalid } from './errors.ts';
import { record } from './input.ts';
import type { Json, Reply, State } from './model.ts';
import { route } from './routes.ts';
import { reindex } from './search.ts';

const MAX_BODY_BYTES = 50 * 1024 * 1024;

async function readText(state: State, request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  // An oversized body is still drained, so that the client gets the refusal.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) throw invalid('body', 'is too large');
  return state.on('split-utf8') ? chunks.map(String).join('') : Buffer.concat(chunks).toString();
}

function parseBody(state: State, raw: string): Json {
  if (raw === '') return {};
  let value: unknown;
  try {
    value = JSON.parse(raw);
  } catch (error) {
    throw state.on('malformed-json-crash') ? error : invalid('body', 'must be JSON', 'invalid_json');
  }
  return record(value, 'body');
}

async function dispatch(state: State, request: IncomingMessage, response: ServerResponse): Promise<Reply> {
  const raw = await readText(state, request);
  const grant = authenticate(state, request.headers.authorization);
  meter(grant, response);
  const url = new URL(request.url ?? '/', 'http://127.0.0.1');
  const { name, handler, isWrite, id } = route(request.method ?? 'GET', url.pathname);
  const unguarded = name === 'POST /documents/:id/move' && state.on('read-only-move');
  if (isWrite && !grant.canWrite && !unguarded) throw new ApiError(403, 'forbidden', 'This token may only read');
  const agentKey = request.headers['agent-key']?.toString() || undefined;
  const reply = handler({
    ...state,
    grant,
    team: grant.team,
    id,
    query: url.searchParams,
    body: parseBody(state, raw),
    agentKey,
  });
  if (isWrite) reindex(state, grant.team);
  return reply;
}

function sendJson(response: ServerResponse, status: number, body: Json): void {
  const payload = JSON.stringify({ ...body, timestamp: new Date().toISOString() });
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8' }).end(payload);
}

function sendEvents(response: ServerResponse, events: Json[]): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' });
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.end();
}

export async function serve(state: State, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // A request without a valid token has no window, and gets the headers all the same.
  rateHeaders(response);
  try {
    const reply = await dispatch(state, request, response);
    if ('events' in reply) sendEvents(response, reply.events);
    else sendJson(response, 200, reply.json);
  } catch (thrown) {
    const error =
      thrown instanceof ApiError ? thrown : new ApiError(500, 'internal_error', 'The server cannot handle the request');
    sendJson(response, error.status, {
      error: error.code,
      message: error.message,
      ...error.extra,
      requestId: randomUUID(),
    });
  }
}
