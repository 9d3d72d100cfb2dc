import { randomUUID } from 'node:crypto';
import { at } from '../../../engine/http/json.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { reading, type Script, sandboxed, writing } from '../builders.ts';
import { commonQuestion, sharedConversation } from '../fixtures/answers.ts';
import { sharedArticle } from '../fixtures/documents.ts';
import { mainUser, twoBadFields } from '../fixtures/reads.ts';
import { sharedSession } from '../fixtures/sessions.ts';
import { firstRows } from '../model/sample.ts';
import { samples } from '../samples.ts';

const wrongToken = 'bf_api_not_a_real_token';
const outsider = { as: 'brainfishOutsider' } as const;

/** The API token in one header and a wrong one in each header of lower priority, and the reverse. */
export const tokenHeaderPriority: Script = async (t) => {
  const token = t.given('brainfish');
  const bearer = (value: string): object => ({ authorization: `Bearer ${value}` });
  for (const name of ['x-brainfish-api-key', 'x-api-key']) {
    await t.ok('validateToken', {}, { as: null, headers: { [name]: token, ...bearer(wrongToken) } });
    await t.refused(401, 'validateToken', {}, { as: null, headers: { [name]: wrongToken, ...bearer(token) } });
  }
};

const readLists: Script = async (t) => {
  await mainUser(t);
  for (const id of ['listDocuments', 'listCollections', 'listCatalogs']) await firstRows(t, id);
  await t.shared('search', () => t.ok('searchDocuments', { query: 'password' }));
};

export const accessCases: Case[] = [
  // The runner checks every response against these four rules. Their cases see to it that the responses come.
  reading('brainfish.envelope.errors', 'a 401, a 404 and a 422', async (t) => {
    await t.refused(401, 'validateToken', {}, { as: null, headers: { authorization: `Bearer ${wrongToken}` } });
    await t.refused(404, 'getDocument', { id: randomUUID() });
    await twoBadFields(t);
  }),
  reading('brainfish.responses.shape', 'the reads', readLists),
  {
    ...writing('brainfish.responses.shape', 'a session', sharedSession, ['brainfishAgentKey']),
    operationId: 'getSession',
  },
  reading('brainfish.responses.declared', 'the reads', readLists),
  reading('brainfish.responses.known-fields', 'the reads', readLists),

  reading('brainfish.responses.request-id', 'two errors', async (t) => {
    const first = await t.refused('not_found', 'getDocument', { id: randomUUID() });
    const { json, headers } = await t.refused('not_found', 'getDocument', { id: randomUUID() });
    t.equal('the type of requestId', typeof at(json, 'requestId'), 'string');
    t.equal('the type of timestamp', typeof at(json, 'timestamp'), 'string');
    t.equal('X-Request-Id', headers.get('x-request-id'), at(json, 'requestId'));
    t.that(
      'the second requestId',
      at(json, 'requestId') !== at(first.json, 'requestId'),
      'a new one',
      at(json, 'requestId'),
    );
  }),

  writing(
    'brainfish.auth.agent-key',
    'no key, and a wrong one',
    async (t) => {
      const withKey = (key?: string): { headers: { 'agent-key': string | undefined } } => ({
        headers: { 'agent-key': key },
      });
      for (const key of [undefined, 'agent_not_a_real_key']) {
        await t.refused('authentication_required', 'generateAnswer', { query: 'Hello?' }, withKey(key));
      }
      // A conversation that began without a key need not ask for one, so this is one that began with it.
      const conversationId = await sharedConversation(t);
      for (const key of [undefined, 'agent_not_a_real_key'])
        await t.refused('authentication_required', 'generateFollowUps', { conversationId }, withKey(key));
    },
    ['brainfishAgentKey'],
  ),

  reading('brainfish.auth.validate', 'the main token', async (t) => {
    const { valid, user } = await mainUser(t);
    t.equal('valid', valid, true);
    t.that('the user', Boolean(user.id && user.teamId), 'an id and a teamId', user);
  }),

  reading(
    'brainfish.auth.read-only-reads',
    'each kind of read',
    async (t) => {
      const readOnly = { as: 'brainfishReadOnly' } as const;
      await t.ok('listDocuments', {}, readOnly);
      await t.ok('searchDocuments', { query: 'password' }, readOnly);
    },
    ['brainfishReadOnly'],
  ),
  writing(
    'brainfish.auth.read-only-reads',
    'a question',
    (t) => t.ok('generateAnswer', { query: commonQuestion }, { as: 'brainfishReadOnly' }),
    ['brainfishReadOnly', 'brainfishAgentKey'],
  ),

  reading(
    'brainfish.kit.access',
    'the main token, and a read-only one',
    async (t) => {
      t.has('the main token', await t.ok('getTokenAccess', {}), { canWrite: true });
      t.has('the read-only token', await t.ok('getTokenAccess', {}, { as: 'brainfishReadOnly' }), { canWrite: false });
    },
    ['kit', 'brainfishReadOnly'],
  ),

  reading('brainfish.auth.token-headers', 'each header against Authorization', tokenHeaderPriority),
  reading('brainfish.auth.token-headers', 'the two key headers against each other', async (t) => {
    await t.ok(
      'validateToken',
      {},
      { as: null, headers: { 'x-brainfish-api-key': t.given('brainfish'), 'x-api-key': wrongToken } },
    );
  }),

  writing(
    'brainfish.auth.teams',
    "an outsider's calls",
    async (t) => {
      const { id, collectionId } = await sharedArticle(t);
      await t.refused('not_found', 'getDocument', { id }, outsider);
      await t.refused('not_found', 'getCollection', { id: collectionId }, outsider);
      await t.refused('not_found', 'getCatalog', await samples.own(t, 'getCatalog'), outsider);
    },
    ['brainfishOutsider'],
  ),

  sandboxed(
    'brainfish.collections.last',
    "the outsider's only collection",
    async (t) => {
      const { data } = await t.ok('listCollections', {}, outsider);
      t.requires(data.length === 1, 'the team of tokens.brainfishOutsider must have one collection');
      const id = data[0]?.id ?? '';
      await t.refused(422, 'deleteCollection', { id }, outsider);
      await t.ok('getCollection', { id }, outsider);
    },
    ['brainfishOutsider'],
  ),
];
