import { requestedWaitMs } from './retry.ts';
import { msUntilReset, wait } from './wait.ts';

/** Holds a client's calls back so that they fit the rate limit, as its response headers tell it. */
export class Pacer {
  /** How many calls the server has let through. */
  admitted = 0;
  #limit: number;
  #remaining: number;
  #inFlight = 0;
  /** The server's name for the window that `#remaining` belongs to. */
  #window = 0;
  /** When that window ends, by our clock. */
  #resetAt = Number.POSITIVE_INFINITY;
  readonly #waiters = new Set<() => void>();

  /** `assumedLimit` holds until the first response. */
  constructor(assumedLimit: number) {
    this.#limit = this.#remaining = assumedLimit;
  }

  /** Waits for a turn. Past `maxWaitMs` it lets the call go, so that the caller gets the server's own 429. */
  async acquire(maxWaitMs: number, signal?: AbortSignal): Promise<void> {
    for (;;) {
      const untilReset = this.#resetAt - Date.now();
      if (untilReset <= 0) {
        this.#remaining = this.#limit;
        this.#resetAt = Number.POSITIVE_INFINITY;
      } else if (this.#remaining > this.#inFlight || (!this.#inFlight && untilReset > maxWaitMs)) break;
      else await wait(Math.min(untilReset, 60_000), signal, this.#waiters);
    }
    this.#inFlight++;
  }

  readonly release = (): void => {
    this.#inFlight--;
    // One waiter for each free slot. All of them once nothing is in flight, so that they learn when the window ends.
    let free = this.#inFlight ? this.#remaining - this.#inFlight : Number.POSITIVE_INFINITY;
    for (const wake of this.#waiters) {
      if (free-- <= 0) break;
      wake();
    }
  };

  observe({ status, headers, ok }: Response): void {
    const limited = status === 429;
    if (!limited) this.admitted++;
    const untilReset = limited ? requestedWaitMs(status, headers) : msUntilReset(headers);
    const remaining = limited ? 0 : Number(headers.get('x-ratelimit-remaining') ?? Number.NaN);
    if (Number.isNaN(untilReset + remaining)) {
      // A server that says nothing has no limit that we can keep to.
      if (ok && this.#remaining > 0) this.#remaining = Number.POSITIVE_INFINITY;
      return;
    }
    const window = Number(headers.get('x-ratelimit-reset'));
    // Responses overtake each other, so within a window only the lowest count is news.
    const overlaps = this.#inFlight > 1 && !limited;
    if (overlaps && window < this.#window) return;
    this.#remaining = overlaps && window === this.#window ? Math.min(remaining, this.#remaining) : remaining;
    this.#limit = Number(headers.get('x-ratelimit-limit')) || this.#limit;
    this.#window = window;
    this.#resetAt = Date.now() + untilReset;
  }
}
