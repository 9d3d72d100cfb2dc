import {
  answers,
  hasNonAscii,
  hasNoToken,
  ignores,
  misstates,
  misstatesHeaders,
  when,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { failsWith, mutation, trustsTeam } from './behaviours.ts';

/** Mutations for `--fuzz` to find. Between them, the two APIs have one for each check. */
export const fuzzedMutations: Mutation[] = [
  mutation(
    'brainfish.fuzz.not_a_server_error',
    'text outside ASCII is a 500',
    'searchDocuments',
    when(hasNonAscii, failsWith(500, 'internal_error')),
  ),
  mutation(
    'brainfish.fuzz.use_after_free',
    'a permanent delete does nothing',
    'deleteDocument',
    answers(200, { success: true, timestamp: '2026-01-05T09:00:00.000Z' }),
  ),
  mutation(
    'brainfish.fuzz.ensure_resource_availability',
    'a draft cannot be read',
    'getDocument',
    failsWith(404, 'not_found'),
  ),
  mutation('brainfish.fuzz.model', 'fullWidth: true is ignored', 'updateDocument', ignores('fullWidth')),
  mutation('brainfish.fuzz.ignored_auth', 'the reads need no token', 'list.*|get.*', when(hasNoToken, trustsTeam)),
  mutation(
    'brainfish.fuzz.response_headers_conformance',
    'the reset time is a date',
    'listCatalogs',
    misstatesHeaders({ 'x-ratelimit-reset': 'Mon, 05 Jan 2026 09:01:00 GMT' }),
  ),
  mutation(
    'brainfish.fuzz.response_schema_conformance',
    'a time is a number',
    'createCollection',
    misstates('data', ({ createdAt }) => ({ createdAt: Date.parse(String(createdAt)) })),
  ),
  mutation(
    'brainfish.fuzz.positive_data_acceptance',
    'text outside ASCII is refused',
    'updateDocument',
    when(hasNonAscii, failsWith(422, 'validation_failed')),
  ),
];
