/** Lets a number of holders in at once, in the order they came. */
export class Semaphore {
  readonly #waiting = new Set<() => void>();
  #holders = 0;

  constructor(private readonly size: number) {}

  get isIdle(): boolean {
    return this.#holders === 0;
  }

  /** Leaves the queue, and rejects, if the signal aborts first. */
  async acquire(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    if (this.#holders < this.size) this.#holders++;
    else await this.#wait(signal);
  }

  release(): void {
    const [admit] = this.#waiting;
    if (!admit) this.#holders--;
    else {
      this.#waiting.delete(admit);
      admit();
    }
  }

  async run<Result>(job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    await this.acquire(signal);
    try {
      return await job();
    } finally {
      this.release();
    }
  }

  #wait(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(admit);
        reject(signal?.reason);
      };
      const admit = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      signal?.addEventListener('abort', leave);
      this.#waiting.add(admit);
    });
  }
}

/** Runs at most so many jobs of one name at once. Jobs of other names do not wait for them. */
export function turnsByName(
  atOnce: number,
): <Result>(name: string, job: () => Promise<Result>, signal?: AbortSignal) => Promise<Result> {
  const semaphores = new Map<string, Semaphore>();
  return async (name, job, signal) => {
    const semaphore = semaphores.get(name) ?? new Semaphore(atOnce);
    semaphores.set(name, semaphore);
    try {
      return await semaphore.run(job, signal);
    } finally {
      if (semaphore.isIdle && semaphores.get(name) === semaphore) semaphores.delete(name);
    }
  };
}
