import { expect, test } from 'vitest';
import { brainfishOn } from '../test/support/brainfish.ts';
import { failureOf, json, type Step } from '../test/support/stub.ts';

/** 25 requests a window, on a clock that is a day behind ours. */
function limiter({ seconds = 1, retryAfter = false, onlyOn429 = false } = {}) {
  const state = { reset: 0, used: 0, refused: 0 };
  const step: Step = (response, request) => {
    const now = Date.now() - 86_400_000;
    if (now >= state.reset * 1000) Object.assign(state, { reset: Math.ceil(now / 1000) + seconds, used: 0 });
    const refused = ++state.used > 25;
    state.refused += Number(refused);
    const headers = {
      date: new Date(now).toUTCString(),
      ...((refused || !onlyOn429) && {
        'x-ratelimit-limit': 25,
        'x-ratelimit-remaining': Math.max(25 - state.used, 0),
        'x-ratelimit-reset': state.reset,
      }),
      ...(refused && retryAfter && { 'retry-after': Math.ceil(state.reset - now / 1000) }),
    };
    json(
      refused ? 429 : 200,
      refused ? { error: 'rate_limit_exceeded', message: 'm' } : {},
      headers,
    )(response, request);
  };
  return { state, step };
}

const times = <Result>(count: number, call: () => Result) => Array.from({ length: count }, call);

test('60 parallel calls meet no 429, and waiting is not timed', async () => {
  const { state, step } = limiter();
  const { client, seen } = await brainfishOn([step], { retry: false, timeoutMs: 1900 });
  await Promise.all(times(60, () => client.validateToken()));
  expect([seen.length, state.refused]).toEqual([60, 0]);
});

test('a loop meets none either', async () => {
  const { state, step } = limiter();
  const { client } = await brainfishOn([step], { retry: false });
  for (let call = 0; call < 30; call++) await client.validateToken();
  expect(state.refused).toBe(0);
});

test('when only a 429 has the headers, parallel calls still all finish', async () => {
  const { client } = await brainfishOn([limiter({ onlyOn429: true }).step], { retry: { attempts: 2 } });
  expect(await Promise.all(times(60, () => client.validateToken()))).toHaveLength(60);
});

test.each([true, false])('unpaced, the 26th call waits for the reset (Retry-After: %s)', async (retryAfter) => {
  const { state, step } = limiter({ retryAfter });
  const { client } = await brainfishOn([step], { pacing: false, retry: { baseDelayMs: 1 } });
  await Promise.all(times(26, () => client.validateToken()));
  expect(state.refused).toBe(1);
});

test('a call that is aborted as it waits rejects and sends nothing more', async () => {
  const { client, seen } = await brainfishOn([limiter({ seconds: 80 }).step]);
  await Promise.all(times(25, () => client.validateToken()));
  const controller = new AbortController();
  const waiting = times(2, () => failureOf(client.validateToken({}, { signal: controller.signal })));
  await expect.poll(() => seen.length).toBe(26);
  controller.abort();
  expect(await Promise.all(waiting)).toEqual(times(2, () => controller.signal.reason));
  expect(seen).toHaveLength(26);
});

test('past the maximum wait, the 429 is thrown, with no need for a requestId', async () => {
  const { client } = await brainfishOn([limiter({ seconds: 3600 }).step]);
  const outcomes = await Promise.allSettled(times(28, () => client.validateToken()));
  const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason : []));
  expect(errors).toMatchObject(times(3, () => ({ code: 'rate_limit_exceeded', requestId: undefined })));
});

test('a server that always refuses is given three attempts', async () => {
  const { client, seen } = await brainfishOn([json(429, {}, { 'retry-after': '0' })]);
  expect(await failureOf(client.validateToken())).toMatchObject({ status: 429 });
  expect(seen).toHaveLength(3);
});

test.each([
  { 'retry-after': '0' },
  { 'retry-after': '0.05' },
  { 'retry-after': '0.05', 'x-ratelimit-limit': '25', 'x-ratelimit-remaining': '0' },
])('a call that always gets 429 with %j has three attempts, beside a poll that works', async (headers) => {
  const { client, seen } = await brainfishOn([
    (response, request) => (request.method === 'GET' ? json(429, {}, headers) : json(200, {}))(response, request),
  ]);
  let error: unknown;
  const refused = failureOf(client.listCollections()).then((thrown) => (error = thrown));
  while (!error) await client.validateToken();
  expect(await refused).toMatchObject({ status: 429 });
  expect(seen.filter(({ method }) => method === 'GET')).toHaveLength(3);
});

test("queueing behind the client's own calls spends no attempt, until maxWaitMs has gone", async () => {
  const spent = json(429, {}, { 'retry-after': '0.2', 'x-ratelimit-limit': '1' });
  let tokensAskedFor = 0;
  // Before each attempt, another call of this client takes the window. That call asks for a token too.
  async function takeWindowFirst() {
    if (tokensAskedFor++ % 2 === 0) await client.validateToken({}, { pacing: false });
    return 'bf_api_x';
  }
  const { client, seen } = await brainfishOn(
    [(response, request) => (request.method === 'GET' ? spent : json(200, {}))(response, request)],
    { token: takeWindowFirst },
  );
  await failureOf(client.listCollections({}, { retry: { attempts: 2, maxWaitMs: 500 } }));
  // Two waits of 200 ms fit, and then the two attempts count.
  expect(seen.filter(({ method }) => method === 'GET')).toHaveLength(4);
});

test('pacing: false on one call neither queues nor waits out the 429', async () => {
  const { client, seen } = await brainfishOn([limiter({ seconds: 80 }).step]);
  await Promise.all(times(25, () => client.validateToken()));
  const error = await failureOf(client.searchDocuments({ query: 'q' }, { pacing: false }));
  expect([error.code, seen.length]).toEqual(['rate_limit_exceeded', 26]);
});

test('a wait for the window is announced, with its length', async () => {
  const waits = [];
  const controller = new AbortController();
  const onWait = (event) => waits.push(event) && controller.abort();
  const { client } = await brainfishOn([limiter({ seconds: 41 }).step], { onWait });
  await Promise.all(times(25, () => client.validateToken()));
  await failureOf(client.listCollections({}, { signal: controller.signal }));
  expect(waits).toMatchObject([{ operation: 'listCollections', attempt: 2, reason: 'pacing' }]);
  expect(waits[0].delayMs).toBeGreaterThan(30_000);
});
