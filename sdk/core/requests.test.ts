import { expect, test } from 'vitest';
import { createOrchestrationClient } from '../index.ts';
import { brainbaseOn, orchestration_id, token } from '../test/support/brainbase.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, hang, json, stub } from '../test/support/stub.ts';

const servers = `/v2/orchestrations/${orchestration_id}/mcp-servers`;

test('one argument becomes the path, the query and the body', async () => {
  const { client, seen } = await brainbaseOn([json(200, { ok: true })]);
  await client.createMcpServer({ orchestration_id, name: 'wiki', url: 'https://a.example.com', icon: undefined });
  await client.updateMcpServer({ orchestration_id, name: 'wiki', env: null });
  await client.listAgents({ group_id: 'a&b' });
  expect(await client.listAgents()).toEqual({ ok: true });
  expect(seen.map(({ method, url, body }) => [method, url, body])).toEqual([
    ['POST', servers, '{"name":"wiki","url":"https://a.example.com"}'],
    ['PUT', `${servers}/wiki`, '{"env":null}'],
    ['GET', '/v2/agents?group_id=a%26b', ''],
    ['GET', '/v2/agents', ''],
  ]);
});

test.each([
  ['a$$b', 'a%24%24b'],
  ['a/b', 'a%2Fb'],
  ['a?b', 'a%3Fb'],
  ['a#b', 'a%23b'],
  ['%2e%2e', '%252e%252e'],
  ['..\\', '..%5C'],
  ['{orchestration_id}', '%7Borchestration_id%7D'],
])('the name %s stays one path segment', async (name, segment) => {
  const { client, seen } = await brainbaseOn([(response) => response.writeHead(204).end()]);
  await client.deleteMcpServer({ orchestration_id, name });
  expect(seen.map(({ url }) => url)).toEqual([`${servers}/${segment}`]);
});

test.each(['', '.', '..', undefined, null, ['..']])('the name %j is refused before sending', async (name) => {
  const { client, seen } = await brainbaseOn([]);
  await expect(client.deleteMcpServer({ orchestration_id, name })).rejects.toThrow(/^name must be a string/);
  expect(seen).toEqual([]);
});

test('a misspelt filter is refused, not dropped', async () => {
  const { client } = await brainbaseOn([]);
  await expect(client.listAgents({ groupId: 'x' })).rejects.toThrow(
    'groupId is not a known field. Did you mean group_id?',
  );
});

test.each([new Date(), Promise.resolve('a'), { id: 'a' }, [{ id: 'a' }]])(
  'the filter %o is refused, not dropped',
  async (value) => {
    const { client, seen } = await brainfishOn([]);
    for (const name of ['fromDate', 'country']) {
      const call = client.getSessionTimeline({ id: 'a', [name]: value });
      await expect(call).rejects.toThrow(new TypeError(`${name} must not be an object`));
    }
    expect(seen).toEqual([]);
  },
);

test.each(['Triage', ['Triage'], null])('the arguments %j are refused before sending', async (args) => {
  const { client, seen } = await brainbaseOn([]);
  await expect(client.createAgent(args)).rejects.toThrow('createAgent takes its arguments as one object');
  expect(seen).toEqual([]);
});

test('a controller in place of its signal is refused each time', async () => {
  const { client, seen } = await brainbaseOn([]);
  const signal = new AbortController();
  for (const _ of [1, 2]) await expect(client.listAgents({}, { signal })).rejects.toThrow('must be an AbortSignal');
  expect(seen).toEqual([]);
});

test.each(['baseURL', 'base_url', 'baseurl'])("%s does not fall back to the vendor's host", (name) => {
  expect(() => createOrchestrationClient({ token, [name]: 'http://127.0.0.1:1' })).toThrow(
    `${name} is not a known option. Did you mean baseUrl?`,
  );
});

test('a token function is asked before each attempt, and its failure comes through as it is', async () => {
  const tokens = ['first', 'second\n'];
  const refreshFailed = new Error('refresh failed');
  const { client, seen } = await brainbaseOn([json(500, {}), json(200, {})], {
    token: async () => tokens.shift() ?? Promise.reject(refreshFailed),
  });
  await client.listAgents();
  await expect(client.listAgents()).rejects.toBe(refreshFailed);
  expect(seen.map(({ headers }) => headers.authorization)).toEqual(['Bearer first', 'Bearer second']);
});

test("a call's headers win over the client's, and a custom fetch and a path prefix are used", async () => {
  const { baseUrl, seen } = await stub(json(200, {}));
  const fetched: string[] = [];
  const client = createOrchestrationClient({
    token,
    baseUrl: `${baseUrl}/proxy/`,
    headers: { 'X-A': 'client', 'X-B': 'client' },
    fetch: (request) => (fetched.push(request.url) && fetch(request)) as Promise<Response>,
  });
  await client.listAgents({}, { headers: { 'x-b': 'call' } });
  expect(seen[0]?.headers).toMatchObject({ 'x-a': 'client', 'x-b': 'call' });
  expect(fetched).toEqual([`${baseUrl}/proxy/v2/agents`]);
});

test('raw is openapi-fetch with the credentials set', async () => {
  const { client, seen } = await brainbaseOn([json(503, { detail: 'down' })]);
  expect((await client.raw.GET('/v2/agents')).error).toEqual({ detail: 'down' });
  expect(seen.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${token}`]);
});

test.each([
  [301, false],
  [302, true],
  [303, true],
  [307, false],
  [308, false],
])('a %i is not followed, and says so (outcome unknown: %s)', async (status, outcomeUnknown) => {
  const elsewhere = await stub(json(200, {}));
  const { client } = await brainbaseOn([json(status, {}, { location: elsewhere.baseUrl })]);
  await expect(client.createAgent({ title: 'x' })).rejects.toMatchObject({
    status,
    outcomeUnknown,
    message: expect.stringContaining('follows no redirect. Check baseUrl'),
  });
  expect(elsewhere.seen).toEqual([]);
});

test("an abort rejects with the signal's reason", async () => {
  const controller = new AbortController();
  const reason = new Error('left the page');
  const { client, seen } = await brainbaseOn([() => controller.abort(reason), hang]);
  expect(await failureOf(client.listAgents({}, { signal: controller.signal }))).toBe(reason);
  expect(await failureOf(client.listAgents({}, { signal: controller.signal }))).toBe(reason);
  expect(seen).toHaveLength(1);
});

test.each(['/api', '', 'localhost:4000', 'http://user:pass@127.0.0.1', 'http://127.0.0.1?x'])(
  'outside a browser the base URL %j is refused',
  (baseUrl) => {
    expect(() => createOrchestrationClient({ token, baseUrl })).toThrow(/^baseUrl must be/);
  },
);

test('a missing token and a senseless setting are reported before sending', async () => {
  const { client, seen } = await brainbaseOn([], { token: undefined });
  await expect(client.listAgents()).rejects.toThrow('token is missing');
  await expect(client.listAgents({}, { timeoutMs: Number.NaN })).rejects.toThrow(/^timeoutMs must be/);
  expect(seen).toEqual([]);
});

test.each([
  { 'X-A': 'a', 'x-trace': undefined, 'x-none': null },
  new Headers({ 'X-A': 'a' }),
  new Map([['X-A', 'a']]),
  [['X-A', 'a']],
])('the headers %o are sent, and an unset one is left out', async (headers) => {
  const { client, seen, baseUrl } = await brainbaseOn([json(200, {})], { headers });
  await client.listAgents();
  await client.raw.GET('/v2/agents');
  await createOrchestrationClient({ token, baseUrl }).listAgents({}, { headers });
  const extra = seen.map((request) => Object.entries(request.headers).filter(([name]) => name.startsWith('x-')));
  expect(extra).toEqual(Array(3).fill([['x-a', 'a']]));
});

test('fetchOptions reach the request and fetch', async () => {
  const fetchOptions = { credentials: 'include', dispatcher: 'proxy' };
  const calls = [];
  const fetch = async (request, init) => calls.push([request.credentials, init]) && Response.json({});
  await (await brainbaseOn([], { fetch, fetchOptions })).client.listAgents();
  expect(calls).toEqual([['include', fetchOptions]]);
});

test('a wrapper around fetch that fails after sending leaves a write in doubt', async () => {
  const { client, seen } = await brainbaseOn([json(200, {})], {
    fetch: async (request) => (await fetch(request)).log(),
  });
  expect(await failureOf(client.createAgent({ title: 'a' }))).toMatchObject({ outcomeUnknown: true });
  expect(seen).toHaveLength(1);
});

async function alreadyRead() {
  const response = Response.json({});
  await response.text();
  return response;
}

test.each([
  [{ fetch: 'yes' }, 'fetch must be a function'],
  [{ onRetry: console }, 'onRetry must be a function'],
  [{ fetchOptions: { headers: {} } }, 'fetchOptions cannot set headers'],
  [{ fetchOptions: { redirect: 'follow' } }, 'fetchOptions cannot set redirect'],
  [{ fetch: async () => undefined }, 'must resolve to a Response'],
  [{ fetch: alreadyRead }, 'that has not been read'],
  [{ retry: 0 }, 'retry must be false or an object'],
  [{ fetch: (request) => fetch(String(request)) }, 'as the Request option'],
  [{ fetchOptions: { credentials: 'always' } }, 'always'],
  [{ fetchOptions: { dispatcher: {} } }, 'dispatch'],
  [{ headers: { 'x trace': 'a' } }, 'x trace'],
  [{ headers: { 'transfer-encoding': 'gzip' } }, 'transfer-encoding'],
  [{ headers: { 'content-length': '1' } }, 'content-length'],
  [{ baseUrl: 'http://127.0.0.1:port' }, 'URL'],
])('the set-up mistake %# is a TypeError at once, and never "may have been applied"', async (options, reason) => {
  const retries = [];
  const create = async () =>
    (await brainbaseOn([json(200, {})], { onRetry: (event) => retries.push(event), ...options })).client.createAgent({
      title: 'a',
    });
  const error = await failureOf(create());
  expect(error).toMatchObject({ name: 'TypeError', message: expect.stringContaining(reason) });
  expect([error.outcomeUnknown, retries]).toEqual([undefined, []]);
});

test('a body that nobody reads is cancelled, even when fetch ignores the signal', async () => {
  let isCancelled = false;
  const endless = {
    pull: (stream) => stream.enqueue(new Uint8Array(2 ** 16)),
    cancel: () => void (isCancelled = true),
  };
  const fetch = async () => new Response(new ReadableStream(endless), { status: 400 });
  await failureOf((await brainbaseOn([], { fetch })).client.listAgents());
  await expect.poll(() => isCancelled).toBe(true);
});
