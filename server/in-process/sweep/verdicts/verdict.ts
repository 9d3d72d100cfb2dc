import type { FindingKind } from '../../../core/traffic/types.ts';
import type { JobCall } from '../calls.ts';

export interface Verdict {
  kind: FindingKind;
  operationId: string | null;
  problem: string;
}

export function blame(kind: FindingKind, call: JobCall | undefined, problem: string): Verdict[] {
  const operationId = call?.operation.operationId;
  return operationId ? [{ kind, operationId, problem: `${operationId} ${problem}` }] : [];
}
