/** The part of Node's `AsyncLocalStorage` that the sweep uses. */
export interface AsyncContext<Value> {
  getStore(): Value | undefined;
  run<Result>(value: Value, work: () => Result): Result;
  disable(): void;
}

// Asked for as the code runs, so that a page's bundle names no module of Node's.
const node: Partial<NodeJS.Process> | undefined = globalThis.process;

// Taken now, since a test may fake the globals, and the sweep wraps them.
const { setTimeout } = node?.getBuiltinModule?.('node:timers') ?? globalThis;
const { performance } = node?.getBuiltinModule?.('node:perf_hooks') ?? globalThis;

/** What a client on `node:http` calls `setTimeout` on, for its time limit. */
export function httpPrototypes(): object[] {
  const classes = [node?.getBuiltinModule?.('node:net').Socket, node?.getBuiltinModule?.('node:http').ClientRequest];
  return classes.flatMap((each) => each?.prototype ?? []);
}

export const realNow: () => number = performance.now.bind(performance);

/** Lets the event loop run for about a millisecond. */
export function tick(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 1));
}

/** A value that follows a job through its promises and timers. A browser has no such thing, nor has Node before 20.16. */
export function asyncContext<Value>(): AsyncContext<Value> | undefined {
  const hooks = node?.getBuiltinModule?.('node:async_hooks');
  return hooks && new hooks.AsyncLocalStorage<Value>();
}

/** Keeps Node from ending on an unhandled rejection for which `takerNow` gives a function. It returns the way to stop. */
export function takeUnhandledRejections(takerNow: () => (() => void) | undefined): () => void {
  const event = 'unhandledRejection';
  const listener = (reason: unknown, promise: Promise<unknown>): void => {
    const take = takerNow();
    if (take) {
      take();
      return;
    }
    // Node, and some test runners, let a rejection pass if anyone listens. So it is raised again with this listener gone.
    node?.off?.(event, listener);
    const isHeard = node?.emit?.(event, reason, promise);
    node?.on?.(event, listener);
    if (!isHeard) throw reason;
  };
  node?.on?.(event, listener);
  return () => node?.off?.(event, listener);
}
