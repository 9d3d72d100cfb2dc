const { createSandbox } = require('brainkit-sandbox');

let sandbox;

beforeAll(async () => {
  sandbox = await createSandbox();
  jest.spyOn(globalThis, 'fetch').mockImplementation(sandbox.fetch);
}, 30_000);
afterEach(() => sandbox.reset());
afterEach(() => jest.useRealTimers());

/** Stands in for your own code, which knows nothing of the sandbox. */
async function findTitles(query) {
  const response = await fetch('https://help.example.test/v1/documents/search', {
    method: 'POST',
    headers: { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  if (!response.ok) throw new Error(`The search failed with ${response.status}`);
  const { data } = await response.json();
  return data.map((hit) => hit.title);
}

test('a published article can be found', async () => {
  const { data: collection } = await sandbox.brainfish.createCollection({ name: 'Guides' });
  await sandbox.brainfish.createDocument({ collectionId: collection.id, title: 'Feeding llamas', publish: true });

  expect(await findTitles('llama')).toEqual(['Feeding llamas']);
});

test('one query fails, and others do not', async () => {
  await sandbox.fail({ operationId: 'searchDocuments', match: { query: 'refund' }, status: 502 });

  await expect(findTitles('refund')).rejects.toThrow('502');
  expect(await findTitles('password')).toContain('Reset your password');
});

test('a slow search takes no real time under fake timers', async () => {
  jest.useFakeTimers();
  await sandbox.fail({ operationId: 'searchDocuments', delayMs: 60_000 });

  const titles = findTitles('password');
  await jest.advanceTimersByTimeAsync(60_000);
  expect(await titles).toContain('Reset your password');
});
