import { expect, test } from 'vitest';
import { sandbox } from '../server/test/support/sandbox.ts';
import { spec as brainfishSpec } from './generated/brainfish/routes.ts';
import { spec as orchestrationSpec } from './generated/orchestration/routes.ts';
import { brainbaseOn, orchestration_id } from './test/support/brainbase.ts';
import { brainfishOn } from './test/support/brainfish.ts';
import { failureOf, json, type Step } from './test/support/stub.ts';

const note = "Only brainkit's reference server has this operation";
const unknownId = '00000000-0000-4000-8000-00000000dead';

test.each<[string, Step]>([
  ["FastAPI's", json(404, { detail: 'Not Found' })],
  ["a router's", json(404, { error: 'not_found', message: 'Route not found' })],
  ['a page', (response) => response.writeHead(404).end('<html>Cannot GET</html>')],
])("another server's 404, %s, says when only the reference server has the operation", async (_, step) => {
  const { client: brainbase } = await brainbaseOn([step]);
  const { client: brainfish } = await brainfishOn([step]);
  const calls = [
    brainbase.getManifest({ agent_id: unknownId }),
    brainfish.suggestDocumentChanges({ documentId: unknownId, text: 't' }),
    brainbase.listMcpServers({ orchestration_id }),
    brainfish.getDocument({ id: unknownId }),
  ];
  const errors = await Promise.all(calls.map(failureOf));
  expect(errors.map(({ message }) => message.includes(note))).toEqual([true, true, false, false]);
});

test("neither another status says so, nor an MCP server's 404 that the proxy passes on", async () => {
  const { client } = await brainbaseOn([json(403, {}), json(404, { error: { message: 'Session not found' } })]);
  const forbidden = await failureOf(client.getCaller());
  const expired = await failureOf(client.proxyMcpStream({ agent_id: unknownId, name: 'crm' }));
  expect(forbidden.message + expired.message).not.toContain(note);
});

const required = {
  suggestDocumentChanges: { text: 't', reason: 'r' },
  suggestNewDocument: { title: 't', text: 't', reason: 'r' },
  updateSuggestion: { text: 't' },
  addSecrets: { set: { A: 'a' } },
  replaceAgentServers: { mcp_servers: [], 'If-Match': '"1"' },
  proxyMcpMessage: { jsonrpc: '2.0', id: 1, method: 'ping' },
};

test.each([unknownId, 'malformed'])("the reference server's own 404s for the id %s never say so", async (id) => {
  const { brainbase, brainfish } = await sandbox();
  const errors = [];
  for (const [client, { routes }] of [
    [brainbase, orchestrationSpec],
    [brainfish, brainfishSpec],
  ]) {
    for (const [operation, { kitOnly, path }] of Object.entries(routes)) {
      const args = Object.fromEntries(Array.from(path.matchAll(/{(\w+)}/g), ([, name]) => [name, id]));
      if (kitOnly && path.includes('{'))
        errors.push(await failureOf(client[operation]({ ...args, ...required[operation] })));
    }
  }
  errors.push(await failureOf(brainbase.getCaller({ group_id: unknownId })));
  expect(errors.length).toBeGreaterThan(20);
  expect(errors.filter(({ status, message }) => status !== 404 || message.includes(note)).map(String)).toEqual([]);
});
