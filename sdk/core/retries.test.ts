import * as undici from 'undici';
import { expect, test, vi } from 'vitest';
import { brainbaseOn, orchestration_id } from '../test/support/brainbase.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { drop, failureOf, hang, json, type Step, stub } from '../test/support/stub.ts';
import { NetworkError, TimeoutError } from './errors.ts';
import { requestedWaitMs } from './rate-limit.ts';
import { backoffMs } from './retry.ts';

const ok = json(200, {});
const coded = (code: string) => json(503, { detail: { code, message: 'm' } });
const create = { orchestration_id, name: 'wiki', command: 'wiki' };
const outages: [string, Step][] = [
  ['a 500', json(500, { detail: 'failed' })],
  ['a 503 with no code', json(503, { detail: 'down' })],
  ['a lost connection', drop],
  ['a time-out', hang],
];

test.each(outages)('a safe call is repeated after %s', async (_, outage) => {
  const { client, seen } = await brainbaseOn([outage, outage, ok], { timeoutMs: 500 });
  await client.updateMcpServer({ orchestration_id, name: 'wiki', is_enabled: false });
  expect(seen.map(({ body }) => body)).toEqual(Array(3).fill('{"is_enabled":false}'));
});

test.each(outages)('a create is not repeated after %s, and says that its outcome is unknown', async (_, outage) => {
  const { client, seen } = await brainbaseOn([outage, ok], { timeoutMs: 500 });
  const error = await failureOf(client.createMcpServer(create));
  expect(error).toMatchObject({ outcomeUnknown: true, message: expect.stringContaining('outcome is unknown') });
  expect(seen).toHaveLength(1);
});

test('a refused write and a failed read have a known outcome', async () => {
  const { client, close } = await brainbaseOn([coded('orchestration_secrets_unavailable'), json(400, {}), drop]);
  const errors = [
    await failureOf(client.createMcpServer(create)),
    await failureOf(client.createMcpServer(create)),
    await failureOf(client.listAgents()),
  ];
  await close();
  errors.push(await failureOf(client.createMcpServer(create)));
  expect(errors.map(({ outcomeUnknown }) => outcomeUnknown)).toEqual([false, false, false, false]);
  expect(errors[3]).toBeInstanceOf(NetworkError);
});

test('a write stays in doubt when an earlier attempt may have landed', async () => {
  const { client } = await brainbaseOn([drop, json(404, { detail: 'MCP server not found' })]);
  await expect(client.updateMcpServer({ orchestration_id, name: 'a' })).rejects.toMatchObject({ outcomeUnknown: true });
});

test('a 429 is repeated even for a create', async () => {
  const { client, seen } = await brainbaseOn([json(429, {}, { 'retry-after': '0' }), ok]);
  await client.createMcpServer(create);
  expect(seen).toHaveLength(2);
});

test.each([
  ['orchestration_mcp_servers_disabled', 1],
  ['orchestration_secrets_unavailable', 3],
])('%s is sent %i time(s)', async (code, times) => {
  const { client, seen } = await brainbaseOn([coded(code)]);
  await expect(client.updateMcpServer({ orchestration_id, name: 'a' })).rejects.toMatchObject({ code });
  expect(seen).toHaveLength(times);
});

test.each([
  [{ retry: false }, {}, 1],
  [{}, { retry: false }, 1],
  [{ retry: { attempts: 2, baseDelayMs: 1 } }, {}, 2],
  [{}, { retry: { attempts: 5 } }, 5],
  [{ retry: false }, { retry: { attempts: 2, baseDelayMs: 1 } }, 2],
] as const)('client %j and call %j send %i request(s)', async (perClient, perCall, times) => {
  const { client, seen } = await brainbaseOn([json(500, {})], perClient);
  await failureOf(client.listAgents({}, perCall));
  expect(seen).toHaveLength(times);
});

test('a call can lift or set the time-out', async () => {
  const slow: Step = (response, request) => setTimeout(ok, 100, response, request);
  const { client } = await brainbaseOn([slow], { timeoutMs: 10, retry: false });
  await expect(client.listAgents()).rejects.toBeInstanceOf(TimeoutError);
  await expect(client.listAgents({}, { timeoutMs: false })).resolves.toEqual({});
  await expect(client.listAgents({}, { timeoutMs: Number.POSITIVE_INFINITY })).resolves.toEqual({});
});

test('a wait past the maximum throws the error, and an abort ends a wait', async () => {
  const controller = new AbortController();
  const busy = (seconds: string) => json(429, {}, { 'retry-after': seconds });
  const { client, seen } = await brainbaseOn([busy('3600'), busy('80')]);
  await expect(client.listAgents()).rejects.toMatchObject({ status: 429 });
  const waiting = failureOf(client.listAgents({}, { signal: controller.signal }));
  await expect.poll(() => seen.length).toBe(2);
  controller.abort();
  expect(await waiting).toMatchObject({ name: 'AbortError' });
  expect(seen).toHaveLength(2);
});

const settings = { attempts: 9, baseDelayMs: 1000, maxWaitMs: 90_000, timeoutMs: 0 };
const delayAfter = (status: number, headers: HeadersInit, attempt = 1) =>
  requestedWaitMs({ status, headers: new Headers(headers) }) ?? backoffMs(attempt, settings);

test('the server names the wait, by its own clock', () => {
  const date = 'Mon, 01 Jan 2001 00:00:00 GMT';
  const reset = String(Date.parse(date) / 1000 + 42);
  expect(delayAfter(503, { 'retry-after': '7' })).toBe(7000);
  expect(delayAfter(503, { date, 'retry-after': 'Mon, 01 Jan 2001 00:00:09 GMT' })).toBe(9000);
  expect(delayAfter(429, { date, 'x-ratelimit-reset': reset })).toBe(42_000);
  expect(delayAfter(429, { date, 'x-ratelimit-reset': reset, 'retry-after': '3' })).toBe(3000);
  expect(delayAfter(500, { date, 'x-ratelimit-reset': reset })).toBeLessThanOrEqual(1250);
});

test.each([1, 2, 3])('otherwise the wait after attempt %i doubles, with jitter', (attempt) => {
  const shares = Array.from({ length: 50 }, () => delayAfter(500, {}, attempt) / (1000 * 2 ** (attempt - 1)));
  expect(shares.every((share) => share >= 0.75 && share <= 1.25)).toBe(true);
  expect(new Set(shares).size).toBeGreaterThan(1);
});

test.each(['-1', 'soon', '1e400', '1.2.3', '', 'Mon, 01 Jan 2001 00:00:00 GMT'])(
  'a Retry-After of %j names no wait, so the SDK backs off',
  (value) => expect(requestedWaitMs({ status: 429, headers: new Headers({ 'retry-after': value }) })).toBeUndefined(),
);

const date = 'Mon, 01 Jan 2001 00:00:00 GMT';

test.each([
  [{ 'retry-after': '3' }, { RETRIES: '3' }],
  [{ date, 'retry-after': 'Mon, 01 Jan 2001 00:00:03 GMT' }, { YEAR: '2001' }],
  [{ date, 'x-ratelimit-reset': '978307203' }, { PIN: '8307' }],
])('the wait in %j is kept, although the call writes %j', async (headers, env) => {
  const controller = new AbortController();
  const retries = [];
  const onRetry = (event) => retries.push(event) && controller.abort();
  const { client } = await brainbaseOn([json(429, {}, headers)], { onRetry });
  await failureOf(client.createMcpServer({ ...create, env }, { signal: controller.signal }));
  expect(retries).toMatchObject([{ delayMs: 3000 }]);
  expect(Object.fromEntries(retries[0].error.headers)).toMatchObject(headers);
});

test('masking hides neither a code that is never retried, nor a refused connection', async () => {
  const { client, seen, close } = await brainbaseOn([coded('orchestration_mcp_servers_disabled')]);
  await failureOf(client.updateMcpServer({ orchestration_id, name: 'a', env: { MODE: 'disabled' } }));
  expect(seen).toHaveLength(1);
  await close();
  await failureOf(client.listAgents());
  const error = await failureOf(client.createMcpServer({ ...create, env: { ON: 'ECONNREFUSED' } }));
  expect(error).toMatchObject({ name: 'NetworkError', outcomeUnknown: false });
});

test('a write that times out while its token is fetched was never sent', async () => {
  const { client, seen } = await brainbaseOn([ok], { token: () => new Promise(() => {}), timeoutMs: 10 });
  expect(await failureOf(client.createMcpServer(create))).toMatchObject({
    name: 'TimeoutError',
    outcomeUnknown: false,
  });
  expect(seen).toEqual([]);
});

test("another client's error from a token function is not retried as this call's own", async () => {
  let asked = 0;
  const theirs = new NetworkError('the token service is down');
  const { client } = await brainbaseOn([ok], { token: () => Promise.reject(++asked && theirs) });
  expect(await failureOf(client.createMcpServer(create))).toBe(theirs);
  expect([asked, theirs.outcomeUnknown]).toEqual([1, false]);
});

test.each(outages)('a question is not asked again after %s, since each one is stored', async (_, outage) => {
  const { client, seen } = await brainfishOn([outage], { timeoutMs: 500, retry: { baseDelayMs: 1 } });
  await failureOf(client.generateAnswer({ query: 'first' }).next());
  await failureOf(client.generateUserAnswer({ query: 'second', stream: false }));
  await expect.poll(() => seen.map(({ body }) => JSON.parse(body).query)).toEqual(['first', 'second']);
});

test('a question that was turned away is asked again', async () => {
  const { client, seen } = await brainfishOn([json(429, {}, { 'retry-after': '0' }), ok]);
  await client.generateUserAnswer({ query: 'q', stream: false });
  expect(seen).toHaveLength(2);
});

test.each([
  ['Sat Jan  2 07:00:07 2027', 'Sat, 02 Jan 2027 07:00:00 GMT'],
  ['Sat, 02 Jan 2027 07:00:07 GMT', 'Sat Jan  2 07:00:00 2027'],
  ['Saturday, 02-Jan-27 07:00:07 GMT', 'Sat, 02 Jan 2027 07:00:00 GMT'],
  ['2027-01-02T07:00:07', 'Sat, 02 Jan 2027 07:00:00 GMT'],
  ['2027-01-02T09:00:07+02:00', 'Sat, 02 Jan 2027 07:00:00 GMT'],
  ['Sat, 02 Jan 2027 08:00:07 +0100', 'Sat, 02 Jan 2027 07:00:00 GMT'],
])('Retry-After %s at %s is 7 seconds, in any time zone', (retryAfter, date) => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(new Date(0).getHours()).toBe(9);
  expect(requestedWaitMs({ status: 429, headers: new Headers({ 'retry-after': retryAfter, date }) })).toBe(7000);
});

test('a host with two addresses and no server names the refusal and the port, and a create is tried again', async () => {
  const { baseUrl, close } = await stub();
  await close();
  const { port } = new URL(baseUrl);
  const loopbacks = [
    { address: '::1', family: 6 },
    { address: '127.0.0.1', family: 4 },
  ];
  const dispatcher = new undici.Agent({
    connect: { autoSelectFamily: true, lookup: (_, __, done) => done(null, loopbacks) },
  });
  const retries = [];
  const { client } = await brainbaseOn([], {
    baseUrl: `http://localhost:${port}`,
    fetch: undici.fetch,
    Request: undici.Request,
    fetchOptions: { dispatcher },
    onRetry: (event) => retries.push(event),
  });
  const error = await failureOf(client.createMcpServer(create));
  expect(error.message).toContain(`::1:${port}`);
  expect(error.message).toContain(`ECONNREFUSED 127.0.0.1:${port}`);
  expect([error.outcomeUnknown, retries.length]).toEqual([false, 2]);
});
