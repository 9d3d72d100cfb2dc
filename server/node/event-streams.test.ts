import { expect, test } from 'vitest';
import { demoHeaders, gatewayTo, rpc, toolCall } from '../test/support/mcp.ts';
import { remoteServer } from '../test/support/remote-server.ts';
import { demoId, orchestration_id, serve } from '../test/support/servers.ts';

const ask = (url: string) =>
  fetch(url, {
    method: 'POST',
    headers: { ...demoHeaders, 'content-type': 'application/json' },
    body: JSON.stringify({ query: 'How do I reset my password?' }),
  });
const callStreamed = (url: string) =>
  rpc(url, toolCall('list_collections'), { ...demoHeaders, accept: 'text/event-stream' });

async function throughProxy() {
  const remote = await remoteServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end('data: ’\n\n'),
  );
  const { url, brainbase } = await serve({ egress: remote.egress });
  await brainbase.updateMcpServer({ orchestration_id, name: 'tickets', url: remote.url });
  const headers = { authorization: 'Bearer bbpat_demo_agent_201' };
  return fetch(`${url}/v2/kit/agents/${demoId(201)}/proxy/tickets`, { headers });
}

test.each([
  ["an agent's answer", async () => ask(`${(await serve()).url}/v1/agents/answer`)],
  ["a user's answer", async () => ask(`${(await serve()).url}/v1/users/answer`)],
  ['an MCP call', async () => callStreamed((await serve()).url)],
  ['an MCP call to the gateway', async () => callStreamed((await gatewayTo((await serve()).url)).url)],
  ['a remote server behind the proxy', throughProxy],
])('the stream of %s names its charset, and asks not to be buffered', async (_, open) => {
  const response = await open();
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'x-accel-buffering': 'no',
  });
  expect(await response.text()).toContain('data: ');
});
