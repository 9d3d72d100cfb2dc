import { TimeoutError } from './errors.ts';

/** Aborts one attempt when it runs out of time, or when the caller aborts. */
export class Deadline {
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();

  constructor(
    private readonly operation: string,
    private readonly timeoutMs: number,
    callerSignal?: AbortSignal,
  ) {
    const { signal } = this.#controller;
    this.signal = callerSignal ? AbortSignal.any([callerSignal, signal]) : signal;
  }

  /** Runs one step under the time limit. It ends on abort even if the step ignores the signal. */
  run<Value>(step: () => Promise<Value>): Promise<Value> {
    const { signal, timeoutMs } = this;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const expire = (): void =>
        this.#controller.abort(new TimeoutError(`${this.operation} timed out after ${timeoutMs} ms`));
      const timer = timeoutMs ? setTimeout(expire, timeoutMs) : undefined;
      const release = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', abort);
      };
      const abort = (): void => {
        release();
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort);
      step().then(resolve, reject).finally(release);
    });
  }
}
