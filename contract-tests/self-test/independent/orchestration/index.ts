// Written from the vendor's guide alone. It shares no code with the reference server, so that the
// contract suite meets a second reading of the same text.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Outage } from './model.ts';
import { answer } from './router.ts';
import { seedDeployment } from './seed.ts';

export { fixtures } from './seed.ts';

export interface IndependentServer {
  url: string;
  close(): Promise<void>;
  /** Every stored server as JSON, write-only values included. */
  dump(): string;
}

export async function startIndependentServer(options: { state?: Outage } = {}): Promise<IndependentServer> {
  const deployment = seedDeployment(options.state);
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(deployment, request);
    if (body) response.setHeader('content-type', 'application/json');
    response.writeHead(status, headers).end(body && JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
    dump: () =>
      JSON.stringify(
        Object.fromEntries(deployment.orchestrations.map(({ id, servers }) => [id, [...servers.values()]])),
      ),
  };
}
