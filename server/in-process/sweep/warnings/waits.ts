import { isSentAgain } from '../calls.ts';
import type { RunRecord } from '../run.ts';
import { type Evidence, type SweepWarning, warn } from './warning.ts';

export function noTimeLimit({ reference }: Evidence): SweepWarning[] {
  const unlimited = reference.calls.find(({ mayTimeOut }) => !mayTimeOut);
  return warn(
    'no-time-limit',
    unlimited,
    'has no time limit that the sweep can see, so a server that stalls would hold the job',
  );
}

const isEarlyRetry = ({ kind }: { kind: string }): boolean => kind === 'early-retry';

/** Whether the job met a 429, and sent the same request again after the wait. */
export function waitsOutRateLimit({ fault, calls, hits: [hit], report }: RunRecord): boolean {
  return fault?.status === 429 && hit !== undefined && isSentAgain(hit, calls) && !report.findings.some(isEarlyRetry);
}

/** The sandbox's 429 has `Retry-After`, but the vendor promises only the end of the window. */
export async function needsRetryAfter({ runWith }: Evidence, { fault }: RunRecord): Promise<SweepWarning[]> {
  const { report, hits } = await runWith({ withoutHeader: 'Retry-After' }, fault);
  const problem = 'was retried too early after a 429 with no Retry-After. Wait until X-RateLimit-Reset';
  return report.findings.some(isEarlyRetry) ? warn('needs-retry-after', hits[0], problem) : [];
}
