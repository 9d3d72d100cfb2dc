import { isReadOnly } from '../../../../openapi/lib/operations.ts';
import { isRecord, type Values } from '../../../../sdk/core/values.ts';
import { appliedWrites, isCreate, type JobCall } from '../calls.ts';
import { type Comparison, valuesIn } from '../comparison.ts';
import { groupsOf, without } from '../groups.ts';
import type { RunRecord } from '../run.ts';
import { unfinishedText } from '../trials.ts';
import { blame, type Verdict } from './verdict.ts';

// A write is blamed only when the calls and the store both speak against it. By the calls alone, a job that reaches the
// same end another way would be blamed. By the store alone, so would one that writes a time or a random title.

interface Differences {
  /** Writes of the run with no fault that have no counterpart. */
  missing: JobCall[];
  /** Writes that have no counterpart in the run with no fault. */
  extra: JobCall[];
  /** Writes that the run with no fault did not make in the same words. */
  changed: JobCall[];
}

const byRequest = ({ request }: JobCall): string => request;
const byOperation = ({ operation }: JobCall): string => operation.operationId;

/** Pairs the same requests first, and then what is left of each operation. A repeat stands in for no other write. */
function differences(expected: JobCall[], actual: JobCall[]): Differences {
  const unmade = without(expected, actual, byRequest);
  const changed = without(actual, expected, byRequest);
  const known = new Set(expected.map(byRequest));
  const reworded = changed.filter(({ request }) => !known.has(request));
  const repeats = changed.filter(({ request }) => known.has(request));
  return {
    missing: without(unmade, reworded, byOperation),
    extra: [...repeats, ...without(reworded, unmade, byOperation)],
    changed,
  };
}

/** Whether the error tells the job that the write needs no doing. */
function saysAlreadyDone({ operation }: JobCall, status: number | undefined): boolean {
  if (operation['x-ends-token']) return status === 401 || status === 404;
  return operation.method === 'delete' ? status === 404 : status === 409 && isCreate(operation);
}

/** The writes but for the one that met the fault, and the later ones that need what it names or creates. */
function apartFrom(hit: JobCall, writes: JobCall[]): JobCall[] {
  const alike = writes.filter(({ operation }) => operation === hit.operation);
  const same = alike.find(({ request }) => request === hit.request);
  const counterpart = same ?? alike.find(({ position }) => position === hit.position);
  if (!counterpart) return writes;
  const target = isCreate(hit.operation) ? [] : counterpart.pathValues.slice(-1);
  const subjects = [...target, ...counterpart.names, ...[counterpart.createdId ?? []].flat()];
  const start = writes.indexOf(counterpart);
  return writes.filter((write, index) => {
    if (index <= start) return index < start;
    if (!subjects.some((subject) => write.request.includes(JSON.stringify(subject)))) return true;
    if (write.createdId) subjects.push(write.createdId);
    return false;
  });
}

export function duplicates(reference: RunRecord, run: RunRecord, comparison: Comparison): Verdict[] {
  // The job was told that something is not there, and so was right to create it.
  if (run.fault?.status === 404) return [];
  const { rows, outcome, calls } = run;
  const isDuplicate = ({ createdId }: JobCall): boolean => {
    const row = createdId && rows.find(({ id, isLive }) => id === createdId && isLive);
    // A job that throws may have stopped before its clean-up, or stored a note of its failure.
    return !!row && (comparison.hasTwin(row, rows) || (outcome === 'resolved' && comparison.isSurplus(row, rows)));
  };
  const { extra } = differences(appliedWrites(reference.calls), appliedWrites(calls));
  // A job that reads a text, adds to it and writes it back may do all three again.
  const repeats = extra.length > 0 ? comparison.repeatsIn(rows) : [];
  const isRepeat = ({ sent }: JobCall): boolean =>
    Object.values(sent).some((value) => repeats.some((text) => text === value || text.includes(JSON.stringify(value))));
  const blamed = extra.find(isDuplicate) ?? extra.find(isRepeat);
  return blame('duplicate-write', blamed, 'was applied more often than with no fault');
}

export function losses(reference: RunRecord, run: RunRecord, comparison: Comparison): Verdict[] {
  const { rows, outcome, calls, hits, fault } = run;
  const [hit] = hits;
  if (outcome !== 'resolved' || !hit || comparison.isSame(rows)) return [];
  const lost = (write: JobCall | undefined, problem: string): Verdict[] =>
    blame('lost-write', write, `${problem}, yet the job resolved`);
  const [expected, actual] = [appliedWrites(reference.calls), appliedWrites(calls)];

  // An injected 404 or 409 claims what the store does not show, and a job is right to believe it.
  const isNotFound = fault?.status === 404;
  if (isNotFound && isReadOnly(hit.operation)) return [];
  const createsIn = (all: JobCall[]): number => all.filter(({ operation }) => isCreate(operation)).length;
  const isMadeAnew = isNotFound && !isCreate(hit.operation) && createsIn(calls) > createsIn(reference.calls);
  if (isMadeAnew || saysAlreadyDone(hit, fault?.status)) {
    const [stillMissing] = differences(apartFrom(hit, expected), actual).missing;
    return lost(stillMissing, 'was never applied');
  }

  const { missing, extra, changed } = differences(expected, actual);
  const unfinished = fault?.respond && changed.find(({ request }) => request.includes(unfinishedText));
  if (unfinished && JSON.stringify(rows).includes(unfinishedText)) return lost(unfinished, 'stored part of an answer');
  const isMadeAnotherWay = extra.length > 0 && comparison.isAlike(rows);
  if (missing.length > 0 && !isMadeAnotherWay) {
    return lost(missing.find(({ operation }) => operation === hit.operation) ?? missing[0], 'was never applied');
  }
  return !isNotFound && comparison.holdsLess(rows) ? lost(changed[0], 'left less stored than with no fault') : [];
}

/** With no fault: a list was sent in batches to an operation that replaces the whole of it. */
export function overwrittenBatches({ calls, rows }: RunRecord): Verdict[] {
  const stored = valuesIn(rows);
  const itemsOf = ({ sent }: JobCall): Values[] =>
    Object.values(sent).flatMap((value) => (Array.isArray(value) ? value.filter(isRecord) : []));
  // To drop some of the items is an edit. Batches have none in common.
  const isKept = (write: JobCall): boolean =>
    itemsOf(write).some((item) => Object.values(item).some((value) => stored.has(value)));
  const batches = appliedWrites(calls).filter((write) => !isCreate(write.operation) && itemsOf(write).length > 0);
  const series = [...groupsOf(batches, (write) => [byOperation(write), ...write.pathValues].join()).values()];
  const [lost] = series.find((writes) => writes.slice(-1).every(isKept) && !writes.every(isKept)) ?? [];
  return blame('lost-write', lost, 'replaced the items that an earlier call of it had sent. Send them all in one call');
}

/** An operation that two runs did not apply equally often. */
export function unevenWrite(first: RunRecord, second: RunRecord): string | undefined {
  const [a, b] = [appliedWrites(first.calls), appliedWrites(second.calls)];
  return [...without(a, b, byOperation), ...without(b, a, byOperation)].map(byOperation)[0];
}
