import { randomUUID } from 'node:crypto';
import type { CallOptions } from '../../runner/call.ts';
import { type Case, reading, sandboxed, writing } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import { freeKey, newAgent, newServer, publicUrl, type ServerKey, stored } from './fixtures.ts';

const outsider = { as: 'brainbaseOutsider' } as const;
const readOnly = { as: 'brainbaseReadOnly' } as const;
const agentPat = { as: 'brainbaseAgent' } as const;

async function writesAreNotFound(t: Probe, server: ServerKey, options: CallOptions): Promise<void> {
  await t.refused('orchestration_not_found', 'createMcpServer', { ...server, name: t.name(), url: publicUrl }, options);
  await t.refused('orchestration_not_found', 'updateMcpServer', { ...server, is_enabled: false }, options);
  await t.refused('orchestration_not_found', 'deleteMcpServer', server, options);
}

export const accessCases: Case[] = [
  reading(
    'orchestration.auth.read-needs-no-publish',
    'the two reads, with a read-only PAT',
    async (t) => {
      await t.ok('listMcpServers', { orchestration_id: t.given('orchestration') }, readOnly);
      await t.ok('listInheritedMcpServers', { agent_id: t.given('agent') }, readOnly);
    },
    ['brainbaseReadOnly', 'orchestration', 'agent'],
  ),

  writing(
    'orchestration.auth.publish-to-write',
    'a refused write changes nothing',
    async (t) => {
      const server = await newServer(t);
      await t.refused('missing_scope', 'updateMcpServer', { ...server, is_enabled: false }, readOnly);
      await t.refused('missing_scope', 'deleteMcpServer', server, readOnly);
      t.has('the server', await stored(t, server), { is_enabled: true });
    },
    ['brainbaseReadOnly'],
  ),

  writing(
    'orchestration.auth.session-unscoped',
    'all five endpoints, with a session',
    async (t) => {
      const session = { as: 'brainbaseSession' } as const;
      const server = await freeKey(t);
      await t.ok('createMcpServer', { ...server, url: publicUrl }, session);
      await t.ok('updateMcpServer', { ...server, is_enabled: false }, session);
      await t.ok('listMcpServers', { orchestration_id: server.orchestration_id }, session);
      await t.ok('deleteMcpServer', server, session);
      await t.ok('listInheritedMcpServers', { agent_id: await newAgent(t) }, session);
    },
    ['brainbaseSession'],
  ),

  writing(
    'orchestration.auth.access-before-scope',
    'a read-only PAT writes to an unknown orchestration',
    async (t) => {
      await writesAreNotFound(t, { orchestration_id: randomUUID(), name: 'wiki' }, readOnly);
    },
    ['brainbaseReadOnly'],
  ),

  sandboxed(
    'orchestration.auth.scope-before-switch',
    'a read-only PAT writes with the feature off',
    async (t) => {
      const server = await freeKey(t);
      await t.sandbox.set({ mcpServersEnabled: false });
      await t.refused('missing_scope', 'createMcpServer', { ...server, url: publicUrl }, readOnly);
    },
    ['brainbaseReadOnly'],
  ),

  writing(
    'orchestration.auth.order',
    'two faults in one request',
    async (t) => {
      const taken = await newServer(t);
      await t.refused('missing_token', 'createMcpServer', { orchestration_id: randomUUID(), name: 7 }, { as: null });
      await t.refused('missing_scope', 'createMcpServer', taken, readOnly);
      await t.refused('transport_required', 'createMcpServer', taken);
    },
    ['brainbaseReadOnly'],
  ),
  sandboxed('orchestration.auth.order', 'a bad server with the feature off', async (t) => {
    const server = await freeKey(t);
    await t.sandbox.set({ mcpServersEnabled: false });
    await t.refused('orchestration_mcp_servers_disabled', 'createMcpServer', server);
  }),

  reading(
    'orchestration.auth.agent-pat-confined',
    "reads of the agent's own orchestration",
    async (t) => {
      for (const operationId of ['listMcpServers', 'getOrchestration', 'listSecrets']) {
        await t.refused(
          'orchestration_not_found',
          operationId,
          { orchestration_id: t.given('orchestration') },
          agentPat,
        );
      }
    },
    ['brainbaseAgent', 'orchestration'],
  ),
  writing(
    'orchestration.auth.agent-pat-confined',
    'writes',
    async (t) => {
      await writesAreNotFound(t, await newServer(t), agentPat);
    },
    ['brainbaseAgent'],
  ),

  reading(
    'orchestration.inherited.user-only',
    "an agent's PAT reads its own inheritance",
    async (t) => {
      const agent_id = t.given('agent');
      await t.ok('listInheritedMcpServers', { agent_id });
      await t.refused('agent_not_found', 'listInheritedMcpServers', { agent_id }, agentPat);
    },
    ['brainbaseAgent', 'agent'],
  ),

  reading(
    'orchestration.not-found.out-of-reach',
    "an outsider's reads",
    async (t) => {
      await t.refused(
        'orchestration_not_found',
        'listMcpServers',
        { orchestration_id: t.given('orchestration') },
        outsider,
      );
      await t.refused('agent_not_found', 'listInheritedMcpServers', { agent_id: t.given('agent') }, outsider);
    },
    ['brainbaseOutsider', 'orchestration', 'agent'],
  ),
  writing(
    'orchestration.not-found.out-of-reach',
    "an outsider's writes",
    async (t) => {
      const server = await newServer(t);
      await writesAreNotFound(t, server, outsider);
      t.has('the server', await stored(t, server), { is_enabled: true });
    },
    ['brainbaseOutsider'],
  ),
  writing(
    'orchestration.not-found.other-routes',
    "an outsider's calls",
    async (t) => {
      const { orchestration_id } = await freeKey(t);
      const agent_id = await newAgent(t);
      for (const id of [
        'getOrchestration',
        'updateOrchestration',
        'listSecrets',
        'updateSecrets',
        'deleteOrchestration',
      ]) {
        await t.refused('orchestration_not_found', id, { orchestration_id }, outsider);
      }
      for (const id of ['getAgent', 'updateAgent', 'deleteAgent'])
        await t.refused('agent_not_found', id, { agent_id }, outsider);
      for (const id of ['listOrchestrations', 'listAgents']) {
        await t.refused('group_not_found', id, { group_id: t.given('group') }, outsider);
      }
    },
    ['brainbaseOutsider'],
  ),
  writing('orchestration.not-found.other-routes', 'an unknown member', async (t) => {
    const { orchestration_id } = await freeKey(t);
    const members = [randomUUID()];
    await t.refused('agent_not_found', 'createOrchestration', { group_id: t.given('group'), name: t.name(), members });
    await t.refused('agent_not_found', 'updateOrchestration', { orchestration_id, members });
  }),

  writing('orchestration.not-found.server', 'an unknown name', async (t) => {
    const server = await freeKey(t);
    await t.refused('server_not_found', 'updateMcpServer', { ...server, url: publicUrl });
    await t.refused('server_not_found', 'deleteMcpServer', server);
    t.equal('the server after an update of nothing', await stored(t, server), undefined);
  }),

  reading('orchestration.not-found.unrouted', 'a path that no operation has', async (t) => {
    const { status, json } = await t.send({
      operationId: 'listAgents',
      args: {},
      raw: { unrouted: '/v2/no-such-route' },
    });
    t.equal('the answer', { status, body: json }, { status: 404, body: { detail: 'Not Found' } });
  }),

  reading(
    'orchestration.not-found.confirms-nothing',
    'three kinds of wrong id',
    async (t) => {
      const reads = [
        ['orchestration_not_found', 'listMcpServers', 'orchestration_id', t.given('orchestration')],
        ['agent_not_found', 'listInheritedMcpServers', 'agent_id', t.given('agent')],
      ] as const;
      for (const [error, operationId, parameter, foreignId] of reads) {
        const unknown = await t.refused(error, operationId, { [parameter]: randomUUID() }, outsider);
        for (const id of ['not-a-uuid', foreignId]) {
          const { text } = await t.refused(error, operationId, { [parameter]: id }, outsider);
          t.equal(`the body for ${id}, beside that for an unknown id`, text, unknown.text);
        }
      }
    },
    ['brainbaseOutsider', 'orchestration', 'agent'],
  ),
];
