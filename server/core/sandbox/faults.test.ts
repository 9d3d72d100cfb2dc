import { describe, expect, test } from 'vitest';
import { collectAnswer, createOrchestrationClient, NetworkError, TimeoutError } from '../../../sdk/index.ts';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { rpc, toolCall } from '../../test/support/mcp.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { orchestration_id } from '../../test/support/servers.ts';

const wiki = { orchestration_id, name: 'wiki', command: 'wiki' };

test('faults apply in order, a set number of times or until cleared', async () => {
  const { brainfish, fail, clearFaults } = await sandbox();
  await fail({ operationId: 'createCollection', code: 'validation_failed', times: 2 });
  await fail({ operationId: 'createCollection', status: 500 });
  const statuses = [];
  for (const _ of [1, 2, 3, 4]) statuses.push((await failureOf(brainfish.createCollection({ name: 'a' }))).status);
  expect(statuses).toEqual([422, 422, 500, 500]);
  expect((await brainfish.listCollections()).pagination.total).toBe(3);
  await clearFaults();
  await brainfish.createCollection({ name: 'a' });
});

test.each([
  [
    { operationId: 'deleteMcpServer', code: 'invalid_name' },
    /which has: invalid_value \(400\).*orchestration_mcp_servers_disabled \(503\)/,
  ],
  [{ operationId: 'listMcpServers', status: 429 }, /^The sandbox refused: status is not an error of listMcpServers/],
  [{ operationId: 'listServers', status: 500 }, /operationId is not an operation. The nearest is listMcpServers/],
  [
    { operationId: 'listMcpServers' },
    /needs code, status, gateway, respond, drop, delayMs, chunkDelayMs or splitEvents/,
  ],
  [{ operationId: 'listMcpServers', status: 500, drop: 'after' }, /drop cannot go with/],
  [{ operationId: 'listMcpServers', status: 500, times: 0 }, /times must be at least 1/],
])('the fault %j is refused', async (fault, reason) => {
  await expect((await sandbox()).fail(fault)).rejects.toThrow(reason);
});

describe('a retrying client', () => {
  async function retrying() {
    const server = await sandbox();
    const client = createOrchestrationClient({
      baseUrl: server.url,
      token: 'session_demo',
      retry: { baseDelayMs: 1 },
    });
    return { ...server, client };
  }

  test.each([
    ['before', 3],
    ['after', 4],
  ])('never repeats a create that is dropped %s it lands', async (drop, count) => {
    const { client, fail, requests } = await retrying();
    await fail({ operationId: 'createMcpServer', drop, times: 1 });
    await expect(client.createMcpServer(wiki)).rejects.toMatchObject({ name: 'NetworkError', outcomeUnknown: true });
    expect((await client.listMcpServers({ orchestration_id })).servers).toHaveLength(count);
    expect(await requests({ operationId: 'createMcpServer' })).toMatchObject([{ status: null, fault: { drop } }]);
  });

  test.each(['before', 'after'])('repeats an update that is dropped %s it lands', async (drop) => {
    const { client, fail, requests } = await retrying();
    await fail({ operationId: 'updateMcpServer', drop, times: 2 });
    expect(await client.updateMcpServer({ orchestration_id, name: 'crm', icon: 'x' })).toMatchObject({ icon: 'x' });
    expect((await requests()).map(({ status }) => status)).toEqual([null, null, 200]);
  });
});

test('a dropped answer is cut in the middle, and leaves its conversation unanswered', async () => {
  const { brainfish, fail } = await sandbox();
  await fail({ operationId: 'generateAnswer', drop: 'after' });
  const seen = [];
  await expect(
    collectAnswer(brainfish.generateAnswer({ query: 'password' }), (event) => seen.push(event)),
  ).rejects.toBeInstanceOf(NetworkError);
  expect(seen.map(({ type }) => type)).toEqual(['start', 'progress', 'content']);
  await expect(brainfish.generateFollowUps({ conversationId: seen[0].conversationId })).rejects.toMatchObject({
    code: 'unprocessable_entity',
  });
});

test('a delayed write outlasts its client, but not a reset', async () => {
  const { brainbase, fail, reset } = await sandbox();
  const count = async () => (await brainbase.listMcpServers({ orchestration_id })).servers.length;
  await fail({ operationId: 'createMcpServer', delayMs: 600, times: 1 });
  await expect(brainbase.createMcpServer(wiki, { timeoutMs: 300 })).rejects.toBeInstanceOf(TimeoutError);
  await expect.poll(count, { timeout: 5000 }).toBe(4);

  await fail({ operationId: 'deleteMcpServer', delayMs: 600_000, times: 1 });
  const stuck = failureOf(brainbase.deleteMcpServer({ orchestration_id, name: 'crm' }));
  await count();
  await reset();
  expect(await stuck).toBeInstanceOf(NetworkError);
  expect(await count()).toBe(3);
});

test.each([
  [{ code: 'rate_limit_exceeded' }, 'rate_limit_exceeded'],
  [{ drop: 'before' }, 'internal_error'],
])('the fault %j reaches an MCP tool call', async (fault, code) => {
  const { url, fail } = await sandbox();
  await fail({ operationId: 'listCatalogs', times: 1, ...fault });
  const call = async () => (await (await rpc(url, toolCall('list_catalogs'))).json()).result;
  expect(JSON.parse((await call()).content[0].text).error).toBe(code);
  expect((await call()).isError).toBeUndefined();
});
