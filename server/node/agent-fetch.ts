import { Agent, request as httpRequest, type IncomingMessage } from 'node:http';

export interface AgentFetch {
  fetch(request: Request): Promise<Response>;
  /** Drops its connections. */
  close(): void;
}

/** Fails as `fetch` does: with the abort's reason, or else with a `TypeError`. */
function failureOf({ signal }: Request, cause: unknown): unknown {
  return signal.aborted ? signal.reason : new TypeError('fetch failed', { cause });
}

function responseTo(request: Request, incoming: IncomingMessage): Response {
  const { statusCode: status = 0, statusMessage: statusText = '', headersDistinct } = incoming;
  const headers = Object.entries(headersDistinct).map(([name, values = []]): [string, string] => [
    name,
    values.join(', '),
  ]);
  const init = { status, statusText, headers };
  if (status === 204 || status === 205 || status === 304) {
    incoming.resume();
    return new Response(null, init);
  }
  const chunks = incoming[Symbol.asyncIterator]();
  const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
    const { done, value } = await chunks.next().catch((cause) => Promise.reject(failureOf(request, cause)));
    if (done) controller.close();
    else controller.enqueue(value);
  };
  return new Response(new ReadableStream({ pull, cancel: () => void incoming.destroy() }), init);
}

/**
 * A `fetch` for one server, on connections of its own. Node's `fetch` keeps a pool for every port that it has ever called,
 * and importing undici would install its global dispatcher in the user's process.
 */
export function agentFetch(): AgentFetch {
  const agent = new Agent({ keepAlive: true });
  const fetch = async (request: Request): Promise<Response> => {
    const { url, method, signal } = request;
    const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
    const headers = { ...Object.fromEntries(request.headers), ...(body && { 'content-length': body.length }) };
    signal.throwIfAborted();
    const incoming = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = httpRequest(url, { method, headers, agent }, resolve);
      // It also keeps the request alive. A signal stops following the caller's once its request has been collected.
      const abort = (): void => void outgoing.destroy(request.signal.reason);
      signal.addEventListener('abort', abort);
      outgoing.once('close', () => signal.removeEventListener('abort', abort));
      outgoing.on('error', (cause) => reject(failureOf(request, cause))).end(body);
    });
    return responseTo(request, incoming);
  };
  return { fetch, close: () => agent.destroy() };
}
