import type { Api } from '../api.ts';
import { Roster } from '../basics/roster.ts';
import type { Exchange } from '../exchange.ts';
import type { Runtime } from '../runtime.ts';
import { Epoch } from './epoch.ts';

/** A socket reports its end only later, and an MCP tool would meanwhile call the API as if that were a new request. */
function drop(exchange: Exchange): void {
  exchange.connection.drop();
  exchange.end(null);
}

/** Ties each request to the epoch in which it arrived, and drops its connection if that epoch ends first. */
export class Epochs {
  #current: Epoch;
  readonly #ofExchange = new WeakMap<Exchange, Epoch>();
  readonly #open = new Roster<Exchange>();
  #isClosed = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly apis: Api[],
  ) {
    this.#current = new Epoch(runtime, apis);
  }

  /** The same API, with its requests and its background work confined to their epochs. */
  confine(api: Api): Api {
    const { start: _startedByEachEpoch, ...rest } = api;
    return {
      ...rest,
      admit: (arrival) => {
        const epoch = this.of(arrival.exchange);
        return api.admit({ ...arrival, runtime: epoch.confine(arrival.runtime), background: epoch.backgroundOf(api) });
      },
    };
  }

  enter(exchange: Exchange): void {
    this.#ofExchange.set(exchange, this.#current);
    exchange.onEnd(this.#open.add(exchange));
    if (this.#isClosed) exchange.connection.drop();
  }

  of(exchange: Exchange): Epoch {
    return this.#ofExchange.get(exchange) ?? this.#current;
  }

  /** Ends the current epoch and begins another. A request for a reset goes on into it, to be answered. */
  next(): void {
    if (this.#isClosed) return;
    this.#current.end();
    this.#current = new Epoch(this.runtime, this.apis);
    for (const exchange of this.#open) {
      if (exchange.operation?.operationId === 'resetSandbox') this.#ofExchange.set(exchange, this.#current);
      else drop(exchange);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#current.end();
    for (const exchange of this.#open) drop(exchange);
  }
}
