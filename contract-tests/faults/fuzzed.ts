import {
  answers,
  brainfishError,
  fault,
  misreads,
  misstates,
  misstatesHeaders,
  reshapes,
  trusts,
  when,
} from './behaviours.ts';
import type { Fault, Request } from './proxy.ts';

const hasNoToken = ({ headers }: Request): boolean => !headers.authorization;
const hasNonAscii = ({ text }: Request): boolean => /[^\0-\x7f]/.test(text);

/** Faults for `--fuzz` to find: at least one for each check. */
export const fuzzedFaults: Fault[] = [
  fault(
    'orchestration.fuzz.not_a_server_error',
    'text outside ASCII is a 500',
    'updateMcpServer',
    when(hasNonAscii, answers(500, { detail: 'Internal Server Error' })),
  ),
  fault(
    'orchestration.fuzz.use_after_free',
    'a deleted agent can still be read',
    'deleteAgent',
    answers(200, { deleted: true }),
  ),
  fault(
    'orchestration.fuzz.ensure_resource_availability',
    'a new orchestration is not there yet',
    'getOrchestration',
    answers(404, { detail: 'Orchestration not found' }),
  ),
  fault(
    'orchestration.fuzz.ignored_auth',
    'the reads need no token',
    'list.*|get.*',
    when(hasNoToken, trusts('brainbase')),
  ),
  fault(
    'orchestration.fuzz.model',
    'a change of command clears env',
    'updateMcpServer',
    misreads((sent) => Boolean(sent.command) && { env: null, ...sent }),
  ),
  fault(
    'orchestration.fuzz.status_code_conformance',
    'an update answers 202',
    'updateAgent',
    reshapes(200, (agent) => [202, agent]),
  ),
  fault(
    'orchestration.fuzz.content_type_conformance',
    'JSON is sent as text',
    'listSecrets',
    misstatesHeaders({ 'content-type': 'text/plain' }),
  ),
  fault(
    'orchestration.fuzz.unsupported_method',
    'a 405 has no Allow',
    '/v2/.*',
    misstatesHeaders({ allow: undefined }),
  ),
  fault(
    'orchestration.fuzz.negative_data_rejection',
    'a bad description is dropped',
    '(create|update)Orchestration',
    misreads({ description: undefined, no_such_field: undefined }),
  ),

  fault(
    'brainfish.fuzz.not_a_server_error',
    'text outside ASCII is a 500',
    'searchDocuments',
    when(hasNonAscii, answers(500, brainfishError('internal_error'))),
  ),
  fault(
    'brainfish.fuzz.use_after_free',
    'a permanent delete does nothing',
    'deleteDocument',
    answers(200, { success: true, timestamp: '2026-01-05T09:00:00.000Z' }),
  ),
  fault(
    'brainfish.fuzz.ensure_resource_availability',
    'a draft cannot be read',
    'getDocument',
    answers(404, brainfishError('not_found')),
  ),
  fault(
    'brainfish.fuzz.ignored_auth',
    'the reads need no token',
    'list.*|get.*',
    when(hasNoToken, trusts('brainfish')),
  ),
  fault(
    'brainfish.fuzz.response_headers_conformance',
    'the reset time is a date',
    'listCatalogs',
    misstatesHeaders({ 'x-ratelimit-reset': 'Mon, 05 Jan 2026 09:01:00 GMT' }),
  ),
  fault(
    'brainfish.fuzz.response_schema_conformance',
    'an unset icon is null',
    'createCollection',
    misstates('data', ({ icon = null }) => ({ icon })),
  ),
  fault(
    'brainfish.fuzz.positive_data_acceptance',
    'text outside ASCII is refused',
    'updateDocument',
    when(hasNonAscii, answers(422, brainfishError('validation_failed'))),
  ),
];
