import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apiNames } from '../../../openapi/lib/node/specs.ts';
import { dereference, jsonContent, listOperations } from '../../../openapi/lib/operations.ts';
import { sampleHeaders, sampleRequest } from '../../../openapi/lib/samples.ts';
import { collectAnswer, isNetworkError } from '../../../sdk/index.ts';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { hosts } from '../../test/support/hosts.ts';
import { rpc, toolCall } from '../../test/support/mcp.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { demoId, orchestration_id } from '../../test/support/servers.ts';
import { specs } from '../../test/support/socketless.ts';

const headers = { authorization: 'Bearer bf_api_demo', 'agent-key': 'agent_demo', 'content-type': 'application/json' };
const [collectionId, id, agent_id] = [501, 601, 201].map(demoId);
const question = { query: 'reset password' };
const timestamp = '2030-01-01T00:00:00.000Z';
const emptyPage = { data: [], pagination: { offset: 0, limit: 25, total: 0 }, timestamp };
const events = [{ type: 'start' }, { type: 'content', content: 'Hello' }, { type: 'end', complete: true }];
const operations = apiNames.flatMap((name) => listOperations(specs[name]).map((each) => [specs[name], each]));

const statusOf = (call: Promise<unknown>) =>
  call.then(
    () => 200,
    ({ status }) => status,
  );

function sendSample(call, spec, operation) {
  const sample = sampleRequest(spec, operation);
  return call(sample.path, {
    method: operation.method.toUpperCase(),
    headers: { ...sampleHeaders(spec, operation), ...sample.headers, 'content-type': 'application/json' },
    body: JSON.stringify(sample.body),
  });
}

function fakeTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Resolves once the sandbox has started a wait of this length. */
function waitsOf(ms: number) {
  const spy = vi.spyOn(globalThis, 'setTimeout');
  // After `mockRestore`, vitest would restore it again at the file's end, and so put a fake timer back.
  onTestFinished(() => void vi.restoreAllMocks());
  return async (count: number) => {
    while (spy.mock.calls.filter(([, delay]) => delay === ms).length < count) await new Promise(setImmediate);
  };
}

describe.each(hosts)('on $host', ({ open }) => {
  describe('match', () => {
    test('a fault that does not match is kept, and does not hide a later one', async () => {
      const { brainfish, fail } = await open();
      await fail({ operationId: 'getDocument', match: { id: 'other' }, status: 404, times: 1 });
      await fail({ operationId: 'getDocument', match: { id }, status: 500, times: 1 });
      const statuses = [];
      for (const each of [demoId(699), id, id]) statuses.push(await statusOf(brainfish.getDocument({ id: each })));
      expect(statuses).toEqual([200, 500, 200]);
      expect((await failureOf(brainfish.getDocument({ id: 'other' }))).status).toBe(404);
    });

    test.each([
      ['listDocuments', { offset: 5 }, { offset: 5, limit: 2 }, { offset: 50 }],
      ['listDocuments', { offset: '5' }, { offset: 5 }, {}],
      ['listDocuments', { offset: 0 }, {}, { offset: 1 }],
      ['listDocuments', { template: false }, { template: false }, {}],
      [
        'getCatalog',
        { id: 'AAAAAAAA-0000-4000-8000-000000000001' },
        { id: 'aaaaaaaa-0000-4000-8000-000000000001' },
        { id },
      ],
      ['getSessionTimeline', { os: 'a' }, { id: 'a', os: ['a'] }, { id: 'a', os: ['a', 'b'] }],
      ['updateDocument', { id, title: 'A' }, { id, title: 'A', text: 'B' }, { id, title: 'a' }],
      [
        'searchDocuments',
        { collectionIds: [id] },
        { ...question, collectionIds: [id] },
        { ...question, collectionIds: [] },
      ],
      [
        'createCatalog',
        { configurations: { a: 1 } },
        { configurations: { a: 1, b: 2 } },
        { configurations: { a: '1' } },
      ],
      [
        'updateMcpServer',
        { icon: null },
        { orchestration_id, name: 'crm', icon: null },
        { orchestration_id, name: 'crm' },
      ],
      ['replaceAgentServers', { 'If-Match': 'a' }, { agent_id, 'If-Match': 'a' }, { agent_id, 'If-Match': 'b' }],
    ])('%s with %j hits %j, and not %j', async (operationId, match, hit, miss) => {
      const { brainfish, brainbase, fail } = await open();
      const method = brainfish[operationId] ?? brainbase[operationId];
      await fail({ operationId, match, status: 500 });
      expect(await statusOf(method(miss))).toBeLessThan(500);
      expect(await statusOf(method(hit))).toBe(500);
    });

    test('write-only values match, and are shown nowhere', async () => {
      const { brainbase, fail, requests, call } = await open();
      const secret = { env: { K: 'canary' }, url: 'https://me:canary@example.com' };
      const servers = [{ name: 'a', origin: 'agent', url: null, command: 'a', args: [], env: secret.env }];
      const rest = { env_keys: ['K'], headers_keys: [], proxy_path: null };
      const manifest = { revision: 'a', warnings: [], servers: [{ ...servers[0], ...rest }] };
      await fail({ operationId: 'createMcpServer', match: { name: 'a', ...secret }, status: 500, times: 2 });
      await fail({ operationId: 'createAgent', match: { mcp_servers: [secret], secrets: secret.env }, status: 500 });
      await fail({ operationId: 'getManifest', respond: { status: 200, body: manifest } });
      expect(await statusOf(brainbase.createMcpServer({ orchestration_id, name: 'a', ...secret }))).toBe(500);
      expect(await brainbase.getManifest({ agent_id })).toEqual(manifest);
      const shown = [await requests(), await (await call('/sandbox/faults')).json()];
      expect(shown[1].faults[0]).toMatchObject({ match: { name: 'a', env: { K: '[redacted]' } }, times: 1 });
      expect(JSON.stringify(shown)).not.toContain('canary');
    });
  });

  describe('respond', () => {
    test("takes each example in the specs, and gives it back with the spec's status", async () => {
      const { fail, call } = await open();
      for (const [spec, operation] of operations) {
        const [code, response] = Object.entries(operation.responses)[0];
        const [example] = Object.values(jsonContent(response)?.examples ?? {});
        const isStream = response.content?.['text/event-stream'];
        const body = isStream ? events : example && dereference(spec, example).value;
        await fail({ operationId: operation.operationId, respond: { status: Number(code), body } });
        const answer = await sendSample(call, spec, operation);
        const text = isStream
          ? events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')
          : JSON.stringify(body);
        expect([answer.status, await answer.text()], operation.operationId).toEqual([Number(code), text ?? '']);
      }
    });

    test('changes nothing, and gives no success to a request that breaks the spec', async () => {
      const { brainbase, brainfish, fail } = await open();
      await fail({ operationId: 'deleteMcpServer', respond: { status: 204 } });
      await brainbase.deleteMcpServer({ orchestration_id, name: 'crm' });
      expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(3);
      await fail({ operationId: 'listDocuments', respond: { status: 200, body: emptyPage } });
      expect(await brainfish.listDocuments()).toEqual(emptyPage);
      expect(await statusOf(brainfish.listDocuments({ limit: 0 }))).toBe(422);
    });

    test('has the headers of a real answer, and its own', async () => {
      const { brainbase, call, clock, fail } = await open();
      await clock({ freezeAt: timestamp });
      const body = { error: 'rate_limit_exceeded', message: 'Slow down' };
      await fail({ operationId: 'listCatalogs', respond: { status: 429, body, headers: { 'retry-after': '30' } } });
      expect(Object.fromEntries((await call('/v1/catalogs', { headers })).headers)).toMatchObject({
        'content-type': 'application/json; charset=utf-8',
        'retry-after': '30',
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': String(Date.parse(timestamp) / 1000 + 30),
        'x-request-id': expect.stringMatching(/^req_/),
      });
      const tools = { ...(await brainbase.getAgentTools({ agent_id })), revision: 'abc' };
      await fail({ operationId: 'getAgentTools', respond: { status: 200, body: tools } });
      expect((await brainbase.getAgentTools({ agent_id }).withResponse()).response.headers.get('etag')).toBe('"abc"');
    });

    test('a list of events is for a call that streams, and JSON for one that does not', async () => {
      const { brainfish, fail } = await open();
      await fail({ operationId: 'generateAnswer', respond: { status: 200, body: { data: { answer: 'Whole' } } } });
      await fail({ operationId: 'generateAnswer', respond: { status: 200, body: events } });
      expect((await collectAnswer(brainfish.generateAnswer(question))).answer).toBe('Hello');
      expect((await brainfish.generateAnswer({ ...question, stream: false })).data.answer).toBe('Whole');
    });

    test.each([
      [{ status: 200, body: { data: null } }, 'application/json; charset=utf-8', '{"data":null}'],
      [{ status: 418, body: null }, 'application/json; charset=utf-8', 'null'],
      [{ status: 200, body: '{"da', headers: { 'content-type': 'application/json' } }, 'application/json', '{"da'],
      [{ status: 504, body: 'Timed out' }, 'text/plain; charset=utf-8', 'Timed out'],
      [{ status: 200 }, null, ''],
      [{ status: 204 }, null, ''],
    ])('offContract sends %j', async (respond, type, text) => {
      const { call, fail } = await open();
      await fail({ operationId: 'listCatalogs', respond, offContract: true });
      const answer = await call('/v1/catalogs', { headers });
      expect([answer.status, answer.headers.get('content-type'), await answer.text()]).toEqual([
        respond.status,
        type,
        text,
      ]);
    });

    test('offContract can put an error in a stream', async () => {
      const { brainfish, fail } = await open();
      const body = [events[0], { type: 'error', message: 'Model overloaded' }];
      await fail({ operationId: 'generateAnswer', respond: { status: 200, body }, offContract: true });
      await expect(collectAnswer(brainfish.generateAnswer(question))).rejects.toThrow('Model overloaded');
    });
  });

  test("every operation can get a gateway's page, with none of the API's headers", async () => {
    const { call, fail, settings } = await open();
    await settings({ rateLimit: 1000 });
    for (const [spec, operation] of operations) {
      for (const status of [502, 503]) {
        const asked = operation.responses[status] ? { gateway: status } : { status };
        await fail({ operationId: operation.operationId, ...asked, times: 1 });
        const answer = await sendSample(call, spec, operation);
        expect([answer.status, answer.headers.get('content-type')]).toEqual([status, 'text/html; charset=utf-8']);
        expect([...answer.headers.keys()].filter((name) => /^(x-|retry)/.test(name))).toEqual([]);
        expect(await answer.text()).toContain(`<h1>${status} `);
      }
    }
  });

  test("a status that the operation documents stays the API's own", async () => {
    const { brainbase, fail } = await open();
    await fail({ operationId: 'deleteMcpServer', status: 503 });
    const error = await failureOf(brainbase.deleteMcpServer({ orchestration_id, name: 'crm' }));
    expect(error.code).toBe('orchestration_mcp_servers_disabled');
  });

  test.each([
    ['updateDocument', { id, text: 'a' }, undefined, 'text'],
    ['createDocument', { collectionId, title: 'a' }, { title: 'a' }, 'title'],
    ['updateDocument', { id, publish: true }, { id }, 'publish'],
    ['listDocuments', { sort: 'title' }, undefined, 'sort'],
    ['deleteDocument', { id }, undefined, 'id'],
    ['listDocuments', {}, undefined, 'template'],
  ])('a 422 of %s %j, matched by %j, names %s', async (operationId, sent, match, field) => {
    const { brainfish, fail } = await open();
    await fail({ operationId, status: 422, match });
    const { body } = await failureOf(brainfish[operationId](sent));
    expect(body).toMatchObject({ message: expect.stringMatching(`^${field} `), validationErrors: [{ field }] });
  });

  test("the orchestration API's errors about a field name one that was sent", async () => {
    const { brainbase, fail } = await open();
    await fail({ operationId: 'updateAgent', status: 422, times: 1 });
    await fail({ operationId: 'updateAgent', status: 400, times: 1 });
    const detail = async () => (await failureOf(brainbase.updateAgent({ agent_id, instructions: 'a' }))).body.detail;
    expect(await detail()).toMatchObject([{ loc: ['body', 'instructions'] }]);
    expect(await detail()).toEqual({ code: 'invalid_value', message: 'instructions is not valid' });
  });

  describe('a slow stream', () => {
    const chunkDelayMs = 20_001;

    test('gives one event for each pause, under fake timers', async () => {
      const { brainfish, fail } = await open();
      await fail({
        operationId: 'generateAnswer',
        chunkDelayMs,
        delayMs: chunkDelayMs,
        respond: { status: 200, body: events },
      });
      fakeTimeouts();
      const started = waitsOf(chunkDelayMs);
      const seen = [];
      const answer = collectAnswer(brainfish.generateAnswer(question, { timeoutMs: false }), (event) =>
        seen.push(event),
      );
      for (const count of [0, 1, 2]) {
        await started(count + 1);
        while (seen.length < count) await new Promise(setImmediate);
        expect(seen).toEqual(events.slice(0, count));
        vi.advanceTimersByTime(chunkDelayMs);
      }
      expect((await answer).answer).toBe('Hello');
    });

    test('has the same events as a quick one, and is not used up by a call for JSON', async () => {
      const { brainfish, fail, requests } = await open();
      await fail({ operationId: 'generateAnswer', chunkDelayMs: 1, times: 1 });
      const { data } = await brainfish.generateAnswer({ ...question, stream: false });
      expect((await collectAnswer(brainfish.generateAnswer(question))).answer).toBe(data.answer);
      await expect.poll(async () => (await requests()).map(({ fault }) => fault?.chunkDelayMs)).toEqual([undefined, 1]);
    });

    test('is dropped by a reset', async () => {
      const { brainfish, fail, reset } = await open();
      await fail({ operationId: 'generateAnswer', chunkDelayMs });
      await expect(collectAnswer(brainfish.generateAnswer(question), reset)).rejects.toSatisfy(isNetworkError);
    });

    test('leaves no timer when its client leaves', async () => {
      const { call, fail, requests } = await open();
      await fail({ operationId: 'generateAnswer', chunkDelayMs });
      const started = waitsOf(chunkDelayMs);
      const cleared = vi.spyOn(globalThis, 'clearTimeout');
      onTestFinished(() => cleared.mockRestore());
      const [spec, operation] = operations.find(([, { operationId }]) => operationId === 'generateAnswer');
      const reader = (await sendSample(call, spec, operation)).body.getReader();
      await reader.read();
      void reader.read();
      await started(1);
      await reader.cancel();
      await expect.poll(requests).toMatchObject([{ status: 200 }]);
      const { calls, results } = vi.mocked(setTimeout).mock;
      const timer = results[calls.findIndex(([, delay]) => delay === chunkDelayMs)].value;
      expect(cleared.mock.calls.some(([each]) => each === timer)).toBe(true);
    });
  });

  test('split events arrive in pieces, which add up to the same stream', async () => {
    const { call, fail } = await open();
    const body = [{ type: 'content', content: '🎫'.repeat(21) }];
    await fail({
      operationId: 'generateAnswer',
      splitEvents: true,
      chunkDelayMs: 20_001,
      respond: { status: 200, body },
    });
    fakeTimeouts();
    const [spec, operation] = operations.find(([, { operationId }]) => operationId === 'generateAnswer');
    const started = waitsOf(20_001);
    const reader = (await sendSample(call, spec, operation)).body.pipeThrough(new TextDecoderStream()).getReader();
    const [first, second] = [await reader.read(), reader.read()];
    await started(1);
    vi.advanceTimersByTime(20_001);
    expect(first.value).not.toContain('}');
    expect(first.value + (await second).value).toBe(`data: ${JSON.stringify(body[0])}\n\n`);
  });

  test("a gateway's page can follow a write that took effect", async () => {
    const { brainfish, call, fail, requests } = await open();
    await fail({ operationId: 'createCollection', gateway: 502, drop: 'after' });
    const response = await call('/v1/collections', { method: 'POST', headers, body: '{"name":"Made"}' });
    expect([response.status, response.headers.get('x-request-id')]).toEqual([502, null]);
    expect(await response.text()).toContain('<h1>502 Bad Gateway</h1>');
    expect((await brainfish.listCollections({})).data.map(({ name }) => name)).toContain('Made');
    expect(await requests({ operationId: 'createCollection' })).toMatchObject([{ status: 502 }]);
  });

  test('a stream is cut with no timer of the sandbox', async () => {
    const { brainfish, fail } = await open();
    await fail({ operationId: 'generateAnswer', drop: 'after' });
    fakeTimeouts();
    const seen = [];
    const answer = collectAnswer(brainfish.generateAnswer(question), ({ type }) => seen.push(type));
    await expect(answer).rejects.toSatisfy(isNetworkError);
    expect(seen).toEqual(['start', 'progress', 'content']);
  });

  test('a wrong fault is refused with the field and the cause, and is not kept', async () => {
    const { call, fail } = await open();
    const page = (body: object) => ({ respond: { status: 200, body: { ...emptyPage, ...body } } });
    const stream = (...body: unknown[]) => ({ respond: { status: 200, body } });
    const limited = { status: 429, body: { error: 'rate_limit_exceeded', message: 'a' } };
    for (const [operationId, fault, reason] of [
      [
        'getDocument',
        { match: { documentId: id }, status: 500 },
        'match.documentId is not an argument of getDocument, which has: id',
      ],
      ['validateToken', { match: { constructor: 1 }, status: 500 }, 'which has: none'],
      [
        'generateAnswer',
        { match: { user: { mail: 'a' } }, status: 500 },
        'match.user.mail is not a field of user, which has: userId, email',
      ],
      ['getDocument', { match: { id: null }, status: 500 }, 'match.id must be a string, a number'],
      ['getDocument', { match: { id } }, 'body needs code'],
      ['listDocuments', page({ pagination: { offset: 0, limit: 1 } }), 'respond.body.pagination.total is required'],
      ['listDocuments', page({ data: [1] }), 'respond.body.data[0] must be an object'],
      ['getDocument', page({ data: {} }), 'respond.body.data.id is required'],
      ['listDocuments', { respond: { status: 200 } }, 'respond.body is required'],
      [
        'listDocuments',
        { respond: { status: 201 } },
        'respond.status is not a status of listDocuments, which has: 200, 401',
      ],
      [
        'listDocuments',
        { respond: { status: 500, body: { error: 'oops', message: 'a' } } },
        'respond.body.error must be one of',
      ],
      [
        'listDocuments',
        { respond: { ...limited, headers: { ETag: 'a' } } },
        'ETag is not a header of this 429, which has: ',
      ],
      ['listDocuments', { respond: { ...limited, headers: { 'Retry-After': 'a' } } }, 'must be a whole number'],
      [
        'listDocuments',
        { respond: { ...limited, headers: { A: 'a\r\nB: b' } }, offContract: true },
        'only printable ASCII',
      ],
      [
        'listDocuments',
        { respond: { ...limited, headers: { 'Content-Length': '1' } }, offContract: true },
        'for the server to set',
      ],
      ['listDocuments', { respond: { status: 101 }, offContract: true }, 'respond.status must be at least 200'],
      [
        'deleteMcpServer',
        { respond: { status: 204, body: {} }, offContract: true },
        'respond.body cannot go with a 204',
      ],
      ['generateAnswer', stream(events[0], { type: 'text' }), 'respond.body[1].type must be one of: start, progress'],
      ['generateAnswer', stream({ type: 'content', content: 1 }), 'respond.body[0].content must be a string'],
      ['generateAnswer', stream('a'), 'respond.body[0] must be an object'],
      ['generateAnswer', { respond: { status: 200, body: 'Hello' } }, 'respond.body must be a list of events'],
      ['generateAnswer', { ...stream(...events), match: { stream: false } }, 'match.stream must be true'],
      ['generateAnswer', { chunkDelayMs: 1, status: 500 }, 'chunkDelayMs cannot go with an outcome that has no events'],
      [
        'listDocuments',
        { chunkDelayMs: 1 },
        'chunkDelayMs needs a stream of events, which listDocuments does not have',
      ],
      ['listDocuments', { ...page({}), status: 500 }, 'respond cannot go with code or status'],
      ['listDocuments', { gateway: 502, drop: 'before' }, 'drop cannot go with gateway'],
      ['listDocuments', { splitEvents: true }, 'splitEvents needs a stream of events'],
      ['listDocuments', { gateway: 500 }, 'gateway must be one of the allowed values: 502, 503'],
      ['listDocuments', { status: 500, offContract: true }, 'offContract can go only with respond'],
    ]) {
      await expect.soft(fail({ operationId, ...fault })).rejects.toThrow(reason);
    }
    expect(await (await call('/sandbox/faults')).json()).toEqual({ faults: [] });
  });
});

test('faults are refused past 8 MB in all', async () => {
  const { fail } = await sandbox();
  const fault = { operationId: 'getTask', respond: { status: 200, body: 'a'.repeat(1_000_000) }, offContract: true };
  for (let count = 0; count < 8; count++) await fail(fault);
  await expect(fail(fault)).rejects.toThrow('more than 8 MB of faults');
});

test('a matched, scripted answer reaches an MCP tool call', async () => {
  const { url, fail } = await sandbox();
  await fail({ operationId: 'listCatalogs', match: { limit: 3 }, respond: { status: 200, body: emptyPage } });
  const { result } = await (await rpc(url, toolCall('list_catalogs', { limit: 3 }))).json();
  expect(result.structuredContent).toEqual(emptyPage);
});
