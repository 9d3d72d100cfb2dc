import { Server, Socket } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { collectAnswer, NetworkError, TimeoutError } from '../../sdk/index.ts';
import { failureOf } from '../../sdk/test/support/stub.ts';
import { rpc, toolCall } from '../test/support/mcp.ts';
import { sandbox } from '../test/support/sandbox.ts';
import { demoId, orchestration_id } from '../test/support/servers.ts';
import { seedSchema, socketless } from '../test/support/socketless.ts';
import { seedFromObject } from './seed-source.ts';

const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
const wiki = { orchestration_id, name: 'wiki', command: 'wiki' };

function spyOn(object: object, method: string) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('a Request gets a Response, and nothing listens or connects', async () => {
  const spies = [spyOn(Server.prototype, 'listen'), spyOn(Socket.prototype, 'connect')];
  const { call, brainfish } = await socketless();
  const created = await call('/v1/collections', { method: 'POST', headers, body: '{"name":"Birds"}' });
  expect([created.status, await created.json()]).toMatchObject([200, { data: { name: 'Birds' } }]);
  expect((await brainfish.listCollections()).pagination).toEqual({ offset: 0, limit: 25, total: 4 });
  expect((await collectAnswer(brainfish.generateAnswer({ query: 'reset password' }))).citations).not.toEqual([]);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('an MCP tool call makes no connection of its own', async () => {
  const { url, requests } = await sandbox();
  const connects = spyOn(Socket.prototype, 'connect');
  expect((await (await rpc(url, toolCall('list_catalogs'))).json()).result.isError).toBeUndefined();
  expect(connects).toHaveBeenCalledTimes(1);
  expect(await requests()).toMatchObject([{ operationId: 'listCatalogs', status: 200 }]);
});

test('the MCP proxy says that it needs the reference server', async () => {
  const { call } = await socketless();
  const response = await call(`/v2/kit/agents/${demoId(201)}/proxy/tickets`, {
    headers: { authorization: 'Bearer bbpat_demo_agent_201' },
  });
  expect([response.status, await response.json()]).toMatchObject([502, { detail: { code: 'mcp_server_unreachable' } }]);
});

describe('a body', () => {
  test('may be compressed, and is measured after that', async () => {
    const { call } = await socketless();
    const post = (name: string) =>
      call('/v1/collections', {
        method: 'POST',
        headers: { ...headers, 'content-encoding': 'gzip' },
        body: gzipSync(JSON.stringify({ name })),
      });
    expect([(await post('a')).status, (await post('a'.repeat(3_000_000))).status]).toEqual([200, 413]);
  });

  test('that never ends is given up when its client leaves', async () => {
    const { call, journal } = await socketless();
    const cancel = vi.fn();
    const leaving = new AbortController();
    const body = new ReadableStream({ pull: () => leaving.abort(), cancel }, { highWaterMark: 0 });
    const sent = call('/v1/collections', { method: 'POST', headers, body, duplex: 'half', signal: leaving.signal });
    await expect(sent).rejects.toMatchObject({ name: 'AbortError' });
    await expect.poll(() => cancel.mock.calls.length).toBe(1);
    expect(journal.list(undefined)).toMatchObject([{ status: null }]);
  });
});

describe('a fault', () => {
  test.each([
    ['before', 3],
    ['after', 4],
  ])('drops the connection %s the write', async (drop, count) => {
    const { brainbase, faults, journal } = await socketless();
    faults.add({ operationId: 'createMcpServer', drop });
    await expect(brainbase.createMcpServer(wiki)).rejects.toBeInstanceOf(NetworkError);
    expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(count);
    expect(journal.list('createMcpServer')).toMatchObject([{ status: null, fault: { drop } }]);
  });

  test('cuts an answer in the middle, which leaves its conversation unanswered', async () => {
    const { brainfish, faults } = await socketless();
    faults.add({ operationId: 'generateAnswer', drop: 'after' });
    const seen = [];
    const answer = collectAnswer(brainfish.generateAnswer({ query: 'password' }), (event) => seen.push(event));
    await expect(answer).rejects.toBeInstanceOf(NetworkError);
    expect(seen.map(({ type }) => type)).toEqual(['start', 'progress', 'content']);
    const followUps = brainfish.generateFollowUps({ conversationId: seen[0].conversationId });
    await expect(followUps).rejects.toMatchObject({ code: 'unprocessable_entity' });
  });

  test('delays a write, which outlasts its client but not a reset', async () => {
    const { brainbase, faults, reset } = await socketless();
    const count = async () => (await brainbase.listMcpServers({ orchestration_id })).servers.length;
    faults.add({ operationId: 'createMcpServer', delayMs: 600, times: 1 });
    await expect(brainbase.createMcpServer(wiki, { timeoutMs: 300 })).rejects.toBeInstanceOf(TimeoutError);
    await expect.poll(count, { timeout: 5000 }).toBe(4);

    faults.add({ operationId: 'deleteMcpServer', delayMs: 600_000, times: 1 });
    const stuck = failureOf(brainbase.deleteMcpServer({ orchestration_id, name: 'crm' }));
    await expect.poll(() => faults.list()).toEqual([]);
    await reset();
    expect(await stuck).toBeInstanceOf(NetworkError);
    expect(await count()).toBe(3);
  });
});

test('an answer stops when its client leaves', async () => {
  const { brainfish, journal } = await socketless();
  let conversationId = '';
  for await (const event of brainfish.generateAnswer({ query: 'password' })) {
    conversationId = event.conversationId;
    break;
  }
  await expect.poll(() => journal.list('generateAnswer')).toMatchObject([{ status: 200 }]);
  await expect(brainfish.generateFollowUps({ conversationId })).rejects.toMatchObject({ status: 422 });
});

describe('a seed object', () => {
  const seedWith = (documents) => ({
    teams: [{ name: 'a', tokens: [{ token: 'bf_api_demo' }], collections: [{ name: 'Birds', documents }] }],
  });
  const load = async (documents) => socketless({ seed: seedFromObject(seedWith(documents), seedSchema) });

  test('is loaded', async () => {
    const { brainfish } = await load([{ title: 'Heron', text: undefined, children: [{ title: 'Grey heron' }] }]);
    const { data } = await brainfish.listDocuments({ sort: 'title', direction: 'ASC' });
    expect(data.map(({ title }) => title)).toEqual(['Grey heron', 'Heron']);
  });

  test.each([
    [{ children: [{ titel: 'a' }] }, 'children[0].titel: is not a known field'],
    [{ title: 1 }, 'title: must be a string'],
    [{ file: 'a.md' }, 'file: can be read only for a seed file'],
  ])('with %j is refused at that place', async (document, problem) => {
    await expect(load([document])).rejects.toThrow(`seed: teams[0].collections[0].documents[0].${problem}`);
  });
});
