// A model wrote this server, its bugs and its readings from the vendor's texts alone, without sight of the suite.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from './http.ts';
import { createState } from './seed.ts';
import type { BugId, ReadingId } from './variants.ts';

export { credentials } from './seed.ts';
export { bugs, readings } from './variants.ts';

export async function startServer(variant?: BugId | ReadingId): Promise<{ url: string; close(): Promise<void> }> {
  const state = createState(variant);
  const server = createServer((request, response) => void serve(state, request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
