import { refuseUnknownOptions } from '../../../sdk/core/input.ts';
import type { Seed } from '../../core/sandbox/seed.ts';

export interface SweepOptions {
  /** What each run's sandbox starts with. The demo data by default. */
  seed?: Seed | undefined;
  /** How long one run may take, besides the waits that the server asks for. Default 10,000. */
  timeoutMs?: number | undefined;
  /** How many runs go on at once. Default 1, since MSW is global. */
  concurrency?: number | undefined;
}

const [longestTimeoutMs, mostAtOnce] = [600_000, 64];

function requireWholeNumber(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new TypeError(`sweepFaults: ${name} must be a whole number from 1 to ${most.toLocaleString('en')}`);
}

export function settingsOf(options: SweepOptions): { seed: Seed | undefined; timeoutMs: number; concurrency: number } {
  refuseUnknownOptions('sweepFaults', options, ['seed', 'timeoutMs', 'concurrency']);
  const { seed, timeoutMs = 10_000, concurrency = 1 } = options;
  if (typeof seed === 'number') throw new TypeError("sweepFaults: seed is the sandbox's data, and not a random seed");
  requireWholeNumber('timeoutMs', timeoutMs, longestTimeoutMs);
  requireWholeNumber('concurrency', concurrency, mostAtOnce);
  return { seed, timeoutMs, concurrency };
}
