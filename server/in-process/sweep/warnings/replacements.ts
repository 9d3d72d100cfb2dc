import { isCreate } from '../calls.ts';
import type { RunRecord } from '../run.ts';
import type { Row } from '../stored.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

/** What a thing keeps when it is made anew, be it renamed, moved or changed. */
const identifying = ['name', 'title', 'url', 'text'];

/** The job deleted something to make it anew, and the create failed. To throw reports that, but brings nothing back. */
export function lostInBetween(
  { hits: [hit], calls, rows, outcome, fault }: RunRecord,
  { seeded }: Evidence,
): SweepWarning[] {
  if (outcome !== 'threw' || !hit || !isCreate(hit.operation) || fault?.status === 409) return [];
  const deletion = calls.findLast(({ isApplied, operation }) => isApplied && operation.method === 'delete');
  if (!deletion) return [];
  const isAlike = ({ isLive, content }: Row): boolean =>
    isLive && identifying.some((field) => hit.sent[field] && content[field] === hit.sent[field]);
  const isLost = rows.filter(isAlike).length < seeded.filter(isAlike).length;
  const problem = `was applied, and the ${hit.operation.operationId} that replaces it failed, so neither was left`;
  return isLost ? warn('lost-data', deletion, problem) : [];
}
