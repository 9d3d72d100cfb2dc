import { createOrchestrationClient, type OrchestrationClient } from '../sdk/index.ts';
import { startReferenceServer } from './start.ts';

export interface TestServer extends AsyncDisposable {
  url: string;
  /** A client with the demo manager's token and retries off. */
  brainbase: OrchestrationClient;
  /** Goes back to the seed. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

/** Starts an isolated sandbox on a free loopback port. */
export async function startServer(): Promise<TestServer> {
  const { url, close } = await startReferenceServer({ location: { kind: 'memory' } });
  return {
    url,
    brainbase: createOrchestrationClient({ baseUrl: url, token: 'bbpat_demo_publish', retry: false }),
    reset: async () => void (await fetch(`${url}/sandbox/reset`, { method: 'POST' })),
    close,
    [Symbol.asyncDispose]: close,
  };
}
