import { setTimeout as sleep } from 'node:timers/promises';
import { msUntilReset, resetTime, retryAfterMs } from '../../../sdk/core/rate-limit.ts';

interface Allowance {
  limit: number;
  remaining: number;
  /** When the window ends, on this machine's clock. */
  resetAt: number;
}

const windowMs = 60_000;

function numberIn(headers: Headers, name: string): number | undefined {
  const value = Number(headers.get(name) || Number.NaN);
  return Number.isFinite(value) ? value : undefined;
}

/** A reset time in the past means no wait. Headers that give no time mean a whole window. */
function msLeftInWindow(headers: Headers): number {
  const ms = retryAfterMs(headers) ?? msUntilReset(headers) ?? (resetTime(headers) === undefined ? windowMs : 0);
  return Math.min(ms, windowMs + 1000);
}

/** Keeps each token within the rate limit that the target's headers state. */
export class Pacer {
  readonly #allowances = new Map<string, Allowance>();

  constructor(private readonly onWait: (seconds: number) => void) {}

  limitOf(token: string): number | undefined {
    return this.#allowances.get(token)?.limit;
  }

  /** Resolves when the token may send one more request. */
  async take(token: string, signal: AbortSignal | undefined): Promise<void> {
    const allowance = this.#allowances.get(token);
    if (!allowance) return;
    const waitMs = allowance.resetAt - Date.now();
    if (allowance.remaining <= 0 && waitMs > 0) {
      this.onWait(Math.ceil(waitMs / 1000));
      await sleep(waitMs, undefined, { signal });
    }
    if (allowance.remaining <= 0 || waitMs <= 0) {
      Object.assign(allowance, { remaining: allowance.limit, resetAt: Date.now() + windowMs });
    }
    allowance.remaining -= 1;
  }

  /** `usualLimit` stands in when the headers say what is left, or refuse, but state no limit. */
  observe(token: string, { status, headers }: { status: number; headers: Headers }, usualLimit = Infinity): void {
    const allowance = this.#allowances.get(token);
    // The target did not know the credential, so it charged the call to nobody.
    if (status === 401 && allowance) allowance.remaining += 1;
    if (status === 401) return;
    const remaining = status === 429 ? 0 : numberIn(headers, 'x-ratelimit-remaining');
    if (remaining === undefined) return;
    const limit = Math.max(1, numberIn(headers, 'x-ratelimit-limit') ?? usualLimit);
    this.#allowances.set(token, { limit, remaining, resetAt: Date.now() + msLeftInWindow(headers) });
  }
}
