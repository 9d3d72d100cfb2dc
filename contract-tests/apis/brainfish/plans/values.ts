import { randomUUID } from 'node:crypto';
import { listAt, type Values } from '../../../engine/http/json.ts';
import { isSuccess } from '../../../engine/http/messages.ts';
import { check } from '../../../engine/model/judging.ts';
import { valueOfWrongType } from '../../../engine/model/values.ts';
import { type Context, scenario } from '../builders.ts';
import { expectRefusedOrMended, repeatedBounds } from '../cases/bounds.ts';
import { anyTime } from '../fixtures/sessions.ts';
import { rareWord } from '../fixtures/words.ts';
import { readPage } from '../model/pages.ts';
import { choicesIn, promisedRequests } from '../requests.ts';
import type { RuleId } from '../rules.ts';
import { samples } from '../samples.ts';

const rule = 'brainfish.errors.ranges';
const otherBounds = 'brainfish.errors.other-bounds';

/** The vendor's OpenAPI document gives the lists no 422, and a search no longest query. */
const unstated: [operationId: string, args: Values][] = [
  ['listDocuments', { sort: 'size' }],
  ['listCollections', { direction: 'UP' }],
  ['listCatalogs', { status: 'done' }],
  ['searchDocuments', { query: 'a'.repeat(2001) }],
];

const withTypedBodies = [
  'searchDocuments',
  'createDocument',
  'updateDocument',
  'createCollection',
  'syncCatalogContent',
  'generateUserAnswer',
];

/** One field of each type, in each body. */
async function wrongTypes(t: Context): Promise<void> {
  for (const operationId of withTypedBodies) {
    const fields = Object.entries(promisedRequests[operationId]?.properties ?? {});
    for (const [field, schema] of new Map(fields.map((entry) => [entry[1].type, entry])).values()) {
      await check(t, rule, `${operationId}: ${field} of the wrong type`, async () =>
        t.refused('validation_failed', operationId, {
          ...(await samples.own(t, operationId)),
          [field]: valueOfWrongType(schema),
        }),
      );
    }
  }
}

/** An id of the wrong form names nothing. Either reading of that will do. */
async function malformedIds(t: Context): Promise<void> {
  for (const operationId of ['getDocument', 'getCollection', 'getCatalog']) {
    await check(t, 'brainfish.errors.not-found', `${operationId}: an id of the wrong form`, async () => {
      const reply = await t.send({ operationId, args: { id: 'not-an-id' } });
      t.answered(operationId, reply, [404, 422].includes(reply.status), '404 or 422');
    });
  }
}

async function brokenJson(t: Context): Promise<void> {
  await check(t, rule, 'searchDocuments: a body that is not JSON', async () => {
    const reply = await t.send({ operationId: 'searchDocuments', args: {}, raw: { body: '{"query":' } });
    t.answered('searchDocuments', reply, reply.status >= 400 && reply.status < 500, 'a 4xx');
  });
}

/** Each of these matches nothing, so a filter that is ignored gives rows. */
async function emptyFilters(t: Context): Promise<void> {
  const filters: [RuleId, string, Values][] = [
    ['brainfish.sessions.search', 'searchSessions', { externalUserId: rareWord() }],
    ['brainfish.sessions.search', 'searchSessions', { userId: randomUUID() }],
    ['brainfish.sessions.search', 'searchSessions', { widgetIds: [randomUUID()] }],
    ['brainfish.sessions.search', 'searchSessions', { fromDate: '2999-01-01T00:00:00Z' }],
    ['brainfish.analytics.threads', 'getAnalyticsThreads', { dateRange: anyTime, sources: [rareWord()] }],
    ['brainfish.analytics.threads', 'getAnalyticsThreads', { dateRange: anyTime, actions: [rareWord()] }],
  ];
  for (const [broken, operationId, args] of filters) {
    await check(t, broken, `${operationId} (${Object.keys(args).at(-1)})`, async () => {
      const reply = await t.send({ operationId, args });
      // A server may refuse a value that it does not know.
      t.answered(operationId, reply, isSuccess(reply) || reply.status === 422, 'a success, or 422');
      t.equal('the number of rows', listAt(reply.json, 'data').length, 0);
    });
  }
}

async function everySource(t: Context): Promise<void> {
  for (const source of choicesIn('listCatalogs', 'source').source ?? []) {
    await check(t, 'brainfish.catalogs.list', `listCatalogs (source: ${source})`, async () => {
      const { rows } = await readPage(t, 'listCatalogs', { source });
      t.equal(
        'the other sources',
        rows.map((row) => row.source).filter((other) => other !== source),
        [],
      );
    });
  }
}

async function play(t: Context): Promise<void> {
  for (const [operationId, args] of unstated)
    await check(t, otherBounds, `${operationId}: a bad ${Object.keys(args).at(-1)}`, () =>
      t.refused('validation_failed', operationId, args),
    );
  for (const operationId of ['listCollections', 'listCatalogs'])
    for (const [field, value] of Object.entries({ limit: 0, offset: -1 }))
      await check(t, rule, `${operationId}: ${field} of ${value}`, () =>
        expectRefusedOrMended(t, operationId, field, value),
      );
  for (const { rule: broken, title, script } of repeatedBounds) await check(t, broken, title, () => script(t));
  await wrongTypes(t);
  await malformedIds(t);
  await brokenJson(t);
  await emptyFilters(t);
  await everySource(t);
}

/** These do not fit the budget of `--only documented`, which leaves them out. */
export const valuePlan = scenario({
  title: 'wrong types, and every source',
  effect: 'write',
  rules: [otherBounds],
  furtherRules: [
    rule,
    'brainfish.errors.required',
    'brainfish.errors.not-found',
    'brainfish.catalogs.list',
    'brainfish.sessions.search',
    'brainfish.analytics.threads',
  ],
  play,
});
