import { randomUUID } from 'node:crypto';
import { type Case, reading, type Script, writing } from '../../runner/case.ts';
import { canary } from '../../runner/redactor.ts';
import { addSecrets, freeKey, newMember, newServer, publicUrl } from './fixtures.ts';

// The runner checks every response against these rules. Their cases see to it that the responses come.

const readEverything: Script = async (t) => {
  const orchestration_id = t.given('orchestration');
  const { servers } = await t.ok('listMcpServers', { orchestration_id });
  if (servers.length === 0) t.cannotTell('ids.orchestration has no server to look at');
  await t.ok('listInheritedMcpServers', { agent_id: t.given('agent') });
};

const readOtherRoutes: Script = async (t) => {
  const orchestration_id = t.given('orchestration');
  const { group_id } = await t.ok('getOrchestration', { orchestration_id });
  await t.ok('listSecrets', { orchestration_id });
  await t.ok('listOrchestrations', { group_id });
  await t.ok('listAgents', { group_id });
  await t.ok('getAgent', { agent_id: t.given('agent') });
};

export const responseCases: Case[] = [
  writing('orchestration.envelope.coded', 'a 400 and a 409', async (t) => {
    const taken = await newServer(t);
    await t.refused('scoped_mcp_server_exists', 'createMcpServer', { ...taken, url: publicUrl });
    await t.refused('transport_required', 'createMcpServer', await freeKey(t));
    await t.refused('invalid_destination', 'updateMcpServer', { ...taken, url: 'http://mcp.example.com' });
  }),
  reading('orchestration.envelope.plain', 'a 401 and a 404', async (t) => {
    const headers = { authorization: 'Bearer bbpat_not_a_real_token' };
    await t.refused('invalid_token', 'listMcpServers', { orchestration_id: randomUUID() }, { as: null, headers });
    await t.refused('orchestration_not_found', 'listMcpServers', { orchestration_id: randomUUID() });
    await t.refused('agent_not_found', 'listInheritedMcpServers', { agent_id: randomUUID() });
  }),
  reading('orchestration.responses.shape', 'the two reads', readEverything, ['orchestration', 'agent']),
  reading('orchestration.responses.known-fields', 'the two reads', readEverything, ['orchestration', 'agent']),
  reading('orchestration.responses.declared', 'the reads of the other routes', readOtherRoutes, [
    'orchestration',
    'agent',
  ]),

  writing('orchestration.values.write-only', 'values that were just written, in reads and errors', async (t) => {
    const values = { env: { API_KEY: canary(), COPY: '${FIRST_SECRET}' }, headers: { 'X-Key': canary() } };
    const { agent_id, server } = await newMember(t);
    const { orchestration_id } = server;
    await addSecrets(t, orchestration_id);
    await t.ok('createMcpServer', { orchestration_id, name: 'vault', url: publicUrl, ...values });
    await t.ok('updateMcpServer', { ...server, ...values });
    await t.ok('updateAgent', { agent_id, mcp_servers: [{ name: 'own', url: publicUrl, ...values }] });
    await t.refused('scoped_mcp_server_exists', 'createMcpServer', { ...server, url: publicUrl, ...values });
    await t.refused('unknown_secret_reference', 'updateMcpServer', { ...server, env: { K: `${canary()} \${ABSENT}` } });
    await t.refused('invalid_secret_reference', 'updateMcpServer', { ...server, env: { K: `${canary()} \${` } });
    await t.refused('invalid_value', 'updateMcpServer', { ...server, env: { K: [canary()] } });
    await t.ok('listMcpServers', { orchestration_id });
    await t.ok('listSecrets', { orchestration_id });
    await t.ok('listInheritedMcpServers', { agent_id });
    await t.ok('getAgent', { agent_id });
  }),
];
