import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { underWay } from './under-way.ts';

/** Makes a write, and loads the page again whether or not it worked. It rejects only if the write did. */
export type Save = (write: () => Promise<unknown>, done: string) => Promise<void>;

interface LoadState<Data> {
  data?: Data | undefined;
  error?: unknown;
  /** What the write before this load did. */
  done?: string | undefined;
}

export interface Loading<Data> extends LoadState<Data> {
  reload(): Promise<void>;
  save: Save;
}

/** Loads once, and again on request. Old data stays on show in the meantime, and after a failure. */
export function useLoading<Data>(load: () => Promise<Data>): Loading<Data> {
  const [state, setState] = useState<LoadState<Data>>({});
  const latest = useRef(0);
  const loadAfter = async (done?: string): Promise<void> => {
    const attempt = ++latest.current;
    const next = await load().then(
      (data) => ({ data }),
      (error: unknown) => ({ error }),
    );
    if (attempt === latest.current) setState(({ data }) => ({ data, done, ...next }));
  };
  const save: Save = (write, done) =>
    write().then(
      () => loadAfter(done),
      (error: unknown) => loadAfter().then(() => Promise.reject(error)),
    );
  // A page is keyed by its route, so it loads once.
  useEffect(() => void loadAfter(), []);
  return { ...state, reload: () => loadAfter(), save };
}

export interface Action {
  busy: boolean;
  error: unknown;
  /** Runs one change at a time. `what` names it while it is under way, and if it fails after its control has gone. */
  run(what: string, change: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  const isGone = useRef(false);
  useLayoutEffect(
    () => () => {
      isGone.current = true;
    },
    [],
  );
  const run = async (what: string, change: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const waiting = { what };
    underWay.add(waiting);
    let error: unknown;
    try {
      await change();
    } catch (thrown) {
      error = thrown;
    }
    running.current = false;
    underWay.remove(waiting);
    if (error && isGone.current) underWay.add({ what, error });
    setState({ busy: false, error });
  };
  return { busy: state.busy, error: state.error, run };
}

const settleMs = 500;

/** False for a moment after something new is shown, so that a press meant for what it replaced does not act on it. */
export function useSettled(shown: unknown): boolean {
  const [settled, setSettled] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shown), settleMs);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled === shown;
}
