import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type BrainfishClient, collectAnswer } from '../../../sdk/index.ts';
import { demoId, scratchFolder, serve } from '../../test/support/servers.ts';

// One test for each kind of request that the vendor's guide suggests giving an assistant.

const helpCenter = async (brainfish: BrainfishClient) =>
  (await brainfish.listCollections()).data.find(({ name }) => name === 'Help Center').id;
const bestHit = async (brainfish: BrainfishClient, query: string) =>
  (await brainfish.searchDocuments({ query })).data[0];

test.each([
  ['password reset', 'Reset your password'],
  ['our API authentication guide', 'API authentication guide'],
])('search for %s', async (query, title) => {
  expect(await bestHit((await serve()).brainfish, query)).toMatchObject({ title, isPublic: true });
});

test.each([
  ['how do I reset my password?', 'Forgot password', 'Reset your password'],
  ['what is the rate limit for the API?', '600 requests a minute', 'API rate limits'],
])('answer: %s', async (query, fact, title) => {
  const { answer, citations } = await collectAnswer((await serve()).brainfish.generateAnswer({ query }));
  expect(answer).toContain(fact);
  expect(citations[0].title).toBe(title);
});

test('get a document by id', async () => {
  const { brainfish } = await serve();
  expect((await brainfish.getDocument({ id: demoId(601) })).data.text).toContain('The link lasts one hour');
  await expect(brainfish.getDocument({ id: 'abc-123' })).rejects.toMatchObject({ code: 'not_found' });
});

test("list the collections, and one's documents by title", async () => {
  const { brainfish } = await serve();
  const { data: collections } = await brainfish.listCollections({ sortBy: 'name', direction: 'ASC' });
  expect(collections.map(({ name }) => name)).toEqual(['Billing', 'Developers', 'Help Center']);
  const { data } = await brainfish.listDocuments({
    collectionId: await helpCenter(brainfish),
    sort: 'title',
    direction: 'ASC',
  });
  const titles = data.map(({ title }) => title);
  expect(titles).toHaveLength(13);
  expect(titles).toEqual(titles.toSorted());
});

test.each([true, false])('create a webhook guide (published: %s)', async (publish) => {
  const { brainfish } = await serve();
  const input = {
    collectionId: await helpCenter(brainfish),
    title: 'Webhook Setup Guide',
    text: 'Add an endpoint.',
    publish,
  };
  const { data } = await brainfish.createDocument(input);
  expect(data.url).toBe(`/doc/webhook-setup-guide-${data.urlId}`);
  expect((await bestHit(brainfish, 'webhook setup')).id === data.id).toBe(publish);
});

test.each([
  ['OAuth guide', 'PKCE'],
  ['OAuth guide', 'Refreshing'],
  ['API authentication guide', 'Delegation'],
])('find the %s, add a section on %s and publish it', async (query, topic) => {
  const { brainfish } = await serve();
  const { id, text } = (await brainfish.getDocument(await bestHit(brainfish, query).then(({ id }) => ({ id })))).data;
  const { data } = await brainfish.updateDocument({ id, text: `${text}\n## ${topic}\n\nNew steps.`, publish: true });
  expect(data).toMatchObject({ title: query, revision: 2, isPublic: true });
  expect(await bestHit(brainfish, topic)).toMatchObject({ id, chunk: expect.stringContaining('New steps.') });
});

test.each(['API authentication guide', 'onboarding'])('suggest a change to the %s', async (query) => {
  const { brainfish } = await serve();
  const { id } = await bestHit(brainfish, query);
  const before = (await brainfish.getDocument({ id })).data;
  const { data } = await brainfish.suggestDocumentChanges({ documentId: id, text: 'Better text', sourceId: 'T-7' });
  expect((await brainfish.listSuggestions()).data).toEqual([{ ...data, status: 'pending', source: 'mcp_client' }]);
  expect((await brainfish.getDocument({ id })).data).toEqual({ ...before, hasPendingSuggestion: true });
});

test('draw articles from a transcript into a collection', async () => {
  const { brainfish } = await serve();
  const content = 'Customer: Can I print a board?\nAgent: Yes, press P.';
  const collection_id = await helpCenter(brainfish);
  const { task_id } = (await brainfish.generateArticleSuggestion({ content, collection_id, new_article: true })).data;
  await expect.poll(async () => (await brainfish.getTask({ task_id })).data.status).toBe('completed');
  const [id] = (await brainfish.getTask({ task_id })).data.documentIds;
  const draft = { title: 'Can I print a board?', text: content, collectionId: collection_id, publishedAt: null };
  expect((await brainfish.getDocument({ id })).data).toMatchObject(draft);
});

test('sync five files to the CMS catalog', async () => {
  const { brainfish } = await serve();
  const [{ id }] = (await brainfish.listCatalogs({ source: 'cms' })).data;
  const files = ['ant', 'bee', 'cicada', 'drone', 'earwig'].map((name) => ({
    url: `${name}.md`,
    title: name,
    content: '',
  }));
  expect((await brainfish.syncCatalogContent({ id, files })).data).toMatchObject({
    contentCount: 5,
    created: 5,
    removed: 3,
  });
  expect(await bestHit(brainfish, 'cicada')).toMatchObject({ url: 'cicada.md', catalogId: id });
});

test('show the catalogs whose last sync failed', async () => {
  const seedPath = join(scratchFolder(), 'seed.json');
  const catalogs = [
    { name: 'Fine', source: 'cms' },
    { name: 'Broken', source: 'zendesk', lastSyncError: 'Token expired' },
  ];
  writeFileSync(seedPath, JSON.stringify({ teams: [{ name: 'T', tokens: [{ token: 'bf_api_demo' }], catalogs }] }));
  const { data } = await (await serve({ seedPath })).brainfish.listCatalogs({ status: 'failed' });
  expect(data).toMatchObject([{ name: 'Broken', lastSyncError: 'Token expired' }]);
});

test('validate the token', async () => {
  const user = { teamId: demoId(401), teamName: 'Demo team' };
  expect(await (await serve()).brainfish.validateToken()).toMatchObject({ valid: true, user });
});
