import { startServer } from 'brainkit/testing';
import { afterAll, beforeEach, expect, test } from 'vitest';

const server = await startServer();
beforeEach(() => server.reset());
afterAll(() => server.close());

test('a published article can be found', async () => {
  const { data: collection } = await server.brainfish.createCollection({ name: 'Guides' });
  await server.brainfish.createDocument({ collectionId: collection.id, title: 'Feeding llamas', publish: true });

  const { data: hits } = await server.brainfish.searchDocuments({ query: 'llama' });
  expect(hits.map((hit) => hit.title)).toEqual(['Feeding llamas']);
});

test('an error comes on demand, and the journal shows it', async () => {
  await server.fail({ operationId: 'searchDocuments', code: 'rate_limit_exceeded', times: 1 });

  await expect(server.brainfish.searchDocuments({ query: 'llama' })).rejects.toMatchObject({ status: 429 });
  expect(await server.requests({ operationId: 'searchDocuments' })).toMatchObject([{ body: { query: 'llama' } }]);
});

test('the five-minute duplicate window ends without a wait', async () => {
  const submit = () => server.brainfish.generateArticleSuggestion({ content: 'Llamas eat hay.' });
  await submit();
  await expect(submit()).rejects.toMatchObject({ code: 'conflict' });

  await server.clock({ advanceSeconds: 300 });
  await expect(submit()).resolves.toMatchObject({ data: { status: 'queued' } });
});
