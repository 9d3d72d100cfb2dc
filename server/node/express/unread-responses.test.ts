import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { megabyte } from '../../core/bodies/budget.ts';
import { lowered, requestLog } from '../../test/support/limits.ts';
import { gatewayTo, toolCall } from '../../test/support/mcp.ts';
import { remoteServer } from '../../test/support/remote-server.ts';
import { demoId, orchestration_id, serve } from '../../test/support/servers.ts';
import { outboxLimits } from './outbox.ts';

const credentials = {
  authorization: 'Bearer bbpat_demo_agent_201',
  'x-api-key': 'bf_api_demo',
  'agent-key': 'agent_demo',
};
const listPath = '/v1/documents?limit=100';
const listCall = { jsonrpc: '2.0', id: 1, ...toolCall('list_documents', { limit: 100 }) };
const large = 'a'.repeat(2_000_000);

/** Gets a response's headers, and reads none of its body. */
async function unread(url: string, body?: object, headers = {}): Promise<IncomingMessage> {
  const sent = request(url, {
    method: body ? 'POST' : 'GET',
    agent: false,
    headers: { ...credentials, 'content-type': 'application/json', ...headers },
  }).end(JSON.stringify(body));
  onTestFinished(() => void sent.destroy());
  const [response] = await once(
    sent.on('error', () => {}),
    'response',
  );
  return response.on('error', () => {});
}

/** A server whose page of documents is 8 MB, which is more than the system buffers for a socket. */
async function withLargeList(options = {}) {
  const { log, entries } = requestLog();
  const server = await serve({ log, ...options });
  for (let count = 0; count < 4; count++)
    await server.brainfish.createDocument({ collectionId: demoId(501), title: large });
  const cutOff = () => entries.filter(({ refusal }) => refusal?.includes('did not read')).length;
  return { ...server, entries, cutOff };
}

test.each([
  ['a list', listPath, undefined, {}],
  ['an MCP result', '/mcp', listCall, {}],
  ['an MCP stream', '/mcp', listCall, { accept: 'text/event-stream' }],
])('a reader that stalls on %s is cut off, and one that reads gets all of it', async (_, path, body, headers) => {
  const { url, cutOff } = await withLargeList();
  expect((await text(await unread(url + path, body, headers))).split(large).length).toBeGreaterThan(4);
  lowered(outboxLimits, { longestStallMs: 50 });
  const stalled = await unread(url + path, body, headers);
  await expect.poll(cutOff, { timeout: 20_000 }).toBe(1);
  await expect(text(stalled)).rejects.toThrow();
});

test('a member that stalls on the proxy is cut off, and the remote request ends', async () => {
  lowered(outboxLimits, { longestStallMs: 50, sweepMs: 20 });
  let remoteEnded: Promise<unknown>;
  const remote = await remoteServer((_, response) => {
    remoteEnded = once(response, 'close');
    const endless = new Readable({ read: () => void endless.push(large) });
    endless.pipe(response.writeHead(200, { 'content-type': 'text/event-stream' }));
  });
  const { url, brainbase } = await serve({ egress: remote.egress });
  await brainbase.updateMcpServer({ orchestration_id, name: 'tickets', url: remote.url });
  const stalled = await unread(`${url}/v2/kit/agents/${demoId(201)}/proxy/tickets`);
  await remoteEnded;
  await expect(text(stalled)).rejects.toThrow();
});

test('a stream that has nothing to send is not taken for a stall', async () => {
  lowered(outboxLimits, { longestStallMs: 1, sweepMs: 5 });
  const remote = await remoteServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n');
    setTimeout(() => response.end('data: 2\n\n'), 100);
  });
  const { url, brainbase } = await serve({ egress: remote.egress });
  await brainbase.updateMcpServer({ orchestration_id, name: 'tickets', url: remote.url });
  expect(await text(await unread(`${url}/v2/kit/agents/${demoId(201)}/proxy/tickets`))).toBe('data: 1\n\ndata: 2\n\n');
});

test('with no room, a GET is refused until a reader has stalled for long enough to lose its place', async () => {
  lowered(outboxLimits, { bytesPerCaller: 20 * megabyte, longestStallWhenFullMs: 600_000 });
  const { url, brainfish, cutOff } = await withLargeList();
  const [first, second] = [await unread(url + listPath), await unread(url + listPath)];
  const refused = await unread(url + listPath);
  expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, '5']);
  expect(JSON.parse(await text(refused)).error).toBe('rate_limit_exceeded');
  expect((await brainfish.listCollections()).data).toHaveLength(3);

  outboxLimits.longestStallWhenFullMs = 0;
  expect((await brainfish.listDocuments({ limit: 100 })).data[0].title).toBe(large);
  const outcomes = await Promise.allSettled([text(first), text(second)]);
  expect([cutOff(), outcomes.map(({ status }) => status).sort()]).toEqual([1, ['fulfilled', 'rejected']]);
});

test("with no room, the orchestration API answers 503, and a write's response takes a stalled reader's place", async () => {
  lowered(outboxLimits, { bytes: 8 * megabyte, longestStallWhenFullMs: 600_000 });
  const { url, brainbase } = await withLargeList();
  const instructions = 'a'.repeat(900_000);
  await brainbase.createAgent({ title: 'a', instructions });
  const stalled = await unread(url + listPath);
  await expect(brainbase.listAgents()).rejects.toMatchObject({ status: 503, code: 'origin_unavailable' });
  expect((await brainbase.createAgent({ title: 'b', instructions })).instructions).toBe(instructions);
  await expect(text(stalled)).rejects.toThrow();
});

test("the gateway's unread results are bounded too", async () => {
  lowered(outboxLimits, { bytesPerCaller: 20 * megabyte });
  const { url } = await gatewayTo((await withLargeList()).url);
  const [first, second] = [await unread(`${url}/mcp`, listCall), await unread(`${url}/mcp`, listCall)];
  await expect(text(first)).rejects.toThrow();
  expect(JSON.parse(await text(second)).result.structuredContent.data[0].title).toBe(large);
});

test('pipelined responses give their room back when their connection ends', async () => {
  lowered(outboxLimits, { bytesPerCaller: 20 * megabyte, longestStallWhenFullMs: 600_000, sweepMs: 20 });
  const { url, entries } = await withLargeList();
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  socket.write(`GET ${listPath} HTTP/1.1\r\nHost: localhost\r\nX-Api-Key: bf_api_demo\r\n\r\n`.repeat(2));
  await once(socket, 'readable');
  await text(await unread(`${url}/v1/collections`));
  socket.destroy();
  await expect.poll(() => entries.filter(({ operationId }) => operationId === 'listDocuments').length).toBe(2);
  expect([(await unread(url + listPath)).statusCode, (await unread(url + listPath)).statusCode]).toEqual([200, 200]);
});
