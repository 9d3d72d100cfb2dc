import { setImmediate } from 'node:timers/promises';

let lastTurn: Promise<void> = Promise.resolve();

/** Lets other requests be served before a long step. Callers go on one at a time, or their steps would add up. */
export function nextTurn(): Promise<void> {
  // Two passes of the event loop: one for a request to arrive, and one for what it has set going.
  lastTurn = lastTurn.then(() => setImmediate()).then(() => setImmediate());
  return lastTurn;
}
