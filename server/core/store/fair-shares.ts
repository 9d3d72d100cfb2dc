import { limitPerKey, Semaphore } from '../basics/queues.ts';
import type { Store } from './store.ts';

const readsPerOwner = 2;
const longReadsPerOwner = 2;
export const longReadsInAll = 4;

/**
 * Makes each group or team queue behind its own work before it asks for a connection.
 * One owner can then hold only a few connections, and only a few places in the pool's queue.
 */
export function withFairShares(store: Store): Store {
  const reads = limitPerKey(readsPerOwner);
  const longReads = limitPerKey(longReadsPerOwner);
  const allLongReads = new Semaphore(longReadsInAll);
  const writes = limitPerKey(1);
  return {
    ...store,
    read: (queries, owner = '', signal) => reads(owner, () => store.read(queries), signal),
    longRead: (queries, owner, signal) =>
      longReads(owner, () => allLongReads.run(() => store.longRead(queries, owner), signal), signal),
    write: (lock, queries, signal) => writes(lock, () => store.write(lock, queries), signal),
  };
}
