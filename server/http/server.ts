import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Express } from 'express';

// Longer than a proxy's usual 60 s, so that it never reuses a connection as the server closes it.
const keepAliveTimeout = 65_000;

export function serverFor(app: Express): Server {
  // Express swaps the prototype of each request and response, which makes V8 drop its fast paths for them.
  // Born with that prototype, they need no swap.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return createServer({ keepAliveTimeout, IncomingMessage: AppRequest, ServerResponse: AppResponse }, app);
}

const graceMs = 3000;
const sweepMs = 20;

/** Stops accepting, lets the requests under way finish, and cuts off any that outlast the grace period. */
export async function closeGracefully(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A keep-alive connection turns idle only when its request ends.
  const sweep = setInterval(() => server.closeIdleConnections(), sweepMs);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
