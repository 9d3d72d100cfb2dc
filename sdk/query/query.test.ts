import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createBrainfishClient, createOrchestrationClient } from '../index.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, json } from '../test/support/stub.ts';
import { queryOptionsFor } from './index.ts';

// The React example tests these with TanStack Query itself.

const baseUrl = 'http://127.0.0.1:1';
const queriesOf = (token: string, options?: object) =>
  queryOptionsFor(createBrainfishClient({ baseUrl, token }), options);

test('a key depends on the API, the scope, the operation and the arguments, and holds no token', () => {
  const { queryKey } = queriesOf('one').listDocuments({ limit: 5, collectionId: undefined });
  expect(queryKey).toStrictEqual([
    'brainfish',
    expect.stringMatching(/^http:\S+ [\da-f]{24}$/),
    'listDocuments',
    { limit: 5 },
  ]);
  const queries = queriesOf('two', { scope: 'team-b' });
  expect(queries.listDocuments().queryKey).toEqual([...queries.listDocuments.key, {}]);
  expect(queries.listDocuments.infinite().queryKey).toEqual([...queries.key, 'listDocuments', {}, 'infinite']);
  expect(queries.key).toEqual(['brainfish', 'team-b']);
});

const keyOf = (options: object, callOptions?: object) =>
  JSON.stringify(
    queryOptionsFor(createBrainfishClient({ baseUrl, token: 'canary', ...options })).listDocuments({}, callOptions)
      .queryKey,
  );

test("a token function's key differs in each page load, and for each function while the clock stands", async () => {
  onTestFinished(() => vi.unstubAllGlobals());
  const keys = [];
  for (const timeOrigin of [1, 2]) {
    vi.resetModules();
    const { fingerprintOf } = await import('./scope.ts');
    vi.stubGlobal('performance', { timeOrigin, now: () => 0 });
    for (const token of [() => 'a', () => 'a']) keys.push(fingerprintOf([token]));
    vi.unstubAllGlobals();
  }
  expect(new Set(keys).size).toBe(4);
});

test('callers who may see different data have different keys, with no credential in them', () => {
  const keys = [
    keyOf({}),
    keyOf({ token: 'canary-2' }),
    keyOf({ token: () => 'canary' }),
    keyOf({ token: () => 'canary' }),
    keyOf({ agentKey: 'canary' }),
    keyOf({ headers: { 'x-team': 'canary' } }),
    keyOf({}, { headers: { authorization: 'Bearer canary-3' } }),
    keyOf({}, { headers: new Headers({ authorization: 'Bearer canary-4' }) }),
    keyOf({}, { extra: { query: { preview: 'true' } } }),
  ];
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.join()).not.toContain('canary');
});

test('the same credentials give the same key, and a logged client shows none', () => {
  const token = () => 'canary';
  expect(keyOf({})).toBe(keyOf({ timeoutMs: 5 }, { retry: false }));
  expect(keyOf({ token })).toBe(keyOf({ token }));
  expect(inspect(createBrainfishClient({ baseUrl, token: 'canary' }), { depth: null })).not.toContain('canary');
});

test("the caller's own signal ends a query too", async () => {
  const own = new AbortController();
  const { client } = await brainfishOn([() => own.abort('left')]);
  const { queryFn } = queryOptionsFor(client).listDocuments({}, { signal: own.signal });
  expect(await failureOf(queryFn(new AbortController()))).toBe('left');
});

test('each read has options, and no write or stream has', () => {
  const names = Object.keys({
    ...queriesOf('t'),
    ...queryOptionsFor(createOrchestrationClient({ baseUrl, token: 't' })),
  });
  expect(names).toEqual(expect.arrayContaining(['searchDocuments', 'getDocument', 'listMcpServers']));
  expect(names.filter((name) => /^(create|update|delete|generateAnswer|proxy)/.test(name))).toEqual([]);
  expect(() => queryOptionsFor({})).toThrow('takes a client');
});

test("the signal and the call's options are passed on, and only the SDK retries", async () => {
  const controller = new AbortController();
  const { client, seen } = await brainfishOn([json(500, {}), () => controller.abort('left')]);
  const { queryFn, retry } = queryOptionsFor(client).searchDocuments({ query: 'q' }, { retry: { baseDelayMs: 1 } });
  expect([await failureOf(queryFn(controller)), retry, seen.length]).toEqual(['left', false, 2]);
});

const page = (ids: string, total?: number) => ({ data: [...ids].map((id) => ({ id })), pagination: { total } });

test.each([
  [[page('ab', 5)], 2],
  [[page('ab', 2)], undefined],
  [[page('', 5)], undefined],
  [[page('ab')], 2],
  [[page('ab'), page('ab')], undefined],
])('after the pages %j at offset 0 comes %s', (pages, next) => {
  expect(queriesOf('t').listDocuments.infinite().getNextPageParam(pages.at(-1), pages, 0)).toBe(next);
});

test("a page with no list is the SDK's own error", async () => {
  const { client } = await brainfishOn([json(200, {})]);
  const { queryFn } = queryOptionsFor(client).listDocuments.infinite();
  expect(await failureOf(queryFn({ pageParam: 0 }))).toMatchObject({ name: 'ApiError' });
});
