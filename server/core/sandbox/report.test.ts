import { createSandbox } from 'brainkit-sandbox';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hosts } from '../../test/support/hosts.ts';

const servers = '/v2/orchestrations/00000000-0000-4000-8000-000000000101/mcp-servers';
const search = ['POST /v1/documents/search', { query: 'refund' }] as const;
const limitOnce = { operationId: 'searchDocuments', status: 429, times: 1 } as const;

/** Adds `send`, for a call of the app's, and `found`, for the findings in short. */
function withApp(sandbox) {
  const send = async (route, body?, headers = {}) => {
    const [method, path] = route.split(' ');
    const token = path.startsWith('/v2') ? 'bbpat_demo_publish' : 'bf_api_demo';
    const response = await sandbox.call(path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, text: await response.text() };
  };
  const found = async () =>
    (await sandbox.report()).findings.map(({ kind, operationId, field }) =>
      [kind, operationId, field].filter(Boolean).join(' '),
    );
  return { ...sandbox, send, found };
}

afterEach(() => void vi.useRealTimers());

describe.each(hosts)('on $host', ({ open }) => {
  const start = async (options?) => withApp(await open(undefined, options));

  test('the report outlives a reset, and DELETE clears it', async () => {
    const { send, reset, report, call } = await start();
    expect((await send('GET /v1/collections?limt=1')).status).toBe(200);
    await reset();
    await send('GET /v1/collections?limt=2', undefined, { authorization: 'Bearer wrong' });
    const message = 'limt is not a known query parameter. Did you mean limit?';
    const operationId = 'listCollections';
    expect(await report()).toEqual({
      findings: [{ side: 'client', kind: 'unknown-field', operationId, field: 'limt', message, count: 2 }],
      operations: [
        {
          operationId,
          calls: 2,
          seen: ['200', '401 authentication_required'],
          unseen: ['422 validation_failed', '429 rate_limit_exceeded', '500 internal_error'],
        },
      ],
    });
    expect((await call('/sandbox/report', { method: 'DELETE' })).status).toBe(204);
    expect(await (await call('/sandbox/report')).json()).toEqual({ findings: [], operations: [] });
  });

  test('it finds each kind of wrong request, also behind a fault or a refused token', async () => {
    const { send, found, fail } = await start();
    await send('POST /v1/documents/search', { query: 5 });
    await send('POST /v1/collections', '{"name":');
    await send('POST /v1/catalogs', { name: 'A' }, { 'content-type': 'text/plain' });
    await send('POST /v1/sessions/search', { limit: 'ten' }, { authorization: 'Bearer wrong' });
    await send('DELETE /v1/documents/a', { permanent: true });
    await send('GET /v1/kit/auth/access');
    await send('GET /v1/collection');
    await send('GET /collections');
    await fail({ operationId: 'createMcpServer', gateway: 502 });
    await send(`POST ${servers}`, { name: 'wiki', command: 'run', env: { KEY: 5 } });
    expect(await found()).toEqual([
      'invalid-request searchDocuments query',
      'invalid-request createCollection body',
      'invalid-request createCatalog body',
      'invalid-request searchSessions limit',
      'unknown-field deleteDocument permanent',
      'not-the-vendors getTokenAccess',
      'unknown-route',
      'unknown-route',
      'invalid-request createMcpServer env.*',
    ]);
  });

  test('an injected error is met, and is not blamed on the request', async () => {
    const { send, report, fail } = await start();
    for (const fault of [{ status: 422 }, { status: 415 }, { gateway: 503 }, { drop: 'after' }]) {
      await fail({ operationId: 'searchDocuments', times: 1, ...fault });
      await send(...search).catch(() => {});
    }
    const seen = ['415 validation_failed', '422 validation_failed', '503'];
    expect(await report()).toMatchObject({ findings: [], operations: [{ calls: 4, seen }] });
  });

  test('a stream counts though nobody reads it', async () => {
    const { call, report } = await start();
    const headers = {
      authorization: 'Bearer bf_api_demo',
      'agent-key': 'agent_demo',
      'content-type': 'application/json',
    };
    await call('/v1/agents/answer', { method: 'POST', headers, body: '{"query": "refund"}' });
    expect((await report()).operations).toMatchObject([{ operationId: 'generateAnswer', calls: 1, seen: ['200'] }]);
  });

  test('set-up calls are neither reported nor refused', async () => {
    const { brainfish, brainbase, send, report } = await start({ strict: true });
    await brainfish.getTokenAccess();
    await brainbase.getCaller();
    expect((await send('GET /v1/kit/auth/access?a=1', undefined, { 'Brainkit-Set-Up': 'true' })).status).toBe(200);
    expect(await report()).toEqual({ findings: [], operations: [] });
  });

  test("strict refuses in the API's own envelope, changes nothing and spends no fault", async () => {
    const { send, found, fail, brainfish } = await start({ strict: true });
    const before = await brainfish.listCollections();
    await fail({ operationId: 'createCollection', status: 500, times: 1 });
    const misspelt = await send('POST /v1/collections', { name: 'A', descripton: 'B' });
    expect([misspelt.status, JSON.parse(misspelt.text)]).toMatchObject([
      422,
      {
        error: 'validation_failed',
        message: 'descripton is not a known field. Did you mean description?',
        validationErrors: [{ field: 'descripton' }],
      },
    ]);
    expect((await brainfish.listCollections()).data).toEqual(before.data);
    expect((await send('POST /v1/collections', { name: 'A' })).status).toBe(500);
    const query = await send('GET /v2/agents?groupId=1');
    expect([query.status, JSON.parse(query.text).detail]).toEqual([
      400,
      { code: 'invalid_value', message: 'groupId is not a known query parameter. Did you mean group_id?' },
    ]);
    expect(await send('GET /v2/kit/caller')).toEqual({ status: 404, text: expect.stringContaining("vendor's API") });
    expect(await found()).toHaveLength(3);
  });

  test('strict must be a boolean', async () => {
    await expect(start({ strict: 'false' })).rejects.toThrow('strict must be true or false');
  });

  test('a retry at once is early, and one after a 403 is pointless', async () => {
    const { send, found, fail } = await start();
    await fail({
      operationId: 'searchDocuments',
      respond: { status: 429, body: 'Wait', headers: { 'Retry-After': '60' } },
      offContract: true,
    });
    await fail({ operationId: 'createCollection', status: 403, times: 1 });
    for (const call of [search, search, ...Array(2).fill(['POST /v1/collections', { name: 'A' }])]) await send(...call);
    expect(await found()).toEqual(['early-retry searchDocuments', 'pointless-retry createCollection']);
  });

  test('under the real rate limit, a retry is told from another call by its body', async () => {
    const { send, found } = await start({ rateLimit: 1 });
    for (const query of ['a', 'b', 'c']) await send(search[0], { query });
    expect(await found()).toEqual([]);
    await send(search[0], { query: 'c' });
    expect(await found()).toEqual(['early-retry searchDocuments']);
  });

  test('a call after the test has changed the sandbox is no retry', async () => {
    const { send, found, fail, reset, clearFaults, clock, brainfish } = await start();
    for (const change of [
      reset,
      clearFaults,
      () => clock({ advanceSeconds: 1 }),
      () => brainfish.createCollection({ name: 'A' }),
    ]) {
      await fail(limitOnce);
      expect((await send(...search)).status).toBe(429);
      await change();
      await send(...search);
    }
    expect(await found()).toEqual([]);
  });

  test('like calls that are made together are no retries', async () => {
    const { send, found, fail } = await start();
    for (const [route, operationId] of [
      ['GET /v1/collections', 'listCollections'],
      [search[0], 'searchDocuments'],
    ]) {
      for (const calls of [2, 2, 5, 5, 20]) {
        await fail({ ...limitOnce, operationId });
        await Promise.all(
          Array.from({ length: calls }, () => send(route, route === search[0] ? search[1] : undefined)),
        );
      }
    }
    expect(await found()).toEqual([]);
  });
});

describe('a wait counts', () => {
  async function retryAfter(wait: () => unknown, freezeAt?: string) {
    const opened = await createSandbox();
    onTestFinished(opened.close);
    const { send, found, fail, clock } = withApp({ ...opened, call: opened.fetch });
    await clock({ freezeAt });
    await fail(limitOnce);
    await send(...search);
    await wait();
    await send(...search);
    return found();
  }

  test.each([[undefined], [['setTimeout', 'Date']], [['setTimeout']]])('with fake %j', async (toFake) => {
    vi.useFakeTimers(toFake && { toFake });
    expect(await retryAfter(() => vi.advanceTimersByTime(1000))).toEqual([]);
  });

  test('only if it is long enough, at any point in a second', async () => {
    vi.useFakeTimers({ now: Date.UTC(2030, 0, 1, 0, 0, 0, 990) });
    expect(await retryAfter(() => vi.advanceTimersByTime(500))).toEqual(['early-retry searchDocuments']);
  });

  test("though the sandbox's clock is frozen", async () => {
    vi.useFakeTimers();
    expect(await retryAfter(() => vi.advanceTimersByTime(1000), '2040-01-01T00:00:00Z')).toEqual([]);
  });

  test('in real time though the date is frozen', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
    expect(await retryAfter(() => new Promise((resolve) => setTimeout(resolve, 1000)))).toEqual([]);
  });
});
