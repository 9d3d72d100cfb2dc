import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { createServer } from 'node:net';
import { constants } from 'node:os';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { connect } from '../../test/support/mcp.ts';
import { remoteServer } from '../../test/support/remote-server.ts';
import { demoId, orchestration_id, serve } from '../../test/support/servers.ts';
import { checkedAddresses } from './node/addresses.ts';
import { defaultEgress } from './node/egress.ts';

const agent_id = demoId(201);
const ping = { agent_id, name: 'tickets', jsonrpc: '2.0', id: 1, method: 'ping' };
const answerOk: RequestListener = (_, response) => response.end('{}');

async function proxyTo(listener: RequestListener, egress = {}) {
  const remote = await remoteServer(listener);
  const server = await serve({ egress: { ...remote.egress, ...egress } });
  await server.brainbase.updateMcpServer({ orchestration_id, name: 'tickets', url: remote.url });
  return { ...server, remote, member: server.brainbaseAs('bbpat_demo_agent_201') };
}

test('an MCP client calls a tool through the proxy, until the name resolves somewhere it may not', async () => {
  const tickets = new Server({ name: 'tickets', version: '1' }, { capabilities: { tools: {} } });
  tickets.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
    content: [{ type: 'text', text: `Closed ${params.arguments.id}` }],
  }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'session-1' });
  await tickets.connect(transport);
  let address = '127.0.0.1';
  const { url, remote, member } = await proxyTo((request, response) => transport.handleRequest(request, response), {
    resolve: async () => [address],
  });

  const headers = { authorization: 'Bearer bbpat_demo_agent_201', cookie: 'mine' };
  const { proxy_path } = (await member.getManifest({ agent_id })).servers.find(({ name }) => name === 'tickets');
  const client = await connect(url + proxy_path, { requestInit: { headers } });
  const call = () => client.callTool({ name: 'close', arguments: { id: 7 } });
  expect((await call()).content).toEqual([{ type: 'text', text: 'Closed 7' }]);
  expect(remote.seen.headers.at(-1)).toMatchObject({
    authorization: 'Bearer demo-tickets-secret',
    'mcp-session-id': 'session-1',
  });
  expect(JSON.stringify(remote.seen.headers)).not.toMatch(/bbpat|mine/);

  // A listener of our own, at an address that is neither public nor on the allow-list.
  address = '127.0.0.2';
  let connections = 0;
  const bystander = createServer((socket) => socket.destroy(void connections++));
  await once(bystander.listen(remote.port, address), 'listening');
  onTestFinished(() => void bystander.close());
  await expect(call()).rejects.toThrow('invalid_destination');
  expect(connections).toBe(0);
});

// checkedAddresses only judges: it opens no connection.
test.each([
  [['10.0.0.1'], [], false],
  [['8.8.8.8', '192.168.0.1'], [], false],
  [['::ffff:10.0.0.1'], [], false],
  [['fe80::1%eth0'], ['10.0.0.0/8'], false],
  [['10.0.0.1'], ['other.example.com', '10.0.0.2', '10.1.0.0/16'], false],
  [['8.8.8.8', '2606:4700::1'], [], true],
  [['10.0.0.1'], ['mcp.example.com'], true],
  [['10.0.0.1'], ['10.0.0.0/8'], true],
])('addresses %j with the allow-list %j: %s', async (addresses, allowList, isAllowed) => {
  const outcome = await checkedAddresses('https://mcp.example.com/', {
    allowList,
    resolve: async () => addresses,
  }).catch(({ code }) => code);
  expect(outcome).toEqual(isAllowed ? addresses : 'invalid_destination');
});

test('by default nothing is allow-listed, and an example name is not looked up', async () => {
  expect([defaultEgress.allowList, await defaultEgress.resolve('mcp.example.com')]).toEqual([[], []]);
});

const authorized = { Authorization: 'Bearer ${TICKETS_TOKEN}' };

test('a secret is expanded once, for the inherited server and for an override at its URL', async () => {
  const { brainbase, member, remote } = await proxyTo(answerOk);
  await brainbase.updateSecrets({ orchestration_id, set: { TICKETS_TOKEN: '${OTHER}$&', OTHER: 'no' } });
  await member.proxyMcpMessage(ping);
  const headers = { ...authorized, 'X-Queue': 'own', Host: 'other.example.com' };
  await member.updateAgent({ agent_id, mcp_servers: [{ name: 'tickets', url: remote.url, headers }] });
  await member.proxyMcpMessage(ping);
  expect(remote.seen.headers).toMatchObject([
    { authorization: 'Bearer ${OTHER}$&' },
    { authorization: 'Bearer ${OTHER}$&', 'x-queue': 'own', host: new URL(remote.url).host },
  ]);
});

const tickets = { orchestration_id, name: 'tickets' };

test.each([
  ['has another path', { suffix: '/mine' }, 'URL is not the inherited one'],
  ['has a query', { suffix: '?to=me' }, 'URL is not the inherited one'],
  ['has another name', { name: 'mine' }, 'does not override'],
  ['also names another secret', { headers: { 'X-Key': '${TICKETS_TOKEN}${OTHER}' } }, 'do not name that secret'],
  [
    'names a secret that is only in the inherited env',
    { headers: { 'X-Key': '${OTHER}' }, after: (api) => api.updateMcpServer({ ...tickets, env: { A: '${OTHER}' } }) },
    'do not name that secret',
  ],
  [
    'keeps a URL that the inherited one has left',
    { after: (api, url) => api.updateMcpServer({ ...tickets, url: `${url}/v2` }) },
    'URL is not the inherited one',
  ],
  [
    'overrides a disabled one',
    { after: (api) => api.updateMcpServer({ ...tickets, is_enabled: false }) },
    'does not override',
  ],
  [
    'belongs to a former member',
    { after: (api) => api.updateOrchestration({ orchestration_id, members: [] }) },
    'does not override',
  ],
  [
    'names a removed secret',
    { after: (api) => api.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] }) },
    'does not have',
  ],
])("an agent's own server that %s is refused, and nothing is sent", async (_, own, reason) => {
  const { name = 'tickets', suffix = '', headers = authorized, after } = own;
  const { brainbase, member, remote } = await proxyTo(answerOk);
  await brainbase.updateSecrets({ orchestration_id, set: { OTHER: 'no' } });
  await member.updateAgent({ agent_id, mcp_servers: [{ name, url: remote.url + suffix, headers }] });
  await after?.(brainbase, remote.url);
  await expect(member.proxyMcpMessage({ ...ping, name })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(reason),
  });
  expect(remote.seen.connections).toBe(0);
});

test("a remote server cannot make the proxy's answer cacheable", async () => {
  const { url } = await proxyTo((_, response) =>
    response.writeHead(200, { 'cache-control': 'public, max-age=600', etag: '"1"' }).end(),
  );
  const { headers } = await fetch(`${url}/v2/kit/agents/${agent_id}/proxy/tickets`, {
    headers: { authorization: 'Bearer bbpat_demo_agent_201' },
  });
  expect([headers.get('cache-control'), headers.get('etag')]).toEqual(['no-store', null]);
});

test('only the member reaches a remote server, and only one that it receives', async () => {
  const { brainbase, brainbaseAs, member, remote } = await proxyTo(answerOk);
  const refusals = [
    brainbase.proxyMcpMessage(ping),
    brainbaseAs('bbpat_demo_agent_202').proxyMcpMessage(ping),
    member.proxyMcpMessage({ ...ping, name: 'search-index' }),
  ].map(failureOf);
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([404, 404, 404]);
  await brainbase.suppressServer({ agent_id, name: 'tickets' });
  await expect(member.proxyMcpMessage(ping)).rejects.toMatchObject({ status: 404 });
  expect(remote.seen.connections).toBe(0);
});

test.each<[string, RequestListener, object, number, string]>([
  ['hangs up', (request) => request.destroy(), {}, 502, 'ECONNRESET'],
  [
    'redirects',
    (_, response) => response.writeHead(307, { location: '/elsewhere' }).end(),
    {},
    502,
    'no redirect is followed',
  ],
  [
    'refuses its secret',
    ({ headers }, response) => response.writeHead(401).end(headers.authorization),
    {},
    502,
    'answered 401',
  ],
  ['switches protocol', (request) => request.socket.write('HTTP/1.1 101 Switching\r\n\r\n'), {}, 502, 'answered 101'],
  ['is not trusted', answerOk, { ca: undefined }, 502, 'SELF_SIGNED'],
  ['has no address', answerOk, { resolve: () => Promise.reject(new Error()) }, 502, 'did not resolve'],
  ['is slow', () => {}, { timeoutMs: 200 }, 504, 'did not answer in time'],
  [
    'has a slow resolver',
    answerOk,
    { timeoutMs: 50, resolve: () => new Promise(() => {}) },
    504,
    'did not answer in time',
  ],
])('a remote server that %s gives a clear error', async (_, listener, egress, status, reason) => {
  const { member, remote } = await proxyTo(listener, egress);
  const error = await failureOf(member.proxyMcpMessage(ping));
  expect(error).toMatchObject({ status, message: expect.stringContaining(reason) });
  expect(JSON.stringify(error.body)).not.toContain('demo-tickets-secret');
  expect(remote.seen.headers.length).toBeLessThan(2);
});

test('a connection that fails at once is a 502, and no crash', async () => {
  const { member } = await proxyTo(answerOk, { allowList: ['::1'], resolve: async () => ['::1'] });
  const tcp = process.binding('tcp_wrap').TCP.prototype;
  const connect6 = vi.spyOn(tcp, 'connect6').mockReturnValue(-constants.errno.ENETUNREACH);
  onTestFinished(() => connect6.mockRestore());
  await expect(member.proxyMcpMessage(ping)).rejects.toMatchObject({
    status: 502,
    message: expect.stringContaining('ENETUNREACH'),
  });
});

test('both directions stream, and a member that leaves ends the remote request', async () => {
  let closed: Promise<unknown> | undefined;
  const { url } = await proxyTo((request, response) => {
    closed = once(response, 'close');
    request.pipe(response.writeHead(200, { 'content-type': 'text/event-stream' }));
  });
  const leaving = new AbortController();
  const upload = new TransformStream();
  const writer = upload.writable.getWriter();
  const send = (text: string) => void writer.write(Buffer.from(text)).catch(() => {});
  send('one');
  const init = {
    method: 'POST',
    headers: { authorization: 'Bearer bbpat_demo_agent_201' },
    body: upload.readable,
    duplex: 'half',
    signal: leaving.signal,
  };
  const echo = (await fetch(`${url}/v2/kit/agents/${agent_id}/proxy/tickets`, init)).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  expect((await echo.read()).value).toBe('one');
  send('two');
  expect((await echo.read()).value).toBe('two');
  leaving.abort();
  await closed;
});

test('of two callers who add one secret at once, one is refused, and its value is never used', async () => {
  const { brainbase, member, remote } = await proxyTo(answerOk);
  const values = ['first', 'second'];
  const outcomes = await Promise.allSettled(
    values.map((value) =>
      brainbase.addSecrets({ orchestration_id, set: { [value.toUpperCase()]: 'x', SHARED: value } }),
    ),
  );
  const winner = values[outcomes.findIndex(({ status }) => status === 'fulfilled')];
  expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);
  expect((await brainbase.listSecrets({ orchestration_id })).keys).toEqual([
    winner.toUpperCase(),
    'SHARED',
    'TICKETS_TOKEN',
  ]);
  await brainbase.updateMcpServer({ ...tickets, headers: { 'X-Key': '${SHARED}' } });
  await member.proxyMcpMessage(ping);
  expect(remote.seen.headers).toMatchObject([{ 'x-key': winner }]);
});
