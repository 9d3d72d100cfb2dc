import { msUntilReset, rateLimitOf, requestedWaitMs, resetTime, statedLimit } from './rate-limit.ts';

/** A shorter wait costs less than the 429 that would confirm it. */
const longestUnconfirmedWaitMs = 2000;
const mostRememberedCounts = 1000;

/** How a call was let through. */
export interface Pass {
  /** It goes although a success's headers say that the window is spent, to find out if that is so. */
  isProbe: boolean;
  /** The window that was the latest then. */
  window: number;
}

// Not `Date.now()`: the time of day can jump, and a host that prerenders may forbid reading it.
function msUntil(time: number): number {
  return Math.max(Math.ceil(time - performance.now()), 0);
}

/** What a client knows of its rate limit. A success's headers may come from a cache, so only a 429 is sure. */
export class Allowance {
  /** What the server last said. Until it says, the limit is assumed. */
  #statedLimit: number | undefined;
  /** The calls left in this window. Undefined when the server shows no sign of a limit. */
  #remaining: number | undefined;
  /** This client's calls that the server has let through in this window. */
  #admitted = 0;
  /** The server's reset time, which tells one window from the next. */
  #window = 0;
  /** When the window ends, by our clock. */
  #endsAt: number | undefined;
  /** When the wait that a 429 asked for ends. */
  #refusedUntil = 0;
  /** A probe got through, so the headers that called this window spent are stale. */
  #isDisproved = false;
  /** Each window and count that a success has stated, the latest last. A server states each once, and a cache again. */
  readonly #counts = new Set<string>();

  constructor(private readonly assumedLimit: number) {
    this.#remaining = assumedLimit;
  }

  pass(isProbe: boolean): Pass {
    return { isProbe, window: this.#window };
  }

  /** Until the wait that a 429 asked for ends, or else the window, if that is known. */
  waitMs(): number | undefined {
    return msUntil(this.#refusedUntil) || (this.#endsAt === undefined ? undefined : msUntil(this.#endsAt));
  }

  hasRoomBeside(inFlight: number): boolean {
    return msUntil(this.#refusedUntil) === 0 && (this.#remaining === undefined || this.#remaining > inFlight);
  }

  /** Whether the wait rests on a success's headers alone, and is worth a call to test them. */
  needsProbe(): boolean {
    if (msUntil(this.#refusedUntil) > 0) return false;
    return this.#isDisproved || (this.waitMs() ?? 0) > longestUnconfirmedWaitMs;
  }

  /** Whether the client's own calls, with these that are in flight, account for the whole of the limit. */
  isUsedUpWith(inFlight: number): boolean {
    return this.#statedLimit !== undefined && this.#admitted + inFlight >= this.#statedLimit;
  }

  renewIfEnded(): void {
    if (this.#endsAt === undefined || msUntil(this.#endsAt) > 0) return;
    this.#remaining = this.#statedLimit ?? this.assumedLimit;
    this.#admitted = 0;
    this.#endsAt = undefined;
    this.#isDisproved = false;
  }

  observe(response: Response, pass: Pass): void {
    const window = resetTime(response.headers) ?? 0;
    // Responses overtake each other, so a later window may have begun while this one was on its way.
    const isLate = window < this.#window && pass.window !== this.#window;
    if (response.status === 429) this.#observeRefusal(response, pass, window, isLate);
    else this.#observeAdmission(response, pass, window, isLate);
  }

  #observeRefusal(response: Response, { isProbe }: Pass, window: number, isLate: boolean): void {
    const { headers } = response;
    const askedMs = requestedWaitMs(response);
    // A probe's 429 confirms that the window is spent, even if it names no wait, or rounds it down.
    const waitMs = isProbe ? Math.max(askedMs ?? this.waitMs() ?? 0, msUntilReset(headers) ?? 0) : askedMs;
    if (waitMs === undefined) return;
    this.#refusedUntil = Math.max(this.#refusedUntil, performance.now() + waitMs);
    if (!isLate) this.#adopt(headers, window, 0, this.#refusedUntil);
  }

  #observeAdmission({ ok, headers }: Response, { isProbe }: Pass, window: number, isLate: boolean): void {
    const remaining = rateLimitOf(headers)?.remaining;
    const msLeft = msUntilReset(headers);
    this.#isDisproved ||= isProbe;
    if (remaining === undefined || msLeft === undefined) {
      this.#admitted++;
      if (ok) this.#countDown();
      return;
    }
    if (this.#isRepeat(`${window} ${remaining}`) || isLate) return;
    this.#admitted++;
    const endsAt = performance.now() + msLeft;
    if (window > this.#window) {
      this.#adopt(headers, window, remaining, endsAt);
    } else {
      // Either count may be the stale one. Trusting the lower costs a probe, and the higher a burst of 429s.
      this.#remaining = Math.min(remaining, this.#remaining ?? remaining);
      this.#endsAt = Math.max(endsAt, this.#endsAt ?? endsAt);
    }
  }

  #adopt(headers: Headers, window: number, remaining: number, endsAt: number): void {
    this.#statedLimit = statedLimit(headers) ?? this.#statedLimit;
    this.#window = window;
    this.#remaining = remaining;
    this.#endsAt = endsAt;
    this.#isDisproved = false;
  }

  #isRepeat(count: string): boolean {
    const isKnown = this.#counts.delete(count);
    const [oldest = count] = this.#counts.add(count);
    if (this.#counts.size > mostRememberedCounts) this.#counts.delete(oldest);
    return isKnown;
  }

  /** After a success with no rate-limit headers. Some servers state their limit only when they refuse. */
  #countDown(): void {
    const isSpent = this.#remaining === 0;
    if (isSpent && this.#endsAt !== undefined) return;
    const knowsNoLimit = this.#statedLimit === undefined || isSpent;
    this.#remaining = knowsNoLimit || this.#remaining === undefined ? undefined : this.#remaining - 1;
  }
}
