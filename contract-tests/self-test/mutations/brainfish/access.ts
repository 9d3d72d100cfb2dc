import { inputs } from '../../../apis/brainfish/inputs.ts';
import {
  bearing,
  insteadOf,
  misreads,
  misreadsHeaders,
  misreadsUrl,
  misstates,
  misstatesHeaders,
  remembers,
  reshapes,
  when,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { brainfishError, failsWith, mutation, trustsTeam } from './behaviours.ts';

const every = '.*(Documents?|Collections?|Catalogs?|Token)';

/** Mistakes in the envelope, in who may do what, in validation and in the rate limit. */
export const accessMutations: Mutation[] = [
  mutation(
    'brainfish.envelope.errors',
    "a 404 is in the other API's envelope",
    every,
    reshapes(404, ({ message }) => [404, { detail: message }]),
  ),
  mutation(
    'brainfish.envelope.errors',
    'a 401 has no message',
    every,
    reshapes(401, (body) => [401, { ...body, message: undefined }]),
  ),
  mutation(
    'brainfish.responses.request-id',
    'a 404 has no requestId',
    every,
    reshapes(404, (body) => [404, { ...body, requestId: undefined }]),
  ),
  mutation(
    'brainfish.responses.shape',
    'total is a string',
    'listDocuments',
    misstates('pagination', ({ total }) => ({ total: String(total) })),
  ),
  mutation(
    'brainfish.responses.shape',
    'a score is out of 100',
    'searchDocuments',
    misstates('data', ({ percent }) => ({ score: percent })),
  ),

  mutation(
    'brainfish.auth.token-required',
    'any token lists the catalogs',
    'listCatalogs',
    when(bearing('bf_api_'), trustsTeam),
  ),
  mutation(
    'brainfish.auth.agent-key',
    'follow-ups need no agent key',
    'generateFollowUps',
    misreadsHeaders({ 'agent-key': inputs.brainfishAgentKey.demo }),
  ),
  mutation(
    'brainfish.auth.validate',
    'a good token is called invalid',
    'validateToken',
    misstates('', { valid: false }),
  ),
  mutation('brainfish.auth.forbidden', 'a read-only token can sync', 'syncCatalogContent', insteadOf(403, trustsTeam)),
  mutation(
    'brainfish.auth.teams.reads',
    "another team's document can be read",
    'getDocument',
    when(bearing('outsider'), trustsTeam),
  ),

  mutation(
    'brainfish.auth.teams.writes',
    "another team's catalog can be synced",
    'syncCatalogContent',
    when(bearing('outsider'), trustsTeam),
  ),
  mutation(
    'brainfish.auth.teams.writes',
    'a refused update takes effect all the same',
    'updateDocument',
    when(bearing('readonly'), async (request, forward) => {
      await trustsTeam(request, forward);
      return forward();
    }),
  ),

  mutation(
    'brainfish.errors.not-found',
    'an unknown collection is 403',
    'getCollection',
    reshapes(404, () => [403, brainfishError('forbidden')]),
  ),
  mutation(
    'brainfish.errors.required',
    'a missing parameter is 400',
    'createCollection',
    reshapes(422, (body) => [400, body]),
  ),
  mutation(
    'brainfish.errors.ranges',
    'a limit past the range is clamped',
    'searchDocuments',
    misreads(({ limit }) => Number(limit) > 25 && { limit: 25 }),
  ),
  mutation(
    'brainfish.collections.sort',
    'the largest limit is refused',
    'listCollections',
    misreadsUrl(/limit=100\b/, 'limit=101'),
  ),
  mutation(
    'brainfish.errors.fields-listed',
    'the list of bad fields is empty',
    every,
    reshapes(422, (body) => [422, { ...body, validationErrors: [] }]),
  ),
  mutation(
    'brainfish.errors.every-field',
    'only the first bad field is listed',
    every,
    reshapes(422, (body) => [422, { ...body, validationErrors: [body.validationErrors].flat().slice(0, 1) }]),
  ),
  mutation('brainfish.errors.internal', 'a 500 has the wrong code', every, insteadOf(500, failsWith(500, 'conflict'))),
  mutation(
    'brainfish.rate-limit.refuses',
    'a 429 does not say when the window ends',
    'validateToken',
    misstatesHeaders({ 'x-ratelimit-reset': undefined }),
  ),
  mutation('brainfish.rate-limit.recovers', 'the window never ends', 'validateToken', remembers(429)),
];
