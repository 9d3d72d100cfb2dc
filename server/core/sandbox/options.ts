import { rateLimit } from '../../../sdk/generated/sandbox/limits.ts';

export function checkRateLimit(limit: number | null | undefined): void {
  const { minimum, maximum } = rateLimit;
  if (limit === undefined || limit === null || (Number.isInteger(limit) && limit >= minimum && limit <= maximum))
    return;
  const range = `${minimum} to ${maximum.toLocaleString('en')}`;
  throw new TypeError(`rateLimit must be a whole number from ${range}. Leave it out for no limit`);
}
