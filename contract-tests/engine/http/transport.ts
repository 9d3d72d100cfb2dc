import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { Broken, CannotRun } from './interruptions.ts';
import { textAt } from './json.ts';
import { type HttpRequest, type Reply, requestLine, toReply } from './messages.ts';
import { unreachable } from './unreachable.ts';

const largestMegabytes = 16;
const lostConnectionCodes = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];

/** The connection closed before the response was whole. */
export class CutShort extends Broken {
  constructor(
    request: HttpRequest,
    readonly received: string,
  ) {
    const what = `the answer to ${requestLine(request)}`;
    const actual = `the connection was closed ${received ? 'in the middle of it' : 'before its body'}`;
    super({ what, expected: 'a whole response', actual, cause: actual }, { request });
  }
}

async function readBounded(response: Response, request: HttpRequest, chunks: Uint8Array[]): Promise<string> {
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > largestMegabytes * 2 ** 20) {
      throw new CannotRun(`The answer to ${requestLine(request)} did not end within ${largestMegabytes} MB.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function proxyAgent(): EnvHttpProxyAgent {
  // Given here, because undici would let an empty `no_proxy` hide `NO_PROXY`.
  const [httpProxy, httpsProxy, noProxy] = ['http_proxy', 'https_proxy', 'no_proxy'].map(
    (name) => process.env[name] || process.env[name.toUpperCase()] || '',
  );
  try {
    // Many proxies allow CONNECT to port 443 only, so plain HTTP is forwarded and not tunnelled.
    return new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy, proxyTunnel: false });
  } catch {
    throw new CannotRun('HTTPS_PROXY or HTTP_PROXY is not a URL such as http://proxy.example.com:3128.');
  }
}

/** HTTP that stays on one origin, follows no redirect, and bounds the time and size of each answer. */
export class BoundedHttp {
  readonly #origin: string;

  constructor(
    baseUrl: string,
    private readonly timeoutSeconds: number,
  ) {
    this.#origin = new URL(baseUrl).origin;
  }

  async send(request: HttpRequest): Promise<Reply> {
    const { url, method, headers, body = null } = request;
    if (URL.parse(url)?.origin !== this.#origin) {
      const what = 'the origin of a URL that the target gave';
      throw new Broken({ what, expected: this.#origin, actual: url }, undefined);
    }
    // No connection is kept: a server may close an idle one just as a request leaves, and a write cannot be sent again.
    // `Connection: close` would do that too, but a server that refuses a body early would then reset its own answer.
    const dispatcher = proxyAgent();
    const signal = AbortSignal.timeout(this.timeoutSeconds * 1000);
    const chunks: Uint8Array[] = [];
    let hasHeaders = false;
    try {
      const response = await fetch(url, { method, headers, body, signal, dispatcher, redirect: 'manual' });
      hasHeaders = true;
      const text = await readBounded(response, request, chunks);
      return toReply(request, response.status, new Headers([...response.headers]), text);
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      if (signal.aborted) {
        const limit = this.timeoutSeconds;
        throw new CannotRun(`The target did not finish answering ${requestLine(request)} within ${limit} s.`);
      }
      if (hasHeaders || lostConnectionCodes.includes(textAt(error, 'cause', 'code') ?? '')) {
        throw new CutShort(request, Buffer.concat(chunks).toString());
      }
      throw unreachable(this.#origin, error);
    } finally {
      await dispatcher.destroy();
    }
  }
}
