import { Broken, CannotRun, messageOf } from './interruptions.ts';

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | undefined;
}

export interface Reply {
  request: HttpRequest;
  status: number;
  headers: Headers;
  /** The content type without its parameters, or '' when there is none. */
  mediaType: string;
  text: string;
  /** The parsed body, or undefined when it is not JSON. */
  json: unknown;
}

export type Transport = (request: HttpRequest) => Promise<Reply>;

const largestMegabytes = 16;
const lostConnectionCodes = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH'];

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value at a path of keys in JSON of any shape. */
export function at(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((inner, key) => Object(inner)[key], value);
}

export function toReply(request: HttpRequest, status: number, headers: Headers, text: string): Reply {
  const mediaType = (headers.get('content-type') ?? '').replace(/;.*/s, '').trim().toLowerCase();
  return { request, status, headers, mediaType, text, json: parseJson(text) };
}

export function requestLine({ method, url }: HttpRequest): string {
  return `${method} ${new URL(url).pathname}`;
}

/** The connection closed before the response was whole. */
export class CutShort extends Broken {
  constructor(
    request: HttpRequest,
    readonly received: string,
  ) {
    super(
      {
        what: `the answer to ${requestLine(request)}`,
        expected: 'a whole response',
        actual: 'the connection was closed',
      },
      { request },
    );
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

/** HTTP that stays on one origin, follows no redirect, and bounds the time and size of each answer. */
export function boundedTransport(baseUrl: string, timeoutSeconds: number): Transport {
  const { origin } = new URL(baseUrl);
  return async (request) => {
    const { url, method, headers, body = null } = request;
    if (URL.parse(url)?.origin !== origin) {
      throw new Broken({ what: 'the origin of a URL that the target gave', expected: origin, actual: url }, undefined);
    }
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    const chunks: Uint8Array[] = [];
    try {
      const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
      return toReply(request, response.status, response.headers, await readBounded(response, request, chunks));
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      if (signal.aborted) {
        throw new CannotRun(`The target did not finish answering ${requestLine(request)} within ${timeoutSeconds} s.`);
      }
      if (lostConnectionCodes.includes(String(at(error, 'cause', 'code')))) {
        throw new CutShort(request, Buffer.concat(chunks).toString());
      }
      throw new CannotRun(`Cannot reach ${origin}: ${messageOf(error)}.`);
    }
  };
}
