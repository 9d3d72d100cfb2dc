import { randomUUID } from 'node:crypto';
import { type Case, reading, type Script, writing } from '../../runner/case.ts';
import { at } from '../../runner/http.ts';
import { idsOf } from '../values.ts';
import { expectFound, newArticle, readDocument, suiteCatalog, unknownConversation } from './fixtures.ts';

const wrongToken = 'bf_api_not_a_real_token';
const outsider = { as: 'brainfishOutsider' } as const;

/** The API token in one header and a wrong one in each header of lower priority, and the reverse. */
export const tokenHeaderPriority: Script = async (t) => {
  const token = t.given('brainfish');
  const bearer = (value: string): object => ({ authorization: `Bearer ${value}` });
  for (const name of ['x-brainfish-api-key', 'x-api-key']) {
    await t.ok('validateToken', {}, { as: null, headers: { [name]: token } });
    await t.ok('validateToken', {}, { as: null, headers: { [name]: token, ...bearer(wrongToken) } });
    const call = {
      operationId: 'validateToken',
      args: {},
      as: null,
      headers: { [name]: wrongToken, ...bearer(token) },
    };
    t.equal(`the status with a wrong ${name}`, (await t.send(call, { status: 401 })).status, 401);
  }
};

const readLists: Script = async (t) => {
  await t.ok('validateToken', {});
  await t.ok('listCollections', {});
  await t.ok('listCatalogs', {});
  await t.ok('searchDocuments', { query: 'password' });
  const [first] = (await t.ok('listDocuments', {})).data;
  if (first) await t.ok('getDocument', { id: first.id });
};

export const accessCases: Case[] = [
  // The runner checks every response against these four rules. Their cases see to it that the responses come.
  reading('brainfish.envelope.errors', 'a 401, a 404 and a 422', async (t) => {
    await t.refused(
      'authentication_required',
      'validateToken',
      {},
      { as: null, headers: { authorization: `Bearer ${wrongToken}` } },
    );
    await t.refused('not_found', 'getDocument', { id: randomUUID() });
    await t.refused('validation_failed', 'searchDocuments', {});
  }),
  reading('brainfish.responses.shape', 'the reads', readLists),
  reading('brainfish.responses.declared', 'the reads', readLists),
  reading('brainfish.responses.known-fields', 'the reads', readLists),

  reading('brainfish.responses.request-id', 'two errors', async (t) => {
    const first = await t.refused('not_found', 'getDocument', { id: randomUUID() });
    const { json, headers } = await t.refused('not_found', 'getDocument', { id: randomUUID() });
    t.equal('X-Request-Id', headers.get('x-request-id'), at(json, 'requestId'));
    t.that(
      'the second requestId',
      at(json, 'requestId') !== at(first.json, 'requestId'),
      'a new one',
      at(json, 'requestId'),
    );
  }),

  reading(
    'brainfish.auth.agent-key',
    'no key, and a wrong one',
    async (t) => {
      for (const key of [undefined, 'agent_not_a_real_key']) {
        const options = { headers: { 'agent-key': key } };
        await t.refused('authentication_required', 'generateAnswer', { query: 'Hello?' }, options);
        await t.refused(
          'authentication_required',
          'generateFollowUps',
          { conversationId: unknownConversation() },
          options,
        );
      }
    },
    ['brainfishAgentKey'],
  ),

  reading('brainfish.auth.validate', 'the main token', async (t) => {
    const { valid, user } = await t.ok('validateToken', {});
    t.equal('valid', valid, true);
    t.that('the user', Boolean(user.id && user.teamId), 'an id and a teamId', user);
  }),

  reading(
    'brainfish.auth.read-only-reads',
    'each kind of read',
    async (t) => {
      const readOnly = { as: 'brainfishReadOnly' } as const;
      await t.ok('validateToken', {}, readOnly);
      await t.ok('listDocuments', {}, readOnly);
      await t.ok('searchDocuments', { query: 'password' }, readOnly);
      await t.ok('generateAnswer', { query: 'How do I reset my password?' }, readOnly);
    },
    ['brainfishReadOnly', 'brainfishAgentKey'],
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
      const { id, collectionId, word, text } = await newArticle(t);
      await expectFound(t, { query: word }, [id]);
      for (const operationId of ['getDocument', 'updateDocument', 'deleteDocument']) {
        await t.refused(
          'not_found',
          operationId,
          operationId === 'updateDocument' ? { id, text: 'Taken.' } : { id },
          outsider,
        );
      }
      await t.refused('not_found', 'getCollection', { id: collectionId }, outsider);
      await t.refused('not_found', 'createDocument', { collectionId }, outsider);
      await t.refused('not_found', 'getCatalog', { id: (await suiteCatalog(t)).id }, outsider);
      t.lacks('its documents', idsOf((await t.ok('listDocuments', {}, outsider)).data), id);
      t.lacks('its collections', idsOf((await t.ok('listCollections', {}, outsider)).data), collectionId);
      t.lacks('its hits', idsOf((await t.ok('searchDocuments', { query: word }, outsider)).data), id);
      t.has('the document', await readDocument(t, id), { text });
    },
    ['brainfishOutsider'],
  ),
];
