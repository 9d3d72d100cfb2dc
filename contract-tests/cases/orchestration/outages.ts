import { randomUUID } from 'node:crypto';
import type { Values } from '../../runner/call.ts';
import { type Case, type Script, sandboxed } from '../../runner/case.ts';
import { canary } from '../../runner/redactor.ts';
import type { RefusalName } from '../../runner/refusals.ts';
import type { Switches } from '../../runner/sandbox.ts';
import { addSecrets, freeKey, newMember, newServer, publicUrl, stored } from './fixtures.ts';

function outageRefuses(switches: Switches, error: RefusalName, fields: Values): Script {
  return async (t) => {
    const [existing, fresh] = [await newServer(t), await freeKey(t)];
    await addSecrets(t, fresh.orchestration_id);
    const before = await stored(t, existing);
    await t.sandbox.set(switches);
    await t.refused(error, 'createMcpServer', { ...fresh, command: 'npx', ...fields });
    await t.refused(error, 'updateMcpServer', { ...existing, ...fields });
    t.equal('the server after a refused update', await stored(t, existing), before);
    t.equal('the server after a refused create', await stored(t, fresh), undefined);
  };
}

export const outageCases: Case[] = [
  sandboxed('orchestration.switch.list', 'an orchestration with a server, and an unknown one', async (t) => {
    const { orchestration_id } = await newServer(t);
    await t.sandbox.set({ mcpServersEnabled: false });
    const list = await t.ok('listMcpServers', { orchestration_id }, { example: 'servers_feature_off' });
    t.has('the list', list, { enabled: false, servers: [] });
    await t.refused('orchestration_not_found', 'listMcpServers', { orchestration_id: randomUUID() });
  }),

  sandboxed('orchestration.switch.writes', 'a refused delete removes nothing', async (t) => {
    const server = await newServer(t);
    await t.sandbox.set({ mcpServersEnabled: false });
    await t.refused('orchestration_mcp_servers_disabled', 'deleteMcpServer', server);
    await t.sandbox.set({ mcpServersEnabled: true });
    t.has('the server', await stored(t, server), { name: server.name });
  }),

  sandboxed('orchestration.switch.inherited', 'a member', async (t) => {
    const { agent_id } = await newMember(t);
    await t.sandbox.set({ mcpServersEnabled: false });
    const read = await t.ok('listInheritedMcpServers', { agent_id }, { example: 'inherited_feature_off' });
    t.has('the read', read, { enabled: false, servers: [] });
  }),

  sandboxed(
    'orchestration.outage.secrets',
    'a create and an update',
    outageRefuses({ secretsAvailable: false }, 'orchestration_secrets_unavailable', {
      env: { KEY: '${FIRST_SECRET}' },
    }),
  ),
  sandboxed(
    'orchestration.outage.destination',
    'a create and an update',
    outageRefuses({ destinationPolicyAvailable: false }, 'mcp_destination_policy_unavailable', {
      url: `${publicUrl}/2`,
    }),
  ),

  sandboxed('orchestration.outage.only-when-needed', 'writes with no URL and no reference', async (t) => {
    const [existing, fresh] = [await newServer(t), await freeKey(t)];
    await t.sandbox.set({ secretsAvailable: false, destinationPolicyAvailable: false });
    await t.ok('createMcpServer', { ...fresh, command: 'npx', env: { KEY: canary() } });
    await t.ok('updateMcpServer', { ...existing, is_enabled: false });
    await t.ok('deleteMcpServer', existing);
  }),
];
