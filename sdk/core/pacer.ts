import { longestTimerMs, onAbort } from './abort.ts';
import { msUntilReset, rateLimitOf, requestedWaitMs, resetTime, statedLimit } from './rate-limit.ts';

interface Waiter {
  maxWaitMs: number;
  start(): void;
}

/** Holds a client's calls back so that they fit the rate limit, as its response headers tell it. */
export class Pacer {
  /** What the server last said. Until it says, the limit is assumed. */
  #statedLimit: number | undefined;
  /** The calls left in this window. Undefined when the server shows no sign of a limit. */
  #remaining: number | undefined;
  /** This client's calls that the server has let through in this window. */
  #admitted = 0;
  #inFlight = 0;
  /** The server's reset time, which tells one window from the next. */
  #window = 0;
  /** When the window ends, by our clock. */
  #endsAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #queue = new Set<Waiter>();

  constructor(private readonly assumedLimit: number) {
    this.#remaining = assumedLimit;
  }

  /** Counts a call that skips the queue. */
  enter(): void {
    this.#inFlight++;
  }

  /** Waits in the queue, first come first served. `onWait` hears of a wait, and of its least length where that is known. */
  enterInOrder(maxWaitMs: number, signal: AbortSignal | undefined, onWait: (ms?: number) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        maxWaitMs,
        start(): void {
          stopListening();
          resolve();
        },
      };
      const stopListening = onAbort(signal, (reason) => {
        this.#queue.delete(waiter);
        this.#setTimer();
        reject(reason);
      });
      this.#queue.add(waiter);
      this.#startWaiters();
      if (this.#queue.has(waiter)) onWait(this.#msLeft());
    });
  }

  leave(): void {
    this.#inFlight--;
    this.#startWaiters();
  }

  /** Whether this client's own calls account for the whole of the limit. Ask it while the refused call is in flight. */
  usedUpTheWindow(): boolean {
    const others = this.#admitted + this.#inFlight - 1;
    return this.#statedLimit !== undefined && others >= this.#statedLimit;
  }

  observe(response: Response): void {
    const { status, headers } = response;
    const isRefusal = status === 429;
    const remaining = isRefusal ? 0 : rateLimitOf(headers)?.remaining;
    const msLeft = isRefusal ? requestedWaitMs(response) : msUntilReset(headers);
    if (!isRefusal) this.#admitted++;
    if (remaining === undefined || msLeft === undefined) {
      if (response.ok) this.#countDown();
      return;
    }
    const window = resetTime(headers) ?? 0;
    // Responses overtake each other, so one may belong to an earlier window, or have a count that is out of date.
    const mayBeStale = this.#inFlight > 1 && !isRefusal;
    if (mayBeStale && window < this.#window) return;
    const keepsLowest = mayBeStale && window === this.#window;
    this.#remaining = keepsLowest ? Math.min(remaining, this.#remaining ?? remaining) : remaining;
    this.#statedLimit = statedLimit(headers) ?? this.#statedLimit;
    this.#window = window;
    this.#endsAt = Date.now() + msLeft;
  }

  /** After a success with no rate-limit headers. Some servers state their limit only when they refuse. */
  #countDown(): void {
    const isSpent = this.#remaining === 0;
    if (isSpent && this.#endsAt !== undefined) return;
    const knowsNoLimit = this.#statedLimit === undefined || isSpent;
    this.#remaining = knowsNoLimit || this.#remaining === undefined ? undefined : this.#remaining - 1;
  }

  #msLeft(): number | undefined {
    return this.#endsAt === undefined ? undefined : Math.max(this.#endsAt - Date.now(), 0);
  }

  #mayStart({ maxWaitMs }: Waiter): boolean {
    if (this.#remaining === undefined || this.#remaining > this.#inFlight) return true;
    // When the wait is unknown or too long, calls go one at a time, and their callers get the server's own answer.
    const msLeft = this.#msLeft();
    return this.#inFlight === 0 && (msLeft === undefined || msLeft > maxWaitMs);
  }

  #startWaiters(): void {
    if (this.#msLeft() === 0) {
      this.#remaining = this.#statedLimit ?? this.assumedLimit;
      this.#admitted = 0;
      this.#endsAt = undefined;
    }
    for (const waiter of this.#queue) {
      if (this.#mayStart(waiter)) {
        this.#queue.delete(waiter);
        this.enter();
        waiter.start();
      } else if (this.#inFlight > 0) break;
    }
    this.#setTimer();
  }

  /** There is a timer only while a call waits, so an idle client lets its process exit. */
  #setTimer(): void {
    clearTimeout(this.#timer);
    const msLeft = this.#msLeft();
    if (this.#queue.size === 0 || msLeft === undefined) return;
    this.#timer = setTimeout(() => this.#startWaiters(), Math.min(msLeft, longestTimerMs));
  }
}
