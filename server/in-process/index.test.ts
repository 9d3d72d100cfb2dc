import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { collectAnswer, createBrainfishClient, createSandbox, demoSeed } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { runProcess } from '../../scripts/test/support/cli.ts';
import { startServer } from '../node/testing.ts';
import { questions } from '../test/support/questions.ts';
import { demoId, orchestration_id } from '../test/support/servers.ts';

const collectionId = demoId(501);
const headers = { authorization: 'Bearer bf_api_demo' };

async function open(options?) {
  const sandbox = await createSandbox(options);
  onTestFinished(sandbox.close);
  return sandbox;
}

const namesIn = async ({ brainfish }) => (await brainfish.listCollections({})).data.map(({ name }) => name).sort();
const demoNames = ['Billing', 'Developers', 'Help Center'];

test('it holds the same demo data as the reference server, ranks it alike, and keeps text as it was sent', async () => {
  const odd = '\ufeffA mark, 雪 and 🦩';
  const allOf = async ({ brainfish, brainbase, clock }) => {
    await clock({ freezeAt: '2030-01-01T00:00:00Z' });
    const seen = [await brainfish.createDocument({ collectionId, title: 'Odd', text: odd, publish: true })];
    for await (const { id } of brainfish.listDocuments.all({})) seen.push(await brainfish.getDocument({ id }));
    for (const [query] of questions) seen.push(await brainfish.searchDocuments({ query }));
    seen.push(await brainfish.getCatalog({ id: demoId(701) }));
    seen.push(await collectAnswer(brainfish.generateAnswer({ query: 'How do I reset my password?' })));
    await brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'wiki', env: { A: odd, B: '' } });
    seen.push(await brainbase.getManifest({ agent_id: demoId(201) }));
    return JSON.stringify(seen, null, 1);
  };
  await using server = await startServer();
  const expected = await allOf(server);
  expect(expected.split(odd).length).toBeGreaterThan(2);
  // The build has loaded the demo data. A seed that is given is loaded now.
  for (const options of [{}, { seed: demoSeed() }]) {
    const first = await open(options);
    expect(await allOf(first)).toBe(expected);
    await first.reset();
    expect(await allOf(first)).toBe(expected);
    // The next sandbox takes over the database of one that is closed.
    await first.close();
    expect(await allOf(await open(options))).toBe(expected);
  }
});

test("the manual's first sample prints what the manual says", async () => {
  const page = readFileSync(packagePath('docs', 'in-process.md'), 'utf8');
  const [, sample, printed] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(page);
  const result = await runProcess(process.execPath, ['--input-type=module', '--eval', sample], { cwd: packagePath() });
  expect(result).toEqual({ code: 0, stdout: printed, stderr: '' });
});

test('sandboxes share nothing, and a reset goes back to the seed', async () => {
  const [one, two] = await Promise.all([open(), open()]);
  const { data: made } = await one.brainfish.createCollection({ name: 'Birds' });
  await one.brainfish.createDocument({ collectionId, title: 'Herons', text: 'Herons wade.', publish: true });
  expect(await namesIn(one)).toContain('Birds');
  expect([await namesIn(two), await namesIn(await open())]).toEqual([demoNames, demoNames]);
  await one.reset();
  expect(await namesIn(one)).toEqual(demoNames);
  expect((await one.brainfish.searchDocuments({ query: 'herons' })).data).toEqual([]);
  expect((await one.brainfish.createCollection({ name: 'Birds' })).data.id).toBe(made.id);
});

test('a reset among writes leaves each of them whole or gone', async () => {
  const { brainfish, reset } = await open();
  const write = (index) =>
    brainfish.createDocument({ collectionId, title: `Heron ${index}`, text: 'a', publish: true });
  await Promise.all(Array.from({ length: 20 }, (_, index) => (index % 7 === 3 ? reset() : write(index))));
  await write(20);
  const listed = (await brainfish.listDocuments({ limit: 100 })).data.filter(({ title }) => title.startsWith('Heron'));
  const found = (await brainfish.searchDocuments({ query: 'heron', limit: 25 })).data;
  expect(found.map(({ id }) => id).sort()).toEqual(listed.map(({ id }) => id).sort());
});

test('what a closed sandbox had under way does not reach the next one', async () => {
  for (let steps = 0; steps < 400; steps += 20) {
    const closed = await open();
    const calls = Promise.allSettled([closed.brainfish.createCollection({ name: 'Birds' }), closed.reset()]);
    for (let step = 0; step < steps; step++) await null;
    void closed.close();
    const next = await open();
    await next.brainfish.createCollection({ name: 'Fish' });
    await calls;
    expect(await namesIn(next)).toEqual([...demoNames, 'Fish'].sort());
  }
});

test('a seed that has changed is loaded again', async () => {
  const seed = demoSeed();
  await open({ seed });
  seed.teams[0].collections.push({ name: 'Birds' });
  expect(await namesIn(await open({ seed }))).toContain('Birds');
  expect(await namesIn(await open())).toEqual(demoNames);
});

test.each([
  [{ teams: [{ name: 'a', collections: [{ name: 1 }] }] }, /teams\[0\]\.collections\[0\]\.name: must be/],
  [{ teams: [{ name: 'a', collections: [{ name: 'b', documents: [{ file: 'c.md' }] }] }] }, /\.file: can be read only/],
  ['seed.yaml', /^seed: must be/],
])('a wrong seed is refused with its field: %j', async (seed, message) => {
  await expect(createSandbox({ seed })).rejects.toThrow(message);
});

test.each([
  [{ teams: [] }, 'createSandbox: teams is not a known option. The known ones are seed, rateLimit'],
  ['seed.yaml', 'createSandbox: the options must be a plain object'],
  [{ rateLimit: false }, 'rateLimit must be a whole number'],
  [{ rateLimit: 1.5 }, 'rateLimit must be a whole number'],
  [
    { seed: { teams: [{ name: 'a', collections: () => [] }] } },
    'teams[0].collections must be plain data, not Function',
  ],
  [{ seed: { documents: [] } }, 'documents: is not a known field. The fields are: '],
])('wrong options are refused: %j', async (options, message) => {
  await expect(createSandbox(options)).rejects.toThrow(message);
  if (typeof options === 'string') return;
  await expect(startServer(options)).rejects.toThrow(message.replace('createSandbox', 'startServer'));
});

test('a helper refuses what it would otherwise misread', async () => {
  const { fail, reset, requests, clock, fetch } = await open();
  const search = { operationId: 'searchDocuments', status: 500 };
  const list = { operationId: 'listDocuments', status: 500 };
  for (const [call, message] of [
    [() => fail({ ...search, match: () => false }), 'match must be plain data, not Function'],
    [() => fail({ ...search, match: { query: /a/ } }), 'match.query must be plain data, not RegExp'],
    [() => fail({ ...search, match: { query: undefined } }), 'match.query is undefined'],
    [() => fail({ ...search, times: Number.NaN }), 'times must be plain data, not NaN'],
    [() => fail({ ...search, match: { limit: '5' } }), 'match.limit must be an integer'],
    [() => fail({ ...list, match: { offset: 'abc' } }), 'match.offset must be an integer'],
    [() => fail({ ...list, match: { direction: 'up' } }), 'match.direction must be one of'],
    [() => fail({ ...list, code: 'rate_limit_exceeded' }), 'status must be 429 for rate_limit_exceeded'],
    [() => fail({ ...list, operationId: 'listDocumnts' }), 'The nearest is listDocuments'],
    [() => reset({ seed: {} }), 'reset takes no seed'],
    [() => requests('listDocuments'), 'requests: the options must be a plain object'],
    [() => requests({ status: 500 }), 'requests: status is not a known option'],
    [() => clock({ advance: 5 }), 'clock: advance is not a known option. Did you mean advanceSeconds?'],
  ]) {
    await expect(call()).rejects.toThrow(message);
  }
  expect(await (await fetch('/sandbox/faults')).json()).toEqual({ faults: [] });
  expect(() => sandboxHandlers(createSandbox)).toThrow('takes what createSandbox() returns');
});

test('fetch takes a path, a URL or a Request on any origin, until it is closed', async () => {
  const { fetch, close } = await open({ rateLimit: 3 });
  const url = 'http://localhost:1/v1/collections';
  const statuses = [];
  for (const input of ['/v1/collections', new URL(url), new Request(url), url]) {
    statuses.push((await fetch(input, { headers })).status);
  }
  expect(statuses).toEqual([200, 200, 200, 429]);
  await Promise.all([close(), close()]);
  await expect(fetch(url)).rejects.toThrow('The sandbox is closed');
});

test('under fake timers only a delay waits, and nothing else is scheduled', async () => {
  vi.useFakeTimers({ now: new Date('2031-02-03T04:05:06Z') });
  onTestFinished(() => void vi.useRealTimers());
  const { brainfish, fail, reset } = await open();
  const { data } = await brainfish.createDocument({ collectionId, title: 'Long', text: 'Herons. '.repeat(150_000) });
  expect(data.createdAt).toBe('2031-02-03T04:05:06.000Z');
  await reset();
  const { task_id } = (await brainfish.generateArticleSuggestion({ content: '# Herons\n\nHerons eat fish.' })).data;
  await vi.waitFor(async () => expect((await brainfish.getTask({ task_id })).data.status).toBe('completed'));
  expect(vi.getTimerCount()).toBe(0);
  await fail({ operationId: 'generateAnswer', drop: 'after' });
  await expect(collectAnswer(brainfish.generateAnswer({ query: 'password' }))).rejects.toThrow();

  await fail({ operationId: 'listCollections', delayMs: 5000 });
  const answered = vi.fn();
  const listing = brainfish.listCollections({}).then(answered);
  await vi.advanceTimersByTimeAsync(4999);
  expect(answered).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  await listing;
});

test('the first sandbox of a process opens although nextTick and the timers are faked', async () => {
  const program = `
    import { writeSync } from 'node:fs';
    import { createSandbox } from 'brainkit-sandbox';
    process.nextTick = globalThis.setImmediate = globalThis.setTimeout = () => {};
    const { data } = await (await createSandbox()).brainfish.listCollections({});
    writeSync(1, String(data.length));`;
  const result = await runProcess(process.execPath, ['--input-type=module', '--eval', program], { cwd: packagePath() });
  expect(result).toEqual({ code: 0, stdout: '3', stderr: '' });
});

describe('with no Node', () => {
  const entry = pathToFileURL(createRequire(import.meta.url).resolve('brainkit-sandbox'));
  const webGlobals = `AbortController AbortSignal Headers ReadableStream Request Response TextDecoder TextEncoder URL
    URLSearchParams FormData atob btoa clearTimeout crypto performance setTimeout structuredClone`.split(/\s+/);
  const load = (names: string[], file = entry) => {
    const exports = {};
    // It reaches the package's own chunks, and no module of Node's.
    const require = (chunk: string) => load(names, new URL(chunk, entry));
    const globals = Object.fromEntries(names.map((name) => [name, globalThis[name]]));
    runInNewContext(readFileSync(file, 'utf8'), { exports, require, ...globals });
    return exports;
  };

  test("it runs on the web's globals alone", async () => {
    const sandbox = await load(webGlobals).createSandbox();
    const { citations } = await collectAnswer(sandbox.brainfish.generateAnswer({ query: 'I forgot my password' }));
    expect(citations[0].title).toBe('Reset your password');
  });

  test('it names the globals that are missing', () => {
    expect(() => load(webGlobals.filter((name) => name !== 'Request'))).toThrow(/needs Request, which/);
  });
});

describe('under MSW', () => {
  const baseUrl = 'http://localhost:1';
  const brainfish = (path = '') =>
    createBrainfishClient({ baseUrl: baseUrl + path, token: 'bf_api_demo', agentKey: 'agent_demo', retry: false });

  function mock(sandbox, options?) {
    const server = setupServer(...sandboxHandlers(sandbox, options));
    const unhandled: string[] = [];
    server.listen({ onUnhandledRequest: ({ url }) => void unhandled.push(new URL(url).pathname) });
    onTestFinished(() => server.close());
    return { server, unhandled };
  }

  test('it keeps state, streams, and takes the promise of a sandbox', async () => {
    mock(open());
    await brainfish().createDocument({ collectionId, title: 'Herons', text: 'Herons wade in rivers.', publish: true });
    const { citations } = await collectAnswer(brainfish().generateAnswer({ query: 'Where do herons wade?' }));
    expect(citations).toMatchObject([{ title: 'Herons' }]);
    expect((await fetch('http://127.0.0.1:2/v1/collections', { method: 'PUT', headers })).status).toBe(405);
  });

  test('the app can cancel a body that it does not want, whole or streamed', async () => {
    mock(await open());
    const init = {
      method: 'POST',
      headers: { ...headers, 'agent-key': 'agent_demo', 'content-type': 'application/json' },
    };
    const ask = (body) => fetch('http://127.0.0.1:2/v1/agents/answer', { ...init, body });
    const [refused, streamed] = [await ask('{}'), await ask('{"query":"How do I reset my password?"}')];
    expect([refused.ok, streamed.headers.get('content-type')]).toEqual([
      false,
      expect.stringContaining('event-stream'),
    ]);
    await expect(Promise.all([refused.body.cancel(), streamed.body.cancel()])).resolves.toHaveLength(2);
  });

  test("a test's own handler wins", async () => {
    const { server } = mock(await open());
    server.use(http.get('*/v1/collections', () => HttpResponse.json({ data: [{ name: 'Mine' }] }), { once: true }));
    expect(await namesIn({ brainfish: brainfish() })).toEqual(['Mine']);
    expect(await namesIn({ brainfish: brainfish() })).toEqual(demoNames);
  });

  test('any other path is left to MSW', async () => {
    const { unhandled } = mock(await open());
    const paths = ['/v1/users', '/api/v1/collections', '/sandbox/clock', '/mcp', '/'];
    for (const path of paths) await expect(fetch(baseUrl + path)).rejects.toThrow();
    expect(unhandled).toEqual(paths);
  });

  test("an unknown route with an API's token is reported and left to MSW, and the app's own is not reported", async () => {
    const sandbox = await open();
    const { server, unhandled } = mock(sandbox);
    server.use(http.get(`${baseUrl}/v1/documents/a/b`, () => HttpResponse.json({})));
    await fetch(`${baseUrl}/v1/documents/a/b`, { headers });
    await expect(fetch(`${baseUrl}/v1/collection`, { headers })).rejects.toThrow();
    await expect(fetch(`${baseUrl}/v1/me`, { headers: { authorization: 'Bearer session_1' } })).rejects.toThrow();
    expect(unhandled).toEqual(['/v1/collection', '/v1/me']);
    expect((await sandbox.report()).findings).toMatchObject([
      { kind: 'unknown-route', message: expect.stringContaining('GET /v1/collection is not'), count: 1 },
    ]);
  });

  test("a strict sandbox answers an unknown route itself, and on a vendor's host whatever the token", async () => {
    const sandbox = await createSandbox({ strict: true });
    onTestFinished(sandbox.close);
    mock(sandbox);
    expect((await fetch(`${baseUrl}/v1/collection`, { headers })).status).toBe(404);
    expect((await sandbox.report()).findings).toMatchObject([{ kind: 'unknown-route', count: 1 }]);
    const request = { method: 'GET', headers: new Headers() };
    expect(await sandbox.claims('https://api.brainfi.sh/v1/collection', request)).toBe(true);
    expect(await sandbox.claims(`${baseUrl}/v1/collection`, request)).toBe(false);
  });

  test.each(['/api', '/api/', '/büro/a b'])('the base URL %s serves reads, writes and streams', async (path) => {
    const sandbox = await open();
    mock(sandbox, { baseUrl: baseUrl.toUpperCase() + path });
    const client = brainfish(path);
    await client.createDocument({ collectionId, title: 'Herons', text: 'Herons wade in rivers.', publish: true });
    const { citations } = await collectAnswer(client.generateAnswer({ query: 'Where do herons wade?' }));
    expect(citations).toMatchObject([{ title: 'Herons' }]);
    expect((await client.listCollections({ limit: 1 })).data).toHaveLength(1);
    await client.deleteCollection({ id: collectionId });
    expect(await sandbox.requests({ operationId: 'createDocument' })).toMatchObject([{ path: '/v1/documents' }]);
  });

  test("with a base URL, the app's own /v1 and other origins are left to MSW", async () => {
    const { unhandled } = mock(await open(), { baseUrl: `${baseUrl}/api` });
    const urls = [
      ...['', '/apis', '/app/api', '/api/api'].map((path) => `${baseUrl}${path}/v1/collections`),
      `${baseUrl}/api/v1/users`,
      `${baseUrl}/api/sandbox/clock`,
      'http://127.0.0.1:1/api/v1/collections',
    ];
    for (const url of urls) await expect(fetch(url, { headers })).rejects.toThrow();
    expect(unhandled).toEqual(urls.map((url) => new URL(url).pathname));
  });

  test("two sandboxes stand side by side, and a relative base URL is the page's", async () => {
    vi.stubGlobal('location', new URL(`${baseUrl}/help/home`));
    const { server } = mock(await open(), { baseUrl: '' });
    const other = await open();
    server.use(...sandboxHandlers(other, { baseUrl: '/other' }));
    await brainfish('/other').createCollection({ name: 'Birds' });
    expect(await namesIn(other)).toContain('Birds');
    expect(await namesIn({ brainfish: brainfish() })).toEqual(demoNames);
  });

  test.each([
    [{ baseURL: baseUrl }, 'baseURL is not a known option. Did you mean baseUrl?'],
    [baseUrl, 'the options must be a plain object'],
    [{ baseUrl: new URL(baseUrl) }, 'baseUrl must be a string'],
    [{ baseUrl: 'http://localhost/*/api' }, 'baseUrl takes no wildcard'],
    [{ baseUrl: '/api' }, 'or a path in a browser'],
    [{ baseUrl: 'localhost:3000/api' }, 'baseUrl must be an http(s) URL'],
    [{ baseUrl: `${baseUrl}/api?a=1` }, 'with no user, query or fragment'],
  ])('the options %j are refused', async (options, message) => {
    const sandbox = await open();
    expect(() => sandboxHandlers(sandbox, options)).toThrow(message);
  });

  test('a caller that checks CORS passes its preflight, and can read the response', async () => {
    mock(await open());
    const origin = 'http://localhost:3000';
    const send = (method: string, headers: object) =>
      fetch(`${baseUrl}/v1/collections`, { method, headers: { origin, ...headers } });
    const asked = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'authorization' };
    const preflight = await send('OPTIONS', asked);
    expect([preflight.status, Object.fromEntries(preflight.headers)]).toMatchObject([
      204,
      {
        'access-control-allow-origin': origin,
        'access-control-allow-methods': 'POST',
        'access-control-allow-headers': 'authorization',
      },
    ]);
    const refusal = await send('GET', {});
    expect([refusal.status, refusal.headers.get('access-control-allow-origin')]).toEqual([401, origin]);
    expect(refusal.headers.get('access-control-expose-headers')).toContain('x-request-id');
  });

  test('a stream that is cut still gives its first piece', async () => {
    const sandbox = await open();
    mock(sandbox);
    await sandbox.fail({ operationId: 'generateAnswer', drop: 'after' });
    const types = [];
    const answer = collectAnswer(brainfish().generateAnswer({ query: 'password' }), ({ type }) => types.push(type));
    await expect(answer).rejects.toThrow();
    expect(types.at(-1)).toBe('content');
  });

  test("for jsdom's own XMLHttpRequest, a stream that is cut fails before its headers", async () => {
    const sandbox = await open();
    mock(sandbox);
    await sandbox.fail({ operationId: 'generateAnswer', drop: 'after', times: 1 });
    const ask = () =>
      fetch(`${baseUrl}/v1/agents/answer`, {
        method: 'POST',
        headers: {
          ...headers,
          'agent-key': 'agent_demo',
          'content-type': 'application/json',
          'user-agent': 'Mozilla/5.0 (linux) jsdom/26.1.0',
        },
        body: JSON.stringify({ query: 'password' }),
      });
    await expect(ask()).rejects.toThrow(TypeError);
    expect(await (await ask()).text()).toContain('"type":"end"');
  });

  test('a dropped connection is a network error', async () => {
    const sandbox = await open();
    mock(sandbox);
    await sandbox.fail({ operationId: 'createCollection', drop: 'after' });
    await expect(brainfish().createCollection({ name: 'Birds' })).rejects.toMatchObject({ name: 'NetworkError' });
    expect(await namesIn(sandbox)).toContain('Birds');
  });
});
