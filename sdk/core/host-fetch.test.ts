import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import * as undici from 'undici';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import {
  applyMcpServers,
  collectAnswer,
  createBrainfishClient,
  createOrchestrationClient,
  syncCatalog,
} from '../index.ts';
import { queryOptionsFor } from '../query/index.ts';
import { brainbaseOn, orchestration_id, token } from '../test/support/brainbase.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { drop, failureOf, json, type Step } from '../test/support/stub.ts';

const nodeFetch = createRequire(import.meta.url)('node-fetch');
const update = { orchestration_id, name: 'wiki', is_enabled: false };
const errorWith = (message: string, fields: object) => Object.assign(new Error(message), fields);

async function throwing(thrown: unknown) {
  const fetch = vi.fn(() => Promise.reject(thrown));
  return { fetch, ...(await brainbaseOn([], { fetch })) };
}

const hostErrors = [
  errorWith('Dynamic server usage: no-store fetch [object Request] /help', { digest: 'DYNAMIC_SERVER_USAGE' }),
  errorWith('During prerendering, fetch() rejects when the prerender is complete', { digest: 'HANGING' }),
  errorWith('The cache has no such file', { code: 'ENOENT' }),
  new TypeError("Cannot read properties of undefined (reading 'log')"),
  new DOMException('The host gave up', 'AbortError'),
  { $$typeof: Symbol.for('postpone') },
  'a text',
];

test.each(hostErrors)("the host's own error %# passes through a read, unretried", async (thrown) => {
  const { client, fetch } = await throwing(thrown);
  const before = inspect(thrown);
  expect(await failureOf(client.listAgents())).toBe(thrown);
  expect([inspect(thrown), fetch.mock.calls.length]).toEqual([before, 1]);
});

test.each(hostErrors)("the host's own error %# leaves a write in doubt, unretried, as its cause", async (thrown) => {
  const { client, fetch } = await throwing(thrown);
  const error = await failureOf(client.updateMcpServer(update));
  expect([error.name, error.outcomeUnknown, fetch.mock.calls.length]).toEqual(['NetworkError', true, 1]);
  expect(error.cause).toBe(thrown);
});

test.each([
  ['Chromium', new TypeError('Failed to fetch')],
  ['Firefox', new TypeError('NetworkError when attempting to fetch resource.')],
  ['Safari, in German', new TypeError('Die Netzwerkverbindung wurde unterbrochen.')],
  ['React Native', new TypeError('Network request failed')],
  ['Expo', new Error('fetch failed: The request timed out.')],
  ['workerd', new Error('Network connection lost.')],
  ['workerd, on junk', new Error('Server returned invalid HTTP response: The headers are not valid.')],
  ['an older Bun', errorWith('The socket connection was closed unexpectedly', { code: 'ConnectionClosed' })],
  ['happy-dom', new DOMException('Failed to execute "fetch()": socket hang up', 'NetworkError')],
  ['a wrapper', new Error('upstream', { cause: errorWith('read ECONNRESET', { code: 'ECONNRESET' }) })],
])('a failure of the network in %s is retried, and is the cause', async (_, thrown) => {
  const { client, fetch } = await throwing(thrown);
  const error = await failureOf(client.listAgents());
  expect([error.name, fetch.mock.calls.length]).toEqual(['NetworkError', 3]);
  expect(error.cause).toBe(thrown);
});

const junk: Step = (response) => response.socket.end('junk\r\n\r\n');
const cut: Step = (response) => response.writeHead(200).write('{', () => response.destroy());

test.each([
  ["Node's fetch", {}],
  ['undici', { fetch: undici.fetch, Request: undici.Request }],
  ['node-fetch', { fetch: nodeFetch, Request: nodeFetch.Request }],
])('with %s, a drop, junk, a cut and a refusal are failures of the network', async (_, options) => {
  const { client, close } = await brainbaseOn([drop, junk, cut], { ...options, retry: false });
  const errors = [];
  for (let step = 0; step < 3; step++) errors.push(await failureOf(client.listAgents()));
  await close();
  errors.push(await failureOf(client.listAgents()));
  expect(errors).toMatchObject(Array(4).fill({ name: 'NetworkError', cause: expect.any(Error) }));
});

test('a cut stream and a refused set-up keep their cause', async () => {
  const { client } = await brainfishOn([
    (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':', () => response.destroy()),
  ]);
  const errors = [
    await failureOf(collectAnswer(client.generateAnswer({ query: 'q' }))),
    await failureOf(client.listCollections({}, { fetchOptions: { dispatcher: {} } })),
  ];
  expect(errors.map(({ name, cause }) => [name, cause.message])).toEqual([
    ['NetworkError', 'terminated'],
    ['TypeError', 'fetch failed'],
  ]);
});

test.each<[string, (request: Request) => object]>([
  ['the request', (request) => ({ request })],
  ['its headers', ({ headers }) => ({ config: { headers } })],
  ['bytes', () => ({ sent: Buffer.from(token) })],
  ['a key', () => ({ [token]: 'x' })],
  ['a symbol', () => ({ [Symbol('sent')]: token })],
  ['a deeper cause', () => ({ cause: new Error('a', { cause: new DOMException(`bad ${token}`) }) })],
  ['a list of errors', () => ({ cause: new AggregateError([new Error(btoa(token))]) })],
  ['a write-only value', () => ({ data: '{"K":"canary"}' })],
])('a cause that holds %s is a masked copy', async (_, fieldsFor) => {
  let thrown: Error;
  async function fetch(request: Request) {
    thrown = errorWith('stopped', { digest: 'D1', ...fieldsFor(request) });
    throw Object.assign(thrown, { self: thrown });
  }
  const { client } = await brainbaseOn([], { fetch });
  const error = await failureOf(client.updateMcpServer({ ...update, env: { K: 'canary' } }));
  expect(error.cause).not.toBe(thrown);
  expect(error.cause).toMatchObject({ message: 'stopped', digest: 'D1' });
  expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(/very_secret|canary|YmJwYXRf|Buffer/);
});

test('no call reads the time of day or a random number, unless it backs off', async () => {
  const headers = {
    date: 'Mon, 01 Jan 2001 00:00:00 GMT',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': '978307254',
  };
  const fetch = async ({ url }) => Response.json({}, { headers, status: url.includes('missing') ? 404 : 200 });
  const spies = [vi.spyOn(Date, 'now'), vi.spyOn(Math, 'random')];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const client = createBrainfishClient({ token: 't', baseUrl: 'http://127.0.0.1:1', fetch, onResponse() {} });
  await client.listDocuments({ limit: 1 });
  await client.searchDocuments({ query: 'q' });
  await failureOf(client.getDocument({ id: 'missing' }));
  await client.raw.GET('/v1/documents');
  queryOptionsFor(createBrainfishClient({ token: () => 't', baseUrl: 'http://127.0.0.1:1' })).listDocuments();
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
});

test('a retry gets past a host that memoises GETs as React does', async () => {
  const memo = new Map();
  async function memoising(request: Request) {
    if (request.keepalive) return fetch(request);
    if (!memo.has(request.url)) memo.set(request.url, await fetch(request));
    return memo.get(request.url).clone();
  }
  const { client } = await brainbaseOn([json(500, {}), json(500, {}), json(200, { items: [] })], { fetch: memoising });
  expect([await client.listAgents(), memo.size]).toEqual([{ items: [] }, 1]);
});

test.each([
  [{ cache: 'force-cache' }, { cache: 'no-store' }],
  [{ next: { revalidate: 60, tags: ['all'] } }, { next: { revalidate: 0, tags: ['all'] } }],
  [{ credentials: 'include' }, { credentials: 'include' }],
])("the client's %j caches no write and no answer, unless the call itself asks", async (fetchOptions, uncached) => {
  const sent = [];
  const fetch = async (request, init) => {
    expect(request.cache).toBe(init.cache ?? 'default');
    sent.push(init);
    return Response.json({});
  };
  const { client } = await brainfishOn([], { fetch, fetchOptions });
  await client.searchDocuments({ query: 'a' });
  await client.updateDocument({ id: 'a', publish: true });
  await client.generateAnswer({ query: 'a', stream: false });
  await client.generateAnswer({ query: 'a', stream: false }, { fetchOptions });
  expect(sent).toEqual([fetchOptions, uncached, uncached, fetchOptions]);
});

test("the client's cache serves neither the reads that guard a helper's writes, nor a raw write", async () => {
  const { url: baseUrl } = await sandbox();
  const cache = new Map();
  async function caching(request: Request, init: RequestInit) {
    if (init.cache !== 'force-cache') return fetch(request);
    const key = request.url + (await request.clone().text());
    if (!cache.has(key)) cache.set(key, await fetch(request));
    return cache.get(key).clone();
  }
  const options = { baseUrl, fetch: caching, fetchOptions: { cache: 'force-cache' } };
  const brainfish = createBrainfishClient({ ...options, token: 'bf_api_demo' });
  const sync = (urls: string[]) =>
    syncCatalog(brainfish, { name: 'Birds', files: urls.map((url) => ({ url, title: url, content: url })) });
  await sync(['a']);
  await sync(['a', 'b', 'c']);
  await expect(sync(['a'])).rejects.toThrow('from 3 files to 1');

  const brainbase = createOrchestrationClient({ ...options, token: 'bbpat_demo_publish' });
  const apply = () => applyMcpServers(brainbase, { orchestration_id, servers: [{ name: 'a', command: 'a' }] });
  expect([await apply(), await apply()]).toMatchObject([{ created: ['a'] }, { unchanged: ['a'] }]);

  const create = async () => (await brainfish.raw.POST('/v1/collections', { body: { name: 'Birds' } })).data.data.id;
  expect(await create()).not.toBe(await create());
});

test("a call's fetchOptions are merged over the client's, for that call alone, on each page", async () => {
  const calls = [];
  const fetch = async (request, init) => calls.push([request.cache, init]) && Response.json({ data: [] });
  const [ofClient, ofCall] = [new undici.Agent(), new undici.Agent()];
  const fetchOptions = { cache: 'no-store', next: { revalidate: 60, tags: ['all'] }, dispatcher: ofClient };
  const { client } = await brainfishOn([], { fetch, fetchOptions });
  const tagged = { cache: 'force-cache', next: { tags: ['articles'], revalidate: undefined }, dispatcher: ofCall };
  await client.listDocuments.all({}, { fetchOptions: tagged }).next();
  await client.listDocuments({}, { fetchOptions: { cache: undefined } });
  expect(calls).toEqual([
    ['force-cache', { ...tagged, next: { revalidate: 60, tags: ['articles'] } }],
    ['no-store', { ...fetchOptions, next: { revalidate: 60, tags: ['all'] } }],
  ]);
  expect(calls[0][1].dispatcher).toBe(ofCall);
});

test.each([
  [{ redirect: 'follow' }, 'fetchOptions cannot set redirect'],
  [{ baseUrl: 'http://127.0.0.1:1' }, 'fetchOptions cannot set baseUrl'],
  [{ cache: 'for ever' }, 'for ever'],
  ['no-store', 'fetchOptions must be a plain object'],
])("a call's fetchOptions of %j are refused, and nothing is sent", async (fetchOptions, reason) => {
  const { client, seen } = await brainbaseOn([json(200, {})]);
  const error = await failureOf(client.listAgents({}, { fetchOptions }));
  expect([error.name, error.message, seen]).toEqual(['TypeError', expect.stringContaining(reason), []]);
});
