import { setTimeout as sleep } from 'node:timers/promises';
import { Broken } from '../http/interruptions.ts';
import type { TestContext } from './test-context.ts';

type Waiter = Pick<TestContext, 'session' | 'isStaged' | 'rule'>;

// Each look may spend a unit of a rate limit, so the waits grow quickly.
const firstWaitMs = 250;

async function pause({ session }: Waiter, ms: number): Promise<void> {
  await sleep(ms, undefined, { signal: session.options.signal }).catch(() => session.throwIfStopped());
}

/** Reads until the value is ready or the time is up, and gives the last value either way. */
export async function poll<Value>(
  t: Waiter,
  read: () => Promise<Value>,
  isReady: (value: Value) => boolean,
  seconds = t.rule && !t.session.isWorthWaitingFor(t.rule) ? 0 : t.session.settleSeconds,
): Promise<Value> {
  const deadline = performance.now() + seconds * 1000;
  for (let waitMs = firstWaitMs; ; waitMs *= 2) {
    // Decided before the read, so that the last one starts after the deadline.
    const isLast = performance.now() >= deadline;
    const value = await read();
    const hasShown = isReady(value);
    if (hasShown) t.session.reads[waitMs === firstWaitMs ? 'prompt' : 'late'] += 1;
    if (isLast || t.isStaged || hasShown) return value;
    await pause(t, Math.max(0, Math.min(waitMs, deadline - performance.now())));
  }
}

/** Repeats reads and their checks until they hold, or until a write has had its time to show. */
export async function eventually<Value>(t: Waiter, readAndCheck: () => Promise<Value>): Promise<Value> {
  const attempt = (): Promise<Value | Broken> =>
    readAndCheck().catch((error: unknown) => {
      if (error instanceof Broken) return error;
      throw error;
    });
  const outcome = await poll(t, attempt, (value) => !(value instanceof Broken));
  if (outcome instanceof Broken) throw outcome;
  return outcome;
}

/** Waits until every write so far has had its time to show. Only then does the lack of a change prove anything. */
export async function settle(t: Waiter): Promise<void> {
  const { lastWriteAt, settleSeconds } = t.session;
  const waitMs = lastWriteAt + settleSeconds * 1000 - performance.now();
  if (waitMs > 0 && (!t.rule || t.session.isWorthWaitingFor(t.rule))) await pause(t, waitMs);
}
