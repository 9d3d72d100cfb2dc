import { listAt } from '../../../engine/http/json.ts';
import { ignores, misreads, misreadsUrl, misstates, remembers, when } from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { heldBy, mutation, trustsManager } from './behaviours.ts';

const inheritedSecrets = 'listInheritedSecrets';

export const settingMutations: Mutation[] = [
  mutation(
    'orchestration.inherited-secrets.names',
    'a removed secret is still listed',
    inheritedSecrets,
    remembers(200),
  ),
  mutation(
    'orchestration.inherited-secrets.conflicts',
    'a conflict names only its first orchestration',
    inheritedSecrets,
    misstates('conflicts', (conflict) => ({ orchestration_ids: listAt(conflict, 'orchestration_ids').slice(0, 1) })),
  ),
  mutation(
    'orchestration.inherited-secrets.user-only',
    "an agent's PAT may read its inherited secrets",
    inheritedSecrets,
    when(heldBy('agent'), trustsManager),
  ),
  mutation(
    'orchestration.orchestrations.fields',
    'an update that leaves out the edges removes them',
    'updateOrchestration',
    misreads(({ edges = [] }) => ({ edges })),
  ),
  mutation(
    'orchestration.orchestrations.filters',
    'only the first label counts',
    'listOrchestrations',
    misreadsUrl(/(?<=metadata=[^&]*)&metadata=[^&]*/, ''),
  ),
  mutation('orchestration.agents.fields', 'a change of instructions is lost', 'updateAgent', ignores('instructions')),
  mutation('orchestration.agents.filters', 'limit is ignored', 'listAgents', misreadsUrl(/limit=\d+/, '')),
  mutation(
    'orchestration.agents.secrets',
    'secrets are merged, not replaced',
    'updateAgent',
    misreads(({ secrets }) => Boolean(secrets) && { secrets: { GONE: 'kept', ...Object(secrets) } }),
  ),
  mutation(
    'orchestration.agents.revision',
    'expected_revision is ignored',
    'updateAgent',
    ignores('expected_revision'),
  ),
];
