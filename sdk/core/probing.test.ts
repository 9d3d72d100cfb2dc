import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { createBrainfishClient } from '../index.ts';
import { failureOf } from '../test/support/stub.ts';

afterEach(() => vi.useRealTimers());

const limit = 25;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const times = <Result>(count: number, call: () => Result) => Array.from({ length: count }, call);

/** A server with a window of a minute, on a simulated clock, behind a cache that keeps each `force-cache` success. */
function simulation({ latencies = [20], retryAfter = true } = {}) {
  vi.useFakeTimers({ now: 1_000_000_000_300, toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  const server = {
    reset: 0,
    used: 0,
    skewMs: 0,
    sent: 0,
    refusals: [],
    tooEarly: 0,
    quietUntil: 0,
    onRefusal: new Map(),
  };
  const cache = new Map();
  function answer() {
    const now = Date.now() + server.skewMs;
    const seconds = Math.floor(now / 1000);
    if (seconds >= server.reset) Object.assign(server, { reset: seconds + 60, used: 0 });
    const isRefused = ++server.used > limit;
    const headers = {
      date: new Date(now).toUTCString(),
      'x-ratelimit-limit': limit,
      'x-ratelimit-remaining': Math.max(limit - server.used, 0),
      'x-ratelimit-reset': server.reset,
      ...(isRefused && retryAfter && { 'retry-after': server.reset - seconds }),
    };
    return { status: isRefused ? 429 : 200, headers, waitMs: (server.reset - seconds) * 1000 };
  }
  async function fetch({ url, cache: mode, signal }: Request) {
    if (cache.has(url)) return Response.json({}, cache.get(url));
    if (Date.now() < server.quietUntil) server.tooEarly++;
    const init = answer();
    if (init.status === 429) server.onRefusal.get(url.split('/').pop())?.();
    await pause(latencies[server.sent++ % latencies.length]);
    signal.throwIfAborted();
    if (init.status === 429) {
      server.refusals.push(init.headers['x-ratelimit-reset']);
      server.quietUntil = Date.now() + init.waitMs;
    } else if (mode === 'force-cache') cache.set(url, init);
    return Response.json({}, init);
  }
  const client = createBrainfishClient({ token: 't', baseUrl: 'http://127.0.0.1:1', fetch, retry: false });
  const view = (id: string) => client.getDocument({ id }, { fetchOptions: { cache: 'force-cache' } });
  const burst = (count: number) => Promise.all(times(count, () => client.validateToken()));
  return { server, client, view, burst };
}

/** Runs the work to its end, and gives the simulated time that it took. */
async function elapsedMs(work: () => Promise<unknown>) {
  const start = Date.now();
  const [end] = await Promise.all([work().then(() => Date.now()), vi.runAllTimersAsync()]);
  return end - start;
}

const round = fc.record({
  workers: fc.integer({ min: 1, max: 30 }),
  callsEach: fc.integer({ min: 1, max: 3 }),
  cachedEvery: fc.constantFrom(0, 2, 5),
  abortsProbe: fc.boolean(),
  idleMs: fc.constantFrom(0, 0, 900, 30_000, 58_500, 200_000),
  // A sandbox's reset opens a new window, and may put its clock back.
  resetsBackMs: fc.constantFrom(undefined, undefined, 0, 86_400_000),
});

test('any loop finishes with no retries, at most one 429 a window, and no wait of a 429 cut short', async () => {
  const latencies = fc.array(fc.constantFrom(1, 20, 300, 2500), { minLength: 1, maxLength: 5 });
  let refusals = 0;
  const property = fc.asyncProperty(
    fc.record({ latencies, retryAfter: fc.boolean() }),
    fc.array(round, { minLength: 1, maxLength: 4 }),
    async (network, rounds) => {
      const { server, client, view } = simulation(network);
      let calls = 0;
      async function call({ cachedEvery, abortsProbe }) {
        const id = String(++calls);
        if (calls % cachedEvery === 0) return view(`page-${calls % 7}`);
        const controller = new AbortController();
        if (abortsProbe && calls % 3 > 0) server.onRefusal.set(id, () => controller.abort());
        const { signal } = controller;
        await client.getCatalog({ id }, { signal }).catch((error) => expect(error).toBe(signal.reason));
      }
      await elapsedMs(async () => {
        for (const step of rounds) {
          await Promise.all(
            times(step.workers, async () => {
              for (let count = 0; count < step.callsEach; count++) await call(step);
            }),
          );
          await pause(step.idleMs);
          if (step.resetsBackMs !== undefined)
            Object.assign(server, { reset: 0, skewMs: server.skewMs - step.resetsBackMs });
        }
      });
      expect(server.refusals).toEqual([...new Set(server.refusals)]);
      expect(server.tooEarly).toBe(0);
      refusals += server.refusals.length;
    },
  );
  await fc.assert(property, { seed: 25, numRuns: 50 });
  expect(refusals).toBeGreaterThan(10);
});

test.each([54_000, 1500])(
  'a cached response that says 0 left for %i ms holds no page view for long',
  async (leftMs) => {
    const { view, burst, server } = simulation({ latencies: [1] });
    await elapsedMs(() => burst(24).then(() => pause(60_000 - leftMs).then(() => view('last'))));
    const waits = [];
    for (let second = 0; second < 130; second++) {
      waits.push(await elapsedMs(() => Promise.all(times(3, () => view('last')))));
      vi.advanceTimersByTime(1000);
    }
    // A short wait is taken on trust, once.
    expect(waits.filter(Boolean)).toEqual(leftMs > 2000 ? [] : [2000]);
    expect(server.sent).toBe(25);
  },
);

test('once its window is over, a cached response does not make calls go one at a time', async () => {
  const { view, burst } = simulation({ latencies: [100] });
  await elapsedMs(() => burst(24).then(() => view('last').then(() => pause(61_000))));
  expect(await elapsedMs(() => view('last').then(() => burst(20)))).toBe(100);
});

test('the probe keeps its place, and each window is used in full', async () => {
  const { client, server } = simulation();
  const order = [];
  const calls = Array.from({ length: 100 }, (_, index) => () => client.validateToken().then(() => order.push(index)));
  expect(await elapsedMs(() => Promise.all(calls.map((call) => call())))).toBeLessThan(182_000);
  expect(order).toEqual([...calls.keys()]);
  expect(server.refusals).toHaveLength(3);
});

test("a reset does not cut a 429's wait short, nor does a success that skips the queue", async () => {
  const { client, burst, server } = simulation();
  await elapsedMs(() => burst(25));
  async function resetMeanwhile() {
    await pause(5000);
    server.reset = 0;
    await client.validateToken({}, { pacing: false });
    await burst(1);
  }
  expect(await elapsedMs(() => Promise.race([burst(1), resetMeanwhile()]))).toBeGreaterThan(59_000);
});

test("a 429 that is no probe's still uses an attempt", async () => {
  const { burst, server } = simulation();
  await elapsedMs(() => burst(25));
  // Another client takes the next window, just as it opens.
  setTimeout(() => Object.assign(server, { reset: server.reset + 60, used: limit }), 59_900);
  await elapsedMs(async () => expect(await failureOf(burst(1))).toMatchObject({ status: 429 }));
  expect(server.refusals).toHaveLength(2);
});

test("a shared client does not wait after the sandbox's reset", async () => {
  const { url: baseUrl, reset } = await sandbox({ rateLimit: 3 });
  const waits = [];
  const client = createBrainfishClient({
    token: 'bf_api_demo',
    baseUrl,
    retry: false,
    onWait: (wait) => waits.push(wait),
  });
  const left = [];
  for (let round = 0; round < 3; round++) {
    for (let call = 0; call < 3; call++) left.push((await client.validateToken().withResponse()).rateLimit.remaining);
    await reset();
  }
  expect([left, waits]).toEqual([[2, 1, 0, 2, 1, 0, 2, 1, 0], []]);
});
