import type { Fault } from '../../core/sandbox/faults/plan.ts';
import type { OperationId } from '../../core/sandbox/faults/types.ts';
import { isCreate, isSentAgain, type JobCall } from './calls.ts';
import { faultsFor } from './faults-for.ts';
import { groupsOf } from './groups.ts';
import type { RunRecord } from './run.ts';

/** What the sweep did not try, or could not judge. */
export interface LeftOut {
  operationId: string;
  /** How many calls or faults. */
  count: number;
  reason: string;
}

const mostLikeCalls = 5;
// A job is right to wait for as long as it is told to, so such a fault must end. Most give up before this many refusals.
const lastingRefusals = 6;

/** The calls to try faults on: all of a few like calls, and of more the first two, the middle one and the last. */
export function chooseCalls(calls: JobCall[]): { chosen: JobCall[]; leftOut: LeftOut[] } {
  const chosen = new Set<JobCall>();
  const leftOut: LeftOut[] = [];
  for (const like of groupsOf(calls, ({ form }) => form).values()) {
    const places = [0, 1, Math.floor(like.length / 2), like.length - 1];
    const tried = like.filter((_call, place) => like.length <= mostLikeCalls || places.includes(place));
    for (const call of tried) chosen.add(call);
    const { operationId } = like[0].operation;
    if (tried.length === like.length) continue;
    const reason = `Of ${like.length} like calls, only the first two, the middle one and the last were tried`;
    leftOut.push({ operationId, count: like.length - tried.length, reason });
  }
  return { chosen: calls.filter((call) => chosen.has(call)), leftOut };
}

/** The only text of an answer that ends early. It is one word, which no job would write by itself. */
export const unfinishedText = 'TheAnswerSoFar';

type Outcome = Omit<Fault, 'operationId'>;

const begun = [{ type: 'start' }, { type: 'content', content: unfinishedText }];
const streamFaults: Outcome[] = [
  { name: 'stream closed with no end', respond: { status: 200, body: begun } },
  { name: 'stream ended incomplete', respond: { status: 200, body: [...begun, { type: 'end', complete: false }] } },
  { name: 'events split in two', splitEvents: true },
];
const createFaults: Outcome[] = [{ name: '502 from a gateway after the write', gateway: 502, drop: 'after' }];

/** Each way that this one call can fail, once. A stream and a create have more ways than `faultsFor` lists. */
export function faultsAt({ operation, position, isStream }: JobCall): Fault[] {
  const { operationId } = operation;
  const aim = { ...(position > 0 && { skip: position }), times: 1 };
  const further = [...(isStream ? streamFaults : []), ...(isCreate(operation) ? createFaults : [])];
  const listed = faultsFor(operationId as OperationId) as Fault[];
  return [...listed, ...further].map((fault) => ({ operationId, ...fault, ...aim }));
}

/**
 * If the job tried again, the same fault made to last, which shows what the job does when it runs out of attempts.
 * Faults of one `family` are retried alike, so one of them is enough.
 */
export function lastingFault({ fault, calls, hits: [hit] }: RunRecord): { fault: Fault; family: string } | undefined {
  if (!fault || !hit || fault.drop === 'after' || fault.status === 404 || fault.status === 409) return undefined;
  if (!isSentAgain(hit, calls)) return undefined;
  const { times: _once, ...lasting } = fault;
  const status = fault.status ?? fault.gateway;
  const asksToWait = hit.operation.responses[fault.status ?? '']?.headers?.['Retry-After'] !== undefined;
  const family = `${hit.form} ${asksToWait ? 'wait' : status && Math.min(status, 500)}`;
  return { fault: asksToWait ? { ...lasting, times: lastingRefusals } : lasting, family };
}
