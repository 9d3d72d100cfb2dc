import { once } from 'node:events';
import type { Server } from 'node:http';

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
