import { tokenEntries } from '../runner/inputs.ts';
import {
  answers,
  bearing,
  brainfishError,
  fault,
  insteadOf,
  misreads,
  misreadsHeaders,
  misreadsUrl,
  misstates,
  misstatesHeaders,
  remembers,
  reshapes,
  trusts,
  when,
} from './behaviours.ts';
import type { Fault } from './proxy.ts';

const every = '.*(Documents?|Collections?|Catalogs?|Token)';

/** Faults in the envelope, in who may do what, in validation and in the rate limit. */
export const brainfishAccessFaults: Fault[] = [
  fault(
    'brainfish.envelope.errors',
    "a 404 is in the other API's envelope",
    every,
    reshapes(404, ({ message }) => [404, { detail: message }]),
  ),
  fault(
    'brainfish.envelope.errors',
    'a 401 has no requestId',
    every,
    reshapes(401, (body) => [401, { ...body, requestId: undefined }]),
  ),
  fault(
    'brainfish.responses.shape',
    'total is a string',
    'listDocuments',
    misstates('pagination', ({ total }) => ({ total: String(total) })),
  ),
  fault(
    'brainfish.responses.shape',
    'a score is out of 100',
    'searchDocuments',
    misstates('data', ({ percent }) => ({ score: percent })),
  ),

  fault(
    'brainfish.auth.token-required',
    'any token lists the catalogs',
    'listCatalogs',
    when(bearing('bf_api_'), trusts('brainfish')),
  ),
  fault(
    'brainfish.auth.agent-key',
    'follow-ups need no agent key',
    'generateFollowUps',
    misreadsHeaders({ 'agent-key': tokenEntries.brainfishAgentKey.demo }),
  ),
  fault('brainfish.auth.validate', 'a good token is called invalid', 'validateToken', misstates('', { valid: false })),
  fault(
    'brainfish.auth.forbidden',
    'a read-only token can sync',
    'syncCatalogContent',
    insteadOf(403, trusts('brainfish')),
  ),
  fault(
    'brainfish.auth.teams',
    "another team's document can be read",
    'getDocument',
    when(bearing('outsider'), trusts('brainfish')),
  ),

  fault(
    'brainfish.errors.not-found',
    'an unknown collection is 403',
    'getCollection',
    reshapes(404, () => [403, brainfishError('forbidden')]),
  ),
  fault(
    'brainfish.errors.required',
    'a missing parameter is 400',
    'createCollection',
    reshapes(422, (body) => [400, body]),
  ),
  fault(
    'brainfish.errors.ranges',
    'a limit past the range is clamped',
    'searchDocuments',
    misreads(({ limit }) => Number(limit) > 25 && { limit: 25 }),
  ),
  fault(
    'brainfish.errors.ranges',
    'the largest limit is refused',
    'listCollections',
    misreadsUrl(/limit=100\b/, 'limit=101'),
  ),
  fault(
    'brainfish.errors.fields-listed',
    'only the first bad field is listed',
    every,
    reshapes(422, (body) => [422, { ...body, validationErrors: [body.validationErrors].flat().slice(0, 1) }]),
  ),
  fault(
    'brainfish.errors.internal',
    'a 500 has the wrong code',
    every,
    insteadOf(500, answers(500, brainfishError('conflict'))),
  ),
  fault(
    'brainfish.rate-limit.refuses',
    'a 429 does not say when the window ends',
    'validateToken',
    misstatesHeaders({ 'x-ratelimit-reset': undefined }),
  ),
  fault('brainfish.rate-limit.recovers', 'the window never ends', 'validateToken', remembers(429)),
];
