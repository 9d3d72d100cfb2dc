import { randomUUID } from 'node:crypto';
import { at, listAt, nestedJson, type Values } from '../../../engine/http/json.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, reading, type Script, sandboxed, writing } from '../builders.ts';
import { codeIn } from '../dialect.ts';
import { sharedConversation } from '../fixtures/answers.ts';
import { catalogFields, catalogToSync, newFile, refusedCatalog, suiteCatalog } from '../fixtures/catalogs.ts';
import { sharedArticle } from '../fixtures/documents.ts';
import { twoBadFields } from '../fixtures/reads.ts';
import { samples } from '../samples.ts';

type Attempts = [operationId: string, changes: Values][];

/** Each change turns a valid write into an invalid one. */
function refusedWrites(attempts: Attempts): Script {
  return async (t) => {
    for (const [operationId, changes] of attempts) {
      await t.refused('validation_failed', operationId, { ...(await samples.own(t, operationId)), ...changes });
    }
  };
}

async function expectEnvelope(t: Context, raw: { method?: string; unrouted?: string }, status: number): Promise<void> {
  const reply = await t.send({ operationId: 'validateToken', args: {}, raw });
  const seen = { status: reply.status, error: codeIn(reply.json), requestId: typeof at(reply.json, 'requestId') };
  t.equal('the answer', seen, { status, error: 'not_found', requestId: 'string' });
}

export const badInputCases: Case[] = [
  writing('brainfish.catalogs.empty-sync', 'an empty list', async (t) => {
    await t.refused(422, 'syncCatalogContent', { id: await catalogToSync(t), files: [] });
  }),
  writing('brainfish.catalogs.unique-slug', "the suite's own slug", async (t) => {
    await t.prepare(() => suiteCatalog(t));
    const { slug } = catalogFields;
    const { json } = await t.send({
      operationId: 'createCatalog',
      args: { ...(await refusedCatalog(t, 'a second of one slug')), slug },
    });
    t.that('the slug of a second catalog', at(json, 'data', 'slug') !== slug, 'a refusal, or another slug', slug);
    t.requires(
      at(json, 'data') === undefined || at(json, 'data', 'slug') !== undefined,
      'the target does not show slug',
    );
  }),
  writing('brainfish.catalogs.failed-sync', 'a repeated url', async (t) => {
    const twin = newFile();
    await t.refused('validation_failed', 'syncCatalogContent', { id: await catalogToSync(t), files: [twin, twin] });
  }),

  // Without a collection of the run's own to go to, a document that is accepted lands in one of the user's.
  sandboxed(
    'brainfish.errors.other-bounds',
    'a document with no collection',
    refusedWrites([['createDocument', { collectionId: undefined }]]),
  ),

  reading('brainfish.errors.fields-listed', 'two bad fields at once', async (t) => {
    const { json } = await twoBadFields(t);
    t.requires(at(json, 'validationErrors') !== undefined, 'the target does not show validationErrors');
    const fields = listAt(json, 'validationErrors').map((entry) => String(at(entry, 'field')));
    const namesThem = fields.length > 0 && fields.every((field) => /limit|query/.test(field));
    t.that('the fields in validationErrors', namesThem, 'limit or query, and no other', fields);
  }),
  reading('brainfish.errors.every-field', 'two bad fields at once', async (t) => {
    const { json } = await twoBadFields(t);
    const fields = listAt(json, 'validationErrors').map((entry) => at(entry, 'field'));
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
    await t.accepted('updateDocument', { id: (await sharedArticle(t)).id, noSuchField: randomUUID() });
  }),
  writing(
    'brainfish.input.lenient',
    'an empty body with a JSON content type',
    async (t) => {
      await t.ok('validateToken', {}, { raw: { body: '' } });
      await t.ok('generateFollowUps', { conversationId: await sharedConversation(t) }, { raw: { body: '' } });
    },
    ['brainfishAgentKey'],
  ),

  writing('brainfish.input.limits', 'deeply nested configurations', async (t) => {
    const fields = await refusedCatalog(t, 'deeply nested');
    for (const depth of [40, 50_000]) {
      const body = `${JSON.stringify(fields).slice(0, -1)},"configurations":${nestedJson(depth)}}`;
      await t.refused('validation_failed', 'createCatalog', {}, { raw: { body } });
    }
  }),

  reading('brainfish.input.routing', 'an unrouted path', (t) =>
    expectEnvelope(t, { unrouted: '/v1/no-such-route' }, 404),
  ),
  writing('brainfish.input.routing', 'a wrong method', (t) => expectEnvelope(t, { method: 'PATCH' }, 405)),
];
