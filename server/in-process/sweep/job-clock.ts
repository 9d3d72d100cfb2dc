import { longestTimerMs } from '../../../sdk/core/abort.ts';
import { realNow } from './host.ts';

interface Timer {
  delayMs: number;
  dueAt: number;
  /** Whether the job is thought to sleep on it. A time limit must not be brought forward. */
  isSleep: boolean;
  fire(): void;
  cancel(): void;
}

// A job may be busy with a file or a socket, so a long sleep is skipped only after a longer silence.
const sleepMsPerIdleTick = 100;
const [fewestIdleTicks, mostIdleTicks] = [3, 250];

/** The time as one run's job sees it: real time, and the sleeps that it was spared. */
export class JobClock {
  skippedMs = 0;
  /** How many timers have run out. */
  wakings = 0;
  /** The delays of the timers that ran out. */
  readonly sleeps = new Set<number>();
  /** Once the job has met a failure or been told to wait, a new timer is taken for a wait before a retry. */
  isBackingOff = false;

  readonly #timers = new Map<unknown, Timer>();
  readonly #startedAt = realNow();
  #limitedUntil = 0;

  /** `knownSleeps` are those of the run with no fault. Without them, no time is skipped. */
  constructor(private readonly knownSleeps: ReadonlySet<number> | undefined) {}

  now(): number {
    return realNow() - this.#startedAt + this.skippedMs;
  }

  /** Keeps track of a timer of the job's. The host's own timer still runs, so its handle behaves as usual. */
  track(handle: unknown, delay: unknown, actions: Pick<Timer, 'fire' | 'cancel'>): void {
    const delayMs = Number(delay) >= 1 && Number(delay) <= longestTimerMs ? Number(delay) : 1;
    const isSleep = this.isBackingOff || this.knownSleeps?.has(delayMs) === true;
    this.#timers.set(handle, { ...actions, delayMs, dueAt: this.now() + delayMs, isSleep });
  }

  /** For a timer that the host keeps to itself, as it does for a signal or a socket. */
  noteTimeLimit(ms: unknown): void {
    this.#limitedUntil = Math.max(this.#limitedUntil, this.now() + (Number(ms) || 0));
  }

  /** Whether any timer is running that could end a call. */
  mayTimeOut(): boolean {
    return this.#timers.size > 0 || this.now() < this.#limitedUntil;
  }

  forget(handle: unknown): void {
    this.#timers.delete(handle);
  }

  ranOut(handle: unknown): void {
    this.wakings++;
    const timer = this.#timers.get(handle);
    if (timer) this.sleeps.add(timer.delayMs);
    this.forget(handle);
  }

  hasTimerBefore(time: number): boolean {
    return this.#pending().some(({ dueAt }) => dueAt <= time);
  }

  /** If the job has been idle for long enough on a sleep, goes on to its next timer, or to `limit`. Says whether it did. */
  skip(idleTicks: number, limit: number): boolean {
    if (!this.knownSleeps || idleTicks < fewestIdleTicks) return false;
    const pending = this.#pending().sort((a, b) => a.dueAt - b.dueAt);
    const [next, sleep] = [pending[0], pending.find(({ isSleep }) => isSleep)];
    if (!next || !sleep) return false;
    const now = this.now();
    if (idleTicks < Math.min((Math.min(sleep.dueAt, limit) - now) / sleepMsPerIdleTick, mostIdleTicks)) return false;
    this.skippedMs += Math.max(Math.ceil(Math.min(next.dueAt, limit) - now), 0);
    if (next.dueAt <= limit) {
      next.cancel();
      next.fire();
    }
    return true;
  }

  cancelTimers(): void {
    for (const { cancel } of this.#pending()) cancel();
  }

  /** A timer that would not keep Node alive is a library's housekeeping. */
  #pending(): Timer[] {
    return [...this.#timers].filter(([handle]) => Object(handle).hasRef?.() !== false).map(([, timer]) => timer);
  }
}
