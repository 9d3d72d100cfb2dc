import type { Fault as AnyFault } from '../../core/sandbox/faults/plan.ts';
import type { Fault } from '../../core/sandbox/faults/types.ts';
import type { Finding } from '../../core/traffic/types.ts';
import { groupsOf } from './groups.ts';
import { endlessAttempts, type RunRecord } from './run.ts';
import type { Verdict } from './verdicts/verdict.ts';

export interface SweepFinding extends Finding {
  /** The fault of the first run that showed it, or null if it needs none. */
  fault: Fault | null;
  /** The line to put before the job, to see it again. */
  repeat: string;
}

/** A fault holds nothing of the job's. */
function lineFor(fault: AnyFault | undefined): string {
  if (!fault) return 'await sandbox.clearFaults();';
  const fields = Object.entries(fault)
    .filter(([field]) => field !== 'name')
    .map(([field, value]) => `${field}: ${typeof value === 'string' ? `'${value}'` : JSON.stringify(value)}`);
  return `await sandbox.fail({ ${fields.join(', ')} });`;
}

function circumstance(fault: AnyFault | undefined): string {
  if (!fault) return 'With no fault';
  const { operationId, skip = 0, times, name, splitEvents } = fault;
  if (splitEvents) return `When the events of call ${skip + 1} of ${operationId} came in pieces`;
  return times === 1
    ? `After call ${skip + 1} of ${operationId} failed (${name})`
    : `When ${operationId} kept failing from call ${skip + 1} on (${name})`;
}

function hangIn({ outcome, fault, calls }: RunRecord, timeoutMs: number): Verdict[] {
  if (outcome !== 'hung' && outcome !== 'looped') return [];
  const attempts = fault && fault.times !== 1 ? `made ${endlessAttempts} attempts or more, and ` : '';
  const problem =
    outcome === 'hung'
      ? `the job ${attempts}neither resolved nor threw in ${timeoutMs} ms`
      : 'the job went on calling without end';
  return [{ kind: 'hang', operationId: fault?.operationId ?? calls.at(-1)?.operation.operationId ?? null, problem }];
}

/** All that one run shows. `count` counts runs. */
export function findingsOf(run: RunRecord, verdicts: Verdict[], timeoutMs: number): SweepFinding[] {
  const cause = { count: 1, fault: (run.fault ?? null) as Fault | null, repeat: lineFor(run.fault) };
  const own = [...verdicts, ...hangIn(run, timeoutMs)].map(({ kind, operationId, problem }) => ({
    side: 'client' as const,
    kind,
    operationId,
    field: null,
    message: `${circumstance(run.fault)}, ${problem}`,
  }));
  return [...own, ...run.report.findings].map((finding) => ({ ...finding, ...cause }));
}

/** The same for findings that one fix would cure. A write can be lost or doubled by the failure of several calls. */
export function keyOf({ kind, operationId, field, fault, message }: SweepFinding): string {
  const cause = kind === 'duplicate-write' || kind === 'lost-write' ? fault?.operationId : undefined;
  return JSON.stringify([kind, kind === 'leak' ? null : (operationId ?? message), field, cause]);
}

/** One finding for each key, as the first run that has it showed it. */
export function merge(runs: SweepFinding[][]): SweepFinding[] {
  const onePerRun = runs.flatMap((findings) => [...groupsOf(findings, keyOf).values()].map(([first]) => first));
  return [...groupsOf(onePerRun, keyOf).values()].map((same) => ({ ...same[0], count: same.length }));
}
