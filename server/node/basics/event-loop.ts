import { setImmediate } from 'node:timers/promises';
import { Semaphore } from '../../core/basics/queues.ts';

const longSteps = new Semaphore(1);

/** Lets other requests be served before a long step. Callers resume one at a time, or their steps would add up. */
export function yieldToEventLoop(): Promise<void> {
  // Two passes of the event loop: one for a request to arrive, and one for the work that the request starts.
  return longSteps.run(() => setImmediate().then(() => setImmediate()));
}
