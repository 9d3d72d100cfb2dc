import { Roster } from './roster.ts';

// Every queue in the server is a Semaphore. No library fits: p-queue has no weights, and frees the place of a job
// that is aborted while it still runs. async-mutex cannot drop one waiter.

export type Release = () => void;

interface Waiter {
  weight: number;
  admit(): void;
}

/** Admits holders in order of arrival, while their weights fit in its capacity. */
export class Semaphore {
  readonly #waiters = new Roster<Waiter>();
  #used = 0;

  constructor(private readonly capacity: number) {}

  get isIdle(): boolean {
    return this.#used === 0;
  }

  /** Leaves the queue, and rejects, if the signal aborts first. A weight above the capacity takes all of it. */
  async acquire(signal?: AbortSignal, wantedWeight = 1): Promise<Release> {
    signal?.throwIfAborted();
    const weight = Math.min(wantedWeight, this.capacity);
    if (this.#waiters.size === 0 && this.#used + weight <= this.capacity) this.#used += weight;
    else await this.#wait(weight, signal);
    return () => {
      this.#used -= weight;
      this.#admitWaiters();
    };
  }

  /** A job that has started keeps its place until it ends, even if the signal aborts. */
  async run<Result>(job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const release = await this.acquire(signal);
    try {
      return await job();
    } finally {
      release();
    }
  }

  #wait(weight: number, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        remove();
        reject(signal?.reason);
        this.#admitWaiters();
      };
      const admit = (): void => {
        remove();
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      signal?.addEventListener('abort', leave);
      const remove = this.#waiters.add({ weight, admit });
    });
  }

  #admitWaiters(): void {
    for (const waiter of this.#waiters) {
      if (this.#used + waiter.weight > this.capacity) return;
      this.#used += waiter.weight;
      waiter.admit();
    }
  }
}

/** Runs at most `limit` jobs of one key at once. Jobs of other keys do not wait for them. */
export function limitPerKey(
  limit: number,
): <Result>(key: string, job: () => Promise<Result>, signal?: AbortSignal) => Promise<Result> {
  const semaphores = new Map<string, Semaphore>();
  return async (key, job, signal) => {
    const semaphore = semaphores.get(key) ?? new Semaphore(limit);
    semaphores.set(key, semaphore);
    try {
      return await semaphore.run(job, signal);
    } finally {
      if (semaphore.isIdle && semaphores.get(key) === semaphore) semaphores.delete(key);
    }
  };
}

/** Runs one job at a time for each key. Calls that come during a run share the one run that follows it. */
export function singleFlight<Result>(job: (key: string) => Promise<Result>): (key: string) => Promise<Result> {
  const oneAtATime = limitPerKey(1);
  const nextRuns = new Map<string, Promise<Result>>();
  return (key) => {
    const start = (): Promise<Result> => {
      nextRuns.delete(key);
      return job(key);
    };
    const run = nextRuns.get(key) ?? oneAtATime(key, start);
    nextRuns.set(key, run);
    return run;
  };
}
