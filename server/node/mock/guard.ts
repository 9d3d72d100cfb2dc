import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import { parseUrl } from '../../../sdk/core/url.ts';
import { messageOf } from '../../core/basics/startup-error.ts';

const answering = new AsyncLocalStorage<ServerResponse>();

const token = /[\w!#$%&'*+.^`|~-]+/.source;
const quoted = /"(?:[ !#-[\]-~]|\\[ -~])*"/.source;
const mediaType = new RegExp(`^${token}/${token} *(?:; *${token} *= *(?:${token}|${quoted}) *)*$`);

/** Answers 400 in Prism's own error format. */
function refuse(response: ServerResponse, detail: string): void {
  if (response.headersSent) {
    if (!response.writableEnded) response.destroy();
    return;
  }
  const { origin = '*' } = response.req.headers;
  response.writeHead(400, {
    'Content-Type': 'application/problem+json',
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Credentials': 'true',
  });
  response.end(JSON.stringify({ type: 'about:blank', title: 'Bad Request', status: 400, detail }));
}

/** What Prism would answer with a 500, or not at all. */
function problemWith({ url = '', headers }: IncomingMessage): string | undefined {
  const hasBody = headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
  if (hasBody && !mediaType.test(headers['content-type'] || 'text/plain')) return 'Content-Type is not a media type';
  const parsed = parseUrl(url, 'http://localhost');
  if (!parsed) return 'The path is not valid in a URL';
  try {
    decodeURIComponent(parsed.pathname);
    return undefined;
  } catch {
    return 'The path has a bad percent-escape';
  }
}

/** Every error is JSON. Asked for one as an event stream, Prism would answer 200. */
function acceptPreferredError({ headers }: IncomingMessage): void {
  const prefersError = /\bcode\s*=\s*"?[45]/i.test(String(headers.prefer));
  if (prefersError && headers.accept?.includes('text/event-stream')) headers.accept = 'application/json';
}

function guarded(prism: RequestListener): RequestListener {
  return (request, response) => {
    const problem = problemWith(request);
    if (problem) return refuse(response, problem);
    acceptPreferredError(request);
    answering.run(response, prism, request, response);
  };
}

/** Keeps this process alive through whatever a request makes Prism throw, and answers that request with a 400. */
export function guardPrism(): void {
  // Prism does not give out its server. Node names it here, just before it passes on the first request.
  const channel = 'http.server.request.start';
  const wrapServer = (message: unknown): void => {
    unsubscribe(channel, wrapServer);
    const { server } = message as { server: Server };
    const listeners = server.listeners('request') as RequestListener[];
    server.removeAllListeners('request');
    for (const listener of listeners) server.on('request', guarded(listener));
  };
  subscribe(channel, wrapServer);

  const answer = (error: unknown): void => {
    const response = answering.getStore();
    if (response) refuse(response, `Prism cannot read this request: ${messageOf(error)}`);
    else {
      console.error(error);
      process.exit(1);
    }
  };
  process.on('unhandledRejection', answer).on('uncaughtException', answer);
}
