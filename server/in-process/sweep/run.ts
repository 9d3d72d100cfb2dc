import { type FetchHandler, fetchHandler } from '../../core/fetch/index.ts';
import type { Fault } from '../../core/sandbox/faults/plan.ts';
import { clientsFor } from '../../core/sandbox/helpers.ts';
import type { Seed } from '../../core/sandbox/seed.ts';
import type { TrafficReport } from '../../core/traffic/types.ts';
import { openInsides, type Sandbox, sandboxOn } from '../sandbox.ts';
import type { JobCall } from './calls.ts';
import { Gate } from './gate.ts';
import { realNow } from './host.ts';
import { JobClock } from './job-clock.ts';
import { asJob, currentJob, type JobContext } from './job-context.ts';
import type { Probe } from './probe.ts';
import { Recorder, sweptSetUp } from './recorder.ts';
import { type Row, readRows } from './stored.ts';

export type Job = (sandbox: Sandbox) => unknown;

export interface RunPlan {
  job: Job;
  seed: Seed | undefined;
  timeoutMs: number;
  fault?: Fault | undefined;
  probe?: Probe | undefined;
  /** With this many requests, the job is in a loop. */
  mostRequests?: number;
  /** The delays that the job slept for with no fault. Without them, the run keeps to real time. */
  sleeps?: ReadonlySet<number> | undefined;
  /** The job has no client but the sandbox's own, so their calls do not only arrange its data. */
  usesOwnClients?: boolean;
}

export interface RunRecord {
  fault: Fault | undefined;
  /** A job is `undecided` if it was still backing off from a lasting fault, and might yet have given up. */
  outcome: 'resolved' | 'threw' | 'hung' | 'looped' | 'undecided';
  error?: unknown;
  /** What the job resolved with, as JSON. */
  result?: string | undefined;
  calls: JobCall[];
  hits: JobCall[];
  rows: Row[];
  report: TrafficReport;
  unhandledRejections: number;
  sleeps: ReadonlySet<number>;
  /** Lets what the job left running call the sandboxes of later runs. Says whether it has tried to. */
  shareLeftovers(): boolean;
}

type Ending = Pick<RunRecord, 'outcome' | 'error' | 'result'>;

/** More attempts at one request than any usual policy makes. */
export const endlessAttempts = 15;
/** What a job that has ended may still do, such as a write that it did not await. */
const afterEnd = { ms: 2000, requests: 200, quietTicks: 3 };

/** A job may close its sandbox, but the sweep has yet to look inside. */
const closeLater = async (): Promise<void> => {};

/** Undefined for a value that JSON cannot hold, such as an HTTP client's response. */
function asJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, (_key, item) => {
      if (item instanceof Map || item instanceof Set) return [...item];
      return Number.isNaN(item) ? 'NaN' : item;
    });
  } catch {
    return undefined;
  }
}

/** One run of a job, on a sandbox of its own. */
class Run {
  readonly #clock: JobClock;
  readonly #gate: Gate;
  readonly #recorder: Recorder;
  #idleTicks = 0;

  constructor(private readonly plan: RunPlan) {
    this.#clock = new JobClock(plan.sleeps);
    this.#gate = new Gate(this.#clock);
    this.#recorder = new Recorder(plan.fault, plan.probe, this.#clock);
  }

  async perform(): Promise<RunRecord> {
    const { job, seed, fault, probe, usesOwnClients } = this.plan;
    const { calls, hits } = this.#recorder;
    const { core, close, seed: data } = await openInsides({ seed }, this.#recorder);
    Object.assign(core.runtime.settings, probe?.settings);
    const answer = fetchHandler(core);
    let unhandledRejections = 0;
    let beforeReset: { rows: Row[]; calls: number } | undefined;
    const handle: FetchHandler = async (request) => {
      // A job that tidies up with a reset is judged by what it had stored.
      if (request.url.endsWith('/sandbox/reset') && beforeReset?.calls !== calls.length) {
        beforeReset = { rows: await readRows(core.runtime), calls: calls.length };
      }
      const response = await answer(request);
      return probe?.editResponse?.(response) ?? response;
    };
    const serve: FetchHandler = (request) => asJob(context, () => this.#gate.pass(request, handle));
    const context: JobContext = {
      clock: this.#clock,
      serve,
      onUnhandled: (fault ?? probe) && (() => unhandledRejections++),
    };
    // MSW hands a call to the latest sandbox, whichever run's job has made it.
    const route: FetchHandler = (request) => {
      const own = currentJob()?.serve;
      // The timers of a caller outside the run cannot be seen.
      if (!own) this.#clock.noteTimeLimit(Number.POSITIVE_INFINITY);
      return (own ?? serve)(request);
    };
    const sandbox = sandboxOn(data, route, closeLater);
    Object.assign(sandbox, clientsFor({ ...sandbox, seed: data }, usesOwnClients ? {} : sweptSetUp));
    try {
      const ending = await this.#supervise(asJob(context, async () => job(sandbox)));
      const isHanging = ending.outcome !== 'resolved' && ending.outcome !== 'threw';
      if (!isHanging) await this.#drain();
      this.#gate.shut({ isHanging });
      if (isHanging) this.#clock.cancelTimers();
      const { requests } = this.#gate;
      const shareLeftovers = (): boolean => {
        context.serve = undefined;
        return this.#gate.requests > requests;
      };
      const rows = beforeReset?.calls === calls.length ? beforeReset.rows : await readRows(core.runtime);
      const report = await sandboxOn(data, answer, close).report();
      return {
        ...ending,
        fault,
        calls,
        hits,
        rows,
        report,
        unhandledRejections,
        sleeps: this.#clock.sleeps,
        shareLeftovers,
      };
    } finally {
      await close();
    }
  }

  async #supervise(work: Promise<unknown>): Promise<Ending> {
    const { fault, timeoutMs, mostRequests = Number.POSITIVE_INFINITY } = this.plan;
    let ending: Ending | undefined;
    work.then(
      (value) => (ending = { outcome: 'resolved', result: asJson(value) }),
      (error) => (ending = { outcome: 'threw', error }),
    );
    const [startedAt, reallyStartedAt] = [this.#clock.now(), realNow()];
    const deadline = (): number => startedAt + timeoutMs + this.#gate.askedMs;
    // Under a lasting fault, a sound job may back off for longer than any limit before it gives up.
    const mayBackOff = (): boolean =>
      fault?.times !== 1 && this.#recorder.hits.length > 0 && this.#recorder.mostAttempts < endlessAttempts;
    for (;;) {
      await this.#step(mayBackOff() ? Number.POSITIVE_INFINITY : deadline());
      if (ending) return ending;
      if (this.#gate.requests > mostRequests) return { outcome: 'looped' };
      if (!mayBackOff() && this.#clock.now() >= deadline()) return { outcome: 'hung' };
      if (mayBackOff() && realNow() - reallyStartedAt > 2 * timeoutMs + this.#gate.askedMs) {
        return { outcome: 'undecided' };
      }
    }
  }

  async #drain(): Promise<void> {
    const [until, mostRequests] = [this.#clock.now() + afterEnd.ms, this.#gate.requests + afterEnd.requests];
    this.#clock.isBackingOff = true;
    while (this.#clock.now() < until && this.#gate.requests < mostRequests) {
      if (this.#idleTicks >= afterEnd.quietTicks && !this.#clock.hasTimerBefore(until)) return;
      await this.#step(until);
    }
  }

  /** Lets the job work for a moment. If it only sleeps, its clock goes forward, as far as `limit`. */
  async #step(limit: number): Promise<void> {
    const { requests, inFlight } = this.#gate;
    const { wakings } = this.#clock;
    await this.#gate.letTimersRun();
    const isIdle = inFlight === 0 && this.#gate.requests === requests && this.#clock.wakings === wakings;
    this.#idleTicks = isIdle ? this.#idleTicks + 1 : 0;
    if (this.#clock.skip(this.#idleTicks, limit)) this.#idleTicks = 0;
  }
}

export function runJob(plan: RunPlan): Promise<RunRecord> {
  return new Run(plan).perform();
}
