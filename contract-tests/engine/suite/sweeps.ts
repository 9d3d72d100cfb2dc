import { type ContractOperation, storesNothing } from '../checks/contract.ts';
import { type Case, type Script, withNeeds } from './case.ts';
import type { Provocation } from './provocations.ts';
import type { Samples } from './samples.ts';

/** One error that operations share, and the rule that it is a case of. */
export interface Sweep extends Provocation {
  /** Left out when other cases see to the error, and only Dredd needs to provoke it. */
  rule?: string;
  /** It runs only on a sandbox, and is not missed anywhere else. */
  isExtra?: true;
}

/** For one operation, by status or by a title of its own. A status that the operation does not declare is passed over. */
export type SweepsOf = (operation: ContractOperation) => Record<string, Sweep | undefined>;

export function operationNeeds(operation: ContractOperation): string[] {
  return [...(operation['x-origin'] === 'kit' ? ['kit'] : []), ...(operation.dialect.furtherTokens?.(operation) ?? [])];
}

function sweepCase(operation: ContractOperation, samples: Samples, title: string, rule: string, sweep: Sweep): Case {
  const { operationId } = operation;
  const { error, needs = [], provesNothing, isExtra } = sweep;
  const effect = isExtra ? 'sandbox' : (sweep.effect ?? (storesNothing(operation) ? 'read' : 'write'));
  const run: Script = async (t) => {
    await t.refused(error, operationId, ...(await sweep.prepare(t)));
    if (provesNothing) t.requires(false, provesNothing);
  };
  const requirement = { effect, needs: [...operationNeeds(operation), ...needs] };
  const ways = withNeeds(requirement, sweep.usesOwnThings ? samples.needsOf(operation) : []);
  return { rule, title: `${operationId}: ${title}`, operationId, run, ...ways, ...(isExtra && { isExtra }) };
}

/** The errors that all operations share, each provoked on each operation. */
export function sweepCases(operations: ContractOperation[], samples: Samples, sweepsOf: SweepsOf): Case[] {
  return operations
    .filter(({ operationId }) => samples.has(operationId))
    .flatMap((operation) =>
      Object.entries(sweepsOf(operation)).flatMap(([title, sweep]) => {
        const isUndeclared = /^\d+$/.test(title) && !(title in operation.responses);
        return sweep?.rule && !isUndeclared ? [sweepCase(operation, samples, title, sweep.rule, sweep)] : [];
      }),
    );
}
