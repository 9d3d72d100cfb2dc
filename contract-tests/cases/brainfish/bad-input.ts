import { randomUUID } from 'node:crypto';
import type { Values } from '../../runner/call.ts';
import { type Case, reading, type Script, writing } from '../../runner/case.ts';
import { at } from '../../runner/http.ts';
import type { Probe } from '../../runner/probe.ts';
import { codeIn } from '../../runner/refusals.ts';
import { ownSample } from '../samples.ts';
import { nestedJson } from '../values.ts';
import { catalogFields, sharedConversation, sharedDocument, suiteCatalog, unknownConversation } from './fixtures.ts';

type Attempts = [operationId: string, changes: Values][];

function refusedReads(attempts: Attempts): Script {
  return async (t) => {
    for (const [operationId, args] of attempts) await t.refused('validation_failed', operationId, args);
  };
}

/** Each change turns a valid write into an invalid one. */
function refusedWrites(attempts: Attempts): Script {
  return async (t) => {
    for (const [operationId, changes] of attempts) {
      await t.refused('validation_failed', operationId, { ...(await ownSample(t, operationId)), ...changes });
    }
  };
}

async function expectEnvelope(t: Probe, raw: { method?: string; unrouted?: string }, status: number): Promise<void> {
  const reply = await t.send({ operationId: 'validateToken', args: {}, raw });
  const seen = { status: reply.status, error: codeIn(reply.json), requestId: typeof at(reply.json, 'requestId') };
  t.equal('the answer', seen, { status, error: 'not_found', requestId: 'string' });
}

const ranges = 'brainfish.errors.ranges';

export const badInputCases: Case[] = [
  reading('brainfish.errors.required', 'a search with no query', refusedReads([['searchDocuments', { limit: 5 }]])),
  writing(
    'brainfish.errors.required',
    'each write',
    refusedWrites([
      ['createDocument', { collectionId: undefined }],
      ['createCollection', { name: undefined }],
      ['generateArticleSuggestion', { content: undefined }],
      ['createCatalog', { source: undefined }],
      ['syncCatalogContent', { files: undefined }],
      ['syncCatalogContent', { files: [{ url: 'no-title', content: 'Words.' }] }],
    ]),
  ),

  reading(
    ranges,
    'search',
    refusedReads(
      [
        { query: '' },
        { query: 'a'.repeat(2001) },
        { limit: 0 },
        { limit: 26 },
        { dateFilter: 'decade' },
        { collectionId: 'x' },
      ].map((args) => ['searchDocuments', { query: 'password', ...args }]),
    ),
  ),
  reading(
    ranges,
    'the lists',
    refusedReads([
      ['listDocuments', { limit: 101 }],
      ['listDocuments', { sort: 'size' }],
      ['listDocuments', { offset: -1 }],
      ['listCollections', { limit: 0 }],
      ['listCollections', { sortBy: 'title' }],
      ['listCollections', { direction: 'UP' }],
      ['listCatalogs', { limit: 101 }],
      ['listCatalogs', { source: 'fax' }],
      ['listCatalogs', { status: 'done' }],
    ]),
  ),
  reading(
    ranges,
    'the answers',
    refusedReads([
      ['generateAnswer', { query: '' }],
      ['generateAnswer', { query: 'a'.repeat(2001) }],
      ['generateAnswer', { query: 'Hello?', conversationId: 'too-short' }],
      ['generateFollowUps', { conversationId: unknownConversation(), limit: 11 }],
    ]),
    ['brainfishAgentKey'],
  ),
  reading(ranges, 'the edges', async (t) => {
    await t.ok('searchDocuments', { query: 'word '.repeat(400), limit: 25 });
    for (const id of ['listDocuments', 'listCollections', 'listCatalogs'] as const) await t.ok(id, { limit: 100 });
  }),
  writing(
    ranges,
    'the writes',
    refusedWrites([
      ['createCollection', { permission: 'admin' }],
      ['createCollection', { color: 'red' }],
      ['createCatalog', { source: 'fax' }],
      ['createCatalog', { name: catalogFields.name.padEnd(256, 'x') }],
      ['createCatalog', { slug: catalogFields.slug.padEnd(101, 'x') }],
    ]),
  ),

  reading('brainfish.errors.fields-listed', 'two bad fields at once', async (t) => {
    const { json } = await t.refused('validation_failed', 'searchDocuments', { query: '', limit: 99 });
    const fields = [at(json, 'validationErrors')].flat().map((entry) => at(entry, 'field'));
    t.same('the fields in validationErrors', [...new Set(fields)], ['limit', 'query']);
  }),

  writing(
    'brainfish.input.malformed',
    'a NUL in text',
    refusedWrites([
      ['createDocument', { text: 'a\0b' }],
      ['updateCollection', { description: '\0' }],
    ]),
  ),
  writing('brainfish.input.lenient', 'an unknown field in a write', async (t) => {
    await t.accepted('updateDocument', { id: (await sharedDocument(t)).id, noSuchField: randomUUID() });
  }),
  reading(
    'brainfish.input.lenient',
    'an empty body with a JSON content type',
    async (t) => {
      await t.ok('validateToken', {}, { raw: { body: '' } });
      await t.ok('generateFollowUps', { conversationId: await sharedConversation(t) }, { raw: { body: '' } });
    },
    ['brainfishAgentKey'],
  ),

  writing('brainfish.input.limits', 'deeply nested configurations', async (t) => {
    // With the slug taken, a server that has no limit still makes no second catalog.
    await suiteCatalog(t);
    for (const depth of [40, 50_000]) {
      const body = `${JSON.stringify(catalogFields).slice(0, -1)},"configurations":${nestedJson(depth)}}`;
      await t.refused('validation_failed', 'createCatalog', {}, { raw: { body } });
    }
  }),

  reading('brainfish.input.routing', 'an unrouted path', (t) =>
    expectEnvelope(t, { unrouted: '/v1/no-such-route' }, 404),
  ),
  writing('brainfish.input.routing', 'a wrong method', (t) => expectEnvelope(t, { method: 'PATCH' }, 405)),
];
