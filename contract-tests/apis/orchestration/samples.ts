import { randomUUID } from 'node:crypto';
import { canary } from '../../engine/http/redactor.ts';
import { type Samples, type SampleTable, samplesFrom } from '../../engine/suite/samples.ts';
import type { Context, Orchestration } from './builders.ts';
import { idle, newAgent, newMember, newOrchestration, newServer, workspace } from './fixtures.ts';
import { isGuideEndpoint } from './shapes.ts';

export const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };

async function memberWithRow(t: Context, is_enabled: boolean): Promise<string> {
  return (await newMember(t, { mcp_servers: [{ name: 'wiki', command: 'mine', is_enabled }] })).agent_id;
}

async function sharedMember(t: Context): Promise<string> {
  return (await t.shared('member', () => newMember(t))).agent_id;
}

/** A `spare` one may be deleted. */
const things = {
  group: async (t) => t.given('group'),
  orchestration: workspace,
  spareOrchestration: (t) => newOrchestration(t),
  server: async (t) => (await newServer(t)).name,
  agent: async (t) => (t.uses('scratchAgent') ? t.given('scratchAgent') : sharedMember(t)),
  spareAgent: (t) => newAgent(t),
  member: sharedMember,
  overrider: (t) => memberWithRow(t, true),
  suppressor: (t) => memberWithRow(t, false),
} satisfies Record<string, (t: Context) => Promise<string>>;

const requests: SampleTable<Orchestration, keyof typeof things>['requests'] = {
  listMcpServers: async (id) => ({ orchestration_id: await id('orchestration') }),
  createMcpServer: async (id, t) => ({ orchestration_id: await id('orchestration'), name: t.name(), ...idle }),
  updateMcpServer: async (id) => ({ orchestration_id: await id('orchestration'), name: await id('server'), icon: 'x' }),
  deleteMcpServer: async (id) => ({ orchestration_id: await id('orchestration'), name: await id('server') }),
  listInheritedMcpServers: async (id) => ({ agent_id: await id('agent') }),
  listOrchestrations: async (id) => ({ group_id: await id('group') }),
  createOrchestration: async (id, t) => ({ group_id: await id('group'), name: t.name() }),
  getOrchestration: async (id) => ({ orchestration_id: await id('orchestration') }),
  updateOrchestration: async (id) => ({ orchestration_id: await id('orchestration'), description: 'Changed.' }),
  deleteOrchestration: async (id) => ({ orchestration_id: await id('spareOrchestration') }),
  listSecrets: async (id) => ({ orchestration_id: await id('orchestration') }),
  updateSecrets: async (id) => ({ orchestration_id: await id('orchestration'), set: { SAMPLE: canary() } }),
  listInheritedSecrets: async (id) => ({ agent_id: await id('agent') }),
  listAgents: async (id) => ({ group_id: await id('group') }),
  createAgent: async (id, t) => ({ group_id: await id('group'), title: t.name() }),
  getAgent: async (id) => ({ agent_id: await id('agent') }),
  updateAgent: async (id, t) => ({ agent_id: await id('agent'), title: t.name() }),
  deleteAgent: async (id) => ({ agent_id: await id('spareAgent') }),

  addSecrets: async (id) => ({ orchestration_id: await id('spareOrchestration'), set: { SAMPLE: canary() } }),
  listSecretReferences: async (id) => ({ orchestration_id: await id('orchestration') }),
  listAgentSecretReferences: async (id) => ({ agent_id: await id('agent') }),
  getCaller: async (id) => ({ group_id: await id('group') }),
  addMember: async (id) => ({ orchestration_id: await id('spareOrchestration'), agent_id: await id('spareAgent') }),
  removeMember: async (id) => ({ orchestration_id: await id('spareOrchestration'), agent_id: await id('spareAgent') }),
  getManifest: async (id) => ({ agent_id: await id('member') }),
  getAgentTools: async (id) => ({ agent_id: await id('member') }),
  replaceAgentServers: async (id) => ({ agent_id: await id('agent'), 'If-Match': '*', mcp_servers: [] }),
  connectBuiltin: async (id) => ({ agent_id: await id('agent'), connection: 'github' }),
  disconnectBuiltin: async (id) => ({ agent_id: await id('agent'), connection: 'github' }),
  overrideServer: async (id) => ({ agent_id: await id('member'), name: 'wiki' }),
  removeOverride: async (id) => ({ agent_id: await id('overrider'), name: 'wiki' }),
  suppressServer: async (id) => ({ agent_id: await id('member'), name: 'wiki' }),
  removeSuppression: async (id) => ({ agent_id: await id('suppressor'), name: 'wiki' }),
  // The agent has no such server, so these never make the proxy connect. For a success, see `relayedCall`.
  proxyMcpMessage: async (id) => ({ agent_id: await id('agent'), name: 'absent', ...ping }),
  proxyMcpStream: async (id) => ({ agent_id: await id('agent'), name: 'absent' }),
  proxyMcpSessionEnd: async (id) => ({ agent_id: await id('agent'), name: 'absent' }),
};

export const samples: Samples<Orchestration> = samplesFrom({
  things,
  requests,
  strayId: () => randomUUID(),
  needsOf({ operationId }) {
    if (!isGuideEndpoint(operationId)) return [['group']];
    return [[operationId === 'listInheritedMcpServers' ? 'scratchAgent' : 'scratchOrchestration'], ['group']];
  },
});
