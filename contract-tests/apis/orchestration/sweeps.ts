import type { ContractOperation } from '../../engine/checks/contract.ts';
import type { Values } from '../../engine/http/json.ts';
import { untyped } from '../../engine/suite/case.ts';
import { type Prepared, type Provocation, Provoker } from '../../engine/suite/provocations.ts';
import { provocationsFromSpec } from '../../engine/suite/recipes.ts';
import { untypedSamples } from '../../engine/suite/samples.ts';
import type { Sweep, SweepsOf } from '../../engine/suite/sweeps.ts';
import type { Context, RefusalName } from './builders.ts';
import { states } from './dialect.ts';
import { idle, newAgent, newMember, newOrchestration, newServer, staleRevision } from './fixtures.ts';
import type { RuleId } from './rules.ts';
import { samples } from './samples.ts';
import { isGuideEndpoint } from './shapes.ts';

/** For each operation that can answer 409, the arguments that make it do so. */
const conflicts: Record<string, (t: Context) => Promise<Values>> = {
  createMcpServer: async (t) => ({ ...(await newServer(t)), ...idle }),
  addSecrets: async (t) => {
    const addition = await samples.own(t, 'addSecrets');
    await t.accepted('addSecrets', addition);
    return addition;
  },
  addMember: async (t) => ({ orchestration_id: await newOrchestration(t), agent_id: (await newMember(t)).agent_id }),
  updateAgent: async (t) => ({ agent_id: await newAgent(t), expected_revision: staleRevision }),
  createOrchestration: async (t) => ({
    group_id: t.given('group'),
    name: t.name(),
    members: [(await newMember(t)).agent_id],
  }),
  updateOrchestration: async (t) => ({
    orchestration_id: await newOrchestration(t),
    members: [(await newMember(t)).agent_id],
  }),
};

const conflictErrors: Record<string, RefusalName> = {
  createMcpServer: 'scoped_mcp_server_exists',
  addSecrets: 'secret_exists',
  updateAgent: 'revision_conflict',
};

function conflict({ operationId }: ContractOperation): Provocation | undefined {
  const conflicting = conflicts[operationId];
  if (!conflicting) return undefined;
  const error = conflictErrors[operationId] ?? 'agent_already_in_orchestration';
  return {
    error,
    usesOwnThings: true,
    prepare: untyped(async (t: Context): Promise<Prepared> => [await conflicting(t)]),
  };
}

function featureOff({ operationId }: ContractOperation): Provocation {
  const prepare = async (t: Context): Promise<Prepared> => {
    const args = await samples.own(t, operationId);
    await t.sandbox.set(states['feature-off'].switches);
    return [args];
  };
  return { error: 'orchestration_mcp_servers_disabled', effect: 'sandbox', prepare: untyped(prepare) };
}

export const sweepsOf: SweepsOf = (operation) => {
  const fromSpec = provocationsFromSpec(operation, untypedSamples(samples), { readOnlyToken: 'brainbaseReadOnly' });
  const isInGuide = isGuideEndpoint(operation.operationId);
  // The kit's routes are kept apart, so that a vendor's rule can be tested in full on a server that has none.
  const of = (rule: RuleId, provocation: Provocation | undefined): Sweep | undefined =>
    provocation && { ...provocation, rule: operation['x-origin'] === 'kit' ? 'orchestration.kit.errors' : rule };
  const replayed = (provocation: Provocation | undefined): Sweep | undefined =>
    of(
      'orchestration.outage.field-errors',
      provocation && {
        ...provocation,
        provesNothing: "no request causes it, and a sandbox only replays the spec's example",
      },
    );
  const admission = (error: RefusalName): Sweep | undefined =>
    operation['x-origin'] === 'vendor'
      ? replayed(new Provoker(operation, untypedSamples(samples)).injected(error))
      : undefined;
  // A read's 403 and 503 have no rule under their status, because `admission` makes their cases.
  const isRead = operation.method === 'get';
  return {
    'a coded 403': admission('agent_credential_refused'),
    'a 503 of admission': admission('origin_unavailable'),
    'an unknown token': of('orchestration.auth.token-checked', fromSpec.unknownToken),
    400: of('orchestration.input.malformed', fromSpec[400]),
    401: of('orchestration.auth.token-required', fromSpec[401]),
    403: isRead ? fromSpec[403] : of('orchestration.auth.publish-to-write', fromSpec[403]),
    404: of(isInGuide ? 'orchestration.not-found.unknown' : 'orchestration.not-found.other-routes', fromSpec[404]),
    409: of(
      isInGuide ? 'orchestration.create.duplicate' : 'orchestration.orchestrations.conventions',
      conflict(operation),
    ),
    412: of('orchestration.kit.errors', fromSpec[412]),
    413: of('orchestration.input.limits', fromSpec[413]),
    415: of('orchestration.input.content-type', fromSpec[415]),
    422: replayed(fromSpec[422]),
    'a string 409': operation.operationId === 'updateAgent' ? replayed(fromSpec[409]) : undefined,
    500: of('orchestration.outage.other-shapes', fromSpec[500]),
    502: of('orchestration.kit.errors', fromSpec[502]),
    503: isInGuide
      ? isRead
        ? fromSpec[503]
        : featureOff(operation)
      : of('orchestration.outage.other-shapes', fromSpec[503]),
    504: of('orchestration.kit.errors', fromSpec[504]),
  };
};
