import { once } from 'node:events';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { expect, test, vi } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { answerResponse, collectAnswer, isBrainfishError, readAnswer } from '../index.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { drop, failureOf, hang, json, type Step, stub } from '../test/support/stub.ts';

const ask = { query: 'How do I reset my password?' };
const headers = { 'content-type': 'text/event-stream' };
const data = (event: object) => `data: ${JSON.stringify(event)}\n\n`;
const start = data({ type: 'start', conversationId: 'c1' });

/** An app's server, whose one route is this handler. It gives the page's `fetch` of that route. */
async function appWith(handler: () => Response) {
  const { baseUrl } = await stub(async (response) => {
    const { status, headers: own, body } = handler();
    response.writeHead(status, Object.fromEntries(own)).flushHeaders();
    await pipeline(Readable.fromWeb(body), response).catch(() => {});
  });
  return (init?: RequestInit) => fetch(baseUrl, init);
}

async function eventsOf(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

test('the page gets the events that the server got', async () => {
  const { brainfish } = await sandbox();
  const onServer = [];
  async function* recorded() {
    for await (const event of brainfish.generateAnswer(ask)) yield onServer[onServer.push(event) - 1];
  }
  const response = await (await appWith(() => answerResponse(recorded())))();
  expect(response.headers.get('cache-control')).toBe('no-store, no-transform');
  const onPage = await eventsOf(readAnswer(response));
  expect(onPage).toEqual(onServer);
  expect((await collectAnswer(onPage)).answer).toContain('Forgot password');
});

test('any text arrives as it was, however the bytes are split', async () => {
  const content = 'Grüße 🐟\r\n\ndata: {"type":"end"}\n\n\u2028';
  const bytes = await answerResponse(Readable.from([{ type: 'content', content }, { type: 'end' }])).arrayBuffer();
  const body = ReadableStream.from(Array.from(new Uint8Array(bytes), (byte) => Uint8Array.of(byte)));
  expect((await collectAnswer(readAnswer(new Response(body, { headers })))).answer).toBe(content);
});

const echo = { error: 'rate_limit_exceeded', message: 'bf_api_x and agent_x are spent', requestId: 'r1' };

test("a refusal is the same ApiError on the page, with the server's wait", async () => {
  const { client } = await brainfishOn([json(429, echo, { 'retry-after': '7' })], { retry: false });
  const error = await failureOf(eventsOf(readAnswer(answerResponse(client.generateAnswer(ask)))));
  expect(isBrainfishError(error, 'generateAnswer')).toBe(true);
  expect(error).toMatchObject({ status: 429, code: 'rate_limit_exceeded', requestId: 'r1' });
  expect(error.message).toContain('[redacted] and [redacted] are spent');
  expect([...error.headers]).toEqual([['retry-after', '7']]);
});

const failingWith = (message: string) => () => Promise.reject(new Error(message));

test.each<[string, Step, object, string]>([
  ['a refusal', json(429, echo, { 'set-cookie': 'sid=canary' }), {}, 'ApiError'],
  [
    'an error event',
    (response) => response.writeHead(200, headers).end(start + data({ type: 'error', ...echo })),
    {},
    'ApiError',
  ],
  ['a lost connection', drop, {}, 'NetworkError'],
  ['a refused connection', drop, { fetch: failingWith('fetch failed: ECONNREFUSED 127.0.0.1') }, 'NetworkError'],
  ['a cut', (response) => response.writeHead(200, headers).write(start, () => response.destroy()), {}, 'NetworkError'],
  ['a time-out', hang, { timeoutMs: 20 }, 'TimeoutError'],
  ["a token function's error", hang, { token: failingWith('the vault refused canary') }, 'ApiError'],
  ["the host's own error", hang, { fetch: failingWith('bf_api_x is blocked') }, 'ApiError'],
  ['a missing agent key', hang, { agentKey: undefined }, 'ApiError'],
])('%s is an error on the page, with no secret or address, and onError hears of it', async (_, step, options, name) => {
  const { client } = await brainfishOn([step], { retry: false, ...options });
  const onError = vi.fn();
  const response = await (await appWith(() => answerResponse(client.generateAnswer(ask), { onError })))();
  expect(await response.clone().text()).not.toMatch(/bf_api_x|agent_x|canary|127\.0/);
  expect(await failureOf(eventsOf(readAnswer(response)))).toMatchObject({ name });
  expect(onError.mock.calls).toEqual([[expect.any(Error)]]);
});

test.each<[string, Step, object]>([
  [
    'is cut',
    (response) => response.writeHead(200, headers).write(start, () => response.destroy()),
    { name: 'NetworkError' },
  ],
  ['closes early', (response) => response.writeHead(200, headers).end(start), { name: 'NetworkError' }],
  ['is garbled', (response) => response.writeHead(200, headers).end('data: {"ty\n\n'), { name: 'NetworkError' }],
  ['refuses', json(401, { error: 'Sign in' }), { status: 401, message: "The answer's route answered 401: Sign in" }],
  ['has no body', (response) => response.writeHead(204).end(), { name: 'ApiError', status: 204 }],
  ['gives a page', (response) => response.end('<html>'), { name: 'ApiError', status: 200, body: '<html>' }],
])('a route that %s is an error on the page', async (_, step, expected) => {
  const response = await fetch((await stub(step)).baseUrl);
  expect(await failureOf(eventsOf(readAnswer(response)))).toMatchObject(expected);
});

test.each([
  ['aborts before the upstream headers', undefined, 'abort'],
  ['aborts in a silence', start, 'abort'],
  ['leaves the loop in a silence', start, 'return'],
])('a page that %s ends the upstream call', async (_, opening, how) => {
  let closed: Promise<unknown> | undefined;
  const upstream: Step = (response) => {
    closed = once(response, 'close');
    if (opening) response.writeHead(200, headers).write(opening);
  };
  const { client, seen } = await brainfishOn([upstream], { timeoutMs: false });
  const onError = vi.fn();
  const controller = new AbortController();
  const route = await appWith(() => answerResponse(client.generateAnswer(ask), { onError }));
  const events = readAnswer(await route({ signal: controller.signal }));
  await expect.poll(() => seen.length).toBe(1);
  if (opening) await events.next();
  if (how === 'return') await events.return();
  else {
    const reading = failureOf(events.next());
    controller.abort();
    expect(await reading).toBe(controller.signal.reason);
  }
  await closed;
  expect(onError).not.toHaveBeenCalled();
});

test('a page that closes while the question waits for the rate limit ends the wait', async () => {
  const onWait = vi.fn();
  const { client, seen } = await brainfishOn([json(429, {}, { 'retry-after': '80' })], { onWait });
  const { body } = answerResponse(client.generateAnswer(ask));
  await expect.poll(() => onWait.mock.calls.length).toBe(1);
  await body.cancel();
  expect(seen).toHaveLength(1);
});

test('the wrong argument is named', async () => {
  expect(() => answerResponse(Promise.resolve({}))).toThrow('answerResponse takes the events of a streamed answer');
  expect(() => answerResponse(Readable.from([]), { onerror() {} })).toThrow('Did you mean onError?');
  await expect(readAnswer(Promise.resolve(new Response())).next()).rejects.toThrow('readAnswer takes a Response');
});
