import { isReadOnly } from '../../openapi/operations.ts';
import { type ApiName, apiNames } from '../../openapi/specs.ts';
import { operationNeeds } from '../cases/provocations.ts';
import { hasSample } from '../cases/samples.ts';
import { isFuzzRule, type Rule } from '../rules/index.ts';
import { type Requirement, requirementOf } from '../runner/case.ts';
import type { ContractOperation } from '../runner/contract.ts';
import type { CaseResult } from '../runner/results.ts';
import { obstacleTo } from '../runner/run-case.ts';
import type { Session } from '../runner/session.ts';
import { Campaign } from './campaign.ts';

/** The part of `--fuzz` that goes to sequences of calls. */
const sequenceShare = 0.2;
/** A generated write also makes its fixtures, reads back and cleans up. */
const callsPerWrite = 2;

export interface FuzzPlan {
  requirements: Requirement[];
  brainfishCalls(): number;
  run(results: CaseResult[]): Promise<void>;
}

function fuzzRequirement(api: ApiName, isWrite: boolean, needs: Requirement['needs'] = []): Requirement {
  return requirementOf(isWrite ? 'write' : 'read', `${api}.fuzz.not_a_server_error`, needs);
}

function isSafeToFuzz({ operationId, 'x-passthrough': isRelayed }: ContractOperation, { kind }: Session): boolean {
  // Only the reference server is known to refuse a taken slug, which keeps this create from leaving catalogs.
  if (operationId === 'createCatalog') return kind?.isReference ?? false;
  // A request to the proxy would go on to some other server.
  return hasSample(operationId) && !isRelayed;
}

/** Shares `--fuzz` out among the operations. The shares do not depend on `--only`, so that it repeats a failure. */
export function planFuzzing(session: Session, selected: Rule[], seed: number): FuzzPlan {
  const { fuzz = 0, write = false, apis, onMessage } = session.options;
  const offered = apiNames.filter((api) => apis?.includes(api) ?? true);
  const rulesOf = (api: ApiName): Rule[] => selected.filter((rule) => rule.api === api && isFuzzRule(rule.id));
  const chosen = offered.filter((api) => rulesOf(api).length > 0);
  const forOperation = (operation: ContractOperation): Requirement =>
    fuzzRequirement(operation.api, write || !isReadOnly(operation), operationNeeds(operation));
  const forSequences = fuzzRequirement('orchestration', true);

  const share = (): { steps: number; counts: [ContractOperation, number][] } => {
    const operations = session.contract.operations.filter(
      (operation) =>
        offered.includes(operation.api) &&
        isSafeToFuzz(operation, session) &&
        !obstacleTo(forOperation(operation), session),
    );
    const steps =
      offered.includes('orchestration') && !obstacleTo(forSequences, session) ? Math.floor(fuzz * sequenceShare) : 0;
    const countAt = (index: number): number => Math.ceil((fuzz - steps - index) / operations.length);
    return { steps, counts: operations.map((operation, index) => [operation, Math.max(0, countAt(index))]) };
  };

  const runApi = async (api: ApiName, campaign: Campaign): Promise<void> => {
    const { steps, counts } = share();
    const own = counts.filter(([operation]) => operation.api === api);
    if (own.length > 0) onMessage?.(`Fuzzing the ${api} API with --seed ${seed}.`);
    for (const [operation, count] of own) {
      await campaign.fuzzOperation(operation, forOperation(operation), count);
      const isFirstOnPath = own.find(([other]) => other.path === operation.path)?.[0] === operation;
      if (write && isFirstOnPath) await campaign.tryMethods(operation, forOperation(operation));
    }
    if (api === 'orchestration' && steps > 0) await campaign.fuzzSequences(forSequences, steps);
  };

  return {
    requirements: chosen.flatMap((api) => [false, true].map((isWrite) => fuzzRequirement(api, isWrite))),
    brainfishCalls: () =>
      share().counts.reduce(
        (sum, [{ api }, count]) =>
          sum + (api === 'brainfish' && chosen.includes(api) ? count * (write ? callsPerWrite : 1) : 0),
        0,
      ),
    async run(results): Promise<void> {
      for (const api of chosen) {
        const campaign = new Campaign(session, api, rulesOf(api), seed);
        // Recorded even when the run stops, since what was found so far still holds.
        await runApi(api, campaign).finally(() => {
          results.push(...campaign.results(obstacleTo(fuzzRequirement(api, true), session) ?? 'needs a larger --fuzz'));
        });
      }
    },
  };
}
