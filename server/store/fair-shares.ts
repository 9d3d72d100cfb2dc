import type { Store } from './store.ts';
import { Semaphore, turnsByName } from './turns.ts';

const readsPerOwner = 2;
const longReadsPerOwner = 2;
export const longReadsInAll = 4;

/**
 * Makes each group or team queue behind its own work before it asks for a connection.
 * It can then hold only a few, and has only a few places in the queue for the others.
 */
export function withFairShares(store: Store): Store {
  const reads = turnsByName(readsPerOwner);
  const longReads = turnsByName(longReadsPerOwner);
  const allLongReads = new Semaphore(longReadsInAll);
  const writes = turnsByName(1);
  return {
    ...store,
    read: (queries, owner = '', signal) => reads(owner, () => store.read(queries), signal),
    longRead: (queries, owner, signal) =>
      longReads(owner, () => allLongReads.run(() => store.longRead(queries, owner), signal), signal),
    write: (lock, queries, signal) => writes(lock, () => store.write(lock, queries), signal),
  };
}
