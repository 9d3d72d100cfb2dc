import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { request } from 'node:https';
import { isIP } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { HttpError } from '../../../core/basics/errors.ts';
import { headersForType, type Remote } from '../../../core/handlers.ts';
import { refuse } from '../errors.ts';
import { checkedAddresses } from './addresses.ts';
import type { Egress } from './egress.ts';

// Only what MCP needs crosses over, which keeps the member's token and cookies at home.
const sentOn = /^(accept|content-(type|length|encoding)|last-event-id|mcp-.*)$/;
const sentBack = /^(allow|content-encoding|retry-after|mcp-.*)$/;
// A definition cannot choose the framing, or a host other than the one that was checked.
const notConfigurable = /^(host|connection|content-length|transfer-encoding|upgrade|expect|te|trailer)$/i;

function only(headers: IncomingHttpHeaders, names: RegExp): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}

async function askRemote(
  remote: Remote,
  incoming: IncomingMessage,
  egress: Egress,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const addresses = (await checkedAddresses(remote.url, egress)).map((address) => ({ address, family: isIP(address) }));
  signal.throwIfAborted();
  const configured = Object.entries(remote.headers).filter(([name]) => !notConfigurable.test(name));
  const isPost = incoming.method === 'POST';
  const outgoing = request(remote.url, {
    method: incoming.method,
    headers: {
      ...only(incoming.headers, sentOn),
      ...Object.fromEntries(configured),
      ...(!isPost && { 'content-length': 0 }),
    },
    // A connection of its own, to an address that was checked: a second look-up could answer differently.
    agent: false,
    // It answers later, as a resolver does. A connect that failed at once would find no listener, and end the process.
    lookup: (_host, { all }, done) =>
      setImmediate(() => (all ? done(null, addresses) : done(null, addresses[0]?.address ?? '', addresses[0]?.family))),
    ca: egress.ca,
    signal,
  });
  // A failure after the answer has begun reaches the answer's own stream.
  outgoing.on('error', () => {});
  if (isPost) incoming.pipe(outgoing);
  else outgoing.end();
  const [answer] = await once(outgoing, 'response');
  return answer;
}

function checkStatus(status: number): void {
  if (status >= 300 && status < 400)
    throw refuse('mcp_server_unreachable', 'The remote server redirected, and no redirect is followed');
  // Passed on, a 401 would tell the member that its own token is wrong.
  if ([401, 403, 407].includes(status) || status < 200 || status >= 500)
    throw refuse('mcp_server_unreachable', `The remote server answered ${status}`);
}

/** Streams a member's request to a remote server, and the answer back. Either side's leaving ends both. */
export async function forward(
  remote: Remote,
  incoming: IncomingMessage,
  response: ServerResponse,
  egress: Egress,
): Promise<void> {
  const ending = new AbortController();
  response.once('close', () => ending.abort());
  const timer = setTimeout(
    () => ending.abort(refuse('mcp_server_timeout', 'The remote server did not answer in time')),
    egress.timeoutMs,
  );
  const ended = once(ending.signal, 'abort').then(() => Promise.reject(ending.signal.reason));
  const answer = await Promise.race([ended, askRemote(remote, incoming, egress, ending.signal)])
    .catch((thrown) => {
      const error = ending.signal.aborted ? ending.signal.reason : thrown;
      if (error instanceof HttpError) throw error;
      const cause = error.code === 'ERR_INVALID_CHAR' ? 'a header value cannot be sent' : (error.code ?? 'no answer');
      throw refuse('mcp_server_unreachable', `The remote server could not be reached (${cause})`);
    })
    .finally(() => clearTimeout(timer));
  const status = answer.statusCode ?? 502;
  checkStatus(status);
  const type = answer.headers['content-type'];
  response.writeHead(status, {
    ...only(answer.headers, sentBack),
    ...(type && headersForType(type)),
    'X-Content-Type-Options': 'nosniff',
    'X-Accel-Buffering': 'no',
  });
  response.flushHeaders();
  // Once the answer has begun, a failure can only cut the connection, which the pipeline does.
  await pipeline(answer, response).catch(() => {});
}
