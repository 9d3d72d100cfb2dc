import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectAnswer, createBrainfishClient, NetworkError, TimeoutError } from '../index.ts';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, json, type Step } from '../test/support/stub.ts';
import { checkResponses } from '../validate/index.ts';

const headers = { 'content-type': 'text/event-stream' };
const data = (event: object) => `data: ${JSON.stringify(event)}\n\n`;
const start = data({ type: 'start', id: 'a', conversationId: 'c1' });
const content = (text: string) => data({ type: 'content', content: text });
const end = data({ type: 'end', id: 'a', conversationId: 'c1', complete: true });
const streaming =
  (text: string): Step =>
  (response) =>
    response.writeHead(200, headers).end(text);
const ask = { query: 'q' };

test('chunks may be split anywhere, with any line end, comments and unknown types', async () => {
  const text = `\ufeff: hello\n\n${start}${data({ type: 'mystery', content: 'no' })}${data({ type: 'progress', content: 'no' })}${content('Grüße, 世界 ')}data:\n\nevent: ping\ndata: alive\n\nevent: message\nid: 7\ndata:{"type": "content",\n: between\ndata: "content": "🐟"}\n\n${end}`;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('\n', '\r\n', '\r'), fc.array(fc.nat(400)), async (lineEnd, cuts) => {
      const bytes = Buffer.from(text.replaceAll('\n', lineEnd));
      const edges = [0, ...cuts.sort((a, b) => a - b), 1000];
      const chunks = edges.slice(1).map((edge, index) => bytes.subarray(edges[index], edge));
      // A socket would join the chunks again.
      const fetch = async () => new Response(ReadableStream.from(chunks), { headers });
      const client = createBrainfishClient({ token: 't', agentKey: 'k', baseUrl: 'http://127.0.0.1:1', fetch });
      expect(await collectAnswer(client.generateAnswer(ask))).toEqual({
        answer: 'Grüße, 世界 🐟',
        conversationId: 'c1',
        citations: [],
      });
    }),
    { seed: 3 },
  );
});

test("the vendor's other event names are read too", async () => {
  const events = [
    { type: 'conversation-id', conversationId: 'c2' },
    { type: 'answer-text-chunk', content: 'Yes.' },
    { type: 'citations', citations: [{ title: 'FAQ' }] },
    { type: 'end' },
  ];
  const { client } = await brainfishOn([streaming(events.map(data).join('').trimEnd())]);
  expect(await collectAnswer(client.generateAnswer(ask))).toEqual({
    answer: 'Yes.',
    conversationId: 'c2',
    citations: [{ title: 'FAQ' }],
  });
});

const secondForm =
  data({ type: 'conversation-id', conversationId: 'c2' }) + data({ type: 'answer-text-chunk', content: 'Yes.' });

test('the form that has no end is whole when the response closes, and is given one', async () => {
  const { client } = await brainfishOn([streaming(secondForm)]);
  const events = [];
  await collectAnswer(client.generateUserAnswer(ask), (event) => events.push(event));
  expect(events).toEqual([
    { type: 'start', conversationId: 'c2' },
    { type: 'content', content: 'Yes.' },
    { type: 'end', conversationId: 'c2', complete: true },
  ]);
});

test('stream: false gives the JSON, and asks for it', async () => {
  const body = { data: { conversationId: 'c1', query: 'q', answer: 'Yes.', citations: [], handoff: false } };
  const { client, seen } = await brainfishOn([json(200, body)]);
  expect(await client.generateUserAnswer({ ...ask, stream: false })).toEqual(body);
  expect(seen[0].headers.accept).toBe('application/json');
  expect(seen[0].headers).not.toHaveProperty('agent-key');
});

test.each<[string, Step]>([
  [
    'has no end, and is cut off',
    (response) => response.writeHead(200, headers).write(secondForm, () => response.destroy()),
  ],
  ['has no end, and closes inside an event', streaming(`${secondForm}data: {"type":"answer-te`)],
  ['opens with start, and goes on in the other form', streaming(start + secondForm)],
  ['ends early', streaming(start + content('Half'))],
  ['is empty', streaming('')],
  ['ends inside an event', streaming(start + end.slice(0, 20))],
  ['has a broken event', streaming(`${start}data: {"type":"cont\n\n${end}`)],
  ['admits that it is incomplete', streaming(start + data({ type: 'end', complete: false }))],
  ['is cut off', (response) => response.writeHead(200, headers).write(start, () => response.destroy())],
])('a stream that %s is an error, and is not asked for again', async (_, step) => {
  const { client, seen } = await brainfishOn([step]);
  await expect(collectAnswer(client.generateAnswer(ask))).rejects.toBeInstanceOf(NetworkError);
  expect(seen).toHaveLength(1);
});

test('a refusal and a 200 that is no stream are API errors', async () => {
  const { client } = await brainfishOn([json(404, { error: 'not_found', requestId: 'r1' }), json(200, {})]);
  await expect(client.generateAnswer(ask).next()).rejects.toMatchObject({ code: 'not_found', requestId: 'r1' });
  await expect(client.generateAnswer(ask).next()).rejects.toMatchObject({ name: 'ApiError', status: 200 });
});

test.each(['leaving the loop', 'an abort', 'a silence'])('%s closes the connection', async (how) => {
  let closed: Promise<unknown> | undefined;
  const { client } = await brainfishOn([
    (response) => {
      closed = once(response, 'close');
      response.writeHead(200, headers).write(start);
    },
  ]);
  const controller = new AbortController();
  const events = client.generateAnswer(ask, { signal: controller.signal, timeoutMs: 500, retry: false });
  expect((await events.next()).value).toMatchObject({ type: 'start' });
  if (how === 'an abort') controller.abort();
  if (how === 'leaving the loop') await events.return();
  else await expect(events.next()).rejects.toBeInstanceOf(how === 'an abort' ? DOMException : TimeoutError);
  await closed;
});

test('the agent key goes only where it is needed, and only the server says whether follow-ups need it', async () => {
  const keyed = await brainfishOn([json(200, {})]);
  await keyed.client.generateFollowUps({ conversationId: 'c' });
  await keyed.client.validateToken();
  expect(keyed.seen.map((request) => request.headers['agent-key'])).toEqual(['agent_x', undefined]);

  const { client, seen } = await brainfishOn([json(200, {})], { agentKey: undefined });
  await expect(client.generateAnswer(ask).next()).rejects.toThrow("generateAnswer needs the client's agentKey option");
  expect(seen).toEqual([]);
  await client.generateFollowUps({ conversationId: 'c' });
  expect(seen[0].headers).not.toHaveProperty('agent-key');
});

test.each([
  data({ type: 'error', message: 'The model is overloaded' }),
  data({ type: 'error', error: 'The model is overloaded' }),
  data({ type: 'error', error: { message: 'The model is overloaded' } }),
  data({ type: 'error', content: 'The model is overloaded' }),
  data({ error: 'internal_error', message: 'The model is overloaded' }),
  'event: error\ndata: The model is overloaded\n\n',
])("the event %j is an error, with the server's message", async (failure) => {
  const { client, seen } = await brainfishOn([streaming(start + failure + end)]);
  await expect(collectAnswer(client.generateAnswer(ask))).rejects.toMatchObject({
    name: 'ApiError',
    message: 'generateAnswer answered 200: the stream reports an error: The model is overloaded',
  });
  expect(seen).toHaveLength(1);
});

test('an error event shows no credential', async () => {
  const { client } = await brainfishOn([streaming(data({ type: 'error', message: 'agent_x and bf_api_x are bad' }))]);
  const error = await failureOf(collectAnswer(client.generateAnswer(ask)));
  expect(error.message + JSON.stringify(error)).not.toMatch(/agent_x|bf_api_x/);
});

test.each([
  { type: 'content', content: { text: 'a' } },
  { type: 'citations', citations: 7 },
])('the event %j is an error, and no part of an answer', async (event) => {
  const { client } = await brainfishOn([streaming(start + data(event) + end)]);
  await expect(collectAnswer(client.generateAnswer(ask))).rejects.toBeInstanceOf(NetworkError);
});

test('keep-alives do not hold a call for ever', async () => {
  const { client } = await brainfishOn([
    (response) => {
      response.writeHead(200, headers);
      const timer = setInterval(() => response.write(': alive\n\n'), 10);
      response.on('close', () => clearInterval(timer));
    },
  ]);
  await expect(client.generateAnswer(ask, { timeoutMs: 150 }).next()).rejects.toBeInstanceOf(TimeoutError);
});

const delta = data({ type: 'delta', text: 'Yes, bf_api_x.' });

test.each([
  ['a content event with another field', start + data({ type: 'content', text: 'Yes.' }) + end, 'content'],
  [
    'one such event among good ones',
    start + content('Yes') + data({ type: 'content', delta: { text: '!' } }) + end,
    'content',
  ],
  [
    'a null content beside another field',
    start + data({ type: 'content', content: null, text: 'Yes.' }) + end,
    'content',
  ],
  [
    'an empty content beside another field',
    start + data({ type: 'content', content: '', text: 'Yes.' }) + end,
    'content',
  ],
  ['the second form with another field', data({ type: 'answer-text-chunk', chunk: 'Yes.' }), 'content'],
  ['the whole answer in its end', start + data({ type: 'end', answer: 'Yes.' }), 'content'],
  ['unknown events', start + delta + delta + end, 'type'],
  ['unknown events and white space', `${start + delta + content('\n')}${end}`, 'type'],
  ['unknown events in the second form', data({ type: 'conversation-id', conversationId: 'c' }) + delta, 'type'],
  ['nothing but unknown events', delta, 'type'],
  ['events with no type', `${start}event: content\n${data({ content: 'Yes.' })}${end}`, 'type'],
  ['bare text', `${start}data: Yes.\n\n${end}`, 'body'],
])('%s is drift and an error, with or without validate', async (_, text, field) => {
  const drifts = [];
  for (const validate of [undefined, checkResponses(), checkResponses({ onDrift: (drift) => drifts.push(drift) })]) {
    const { client } = await brainfishOn([streaming(text)], { validate });
    const types = [];
    const error = await failureOf(collectAnswer(client.generateAnswer(ask), ({ type }) => types.push(type)));
    expect(error).toMatchObject({
      name: 'ApiError',
      drift: [{ field }],
      message: expect.stringContaining('cannot be read'),
    });
    expect(types).not.toContain('end');
    expect(JSON.stringify(error)).not.toContain('bf_api_x');
  }
  expect(drifts).toMatchObject([{ operation: 'generateAnswer', differences: [{ field }] }]);
  expect(JSON.stringify(drifts)).not.toContain('Yes');
});

test.each([
  ['', data({ type: 'progress', content: 'Searching' }) + content('') + data({ type: 'content', id: 'a', index: 0 })],
  ['', `${data({ type: 'ping' })}event: heartbeat\ndata: {}\n\ndata:\n\ndata: [DONE]\n\n: alive\n\n`],
  [
    'Yes.',
    data({ type: 'content', role: 'assistant', message_id: 'm', createdAt: 'now', metadata: {} }) + content('Yes.'),
  ],
  ['Yes.', delta + data({ type: 'content', content: 'Yes.', model: 'm' }) + data({ type: 'usage', tokens: 3 })],
])('the answer %j is no drift when nothing of it is lost (%#)', async (answer, text) => {
  const { client } = await brainfishOn([streaming(start + text + end)], { validate: checkResponses() });
  expect(await collectAnswer(client.generateAnswer(ask))).toMatchObject({ answer });
});
