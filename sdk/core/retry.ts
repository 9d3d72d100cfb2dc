import { isApiError, type RequestError } from './errors.ts';
import type { CallSettings } from './options.ts';
import { msUntilReset, retryAfterMs } from './wait.ts';

const neverConnected = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];

/** False only when the server surely did not act: it refused the request, or never got it. */
export function mayHaveLanded(error: RequestError): boolean {
  if (!isApiError(error)) return !neverConnected.includes(Object(error.cause).code);
  return error.status < 400 || (error.status >= 500 && !(error.status === 503 && error.code));
}

export function isRetryable(error: RequestError, repeatable: boolean | undefined, neverRetried: string[]): boolean {
  if (!isApiError(error)) return repeatable || !mayHaveLanded(error);
  return error.status === 429 || (error.status >= 500 && !!repeatable && !neverRetried.includes(error.code ?? ''));
}

/** The wait that the server asks for after this response. NaN when it asks for none. */
export function requestedWaitMs(status: number, headers: Headers): number {
  const asked = retryAfterMs(headers);
  return Number.isNaN(asked) && status === 429 ? msUntilReset(headers) : asked;
}

export function retryDelayMs(error: RequestError, attempt: number, { baseDelayMs, maxWaitMs }: CallSettings): number {
  const asked = isApiError(error) ? requestedWaitMs(error.status, error.headers) : Number.NaN;
  const backOff = baseDelayMs * 2 ** (attempt - 1) * (0.75 + Math.random() / 2);
  return asked >= 0 ? asked : Math.min(backOff, maxWaitMs);
}
