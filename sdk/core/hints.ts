import type { CallOptions } from './options.ts';
import type { Values } from './values.ts';

/** What the SDK's own helpers tell a call. The caller's options still have the last word. */
export interface Hints {
  /** The helper copes with this write landing twice, so it is retried like a retry-safe one. */
  repeatable?: boolean;
  /** The helper decides what to write from this read, so the client's cache setting does not apply. */
  fresh?: boolean;
  /** Added to the client's time-out. A call's own time-out is taken as it is. */
  extraTimeoutMs?: number;
  /** Says why the body of a success is of no use to the helper. The call then fails with an `ApiError`. */
  problemWith?: (body: Values) => string | undefined;
}

// A symbol, so that a hint is no option. It is registered, because a helper may be given another copy's client.
const hintsKey = Symbol.for('brainkit.hints');

export function hintsOf(options: CallOptions): Hints {
  return Reflect.get(options, hintsKey) ?? {};
}

export function withHints(options: CallOptions, hints: Hints): CallOptions {
  return Object.assign({}, options, { [hintsKey]: { ...hintsOf(options), ...hints } });
}
