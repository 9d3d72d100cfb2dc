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
import type { Contract } from '../../engine/checks/contract.ts';
import { parseJson, textAt, type Values } from '../../engine/http/json.ts';

export interface Message {
  headers: IncomingHttpHeaders;
  text: string;
}

export interface Request extends Message {
  method: string;
  /** The path and the query. */
  url: string;
  /** A new object each time that a change is applied, for one that keeps state. */
  trial: object;
}

export interface Response extends Message {
  status: number;
  /** The connection closes before the body ends. */
  isCut?: boolean;
}

export type Forward = (changes?: Partial<Request>) => Promise<Response>;
export type Behaviour = (request: Request, forward: Forward) => Promise<Response>;

/** A mutation or a liberty. */
export interface Change {
  /** Matched against the whole of an `operationId`, a JSON-RPC method or, failing those, a path. */
  on: string;
  behaviour: Behaviour;
}

export interface ChangingProxy extends AsyncDisposable {
  url: string;
  /** Replaces the changes. The first that matches a request gets it, and any other request is passed on as it is. */
  apply(...changes: Change[]): void;
  close(): Promise<void>;
}

/** A message's JSON object, or an empty one. */
export function bodyOf({ text }: Message): Values {
  return Object(parseJson(text));
}

function requestNamer({ operations }: Contract): (request: Request) => string {
  // A literal path comes before a template that also matches it.
  const routes = operations
    .toSorted((first, second) => first.path.split('{').length - second.path.split('{').length)
    .map(({ operationId, method, path }) => ({
      operationId,
      pattern: new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`),
    }));
  return (request) => {
    const path = request.url.replace(/\?.*/s, '');
    const route = routes.find(({ pattern }) => pattern.test(`${request.method.toLowerCase()} ${path}`));
    if (route) return route.operationId;
    const body = bodyOf(request);
    return (body.jsonrpc !== undefined && textAt(body, 'method')) || path;
  };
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

/** A proxy on loopback that makes a correct server behave in some other way. */
export async function startProxy(upstream: string, contract: Contract): Promise<ChangingProxy> {
  const nameOf = requestNamer(contract);
  let trial: { changes: Change[] } = { changes: [] };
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
      const name = nameOf(request);
      const change = trial.changes.find(({ on }) => new RegExp(`^(${on})$`).test(name));
      answer(outgoing, await (change ? change.behaviour(request, forward) : forward()));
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
  const apply: ChangingProxy['apply'] = (...changes) => {
    trial = { changes };
  };
  return { url, apply, close, [Symbol.asyncDispose]: close };
}
