import { onTestFinished } from 'vitest';
import { startServer, type TestServerOptions } from '../../node/testing.ts';

export async function sandbox(options?: TestServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.close());
  return server;
}
