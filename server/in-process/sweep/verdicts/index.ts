import type { Comparison } from '../comparison.ts';
import type { RunRecord } from '../run.ts';
import { leaks } from './leaks.ts';
import { type Faultless, ignoredRead, misreadStream, skippedItems } from './reads.ts';
import type { Verdict } from './verdict.ts';
import { duplicates, losses, overwrittenBatches } from './writes.ts';

export function verdictsWithNoFault(run: RunRecord): Verdict[] {
  return [...skippedItems(run), ...overwrittenBatches(run)];
}

/** What a run with a fault did wrong, given the runs with none. */
export function verdictsOn(run: RunRecord, faultless: Faultless, comparison: Comparison): Verdict[] {
  const { reference } = faultless;
  const writes = [...duplicates(reference, run, comparison), ...losses(reference, run, comparison)];
  // A failed read that spoils a write is one mistake, and not two.
  const mistakes = writes.length > 0 ? writes : [...ignoredRead(run, faultless), ...misreadStream(run, faultless)];
  return [...mistakes, ...leaks(run)];
}
