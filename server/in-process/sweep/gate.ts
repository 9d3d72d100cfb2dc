import { msUntilReset, rateLimitOf, requestedWaitMs } from '../../../sdk/core/rate-limit.ts';
import type { FetchHandler } from '../../core/fetch/index.ts';
import { realNow, tick } from './host.ts';
import type { JobClock } from './job-clock.ts';

// No call waits for a timer, so a loop of calls would keep every timer from running, the sweep's own too.
const longestWithoutTimersMs = 50;
// A call that comes after its run gets an error, so that the job lets go of what it holds. A loop is then stopped.
const mostLateCalls = 20;
// A job can add a 429 that never ends, and its run must end all the same.
const mostAskedMs = 3_600_000;

/** Stands between a job and its sandbox for one run, and keeps the job's calls out when that is over. */
export class Gate {
  /** How many requests have come. */
  requests = 0;
  inFlight = 0;
  /** How much waiting the server has asked for. Waits that overlap count once. */
  askedMs = 0;

  #askedUntil = 0;
  #timersRanAt = realNow();
  #pause: Promise<void> | undefined;
  /** Undefined while the run lasts. */
  #refusalsLeft: number | undefined;

  constructor(private readonly clock: JobClock) {}

  async pass(request: Request, handle: FetchHandler): Promise<Response> {
    this.requests++;
    this.inFlight++;
    try {
      // Calls share the pause, and so keep their order.
      if (realNow() - this.#timersRanAt > longestWithoutTimersMs) this.#pause ??= this.letTimersRun();
      if (this.#pause) await this.#pause;
      if (this.#refusalsLeft !== undefined) {
        if (this.#refusalsLeft-- <= 0) return await new Promise(() => {});
        throw new TypeError('This run of the sweep is over');
      }
      const response = await handle(request);
      this.#noteWait(response);
      return response;
    } finally {
      this.inFlight--;
    }
  }

  async letTimersRun(): Promise<void> {
    await tick();
    this.#timersRanAt = realNow();
    this.#pause = undefined;
  }

  /** A job that hangs would only try again, so none of its calls is ever answered. */
  shut({ isHanging }: { isHanging: boolean }): void {
    this.#refusalsLeft = isHanging ? 0 : mostLateCalls;
  }

  #noteWait(response: Response): void {
    const { status, headers } = response;
    const untilReset = rateLimitOf(headers)?.remaining === 0 ? msUntilReset(headers) : undefined;
    const ms = Math.max(requestedWaitMs(response) ?? 0, untilReset ?? 0);
    if (ms > 0 || status >= 500) this.clock.isBackingOff = true;
    const now = this.clock.now();
    const from = Math.max(now, this.#askedUntil);
    this.#askedUntil = Math.max(from, now + ms);
    this.askedMs = Math.min(this.askedMs + this.#askedUntil - from, mostAskedMs);
  }
}
