import { asyncContext, httpPrototypes, takeUnhandledRejections } from './host.ts';
import type { JobClock } from './job-clock.ts';

/** A run, as the code that its job started knows it. */
export interface JobContext {
  clock: JobClock;
  /** Takes a rejection that nothing handled. Without it, the host does as it always does. */
  onUnhandled: (() => void) | undefined;
  /** Undefined where a call belongs to whichever sandbox it reaches. */
  serve: ((request: Request) => Promise<Response>) | undefined;
}

type AnyFunction = (...args: unknown[]) => unknown;

const context = asyncContext<JobContext>();
let sweeps = 0;
let unwraps: (() => void)[] = [];

export function currentJob(): JobContext | undefined {
  return context?.getStore();
}

export function asJob<Result>(job: JobContext, work: () => Result): Result {
  return context ? context.run(job, work) : work();
}

/** Puts a proxy in a function's place, and gives the way back. It keeps what `instanceof` and `util.promisify` look for. */
function wrap(owner: object, name: string, handler: ProxyHandler<AnyFunction>): () => void {
  const original: AnyFunction = Reflect.get(owner, name);
  const wrapper = new Proxy(original, handler);
  Reflect.set(owner, name, wrapper);
  return () => Reflect.get(owner, name) === wrapper && Reflect.set(owner, name, original);
}

function forJobs(
  change: (job: JobContext, original: AnyFunction, args: unknown[]) => unknown,
): ProxyHandler<AnyFunction> {
  return {
    apply: (original, self, args) => {
      const job = currentJob();
      return job ? change(job, original.bind(self), args) : original.apply(self, args);
    },
  };
}

function setJobTimer(job: JobContext, set: AnyFunction, [callback, delay, ...args]: unknown[]): unknown {
  if (typeof callback !== 'function') return set(callback, delay, ...args);
  const fire = (): void => {
    job.clock.ranOut(handle);
    asJob(job, () => callback.apply(handle, args));
  };
  const handle = set(fire, delay) as ReturnType<typeof setTimeout>;
  job.clock.track(handle, delay, { fire, cancel: () => clearTimeout(handle) });
  return handle;
}

function clearJobTimer({ clock }: JobContext, clear: AnyFunction, [handle]: unknown[]): void {
  clock.forget(handle);
  clear(handle);
}

function wrapGlobals(): (() => void)[] {
  const later = forJobs(({ clock }, now) => Number(now()) + clock.skippedMs);
  const construct: ProxyHandler<AnyFunction>['construct'] = (original, args, subclass) =>
    Reflect.construct(original, args.length === 0 && currentJob() ? [Date.now()] : args, subclass);

  const limiting = forJobs(({ clock }, set, args) => {
    clock.noteTimeLimit(args[0]);
    return set(...args);
  });
  return [
    wrap(AbortSignal, 'timeout', limiting),
    ...httpPrototypes().map((prototype) => wrap(prototype, 'setTimeout', limiting)),
    wrap(globalThis, 'Date', { construct }),
    wrap(Date, 'now', later),
    wrap(performance, 'now', later),
    wrap(globalThis, 'setTimeout', forJobs(setJobTimer)),
    wrap(globalThis, 'clearTimeout', forJobs(clearJobTimer)),
    takeUnhandledRejections(() => currentJob()?.onUnhandled),
  ];
}

/** While `work` lasts, a job's timers and its view of the time go through its clock. Other code notices nothing. */
export async function withJobContexts<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!context) return work();
  if (sweeps++ === 0) unwraps = wrapGlobals();
  try {
    return await work();
  } finally {
    if (--sweeps === 0) {
      for (const unwrap of unwraps) unwrap();
      // Before Node 24, a context slows every promise in the process.
      context.disable();
    }
  }
}
