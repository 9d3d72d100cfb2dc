// Run by vitest with jsdom, where axios uses MSW's stand-in for XMLHttpRequest.
import axios from 'axios';
import { createSandbox } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { setupServer } from 'msw/node';

const sandbox = await createSandbox();
const server = setupServer(...sandboxHandlers(sandbox));
const headers = { authorization: 'Bearer bf_api_demo', 'agent-key': 'agent_demo' };
const client = axios.create({ adapter: 'xhr', baseURL: sandbox.url, headers });
const ask = () => client.post('/v1/agents/answer', { query: 'I forgot my password' });
const create = () => client.post('/v1/collections', { name: 'Birds' });
const collectionCount = async () => (await sandbox.brainfish.listCollections({})).data.length;
const networkError = { code: 'ERR_NETWORK' };

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => sandbox.reset());
afterAll(() => server.close());

test('an answer arrives whole', async () => {
  const { data, headers } = await ask();
  expect(data).toContain('"type":"end"');
  expect(headers['content-type']).toContain('text/event-stream');
});

test('an answer that is cut is a network error', async () => {
  await sandbox.fail({ operationId: 'generateAnswer', drop: 'after' });
  await expect(ask()).rejects.toMatchObject(networkError);
});

test('so is a slow answer that a reset ends', async () => {
  await sandbox.fail({ operationId: 'generateAnswer', chunkDelayMs: 600_000 });
  await Promise.all([expect(ask()).rejects.toMatchObject(networkError), sandbox.reset()]);
});

test('so is a write whose answer is lost', async () => {
  await sandbox.fail({ operationId: 'createCollection', drop: 'after' });
  await expect(create()).rejects.toMatchObject(networkError);
  expect(await collectionCount()).toBe(4);
});

test('a call that nobody awaits does not land after a reset', async () => {
  const call = create();
  await sandbox.reset();
  await call;
  expect(await collectionCount()).toBe(3);
});
