/** Where a token stands in its rate limit, as one response tells it. */
export interface RateLimit {
  limit: number | undefined;
  remaining: number;
  /** When the window ends, by the server's clock. */
  resetAt: Date | undefined;
}

type HeaderValues = Headers | Map<string, string>;

function numberIn(headers: HeaderValues, name: string): number | undefined {
  const text = headers.get(name) ?? '';
  return /^\d{1,12}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function timeIn(headers: HeaderValues, name: string): number | undefined {
  const text = headers.get(name) ?? '';
  // `Date.parse` would also take a bare number, such as "-1", for a year.
  if (!text.includes(':')) return undefined;
  // HTTP's times are in UTC, but its asctime form names no zone, which `Date.parse` takes for local time.
  const namesZone = /[a-z)]$|:\d\d(\.\d+)? ?(GMT|UTC)?[+-]\d\d:?\d\d$/i.test(text);
  const utc = /\dT\d/.test(text) ? 'Z' : ' GMT';
  const time = Date.parse(namesZone ? text : text + utc);
  return Number.isFinite(time) ? time : undefined;
}

/** Measured from the response's `Date`, so that a wrong local clock does no harm. */
function msUntil(time: number | undefined, headers: HeaderValues): number | undefined {
  if (time === undefined) return undefined;
  const ms = time - (timeIn(headers, 'date') ?? Date.now());
  return ms >= 0 ? ms : undefined;
}

export function statedLimit(headers: HeaderValues): number | undefined {
  return numberIn(headers, 'x-ratelimit-limit') || undefined;
}

export function resetTime(headers: HeaderValues): number | undefined {
  const seconds = numberIn(headers, 'x-ratelimit-reset');
  return seconds === undefined ? undefined : seconds * 1000;
}

export function msUntilReset(headers: HeaderValues): number | undefined {
  return msUntil(resetTime(headers), headers);
}

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs(headers: HeaderValues): number | undefined {
  const seconds = numberIn(headers, 'retry-after');
  return seconds === undefined ? msUntil(timeIn(headers, 'retry-after'), headers) : seconds * 1000;
}

/** The wait that the server asks for after this response, if it asks for one. */
export function requestedWaitMs({ status, headers }: Pick<Response, 'status' | 'headers'>): number | undefined {
  return retryAfterMs(headers) ?? (status === 429 ? msUntilReset(headers) : undefined);
}

export function rateLimitOf(headers: Headers): RateLimit | undefined {
  const remaining = numberIn(headers, 'x-ratelimit-remaining');
  if (remaining === undefined) return undefined;
  const reset = resetTime(headers);
  return { limit: statedLimit(headers), remaining, resetAt: reset === undefined ? undefined : new Date(reset) };
}
