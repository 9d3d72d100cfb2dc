import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { lowered, requestLog } from '../test/support/limits.ts';
import { beginOAuth, toolCall } from '../test/support/mcp.ts';
import { demoId, scratchFolder, serveFolder } from '../test/support/servers.ts';
import { inDatabase } from '../test/support/sqlite.ts';
import { defaultBudget } from './bodies/budget.ts';
import { openRequestLimits } from './open-requests.ts';

const collectionId = demoId(501);
const credentials = {
  authorization: 'Bearer bbpat_demo_publish',
  'x-api-key': 'bf_api_demo',
  'agent-key': 'agent_demo',
};
const rpcOf = (call: object) => ({ jsonrpc: '2.0', id: 1, ...call });

/** A server whose writes wait for another process, from `lock` until `unlock`. */
async function lockable() {
  const folder = scratchFolder();
  const { log, entries } = requestLog();
  const server = await serveFolder(folder, { rateLimit: null, log });
  const other = new Libsql(join(folder, 'brainkit.db'));
  const unlock = () => void (other.inTransaction && other.exec('rollback'));
  onTestFinished(() => void [unlock(), other.close()]);
  const post = (path: string, body: object | string, headers = {}) =>
    request(server.url + path, {
      method: 'POST',
      agent: false,
      headers: { ...credentials, 'content-type': 'application/json', ...headers },
    })
      .on('error', () => {})
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  /** Leaves once the requests have been sent and have had time to queue, and waits for the server to notice. */
  const hangUp = async (sent: ClientRequest[]) => {
    await Promise.all(sent.map((one) => one.writableFinished || once(one, 'finish')));
    for (let count = 0; count < 10; count++) await server.brainfish.listCollections();
    for (const one of sent) one.destroy();
    await expect.poll(() => entries.filter(({ status }) => status === null).length).toBeGreaterThanOrEqual(sent.length);
  };
  const rowsIn = (table: string) => inDatabase(folder, `select count(*) as count from ${table}`)[0].count;
  return { ...server, entries, post, hangUp, rowsIn, lock: () => other.exec('begin immediate'), unlock };
}

async function answerTo(sent: ClientRequest) {
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
}

test.each([
  ['a document', 'documents', '/v1/documents', { collectionId }],
  ['a document with 20,000 values', 'documents', '/v1/documents', { collectionId, unknown: Array(20_000).fill({}) }],
  ['an agent', 'agents', '/v2/agents', { title: 'a' }],
  ['a question', 'turns', '/v1/agents/answer', { query: 'password' }],
  ['an MCP call', 'documents', '/mcp', rpcOf(toolCall('create_document', { collectionId, title: 'a' }))],
])('%s that waits for the store is dropped when its caller hangs up', async (_, table, path, body) => {
  const { post, hangUp, rowsIn, lock, unlock, entries } = await lockable();
  expect((await once(post(path, body), 'response'))[0].resume().statusCode).toBeLessThan(300);
  const before = rowsIn(table);
  lock();
  await hangUp(Array.from({ length: 20 }, () => post(path, body)));
  const patient = once(post(path, body), 'response');
  unlock();
  await once((await patient)[0].resume(), 'end');
  expect(rowsIn(table)).toBe(before + 1);
  expect(entries.filter(({ failure }) => failure)).toEqual([]);
});

test('an OAuth code is not spent for a client that has hung up', async () => {
  const { url, post, hangUp, lock, unlock } = await lockable();
  const flow = await beginOAuth(url);
  const code = await flow.newCode();
  const fields = {
    grant_type: 'authorization_code',
    client_id: flow.parameters.client_id,
    code,
    code_verifier: 'v'.repeat(43),
  };
  lock();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  await hangUp([post('/token', String(new URLSearchParams(fields)), headers)]);
  unlock();
  expect((await flow.redeem(code)).status).toBe(200);
});

test.each([
  ['/v1/collections', { name: 'a' }, 429, { error: 'rate_limit_exceeded' }],
  ['/v2/agents', { title: 'a' }, 503, { detail: { code: 'origin_unavailable' } }],
  ['/mcp', rpcOf(toolCall('create_collection', { name: 'a' })), 429, { jsonrpc: '2.0' }],
])(
  'past its share of the queue, a caller of %s is refused at once, and no other is',
  async (path, body, status, error) => {
    lowered(openRequestLimits, { bytesPerCaller: 60_000 });
    const { post, lock, unlock, url } = await lockable();
    lock();
    const answers = Array.from({ length: 4 }, () => answerTo(post(path, body)));
    expect(await Promise.race(answers)).toMatchObject({ status, body: error, headers: { 'retry-after': '5' } });
    expect((await fetch(`${url}/v1/collections`, { headers: { 'x-api-key': 'bf_api_demo_outsider' } })).status).toBe(
      200,
    );
    unlock();
    expect((await Promise.all(answers)).filter((answer) => answer.status < 300)).toHaveLength(3);
    expect((await answerTo(post(path, body))).status).toBeLessThan(300);
  },
);

test('a short body with many values waits unparsed, within the budget of large bodies', async () => {
  lowered(defaultBudget, { parsedOrdinaryBytes: 1, receivedBytesPerCaller: 100_000 });
  const { post, lock, unlock } = await lockable();
  lock();
  const body = { collectionId, unknown: Array(20_000).fill({}) };
  const answers = Array.from({ length: 3 }, () => answerTo(post('/v1/documents', body)));
  expect((await Promise.race(answers)).status).toBe(429);
  unlock();
  expect((await Promise.all(answers)).map(({ status }) => status)).toContain(200);
});
