import { setTimeout as sleep } from 'node:timers/promises';
import type { Probe } from '../runner/probe.ts';

const waitsMs = [20, 50, 100, 250, 500, 1000, 2000, 4000];

/** Reads until the value is ready, for about eight seconds, and gives the last value either way. */
export async function until<Value>(
  t: Probe,
  read: () => Promise<Value>,
  isReady: (value: Value) => boolean,
): Promise<Value> {
  let value = await read();
  for (const ms of waitsMs) {
    if (t.isStaged || isReady(value)) break;
    await sleep(ms);
    value = await read();
  }
  return value;
}

/** The same for a search index, which only the reference server promises to update at once. */
export function untilIndexed<Value>(
  t: Probe,
  read: () => Promise<Value>,
  isReady: (value: Value) => boolean,
): Promise<Value> {
  return t.session.kind?.isReference ? read() : until(t, read, isReady);
}
