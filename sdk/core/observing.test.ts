import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { collectAnswer } from '../index.ts';
import { brainbaseOn, orchestration_id } from '../test/support/brainbase.ts';
import { drop, failureOf, json, type Step } from '../test/support/stub.ts';

const hookNames = ['onRequest', 'onResponse', 'onRetry', 'onWait'];
const hooks = (hookFor: (name: string) => unknown) =>
  Object.fromEntries(hookNames.map((name) => [name, hookFor(name)]));

test('withResponse gives the response, the request id and the rate limit, for a call and for a stream', async () => {
  const { brainfish, requests } = await sandbox({ rateLimit: 25 });
  const call = brainfish.listDocuments({ limit: 1 });
  const { data, response, requestId, rateLimit } = await call.withResponse();
  expect([data, response.status]).toEqual([await call, 200]);
  expect(requestId).toEqual(expect.stringMatching(/\w/));
  expect(requestId).toBe(response.headers.get('x-request-id'));
  expect(rateLimit).toEqual({ limit: 25, remaining: 24, resetAt: expect.any(Date) });

  const stream = await brainfish.generateAnswer({ query: 'reset my password' }).withResponse();
  expect(stream.rateLimit?.remaining).toBe(23);
  expect((await collectAnswer(stream.data)).answer).toContain('Forgot password');
  expect(await requests()).toHaveLength(2);
});

test('withResponse has nothing made up for a bare 204, and rejects as the call does', async () => {
  const { client } = await brainbaseOn([(response) => response.writeHead(204).end(), json(404, {})]);
  const remove = () => client.deleteMcpServer({ orchestration_id, name: 'a' }).withResponse();
  expect(await remove()).toEqual({ data: undefined, response: expect.any(Response) });
  expect(await failureOf(remove())).toMatchObject({ status: 404 });
});

test('the hooks tell the story of a call', async () => {
  const story = [];
  const steps = [
    json(429, {}, { 'retry-after': '0.01' }),
    json(500, {}),
    drop,
    json(200, {}, { 'x-request-id': 'r4' }),
  ];
  const { client, baseUrl } = await brainbaseOn(
    steps,
    hooks((name) => (event) => story.push({ name, ...event })),
  );
  await client.listAgents({}, { retry: { attempts: 4 } });
  expect(story.map(({ name, attempt, reason }) => `${name} ${attempt} ${reason}`)).toEqual([
    ...['onRequest 1 first', 'onResponse 1 first', 'onRetry 1 rate-limit', 'onWait 2 retry-after'],
    ...['onRequest 2 rate-limit', 'onResponse 2 rate-limit', 'onRetry 2 server-error', 'onWait 3 backoff'],
    ...['onRequest 3 server-error', 'onRetry 3 network', 'onWait 4 backoff'],
    ...['onRequest 4 network', 'onResponse 4 network'],
  ]);
  expect(story.every(({ operation }) => operation === 'listAgents')).toBe(true);
  expect(story[2]).toMatchObject({ delayMs: 10, error: { status: 429 } });
  expect(story.at(-1)).toMatchObject({ method: 'GET', url: `${baseUrl}/v2/agents`, status: 200, requestId: 'r4' });
});

test('no event holds a credential or a write-only value, even when the server echoes them', async () => {
  const events = [];
  const echo: Step = (response, { body, headers }) =>
    response.writeHead(500, { 'x-request-id': headers.authorization }).end(body + headers.authorization);
  const { client } = await brainbaseOn(
    [echo],
    hooks(() => (event) => events.push(event)),
  );
  await failureOf(client.updateMcpServer({ orchestration_id, name: 'a', env: { K: 'canary' } }));
  expect(events).toHaveLength(10);
  expect(inspect(events, { depth: null, showHidden: true })).not.toMatch(/canary|very_secret/);
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', async () => JSON.parse('{')],
  ['never settles', () => new Promise(() => {})],
])('a hook that %s changes nothing', async (_, hook) => {
  const { client, seen } = await brainbaseOn(
    [json(500, {}), json(200, { items: [] })],
    hooks(() => hook),
  );
  expect([await client.listAgents(), seen.length]).toEqual([{ items: [] }, 2]);
});

test('calls that share a signal put one listener on it', async () => {
  const { signal } = new AbortController();
  const { client } = await brainbaseOn([json(200, {})]);
  await Promise.all(Array.from({ length: 20 }, () => client.listAgents({}, { signal })));
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
});
