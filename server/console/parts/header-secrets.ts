import { referencesIn } from '../../../sdk/orchestration/rules/references.ts';
import type { ServerChange } from './server-form.tsx';
import type { References } from './server-summary.tsx';

/** The secrets that a server's headers use: as stored, or after a change, whose headers replace them all. */
export function secretsInHeaders(stored: References | undefined, change?: ServerChange): string[] {
  if (change?.headers === undefined) return stored?.headers.flatMap(({ keys }) => keys) ?? [];
  return Object.values(change.headers ?? {}).flatMap(referencesIn);
}
