import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, givenOrMade, inGroup, inWorkspace, reading, type Script } from '../builders.ts';
import {
  addSecrets,
  idleCommand,
  type Member,
  memberWithServer,
  namesOf,
  newAgent,
  newMember,
  newRemoteServer,
  publicUrl,
  referenceTo,
  stored,
} from '../fixtures.ts';

const nothing = { source: null, ambiguous: false, servers: [] };

async function statuses(t: Context, agent_id: string): Promise<Record<string, string>> {
  const { servers } = await t.ok('listInheritedMcpServers', { agent_id });
  return Object.fromEntries(servers.map(({ name, status }) => [name, status]));
}

async function inheritedOne(
  t: Context,
  { agent_id, server }: Member,
): Promise<OrchestrationSchemas['InheritedMcpServer'] | undefined> {
  return (await t.ok('listInheritedMcpServers', { agent_id })).servers.find(({ name }) => name === server.name);
}

/** The agent has a row named as one of its orchestration's servers. One that the run made later drops the row. */
function ownRowGives(status: 'overridden' | 'suppressed'): Script {
  return async (t) => {
    if (t.uses(status)) {
      const { agent, server } = t.given(status);
      return t.has('the statuses', await statuses(t, agent), { [server]: status });
    }
    const row = { name: 'wiki', command: idleCommand, is_enabled: status === 'overridden' };
    const { agent_id, server } = await newMember(t, { mcp_servers: [row] });
    await newRemoteServer(t, { ...server, name: 'other' });
    t.equal('the statuses', await statuses(t, agent_id), { wiki: status, other: 'inherited' });
    await t.setUp('updateAgent', { agent_id, mcp_servers: [] });
    t.equal('the statuses without the row', await statuses(t, agent_id), { wiki: 'inherited', other: 'inherited' });
  };
}

export const inheritedCases: Case[] = [
  inWorkspace(
    'orchestration.inherited.servers',
    'a new server',
    async (t) => {
      const { agent_id, server } = await memberWithServer(t);
      const read = await t.ok('listInheritedMcpServers', { agent_id });
      t.has('the read', read, { enabled: true, ambiguous: false });
      t.equal('the id of the source', read.source?.id.toLowerCase(), server.orchestration_id.toLowerCase());
      const inherited = read.servers.find(({ name }) => name === server.name);
      t.has('the server', inherited, { name: server.name, command: idleCommand, status: 'inherited' });
    },
    ['scratchAgent'],
  ),
  reading(
    'orchestration.inherited.same-as-list',
    'a member, beside its orchestration',
    async (t) => {
      const listed = (await t.setUp('listMcpServers', { orchestration_id: t.given('orchestration') })).servers;
      const enabled = listed.filter(({ is_enabled }) => is_enabled);
      t.requires(enabled.length > 0, 'ids.orchestration has no enabled server');
      const { servers } = await t.ok('listInheritedMcpServers', { agent_id: t.given('agent') });
      for (const { name } of enabled) t.contains('the inherited servers', namesOf(servers), name);
      for (const { name } of servers) t.contains("the orchestration's servers", namesOf(listed), name);
    },
    ['orchestration', 'agent'],
  ),

  givenOrMade('orchestration.inherited.overridden', 'an enabled row', ownRowGives('overridden'), ['overridden']),
  givenOrMade('orchestration.inherited.suppressed', 'a disabled row', ownRowGives('suppressed'), ['suppressed']),

  inWorkspace(
    'orchestration.inherited.follows-edits',
    'an edit, then a removal',
    async (t) => {
      const member = await memberWithServer(t);
      t.has('the server', await inheritedOne(t, member), { command: idleCommand });
      await t.setUp('updateMcpServer', { ...member.server, args: ['edited'] });
      t.has('the server after an edit', await inheritedOne(t, member), { args: ['edited'] });
      await t.setUp('deleteMcpServer', member.server);
      t.equal('the server after a removal', await inheritedOne(t, member), undefined);
    },
    ['scratchAgent'],
  ),

  inWorkspace(
    'orchestration.inherited.members-only',
    'a member, and an agent of another orchestration',
    async (t) => {
      const member = await memberWithServer(t);
      await t.prepare(async () => t.has("the member's server", await inheritedOne(t, member), { status: 'inherited' }));
      const agent_id = t.uses('agent') ? t.given('agent') : (await memberWithServer(t)).agent_id;
      const { orchestration = '', scratchOrchestration } = t.session.inputs.ids;
      const isOutside = !t.uses('agent') || (agent_id !== member.agent_id && orchestration !== scratchOrchestration);
      t.requires(isOutside, 'ids.agent must not be a member of ids.scratchOrchestration');
      t.equal("the other agent's server", await inheritedOne(t, { ...member, agent_id }), undefined);
    },
    ['scratchAgent', 'agent'],
  ),

  inGroup('orchestration.inherited.leaving', 'an agent that never joined', async (t) => {
    await newMember(t);
    t.has('the read', await t.ok('listInheritedMcpServers', { agent_id: await newAgent(t) }), nothing);
  }),
  inGroup('orchestration.inherited.leaving', 'an agent that left', async (t) => {
    const { agent_id, server } = await newMember(t);
    await t.prepare(async () =>
      t.equal('what the member inherits', await statuses(t, agent_id), { wiki: 'inherited' }),
    );
    // The vendor does not say that `members` replaces the list.
    const { members } = await t.setUp('updateOrchestration', {
      orchestration_id: server.orchestration_id,
      members: [],
    });
    t.requires(members.length === 0, 'an empty `members` did not remove the member');
    t.has('the read after leaving', await t.ok('listInheritedMcpServers', { agent_id }), nothing);
  }),

  inGroup('orchestration.inherited.never-copied', "the agent's rows, and a write of them", async (t) => {
    const { agent_id, server } = await newMember(t);
    const before = await stored(t, server);
    t.agrees('the agent', await t.ok('getAgent', { agent_id }), { mcp_servers: [] });
    await t.setUp('updateAgent', { agent_id, mcp_servers: [{ name: 'wiki', url: `${publicUrl}/mine` }] });
    t.equal("the orchestration's server", await stored(t, server), before);
  }),

  reading(
    'orchestration.inherited.ambiguous',
    'an agent in two orchestrations',
    async (t) => {
      const read = await t.ok('listInheritedMcpServers', { agent_id: t.given('ambiguousAgent') });
      t.has('the read', read, { ambiguous: true, servers: [] });
    },
    ['ambiguousAgent'],
  ),

  inGroup('orchestration.inherited.runtimes', 'each runtime but `kafka`', async (t) => {
    const kinds = ['claude_code', 'codex', 'cursor', 'factory', 'kafka_cloud', 'opencode', 'qoder', 'qwen'] as const;
    for (const runtime_kind of kinds) {
      const { agent_id } = await newMember(t, { runtime_kind });
      t.equal(`the statuses on ${runtime_kind}`, await statuses(t, agent_id), { wiki: 'inherited' });
    }
  }),
  inGroup('orchestration.inherited.legacy-runtime', '`kafka`', async (t) => {
    const legacy = await newMember(t, { runtime_kind: 'kafka' });
    t.equal('the statuses on kafka', await statuses(t, legacy.agent_id), {});
  }),

  reading(
    'orchestration.inherited.explains',
    'ambiguous membership',
    async (t) => {
      const { source, warnings } = await t.ok('listInheritedMcpServers', { agent_id: t.given('ambiguousAgent') });
      t.equal('the source', source, null);
      t.that('the warnings', warnings.length > 0, 'at least one', warnings);
    },
    ['ambiguousAgent'],
  ),
  inGroup('orchestration.inherited.explains', 'a disabled server, then the legacy runtime', async (t) => {
    const { agent_id, server } = await newMember(t);
    const { name } = await t.setUp('getOrchestration', { orchestration_id: server.orchestration_id });
    await t.setUp('updateMcpServer', { ...server, is_enabled: false });
    const listed = await stored(t, server);
    const read = await t.ok('listInheritedMcpServers', { agent_id });
    t.equal('the servers', read.servers, [{ ...listed, status: 'inherited' }]);
    t.has('the source', read.source, { kind: 'orchestration', name });
    await t.setUp('updateAgent', { agent_id, runtime_kind: 'kafka' });
    const { warnings } = await t.ok('listInheritedMcpServers', { agent_id });
    t.that('the warnings', warnings.length > 0, 'at least one', warnings);
  }),

  inGroup('orchestration.inherited.degraded', 'a secret is removed, then set again', async (t) => {
    const { agent_id, server } = await newMember(t);
    const { orchestration_id } = server;
    const [secret] = await addSecrets(t, orchestration_id);
    await t.setUp('updateMcpServer', { ...server, env: { KEY: referenceTo(secret) } });
    await t.ok('updateSecrets', { orchestration_id, remove: [secret] });
    const { degraded, warnings } = await t.ok('listInheritedMcpServers', { agent_id });
    t.equal('degraded', degraded, true);
    t.contains('the warnings', warnings.join(' '), secret);
    await addSecrets(t, orchestration_id);
    t.has('the read', await t.ok('listInheritedMcpServers', { agent_id }), { degraded: false, warnings: [] });
  }),
];
