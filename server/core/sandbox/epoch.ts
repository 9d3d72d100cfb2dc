import type { Api, Stoppable } from '../api.ts';
import { ConnectionDropped } from '../basics/errors.ts';
import { LocalRateWindows } from '../rate-windows.ts';
import type { Runtime } from '../runtime.ts';
import { type Store, unlessAborted } from '../store/store.ts';

/** The time from one reset to the next. Work that began in an epoch can change nothing once that epoch has ended. */
export class Epoch {
  readonly #rateWindows = new LocalRateWindows();
  readonly #backgrounds: Map<Api, Stoppable | undefined>;
  readonly #ending = new AbortController();

  /** Starts the APIs' background work. */
  constructor(runtime: Runtime, apis: Api[]) {
    this.#backgrounds = new Map(apis.map((api) => [api, api.start?.(this.confine(runtime))]));
  }

  backgroundOf(api: Api): Stoppable | undefined {
    return this.#backgrounds.get(api);
  }

  /** The runtime for this epoch's work. It has rate counters of its own, and its transactions fail after the end. */
  confine(runtime: Runtime): Runtime {
    const { store } = runtime;
    const { signal } = this.#ending;
    const confined: Store = {
      ...store,
      read: (queries, ...rest) => store.read(unlessAborted(signal, queries), ...rest),
      longRead: (queries, ...rest) => store.longRead(unlessAborted(signal, queries), ...rest),
      write: (lock, queries, ...rest) => store.write(lock, unlessAborted(signal, queries), ...rest),
    };
    return { ...runtime, store: confined, rateWindows: this.#rateWindows };
  }

  throwIfEnded(): void {
    this.#ending.signal.throwIfAborted();
  }

  end(): void {
    this.#ending.abort(new ConnectionDropped());
    for (const background of this.#backgrounds.values()) background?.stop();
  }
}
