import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { testKey } from '../../test/support/postgres.ts';
import { demoId, orchestration_id, serve } from '../../test/support/servers.ts';
import { startGateway } from '../mcp/gateway.ts';

const agent_id = demoId(201);
// With a Cache-Control of its own, fetch does not add the `no-cache` that would hide a 304.
const revalidating = (path: string, tag = '*') => ({
  authorization: `Bearer ${path.startsWith('/v1') ? 'bf_api_demo' : 'session_demo'}`,
  'cache-control': 'max-age=0',
  'if-none-match': tag,
  'if-modified-since': 'Fri, 01 Jan 2100 00:00:00 GMT',
});

async function expectUncached(url: string, statuses: Record<string, number>) {
  for (const [path, status] of Object.entries(statuses)) {
    const response = await fetch(url + path, { headers: revalidating(path), redirect: 'manual' });
    await response.arrayBuffer();
    const caching = ['cache-control', 'etag'].map((name) => response.headers.get(name));
    expect([response.status, ...caching], path).toEqual([status, 'no-store', null]);
  }
}

test("an agent's tools are sent whole to a client that holds their ETag, which still works as If-Match", async () => {
  const { url, brainbase } = await serve();
  const path = `/v2/kit/agents/${agent_id}/tools`;
  const tag = (await fetch(url + path, { headers: revalidating(path, '"none"') })).headers.get('etag');
  await brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'wiki' });
  await brainbase.connectBuiltin({ agent_id, connection: 'github' });

  const again = await fetch(url + path, { headers: revalidating(path, tag) });
  expect([again.status, again.headers.get('cache-control')]).toEqual([200, 'no-store']);
  const { inherited, connections } = await again.json();
  expect([inherited.servers.at(-1).name, connections]).toEqual(['wiki', ['github']]);

  const replacement = { agent_id, 'If-Match': tag, mcp_servers: [{ name: 'own', command: 'own' }] };
  await brainbase.replaceAgentServers(replacement);
  await expect(brainbase.replaceAgentServers(replacement)).rejects.toMatchObject({ status: 412 });
});

test('no answer, file, redirect or error of the server may be cached', async () => {
  await expectUncached((await serve()).url, {
    '/v2/agents': 200,
    [`/v2/kit/agents/${agent_id}/manifest`]: 200,
    [`/v2/agents/${demoId(299)}`]: 404,
    '/v1/collections': 200,
    '/v1/collections?limit=0': 422,
    '/sandbox/clock': 200,
    '/.well-known/oauth-authorization-server': 200,
    '/mcp': 401,
    '/health': 200,
    '/': 302,
    '/console': 301,
    '/console/': 200,
    '/console/main.js': 200,
    '/docs/': 200,
    '/openapi/brainfish.json': 200,
    '/nothing': 404,
  });
});

test('nor may those of the gateway', async () => {
  const upstream = { url: (await serve()).url };
  const gateway = await startGateway({
    host: '127.0.0.1',
    port: 0,
    upstream,
    key: testKey,
    log: pino({ enabled: false }),
  });
  onTestFinished(() => gateway.close());
  await expectUncached(gateway.url, {
    '/health': 200,
    '/.well-known/oauth-authorization-server': 200,
    '/nothing': 404,
  });
});
