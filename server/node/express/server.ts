import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Express } from 'express';
import { withoutDoubledSlash } from '../../core/route-table.ts';
import { clearInterval, clearTimeout, setInterval, setTimeout } from '../basics/real-timers.ts';

// Longer than a proxy's usual 60 s, so that it never reuses a connection as the server closes it.
const keepAliveTimeout = 65_000;

// A browser sends every local app's cookies to every port of localhost, which can pass Node's 16 kB.
const maxHeaderSize = 64 * 1024;
const requestTimeout = 300_000;
// Many clients read no answer until they have sent everything, so the rest of a refused body is discarded for a while.
const longestDiscardMs = 30_000;

function discardRest(request: IncomingMessage, { shouldKeepAlive }: ServerResponse): void {
  const { socket } = request;
  const timer = setTimeout(() => request.complete || socket.destroy(), longestDiscardMs).unref();
  request.once('close', () => clearTimeout(timer));
  if (shouldKeepAlive) return;
  // Node would destroy this socket at once, and the reset would cost the sender its answer. Node has no option to linger.
  socket.destroySoon = (): void => {
    socket.end();
    request.once('end', () => socket.destroy());
  };
}

export function serverFor(app: Express): Server {
  // Express swaps the prototype of each request and response, which makes V8 drop its fast paths for them.
  // Born with that prototype, they need no swap.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);

  const serve = (request: IncomingMessage, response: ServerResponse): void => {
    // The connection is closing, so this request could change something and get no answer.
    if (request.socket.writableEnded) return;
    request.url = withoutDoubledSlash(request.url ?? '/');
    response.prependOnceListener('finish', () => request.complete || discardRest(request, response));
    app(request, response);
  };
  const limits = { keepAliveTimeout, maxHeaderSize, requestTimeout };
  return createServer({ ...limits, IncomingMessage: AppRequest, ServerResponse: AppResponse }, serve).on(
    'checkContinue',
    (request, response) => {
      // A client that asks first, as curl does, sends its body only once something starts to read it.
      request.once('resume', () => response.headersSent || response.writeContinue());
      serve(request, response);
    },
  );
}

// Leaves time to close the store within three seconds.
const graceMs = 2400;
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
