import { isReadOnly } from '../../openapi/operations.ts';
import type { RuleId } from '../rules/index.ts';
import { type Case, defineCase, type Script } from '../runner/case.ts';
import { isGuideEndpoint } from '../runner/conformance.ts';
import { bundledContract, type ContractOperation } from '../runner/contract.ts';
import { operationNeeds, type Provocation, provocationOf } from './provocations.ts';
import { hasSample, strayedSample } from './samples.ts';

function orchestrationRule({ operationId }: ContractOperation, status: number): RuleId | undefined {
  const isInGuide = isGuideEndpoint(operationId);
  const byStatus: Record<number, RuleId> = {
    400: 'orchestration.input.malformed',
    401: 'orchestration.auth.token-required',
    403: 'orchestration.auth.publish-to-write',
    404: isInGuide ? 'orchestration.not-found.unknown' : 'orchestration.not-found.other-routes',
    409: isInGuide ? 'orchestration.create.duplicate' : 'orchestration.orchestrations.conventions',
    413: 'orchestration.input.limits',
    415: 'orchestration.input.content-type',
    422: 'orchestration.outage.other-shapes',
    500: 'orchestration.outage.other-shapes',
    503: isInGuide ? 'orchestration.switch.writes' : 'orchestration.outage.other-shapes',
  };
  return byStatus[status];
}

function brainfishRule({ operationId, tags }: ContractOperation, status: number): RuleId | undefined {
  const byStatus: Record<number, RuleId> = {
    401: 'brainfish.auth.token-required',
    403: 'brainfish.auth.forbidden',
    404: tags.includes('Answers') ? 'brainfish.answers.unknown-conversation' : 'brainfish.errors.not-found',
    409: operationId === 'createCatalog' ? 'brainfish.catalogs.slug-taken' : 'brainfish.suggestions.duplicate',
    413: 'brainfish.input.limits',
    415: 'brainfish.input.content-type',
    422: 'brainfish.input.malformed',
    429: 'brainfish.rate-limit.refuses',
    500: 'brainfish.errors.internal',
  };
  return byStatus[status];
}

// Kept apart, so that a vendor's rule can be tested in full on a server that has no kit routes.
function kitRule(operation: ContractOperation): RuleId | undefined {
  return operation['x-origin'] === 'kit' ? `${operation.api}.kit.errors` : undefined;
}

function sweepCase(operation: ContractOperation, rule: RuleId, title: string, provocation: Provocation): Case {
  const { operationId } = operation;
  const run: Script = async (t) => t.refused(provocation.error, operationId, ...(await provocation.prepare(t)));

  const effect = provocation.effect ?? (isReadOnly(operation) ? 'read' : 'write');
  return defineCase(effect, rule, `${operationId}: ${title}`, run, [
    ...operationNeeds(operation),
    ...(provocation.needs ?? []),
  ]);
}

function unknownTokenCase(operation: ContractOperation): Case {
  const isBrainfish = operation.api === 'brainfish';
  const headers = { authorization: `Bearer ${isBrainfish ? 'bf_api' : 'bbpat'}_not_a_real_token` };
  return sweepCase(
    operation,
    kitRule(operation) ?? (isBrainfish ? 'brainfish.auth.token-required' : 'orchestration.auth.token-checked'),
    'an unknown token',
    {
      error: isBrainfish ? 'authentication_required' : 'invalid_token',
      prepare: async (t) => [await strayedSample(t, operation.operationId), { as: null, headers }],
    },
  );
}

/** The errors that all operations share, each provoked on each operation. */
export const sweepCases: Case[] = bundledContract.operations
  .filter(({ operationId }) => hasSample(operationId))
  .flatMap((operation) => [
    unknownTokenCase(operation),
    ...Object.keys(operation.responses)
      .map(Number)
      .flatMap((status) => {
        const rule =
          kitRule(operation) ??
          (operation.api === 'orchestration' ? orchestrationRule : brainfishRule)(operation, status);
        const provocation = provocationOf(operation, status);
        return rule && provocation ? [sweepCase(operation, rule, String(status), provocation)] : [];
      }),
  ]);
