import { rateHeaders, windowSeconds } from '../../core/rate-windows.ts';
import type { Runtime } from '../../core/runtime.ts';

/** Requests a minute for each token. */
export const documentedRateLimit = 25;

/** The headers of a window that is used up, and lasts at least so many seconds more. */
export function spentWindow(runtime: Runtime, secondsLeft: number): Record<string, string> {
  const limit = runtime.settings.rateLimit ?? documentedRateLimit;
  // The date is rounded up with the window's end, so that the wait is as long by the server's clock as `Retry-After` says.
  const now = Math.ceil(runtime.now().getTime() / 1000);
  const window = { startedAt: now + secondsLeft - windowSeconds, used: limit };
  return { ...rateHeaders(limit, window), Date: new Date(now * 1000).toUTCString() };
}
