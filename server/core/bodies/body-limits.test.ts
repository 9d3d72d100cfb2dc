import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gatewayTo, rpc, toolCall } from '../../test/support/mcp.ts';
import { rawRequest } from '../../test/support/raw-http.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { demoId, serve, serversPath } from '../../test/support/servers.ts';
import { BodyBudget, defaultBudget, megabyte } from './budget.ts';
import { readJson } from './read-json.ts';

const headersOf = (token: string) => ({ authorization: `Bearer ${token}`, 'content-type': 'application/json' });
const syncPath = `/v1/catalogs/${demoId(701)}/content`;

/** Sends the start of a body and no more, so an answer shows that the rest was not waited for. */
function begin(url: string, headers: object, start: string | Buffer = '{') {
  const sent = request(url, { method: 'POST', headers }).on('error', () => {});
  onTestFinished(() => void sent.destroy());
  sent.write(start);
  return new Promise((resolve) =>
    sent.on('response', async (response) => resolve({ status: response.statusCode, body: await json(response) })),
  );
}

describe('little is read', () => {
  const large = { 'content-length': 900_000 };
  test.each([
    ['a bad PAT', '/v2/agents', 'wrong', large, 401],
    ['a read-only PAT', '/v2/agents', 'bbpat_demo_read', large, 403],
    ['a read-only PAT, on a path that it reaches', serversPath, 'bbpat_demo_read', large, 403],
    ['a read-only PAT, on one that it does not', serversPath.replace('101', '999'), 'bbpat_demo_read', large, 404],
    ["an agent's PAT", serversPath, 'bbpat_demo_agent_202', large, 404],
    ['a bad API token', syncPath, 'wrong', large, 401],
    ['a read-only API token', syncPath, 'bf_api_demo_readonly', large, 403],
    ['a bad token over MCP', '/mcp', 'wrong', large, 401],
    ['a read-only token over MCP', '/mcp', 'bf_api_demo_readonly', { 'content-length': 3 * megabyte }, 413],
    ['an OAuth registration', '/register', '', large, 400],
    ['a body that says it is too large', syncPath, 'bf_api_demo', { 'content-length': 51 * megabyte }, 413],
  ])('for %s', async (_, path, token, length, status) => {
    const { url } = await serve();
    expect(await begin(url + path, { ...headersOf(token), ...length })).toMatchObject({ status });
  });

  test('for JSON that is too deep from its start', async () => {
    const { url } = await serve();
    expect(await begin(url + syncPath, headersOf('bf_api_demo'), '['.repeat(65))).toMatchObject({ status: 422 });
  });

  test('by the gateway until its upstream knows the token, however the body is sent', async () => {
    const upstream = await sandbox();
    const { url } = await gatewayTo(upstream.url);
    const padding = ' '.repeat(megabyte);
    for (const [headers, start] of [
      [{ 'content-encoding': 'gzip' }, gzipSync(padding).subarray(0, -8)],
      [{}, padding.slice(0, 70_000)],
      [large, '{'],
    ]) {
      expect(await begin(`${url}/mcp`, { ...headersOf('x'), ...headers }, start)).toMatchObject({ status: 401 });
    }

    const files = [{ url: 'a', title: 'a', content: padding }];
    const sync = toolCall('sync_catalog_content', { id: demoId(701), files });
    expect((await (await rpc(url, sync)).json()).result.structuredContent.data.created).toBe(1);
    await rpc(url, toolCall('list_catalogs'));
    expect(await upstream.requests({ operationId: 'validateToken' })).toHaveLength(4);
    await upstream.close();
    expect((await rpc(url, sync)).status).toBe(502);
  });
});

describe('the budget', () => {
  const limits = {
    receivedBytes: 500_000,
    receivedBytesPerCaller: 300_000,
    largestOrdinaryBytes: 100_000,
    parsedOrdinaryBytes: 100_000,
    parsedHugeBytes: 200_000,
    longestWaitMs: 60_000,
  };
  const encode = (text: string) => new TextEncoder().encode(text);
  const textOf = (bytes: number) => JSON.stringify('a'.repeat(bytes - 2));

  function read(budget, caller, text, { end = Promise.resolve(), signal = new AbortController().signal } = {}) {
    async function* chunks() {
      yield encode(text);
      await end;
    }
    const source = { contentType: 'application/json', knownBytes: undefined, chunks, clientGone: () => signal };
    return readJson(source, { maxBytes: megabyte, caller }, budget);
  }
  const isPending = (promise) => Promise.race([promise.then(() => false), new Promise((r) => setImmediate(r, true))]);

  test('huge bodies are parsed in order, and smaller ones pass them', async () => {
    const budget = new BodyBudget(limits);
    const first = await read(budget, 'a', textOf(150_000));
    const [second, third] = [read(budget, 'b', textOf(150_000)), read(budget, 'c', textOf(150_000))];
    await read(budget, 'd', textOf(70_000));
    await read(budget, 'd', textOf(1000));
    expect(await isPending(second)).toBe(true);
    first.release();
    const { release } = await second;
    expect(await isPending(third)).toBe(true);
    release();
    expect((await third).bytes).toBe(150_000);
  });

  test('a stalled sender holds nobody up, and uses only its own share', async () => {
    const budget = new BodyBudget(limits);
    let cut: (reason: Error) => void;
    const stalled = read(budget, 'a', textOf(250_000), { end: new Promise((_, reject) => (cut = reject)) });
    (await read(budget, 'b', textOf(200_000))).release();
    const busy = { status: 429, headers: { 'Retry-After': '5' } };
    await expect(read(budget, 'a', textOf(100_000))).rejects.toMatchObject(busy);
    await expect(read(budget, 'b', textOf(290_000))).rejects.toMatchObject(busy);
    cut(new Error('gone'));
    await expect(stalled).rejects.toThrow('gone');
    expect((await read(budget, 'a', textOf(300_000))).bytes).toBe(300_000);
  });

  test('a body that is broken, abandoned or kept waiting gives its share back', async () => {
    const budget = new BodyBudget({ ...limits, longestWaitMs: 20 });
    await expect(read(budget, 'a', textOf(200_000).slice(0, -1))).rejects.toThrow('not valid JSON');
    const holder = await read(budget, 'a', textOf(200_000));
    await expect(read(budget, 'a', textOf(200_000))).rejects.toMatchObject({ status: 429 });
    await expect(read(budget, 'a', textOf(200_000), { signal: AbortSignal.abort() })).rejects.toThrow();
    holder.release();
    expect((await read(budget, 'a', textOf(300_000))).bytes).toBe(300_000);
  });

  test('each API refuses past it in its own envelope, with Retry-After', async () => {
    const { receivedBytesPerCaller } = defaultBudget;
    defaultBudget.receivedBytesPerCaller = 100_000;
    onTestFinished(() => void Object.assign(defaultBudget, { receivedBytesPerCaller }));
    const { url } = await serve();
    for (const [path, token, status, body] of [
      [syncPath, 'bf_api_demo', 429, { error: 'rate_limit_exceeded' }],
      ['/mcp', 'bf_api_demo', 429, { jsonrpc: '2.0' }],
      ['/v2/agents', 'bbpat_demo_publish', 413, { detail: expect.stringContaining('send it again') }],
    ]) {
      const answer = await rawRequest(url, { method: 'POST', path, headers: headersOf(token), body: textOf(200_000) });
      expect(answer).toMatchObject({ status, body, headers: { 'retry-after': '5' } });
    }
  });

  test('an MCP client that leaves in the middle of a call gives its share back', async () => {
    const { parsedOrdinaryBytes } = defaultBudget;
    defaultBudget.parsedOrdinaryBytes = 1;
    onTestFinished(() => void Object.assign(defaultBudget, { parsedOrdinaryBytes }));
    const { url, fail } = await sandbox();
    await fail({ operationId: 'syncCatalogContent', delayMs: 60_000, times: 1 });
    const sync = toolCall('sync_catalog_content', {
      id: demoId(701),
      files: [{ url: 'a', title: 'a', content: textOf(70_000) }],
    });
    const leaving = new AbortController();
    const abandoned = rpc(url, sync, undefined, leaving.signal).catch(() => {});
    await expect
      .poll(async () => (await (await fetch(`${url}/sandbox/faults`)).json()).faults, { timeout: 20_000 })
      .toEqual([]);
    leaving.abort();
    await abandoned;
    expect((await (await rpc(url, { method: 'ping', params: { padding: textOf(70_000) } })).json()).result).toEqual({});
  });

  test('a body that stops arriving is refused after 20 seconds', async () => {
    const { url } = await serve();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const sent = request(url + syncPath, {
      method: 'POST',
      headers: { ...headersOf('bf_api_demo'), expect: '100-continue' },
    });
    await once(sent, 'continue');
    vi.advanceTimersByTime(20_000);
    const [response] = await once(sent, 'response');
    expect([response.headers.connection, (await json(response)).message]).toEqual([
      'close',
      'body stopped arriving for 20 seconds',
    ]);
  });

  test('JSON is followed across chunks, whatever they split', async () => {
    const value = { a: `\\"${'['.repeat(70)}’`, b: [[]] };
    async function* chunks() {
      for (const byte of encode(JSON.stringify(value))) yield Uint8Array.of(byte);
    }
    const body = await readJson({ contentType: 'application/json', chunks }, { maxBytes: 1000, caller: 'a' });
    expect(body).toMatchObject({ value, values: 4 });
  });
});

describe('a 9 MB text with one curly quote', () => {
  const text = `’${' '.repeat(9 * megabyte)}`;
  const file = { url: 'a', title: 'a', content: 'a' };

  test('is synced, alone or among many files', async () => {
    const { brainfish } = await serve();
    const others = Array.from({ length: 200 }, (_, index) => ({ ...file, url: `f${index}` }));
    for (const files of [[{ ...file, content: text }], [{ ...file, content: text }, ...others]]) {
      expect((await brainfish.syncCatalogContent({ id: demoId(701), files })).data.contentCount).toBe(files.length);
    }
  });

  test('is no id over MCP, and nor is one that only overfills a URL', async () => {
    const { url } = await serve();
    for (const id of ['я'.repeat(9 * megabyte), 'a'.repeat(100_000)]) {
      const read = await (
        await rpc(url, { method: 'resources/read', params: { uri: `brainfish://document/${id}` } })
      ).json();
      expect(read.error.code).toBe(-32602);
      const { result } = await (await rpc(url, toolCall('get_document', { id }))).json();
      expect(JSON.parse(result.content[0].text).validationErrors).toMatchObject([{ field: 'id', code: 'maxLength' }]);
    }
  });

  test.each(Object.keys(file))('is refused for a NUL at the end of its %s', async (field) => {
    const { brainfish } = await serve();
    const files = [{ ...file, [field]: `${text}\0` }];
    await expect(brainfish.syncCatalogContent({ id: demoId(701), files })).rejects.toMatchObject({
      validationErrors: [{ field: `files[0].${field}`, message: 'must not hold a NUL character', code: 'pattern' }],
    });
  });
});

test('a batch of large reads stops at 8 MB of results, and a write after that is not made', async () => {
  const { url, brainfish } = await serve();
  const { id } = (await brainfish.createDocument({ collectionId: demoId(501), text: 'a'.repeat(2_000_000) })).data;
  const read = { method: 'resources/read', params: { uri: `brainfish://document/${id}` } };
  const messages = [read, ...Array(5).fill(toolCall('get_document', { id })), toolCall('delete_document', { id })];
  const batch = JSON.stringify(messages.map((message, id) => ({ jsonrpc: '2.0', id, ...message })));
  const answers = await (await rpc(url, batch, { 'x-api-key': 'bf_api_demo', accept: 'application/json' })).json();
  expect(answers.filter(({ error }) => error?.message.includes('8 MB'))).toHaveLength(2);
  expect((await brainfish.getDocument({ id })).data.id).toBe(id);
});

test('an MCP resource that would list more than 16 MB is refused, and names the tool with pages', async () => {
  const { url, brainfish } = await serve();
  const read = async () =>
    (await rpc(url, { method: 'resources/read', params: { uri: 'brainfish://collections' } })).json();
  const add = async (count: number) => {
    for (let index = 0; index < count; index++)
      await brainfish.createCollection({ name: 'a', description: 'a'.repeat(70_000) });
  };
  await add(120);
  expect(JSON.parse((await read()).result.contents[0].text).data).toHaveLength(123);
  await add(120);
  expect((await read()).error.message).toContain('larger than 16 MB. Read it in pages with brainfish_list_collections');
});

test('the journal drops its oldest entries when their bodies would fill the memory', async () => {
  const { brainfish, requests } = await sandbox();
  const unknown = Array(10_000).fill({});
  for (let index = 0; index < 45; index++)
    await brainfish.searchDocuments({ query: `q${index}` }, { extra: { body: { unknown } } });
  const entries = await requests();
  expect(entries.length).toBeLessThan(45);
  expect(entries.at(-1).body.query).toBe('q44');
});
