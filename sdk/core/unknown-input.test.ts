import { describe, expect, test } from 'vitest';
import { apiNames, loadSpec } from '../../openapi/lib/node/specs.ts';
import { listOperations } from '../../openapi/lib/operations.ts';
import { applyMcpServers, createBrainfishClient, createOrchestrationClient, syncCatalog } from '../index.ts';
import { queryOptionsFor } from '../query/index.ts';
import { brainbaseOn, orchestration_id } from '../test/support/brainbase.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, json } from '../test/support/stub.ts';
import { checkResponses } from '../validate/index.ts';

const id = 'a';
const file = { url: 'a.md', title: 'A', content: 'Text' };
const server = { orchestration_id, name: 'a' };

async function clients() {
  const { client: fish, seen, baseUrl } = await brainfishOn([json(200, { data: [] })]);
  return { fish, base: createOrchestrationClient({ baseUrl, token: 't' }), seen, baseUrl };
}

type Use = (given: Awaited<ReturnType<typeof clients>>) => unknown;

async function expectRefusal(reason: string, use: Use) {
  const given = await clients();
  const error = await failureOf(Promise.resolve(given).then(use));
  expect(error).toMatchObject({ name: 'TypeError', message: expect.stringContaining(reason) });
  expect(given.seen).toEqual([]);
}

class Unpublishing {
  id = id;
  get publish() {
    return false;
  }
}

test.each<[string, Use]>([
  ['publish is inherited or a getter', ({ fish }) => fish.updateDocument(new Unpublishing())],
  ['collectionId is inherited', ({ fish }) => fish.listDocuments.all(Object.create({ collectionId: id })).next()],
  ['collectionId is inherited', ({ fish }) => queryOptionsFor(fish).listDocuments(Object.create({ collectionId: id }))],
  ['files[0].url is inherited', ({ fish }) => fish.syncCatalogContent({ id, files: [Object.create(file)] })],
  ['env.KEY is undefined', ({ base }) => base.updateMcpServer({ ...server, env: { A: 'a', KEY: undefined } })],
  ['secrets.KEY is undefined', ({ base }) => base.updateAgent({ agent_id: id, secrets: { KEY: undefined } })],
  [
    'headers.Key is undefined',
    ({ base }) => base.updateAgent({ agent_id: id, mcp_servers: [{ name: 'a', headers: { Key: undefined } }] }),
  ],
  [
    'published is not a known field. Did you mean publish?',
    ({ fish }) => fish.updateDocument({ id, published: false }),
  ],
  [
    'parentId is not a known field. Did you mean parentDocumentId?',
    ({ fish }) => fish.moveDocument({ id, collectionId: id, parentId: id }),
  ],
  [
    'body is not a known field. The known ones are id, title, text',
    ({ fish }) => fish.updateDocument({ id, body: 'x' }),
  ],
  ['constructor is not a known field', ({ fish }) => fish.updateDocument({ id, constructor: 'x' })],
  [
    'filter.collectionId is not a known field. Did you mean collectionIds?',
    ({ fish }) => fish.generateAnswer({ query: 'q', filter: { collectionId: id } }).next(),
  ],
  [
    'triggers[0].edges[1].to is not a known field',
    ({ base }) => base.createOrchestration({ triggers: [{ edges: [{}, { to: id }] }] }),
  ],
  ['collection is not a known field', ({ fish }) => fish.listDocuments.all({ collection: id }).next()],
  [
    'files[1].text is not a known field',
    ({ fish }) => syncCatalog(fish, { name: 'A', files: [file, { ...file, text: 'x' }] }),
  ],
  [
    'a: enabled is not a known field. Did you mean is_enabled?',
    ({ base }) => applyMcpServers(base, { orchestration_id, servers: [{ name: 'a', command: 'a', enabled: false }] }),
  ],
])('an unknown field is refused: %s', expectRefusal);

test.each<[string, Use]>([
  [
    'url is not a known option. Did you mean baseUrl?',
    ({ baseUrl }) => createBrainfishClient({ token: 't', url: baseUrl }),
  ],
  [
    'agentKey is not a known option',
    ({ baseUrl }) => createOrchestrationClient({ baseUrl, token: 't', agentKey: 'k' }),
  ],
  [
    'retry.maxAttempts is not a known option. Did you mean attempts?',
    ({ baseUrl }) => createBrainfishClient({ baseUrl, token: 't', retry: { maxAttempts: 1 } }),
  ],
  ['timeout is not a known option. Did you mean timeoutMs?', ({ fish }) => fish.getDocument({ id }, { timeout: 1 })],
  ['token is not a known option', ({ fish }) => fish.getDocument({ id }, { token: 'other' })],
  ['repeatable is not a known option', ({ fish }) => fish.createCollection({ name: 'A' }, { repeatable: true })],
  ['extra.params is not a known option', ({ fish }) => fish.getDocument({ id }, { extra: { params: {} } })],
  ['listDocuments: limit is not a known option', ({ fish }) => fish.listDocuments.all({}, { limit: 1 }).next()],
  [
    'syncCatalog: dryRun is not a known option',
    ({ fish }) => syncCatalog(fish, { name: 'A', files: [file] }, { dryRun: true }),
  ],
  [
    'applyMcpServers: dryRun is not a known option',
    ({ base }) => applyMcpServers(base, { orchestration_id, servers: [] }, { dryRun: true }),
  ],
  ['scopes is not a known option. Did you mean scope?', ({ fish }) => queryOptionsFor(fish, { scopes: 'a' })],
  ['enabled is not a known option', ({ fish }) => queryOptionsFor(fish).getDocument({ id }, { enabled: false })],
  ['ondrift is not a known option. Did you mean onDrift?', () => checkResponses({ ondrift() {} })],
])('an unknown option is refused: %s', expectRefusal);

test.each<[string, Use]>([
  ['the options must be a plain object', ({ fish }) => fish.getDocument({ id }, new AbortController().signal)],
  ['pacing must be true or false', ({ fish }) => fish.getDocument({ id }, { pacing: 'false' })],
  ['retry must be false or an object', ({ fish }) => fish.getDocument({ id }, { retry: 'false' })],
  ['headers must be a plain object', ({ fish }) => fish.getDocument({ id }, { headers: () => ({}) })],
  ['takes its arguments as one object', ({ fish }) => fish.listDocuments(new URLSearchParams('limit=1'))],
  ['takes its arguments as one object', ({ fish }) => fish.listDocuments.all(Promise.resolve({})).next()],
  ['collectionId must not be null', ({ fish }) => fish.listDocuments({ collectionId: null })],
  ['If-Match must not be null', ({ base }) => base.replaceAgentServers({ agent_id: id, 'If-Match': null })],
  ['env cannot be sent as JSON', ({ base }) => base.updateMcpServer({ ...server, env: new Map([['A', 'b']]) })],
  ['text cannot be sent as JSON', ({ fish }) => fish.updateDocument({ id, text: () => 'x' })],
  [
    'credit_limit cannot be sent as JSON',
    ({ base }) => base.updateOrchestration({ orchestration_id, credit_limit: Number.NaN }),
  ],
  ['fromDate cannot be sent as JSON', ({ fish }) => fish.searchSessions({ fromDate: new Date('soon') })],
  [
    'fromDate cannot be written in a URL',
    ({ fish }) =>
      fish.raw.GET('/v1/sessions/{id}/timeline', { params: { path: { id }, query: { fromDate: new Date(0) } } }),
  ],
  [
    'id cannot be written in a URL',
    ({ fish }) => fish.raw.GET('/v1/documents/{id}', { params: { path: { id: Promise.resolve(id) } } }),
  ],
])('a value that would be lost is refused: %s', expectRefusal);

test('every operation refuses an unknown argument', async () => {
  const { fish, base, seen } = await clients();
  for (const { operationId } of apiNames.map(loadSpec).flatMap(listOperations)) {
    const result = { ...fish, ...base }[operationId]({ nonsense: 1 });
    await expect(result.next?.() ?? result).rejects.toThrow(`${operationId}: nonsense is not a known field`);
  }
  expect(seen).toEqual([]);
});

test('a free map takes any key, and an undefined field is not given', async () => {
  const { fish, seen } = await clients();
  const user = { properties: { plan: { any: 1 } }, unset: undefined };
  await fish.generateAnswer({ query: 'q', stream: false, user, unset: undefined });
  expect(seen[0].body).toBe('{"query":"q","stream":false,"user":{"properties":{"plan":{"any":1}}}}');
});

describe('extra', () => {
  test('adds to the body and the query, at any depth', async () => {
    const { fish, seen } = await clients();
    await fish.updateDocument({ id, title: 'A' }, { extra: { body: { newField: 1 }, query: { preview: 'true' } } });
    await fish.syncCatalogContent({ id, files: [file] }, { extra: { body: { files: [{ language: 'en' }] } } });
    await fish.validateToken({}, { extra: { body: { deep: true } } });
    expect(seen.map(({ url, body }) => [url, JSON.parse(body)])).toEqual([
      ['/v1/documents/a?preview=true', { title: 'A', newField: 1 }],
      ['/v1/catalogs/a/content', { files: [{ ...file, language: 'en' }] }],
      ['/v1/auth/validate', { deep: true }],
    ]);
  });

  test.each<[string, Use]>([
    [
      'extra.body.title is also given',
      ({ fish }) => fish.updateDocument({ id, title: 'A' }, { extra: { body: { title: 'B' } } }),
    ],
    ['takes no extra.body', ({ fish }) => fish.getDocument({ id }, { extra: { body: { a: 1 } } })],
    [
      'extra.query.at must not be an object',
      ({ fish }) => fish.getDocument({ id }, { extra: { query: { at: new Date() } } }),
    ],
  ])('loses nothing either: %s', expectRefusal);

  test("goes with a helper's writes, and not with its look-ups", async () => {
    const extra = { body: { newField: 1 } };
    const fish = await brainfishOn([json(200, { data: [] }), json(200, { data: { id } })]);
    await syncCatalog(fish.client, { name: 'A', files: [file] }, { extra });
    const base = await brainbaseOn([json(200, { enabled: true, servers: [] })]);
    await applyMcpServers(base.client, { orchestration_id, servers: { a: { command: 'a' } } }, { extra });
    const withExtra = [...fish.seen, ...base.seen].map(({ body }) => body.includes('newField'));
    expect(withExtra).toEqual([false, false, true, false, true]);
  });
});
