import { once } from 'node:events';
import {
  createServer,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import type { RuleId } from '../rules/index.ts';
import type { Values } from '../runner/call.ts';
import { bundledContract } from '../runner/contract.ts';
import { parseJson } from '../runner/http.ts';

export interface Message {
  headers: IncomingHttpHeaders;
  text: string;
}

export interface Request extends Message {
  method: string;
  /** The path and the query. */
  url: string;
  /** A new object each time that a fault is applied, for a fault that keeps state. */
  trial: object;
}

export interface Response extends Message {
  status: number;
  /** The connection closes before the body ends. */
  isCut?: boolean;
}

export type Forward = (changes?: Partial<Request>) => Promise<Response>;
export type Behaviour = (request: Request, forward: Forward) => Promise<Response>;

/** A small, plausible mistake in a server. */
export interface Fault {
  /** The rule that it breaks, and that must catch it. */
  rule: RuleId;
  what: string;
  /** Matched against the whole of an `operationId`, a JSON-RPC method or, failing those, a path. */
  on: string;
  behaviour: Behaviour;
}

export interface FaultProxy extends AsyncDisposable {
  url: string;
  /** With none, the proxy passes everything on unchanged. */
  apply(fault: Pick<Fault, 'on' | 'behaviour'> | undefined): void;
  close(): Promise<void>;
}

// A literal path comes before a template that also matches it.
const routes = bundledContract.operations
  .toSorted((first, second) => first.path.split('{').length - second.path.split('{').length)
  .map(({ operationId, method, path }) => ({
    operationId,
    pattern: new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`),
  }));

/** A message's JSON object, or an empty one. */
export function bodyOf({ text }: Message): Values {
  return Object(parseJson(text));
}

function nameOf(request: Request): string {
  const path = request.url.replace(/\?.*/s, '');
  const route = routes.find(({ pattern }) => pattern.test(`${request.method.toLowerCase()} ${path}`));
  return route?.operationId ?? String((path === '/mcp' && bodyOf(request).method) || path);
}

function withoutFraming({
  'content-length': _length,
  'transfer-encoding': _encoding,
  connection: _connection,
  ...rest
}: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
}

/** The Host header is passed on, so that the URLs which the server advertises are the proxy's. */
async function send(upstream: string, { method, url, headers, text }: Request): Promise<Response> {
  const length = text ? { 'content-length': Buffer.byteLength(text) } : {};
  const outgoing = httpRequest(upstream, { method, path: url, headers: { ...withoutFraming(headers), ...length } });
  const [incoming]: IncomingMessage[] = await once(outgoing.on('error', () => {}).end(text), 'response');
  if (!incoming) throw new Error('No response');
  const response: Response = { status: incoming.statusCode ?? 0, headers: incoming.headers, text: '' };
  try {
    for await (const chunk of incoming.setEncoding('utf8')) response.text += chunk;
  } catch {
    response.isCut = true;
  }
  return response;
}

function answer(outgoing: ServerResponse, { status, headers, text, isCut }: Response): void {
  outgoing.writeHead(status, withoutFraming(headers));
  if (isCut) outgoing.write(text, () => outgoing.destroy());
  else outgoing.end(text);
}

/** A proxy on loopback that gives a correct server one fault at a time. */
export async function startFaultProxy(upstream: string): Promise<FaultProxy> {
  let trial: { fault?: Parameters<FaultProxy['apply']>[0] } = {};
  const server = createServer(async (incoming, outgoing) => {
    try {
      const request = {
        method: incoming.method ?? '',
        url: incoming.url ?? '',
        headers: incoming.headers,
        text: await readText(incoming),
        trial,
      };
      const forward: Forward = (changes) => send(upstream, { ...request, ...changes });
      const { fault } = trial;
      const applies = fault && new RegExp(`^(${fault.on})$`).test(nameOf(request));
      answer(outgoing, await (applies ? fault.behaviour(request, forward) : forward()));
    } catch {
      outgoing.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const apply: FaultProxy['apply'] = (fault) => {
    trial = { fault };
  };
  return { url, apply, close, [Symbol.asyncDispose]: close };
}
