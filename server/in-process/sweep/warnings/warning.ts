import type { JobCall } from '../calls.ts';
import type { Probe } from '../probe.ts';
import type { RunPlan, RunRecord } from '../run.ts';
import type { Row } from '../stored.ts';
import type { Faultless } from '../verdicts/reads.ts';

/** What is most often a mistake, though the job's author may mean it. It holds none of the job's text. */
export interface SweepWarning {
  kind:
    | 'no-time-limit'
    | 'first-page-only'
    | 'needs-retry-after'
    | 'misread-field'
    | 'misread-stream'
    | 'misread-error'
    | 'ignored-switch'
    | 'lost-data'
    | 'no-effect'
    | 'bad-secret';
  operationId: string | null;
  message: string;
}

/** What the runs with no fault showed, and the way to learn more. */
export interface Evidence extends Faultless {
  seeded: Row[];
  /** Runs the job once more, against a server that behaves in another way. */
  runWith(probe: Probe, fault?: RunPlan['fault']): Promise<RunRecord>;
}

export function warn(kind: SweepWarning['kind'], call: JobCall | undefined, problem: string): SweepWarning[] {
  const operationId = call?.operation.operationId;
  return operationId ? [{ kind, operationId, message: `${operationId} ${problem}` }] : [];
}
