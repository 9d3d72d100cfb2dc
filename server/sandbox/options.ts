import { isRecord } from '../../sdk/core/values.ts';

// Plain JavaScript has no compiler to notice these mistakes, and a test that makes one may pass for the wrong reason.

export function checkOptionNames(owner: string, options: unknown, known: string[]): void {
  const names = known.join(', ');
  if (!isRecord(options)) throw new TypeError(`${owner} takes an object, with any of: ${names}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`${unknown} is not an option of ${owner}, which has: ${names}`);
}

export function checkRateLimit(limit: number | null | undefined): void {
  if (limit === undefined || limit === null || (Number.isInteger(limit) && limit >= 1 && limit <= 1_000_000)) return;
  throw new TypeError('rateLimit must be a whole number from 1 to 1,000,000. Leave it out for no limit');
}
