import { onTestFinished } from 'vitest';

/** Changes some limits until the test ends. */
export function lowered<Limits extends object>(limits: Limits, changes: Partial<Limits>) {
  const before = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, before));
}

/** A log whose entries show which requests have ended, and how. */
export function requestLog() {
  const entries = [];
  const keep = (entry: unknown) => void entries.push(entry);
  return { entries, log: { info: keep, warn: keep, error: keep } };
}
