import { longestTimerMs, onAbort } from './abort.ts';
import { Allowance, type Pass } from './allowance.ts';

/** A call that asks for its place in the queue. */
export interface Entrant {
  maxWaitMs: number;
  signal: AbortSignal | undefined;
  /** It was refused as a probe, and keeps its place at the front. */
  hasProbed: boolean;
  /** Hears of a wait, and of the time until the window ends where that is known. */
  onWait(ms: number | undefined): void;
}

interface Waiter extends Entrant {
  start(pass: Pass): void;
}

/** Holds a client's calls back so that they fit the rate limit, as its responses tell it. */
export class Pacer {
  readonly #allowance: Allowance;
  #inFlight = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue = new Set<Waiter>();

  constructor(assumedLimit: number) {
    this.#allowance = new Allowance(assumedLimit);
  }

  /** Counts a call that skips the queue. */
  enter(isProbe = false): Pass {
    this.#inFlight++;
    return this.#allowance.pass(isProbe);
  }

  /** Waits in the queue, first come first served. */
  enterInOrder(entrant: Entrant): Promise<Pass> {
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        ...entrant,
        start(pass): void {
          stopListening();
          resolve(pass);
        },
      };
      const stopListening = onAbort(entrant.signal, (reason) => {
        this.#queue.delete(waiter);
        this.#setTimer();
        reject(reason);
      });
      if (entrant.hasProbed) this.#queue = new Set([waiter, ...this.#queue]);
      else this.#queue.add(waiter);
      this.#startWaiters();
      if (this.#queue.has(waiter)) entrant.onWait(this.waitMs());
    });
  }

  leave(): void {
    this.#inFlight--;
    this.#startWaiters();
  }

  observe(response: Response, pass: Pass): void {
    this.#allowance.observe(response, pass);
  }

  waitMs(): number | undefined {
    return this.#allowance.waitMs();
  }

  /** Whether this client's own calls account for the whole of the limit. Ask it while the refused call is in flight. */
  usedUpTheWindow(): boolean {
    return this.#allowance.isUsedUpWith(this.#inFlight - 1);
  }

  /** Undefined for a call that must go on waiting. */
  #admit({ maxWaitMs, hasProbed }: Waiter): Pass | undefined {
    if (this.#allowance.hasRoomBeside(this.#inFlight)) return this.enter();
    if (this.#inFlight > 0) return undefined;
    // When the wait is unknown or too long, calls go one at a time, and their callers get the server's own answer.
    const waitMs = this.waitMs();
    if (waitMs === undefined || waitMs > maxWaitMs) return this.enter();
    // Never twice in a row, or a call that is always refused would never run out of attempts.
    return this.#allowance.needsProbe() ? this.enter(!hasProbed) : undefined;
  }

  #startWaiters(): void {
    this.#allowance.renewIfEnded();
    for (const waiter of this.#queue) {
      const pass = this.#admit(waiter);
      if (pass) {
        this.#queue.delete(waiter);
        waiter.start(pass);
      } else if (this.#inFlight > 0) break;
    }
    this.#setTimer();
  }

  /** There is a timer only while a call waits, so an idle client lets its process exit. */
  #setTimer(): void {
    clearTimeout(this.#timer);
    const waitMs = this.waitMs();
    if (this.#queue.size === 0 || waitMs === undefined) return;
    this.#timer = setTimeout(() => this.#startWaiters(), Math.min(waitMs, longestTimerMs));
  }
}
