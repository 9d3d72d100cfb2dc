import { createSandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

const sandbox = await createSandbox();
const server = setupServer(...sandboxHandlers(sandbox));

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => server.resetHandlers());
afterEach(() => sandbox.reset());
afterAll(() => server.close());

/** Stands in for your own code, which knows nothing of the sandbox. */
async function findTitles(query: string): Promise<string[]> {
  const response = await fetch('https://help.example.test/v1/documents/search', {
    method: 'POST',
    headers: { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  if (!response.ok) throw new Error(`The search failed with ${response.status}`);
  const { data } = await response.json();
  return data.map((hit: { title: string }) => hit.title);
}

test('a published article can be found', async () => {
  const { data: collection } = await sandbox.brainfish.createCollection({ name: 'Guides' });
  await sandbox.brainfish.createDocument({ collectionId: collection.id, title: 'Feeding llamas', publish: true });

  expect(await findTitles('llama')).toEqual(['Feeding llamas']);
});

test('an error comes on demand, and the journal shows it', async () => {
  await sandbox.fail({ operationId: 'searchDocuments', code: 'rate_limit_exceeded', times: 1 });

  await expect(findTitles('llama')).rejects.toThrow('429');
  expect(await sandbox.requests({ operationId: 'searchDocuments' })).toMatchObject([{ body: { query: 'llama' } }]);
});

test("a test's own handler wins", async () => {
  server.use(http.post('*/v1/documents/search', () => HttpResponse.json({ data: [{ title: 'Mine' }] })));

  expect(await findTitles('password')).toEqual(['Mine']);
});

test('the five-minute duplicate window ends without a wait', async () => {
  const submit = () => sandbox.brainfish.generateArticleSuggestion({ content: 'Llamas eat hay.' });
  await submit();
  await expect(submit()).rejects.toMatchObject({ code: 'conflict' });

  await sandbox.clock({ advanceSeconds: 300 });
  await expect(submit()).resolves.toMatchObject({ data: { status: 'queued' } });
});
