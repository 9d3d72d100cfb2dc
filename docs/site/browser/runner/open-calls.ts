const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));
const isStream = (value: unknown): value is AsyncGenerator => Symbol.asyncIterator in Object(value);

/** A sample's calls that have not ended. A run waits for them, as Node would, even if the sample does not. */
export class OpenCalls {
  readonly #open = new Set<Promise<unknown>>();

  /** The same function or client. What it and its methods promise is waited for, and so is each step of a stream. */
  watch<Subject extends object>(subject: Subject): Subject {
    return new Proxy(subject, {
      get: (target, name) => {
        const value: unknown = Reflect.get(target, name);
        return typeof value === 'function' ? this.watch(value) : value;
      },
      apply: (target, self, args) => {
        const result = Reflect.apply(target as () => unknown, self, args);
        if (isStream(result)) return Object.assign(result, { next: this.watch(result.next) });
        return result instanceof Promise ? this.#follow(result) : result;
      },
    });
  }

  /** Runs a sample until its last call has ended, and throws the first failure that it did not handle. */
  async runToEnd(sample: () => Promise<unknown>): Promise<void> {
    const unhandled: unknown[] = [];
    const keep = (event: PromiseRejectionEvent): void => {
      event.preventDefault();
      unhandled.push(event.reason);
    };
    addEventListener('unhandledrejection', keep);
    try {
      await sample();
    } finally {
      do {
        await Promise.allSettled(this.#open);
        // The browser reports a rejection in a task of its own, which may come after the first of these.
        await nextTask().then(nextTask);
      } while (this.#open.size > 0);
      removeEventListener('unhandledrejection', keep);
    }
    if (unhandled.length > 0) throw unhandled[0];
  }

  /** Waiting for a promise counts as handling it, so the sample gets another, which it can still leave unhandled. */
  #follow(call: Promise<unknown> & { withResponse?(): unknown }): Promise<unknown> {
    this.#open.add(call);
    const copy = call.finally(() => this.#open.delete(call));
    const { withResponse } = call;
    return withResponse ? Object.assign(copy, { withResponse: () => copy.then(withResponse) }) : copy;
  }
}
