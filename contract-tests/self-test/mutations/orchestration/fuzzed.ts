import {
  answers,
  hasNonAscii,
  hasNoToken,
  misreads,
  misstatesHeaders,
  reshapes,
  when,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { mutation, trustsManager } from './behaviours.ts';

/** Mutations for `--fuzz` to find. Between them, the two APIs have one for each check. */
export const fuzzedMutations: Mutation[] = [
  mutation(
    'orchestration.fuzz.not_a_server_error',
    'text outside ASCII is a 500',
    'updateMcpServer',
    when(hasNonAscii, answers(500, { detail: 'Internal Server Error' })),
  ),
  mutation(
    'orchestration.fuzz.use_after_free',
    'a deleted agent can still be read',
    'deleteAgent',
    answers(200, { deleted: true }),
  ),
  mutation(
    'orchestration.fuzz.ensure_resource_availability',
    'a new orchestration is not there yet',
    'getOrchestration',
    answers(404, { detail: 'Orchestration not found' }),
  ),
  mutation(
    'orchestration.fuzz.ignored_auth',
    'the reads need no token',
    'list.*|get.*',
    when(hasNoToken, trustsManager),
  ),
  mutation(
    'orchestration.fuzz.model',
    'a change of command clears env',
    'updateMcpServer',
    misreads((sent) => Boolean(sent.command) && { env: null, ...sent }),
  ),
  mutation(
    'orchestration.fuzz.status_code_conformance',
    'an update answers 202',
    'updateAgent',
    reshapes(200, (agent) => [202, agent]),
  ),
  mutation(
    'orchestration.fuzz.content_type_conformance',
    'JSON is sent as text',
    'listSecrets',
    misstatesHeaders({ 'content-type': 'text/plain' }),
  ),
  mutation(
    'orchestration.fuzz.unsupported_method',
    'a 405 has no Allow',
    '/v2/.*',
    misstatesHeaders({ allow: undefined }),
  ),
  mutation(
    'orchestration.fuzz.negative_data_rejection',
    'a bad description is dropped',
    '(create|update)Orchestration',
    misreads({ description: undefined, no_such_field: undefined }),
  ),
];
