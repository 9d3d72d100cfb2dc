import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { messageOf, StartupError } from '../../core/basics/startup-error.ts';
import { yieldToEventLoop } from '../basics/event-loop.ts';

export interface Address {
  host: string;
  /** 0 picks a free port. */
  port: number;
}

// With Node's 511, the rest of a burst of connections would be retried by the system a second later.
const backlog = 4096;

/** The URL at which this machine reaches a listener. */
export function localUrl({ host, port }: Address): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

/** Starts listening, and gives the address with its real port. */
export async function listen(server: Server, { host, port }: Address): Promise<Address> {
  try {
    await once(server.listen(port, host, backlog), 'listening');
  } catch (error) {
    const busy = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new StartupError(
      busy
        ? `Port ${port} on ${host} is already in use. Stop what uses it, or choose another port.`
        : `Cannot listen on ${host} port ${port}: ${messageOf(error)}`,
    );
  }
  return { host, port: (server.address() as AddressInfo).port };
}

/** Lets the event loop run until the server has accepted its queued connections. Node accepts only one in each pass. */
export async function acceptQueued(server: Server): Promise<void> {
  let accepted = 0;
  const count = (): number => accepted++;
  server.on('connection', count);
  let before: number;
  do {
    before = accepted;
    await yieldToEventLoop();
  } while (accepted > before && accepted < backlog);
  server.off('connection', count);
}
