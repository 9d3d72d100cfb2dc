import type { Fault } from '../../core/sandbox/faults/plan.ts';
import { Comparison } from './comparison.ts';
import { findingsOf, keyOf, merge, type SweepFinding } from './findings.ts';
import { groupsOf } from './groups.ts';
import { withJobContexts } from './job-context.ts';
import { type SweepOptions, settingsOf } from './options.ts';
import type { Probe } from './probe.ts';
import { type Job, type RunPlan, type RunRecord, runJob } from './run.ts';
import { type Row, seededRows } from './stored.ts';
import { chooseCalls, faultsAt, type LeftOut, lastingFault } from './trials.ts';
import { verdictsOn, verdictsWithNoFault } from './verdicts/index.ts';
import type { Faultless } from './verdicts/reads.ts';
import { unevenWrite } from './verdicts/writes.ts';
import { Warnings } from './warnings/index.ts';
import type { SweepWarning } from './warnings/warning.ts';

export interface SweepResult {
  findings: SweepFinding[];
  warnings: SweepWarning[];
  /** How often the job was run. */
  runs: number;
  leftOut: LeftOut[];
}

/** What came of one fault. */
interface Trial {
  fault: Fault;
  findings: SweepFinding[];
  /** Why its findings may not be all. */
  doubt?: string;
}

type Setup = Pick<RunPlan, 'job' | 'seed' | 'timeoutMs' | 'usesOwnClients'>;

const doubts = {
  afterHang: 'These faults were not tried, since the job had already run out of time on this operation',
  notReached: 'The job did not make the call again, so it never met these faults',
  undecided: 'The fault lasted, and the job was still backing off when the time was up',
  unhandled: 'After these faults the job left a rejection unhandled, which would have ended a Node process',
  unrepeated: 'What the job did wrong after these faults, it did not do in a second run',
};

const hasEnded = ({ outcome }: RunRecord): boolean => outcome === 'resolved' || outcome === 'threw';

/** The runs with a fault, each judged against the run with none. */
class Trials {
  runs = 0;
  readonly warnings: Warnings;
  readonly #comparison: Comparison;
  /** The keys of the findings that a second run has shown too. */
  readonly #confirmed = new Set<string>();
  readonly #lastingFamilies = new Set<string>();
  /** Each further fault would cost the whole time limit. */
  readonly #hangingOperations = new Set<string>();

  constructor(
    private readonly setup: Setup,
    private readonly faultless: Faultless,
    seeded: Row[],
  ) {
    this.#comparison = new Comparison(seeded, faultless.reference.rows);
    const runWith = (probe: Probe, fault?: Fault): Promise<RunRecord> =>
      this.#run(fault, faultless.reference.sleeps, probe);
    this.warnings = new Warnings({ ...faultless, seeded, runWith });
  }

  /** Tries the fault once and, if the job then tries again, as one that lasts. */
  async of(fault: Fault): Promise<Trial[]> {
    if (this.#hangingOperations.has(fault.operationId)) return [{ fault, findings: [], doubt: doubts.afterHang }];
    const run = await this.#run(fault, this.faultless.reference.sleeps);
    this.warnings.noteTrial(run);
    const trial = await this.#judge(fault, run);
    if (trial.findings.some(({ kind }) => kind === 'hang')) this.#hangingOperations.add(fault.operationId);
    const lasting = hasEnded(run) ? lastingFault(run) : undefined;
    if (!lasting || this.#lastingFamilies.has(lasting.family)) return [trial];
    this.#lastingFamilies.add(lasting.family);
    return [trial, await this.#judge(lasting.fault, await this.#run(lasting.fault, this.faultless.reference.sleeps))];
  }

  async #judge(fault: Fault, run: RunRecord): Promise<Trial> {
    if (run.hits.length === 0) return { fault, findings: [], doubt: doubts.notReached };
    const found = this.#findingsOf(run);
    // What the report saw was really sent, even if a job with a random back-off would not send it again.
    const isCertain = (finding: SweepFinding): boolean =>
      run.report.findings.some(({ kind }) => kind === finding.kind) || this.#confirmed.has(keyOf(finding));
    if (!found.every(isCertain)) {
      // A skipped sleep, a busy machine or chance may be to blame. A lasting fault's back-off is too long for real time.
      const again = await this.#run(fault, fault.times === 1 ? undefined : this.faultless.reference.sleeps);
      const keys = new Set(this.#findingsOf(again).map(keyOf));
      for (const key of found.map(keyOf)) if (keys.has(key)) this.#confirmed.add(key);
    }
    const findings = found.filter(isCertain);
    if (run.outcome === 'undecided') return { fault, findings, doubt: doubts.undecided };
    if (run.unhandledRejections > 0) return { fault, findings, doubt: doubts.unhandled };
    return { fault, findings, ...(findings.length < found.length && { doubt: doubts.unrepeated }) };
  }

  #findingsOf(run: RunRecord): SweepFinding[] {
    return findingsOf(run, verdictsOn(run, this.faultless, this.#comparison), this.setup.timeoutMs);
  }

  #run(fault: Fault | undefined, sleeps: RunPlan['sleeps'], probe?: Probe): Promise<RunRecord> {
    this.runs++;
    const mostRequests = 1000 + 20 * this.faultless.reference.calls.length;
    return runJob({ ...this.setup, fault, probe, sleeps, mostRequests });
  }
}

/** Refuses a job that other runs could not be compared with. */
function checkReference(run: RunRecord, earlier: RunRecord | undefined): void {
  const remedy = 'Make its clients, and reset what it keeps between runs, inside the job';
  if (run.outcome === 'threw') {
    const found = run.report.findings.map(({ kind, message }) => `\n  ${kind}: ${message}`).join('');
    const when = earlier ? `in its second run with no fault. ${remedy}` : 'in the run with no fault';
    throw new Error(`sweepFaults: the job threw ${when}. Its error is this one's cause${found}`, { cause: run.error });
  }
  if (run.calls.length === 0 && run.report.findings.length === 0) {
    const route = 'It must use sandbox.fetch or sandboxHandlers(sandbox), and a token of the seed';
    throw new Error(`sweepFaults: the sandbox let in no call of the job's. ${earlier ? remedy : route}`);
  }
  const uneven = earlier && unevenWrite(earlier, run);
  if (uneven)
    throw new Error(`sweepFaults: two runs with no fault differ in how often they apply ${uneven}. ${remedy}`);
}

async function inParallel<Item, Result>(
  items: Item[],
  concurrency: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: concurrency }, worker));
  return results;
}

function leftOutOf(trials: Trial[]): LeftOut[] {
  const doubtful = trials.flatMap(({ fault: { operationId }, doubt: reason }) =>
    reason ? { operationId, reason } : [],
  );
  const groups = groupsOf(doubtful, ({ operationId, reason }) => operationId + reason);
  return [...groups.values()].map((same) => ({ ...same[0], count: same.length }));
}

async function sweep(given: Setup, concurrency: number): Promise<SweepResult> {
  const { timeoutMs } = given;
  const seeded = await seededRows(given.seed);
  const first = await runJob({ ...given, sleeps: new Set() });
  if (!hasEnded(first))
    return { findings: merge([findingsOf(first, [], timeoutMs)]), warnings: [], runs: 1, leftOut: [] };
  checkReference(first, undefined);
  const setup = { ...given, usesOwnClients: first.report.operations.length === 0 };
  // The second run shows that the job repeats itself, and has the same warm caches as those that follow.
  let reference = await runJob({ ...setup, sleeps: new Set() });
  const isRepeated = reference.outcome === 'resolved' && reference.calls.length > 0 && !unevenWrite(first, reference);
  // The first run may have started a worker or a server that makes the calls of every run.
  const hasWorker = !isRepeated && first.shareLeftovers();
  if (hasWorker) reference = await runJob({ ...setup, sleeps: new Set() });
  const faultlessRuns = hasWorker ? 3 : 2;
  const withNoFault = [first, reference].map((run) => findingsOf(run, verdictsWithNoFault(run), timeoutMs));
  if (!hasEnded(reference)) return { findings: merge(withNoFault), warnings: [], runs: faultlessRuns, leftOut: [] };
  checkReference(reference, first);

  const { chosen, leftOut } = chooseCalls(reference.calls);
  const trials = new Trials(setup, { first, reference }, seeded);
  const tried = (await inParallel(chosen.flatMap(faultsAt), concurrency, (fault) => trials.of(fault))).flat();
  const warnings = await trials.warnings.list();
  return {
    findings: merge([...withNoFault, ...tried.map(({ findings }) => findings)]),
    warnings,
    runs: faultlessRuns + trials.runs,
    leftOut: [...leftOut, ...leftOutOf(tried)],
  };
}

/**
 * Runs a job with no fault to learn its calls, and then again for each call and each way that it can fail, each time on a
 * fresh sandbox. A job that resolves claims success, and one that throws has reported its failure.
 */
export async function sweepFaults(job: Job, options: SweepOptions = {}): Promise<SweepResult> {
  if (typeof job !== 'function') throw new TypeError('sweepFaults: the job must be a function, which gets a sandbox');
  const { concurrency, ...settings } = settingsOf(options);
  // This is the mark that vitest's and Jest's fakes leave.
  if ('clock' in setTimeout) throw new Error("sweepFaults needs real timers. It skips a job's waits itself");
  return withJobContexts(() => sweep({ job, ...settings }, concurrency));
}
