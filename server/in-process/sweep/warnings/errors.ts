import type { RunRecord } from '../run.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

// A 404 or a 409 is often the answer that a job asks for.
const isRefusal = (outcome: string): boolean => /^(?!404|409)[45]/.test(outcome);

/** An operation that fails even with no fault, as with the wrong token. The trials take such a run for a sound one. */
export function ignoredRefusal({ reference }: Evidence): SweepWarning[] {
  // The job may be making sure that the token no longer works.
  if (reference.calls.some(({ operation }) => operation['x-ends-token'])) return [];
  return reference.report.operations
    .filter(({ seen }) => seen.length > 0 && seen.every(isRefusal))
    .map(({ operationId, seen }) => ({
      kind: 'misread-error',
      operationId,
      message: `${operationId} was refused each time with no fault (${seen.join(', ')}), yet the job resolved`,
    }));
}

/** The job broke on the error's body, so its caller learns nothing of the error, and no retry is made. */
export function crashOnError({ fault, error, hits: [hit] }: RunRecord): SweepWarning[] {
  const { name, message } = Object(error);
  const status = fault?.status ?? fault?.gateway;
  if (!status || fault?.drop) return [];
  const isCrash = (name === 'SyntaxError' || name === 'TypeError') && !String(message).includes(String(status));
  if (!isCrash && !String(message).includes('[object Object]')) return [];
  const body = fault?.gateway ? "a gateway's page, which is not JSON" : 'an error in its envelope';
  return warn('misread-error', hit, `answered with ${body}, and the job failed to read it`);
}
