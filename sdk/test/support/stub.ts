import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export type Step = (response: ServerResponse, request: Seen) => unknown;

export const json =
  (status: number, body: unknown, headers = {}): Step =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
export const drop: Step = (response) => response.destroy();
export const hang: Step = () => {};

/** A loopback server that plays the steps in order, and then repeats the last. */
export async function stub(...steps: Step[]) {
  const seen: Seen[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = '', url = '', headers } = incoming;
    const request = { method, url, headers, body: await text(incoming) };
    seen.push(request);
    await steps[Math.min(seen.length, steps.length) - 1]?.(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = async () => {
    server.closeAllConnections();
    if (server.listening) await once(server.close(), 'close');
  };
  onTestFinished(close);
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen, close };
}

/** The error that a call rejects with. */
export function failureOf(call: Promise<unknown>) {
  return call.then(
    () => Promise.reject(new Error('The call succeeded')),
    (error) => error,
  );
}
