import type { Api, Stoppable } from '../core/api.ts';
import { ConnectionDropped } from '../core/errors.ts';
import { LocalRateWindows } from '../core/rate-windows.ts';
import type { Runtime } from '../core/runtime.ts';
import type { Db, Store } from '../store/store.ts';

/** The time from one reset to the next. Work that began in an epoch can change nothing once that epoch has ended. */
export class Epoch {
  readonly #rateWindows = new LocalRateWindows();
  readonly #backgrounds: Map<Api, Stoppable | undefined>;
  #hasEnded = false;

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
    // A transaction may queue behind a reset, so the check comes when it has the connection.
    const checked =
      <Result>(queries: (db: Db) => Promise<Result>) =>
      async (db: Db): Promise<Result> => {
        this.throwIfEnded();
        return queries(db);
      };
    const confined: Store = {
      ...store,
      read: (queries, ...rest) => store.read(checked(queries), ...rest),
      longRead: (queries, ...rest) => store.longRead(checked(queries), ...rest),
      write: (lock, queries, ...rest) => store.write(lock, checked(queries), ...rest),
    };
    return { ...runtime, store: confined, rateWindows: this.#rateWindows };
  }

  throwIfEnded(): void {
    if (this.#hasEnded) throw new ConnectionDropped();
  }

  end(): void {
    this.#hasEnded = true;
    for (const background of this.#backgrounds.values()) background?.stop();
  }
}
