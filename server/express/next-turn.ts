import { setTimeout } from 'node:timers/promises';

let lastTurn: Promise<void> = Promise.resolve();

/** Lets other requests be served before a long step. Callers go on one at a time, or their steps would add up. */
export function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setTimeout());
  return lastTurn;
}
