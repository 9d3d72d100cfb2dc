import { type Case, reading, type Script, writing } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import {
  type AgentFields,
  addSecrets,
  namesOf,
  newAgent,
  newMember,
  newServer,
  publicUrl,
  stored,
} from './fixtures.ts';

const nothing = { source: null, ambiguous: false, servers: [] };

async function statuses(t: Probe, agent_id: string): Promise<Record<string, string>> {
  const { servers } = await t.ok('listInheritedMcpServers', { agent_id });
  return Object.fromEntries(servers.map(({ name, status }) => [name, status]));
}

/** The agent has a row named as one of the orchestration's two servers, and later drops it. */
function ownRowGives(status: string, mcp_servers: NonNullable<AgentFields['mcp_servers']>): Script {
  return async (t) => {
    const { agent_id, server } = await newMember(t, { mcp_servers });
    await newServer(t, { ...server, name: 'other' });
    t.equal('the statuses', await statuses(t, agent_id), { wiki: status, other: 'inherited' });
    await t.setUp('updateAgent', { agent_id, mcp_servers: [] });
    t.equal('the statuses without the row', await statuses(t, agent_id), { wiki: 'inherited', other: 'inherited' });
  };
}

export const inheritedCases: Case[] = [
  writing('orchestration.inherited.servers', 'a member with no servers of its own', async (t) => {
    const { agent_id, server } = await newMember(t);
    const { id, name } = await t.setUp('getOrchestration', { orchestration_id: server.orchestration_id });
    const listed = await stored(t, server);
    const inherited = await t.ok('listInheritedMcpServers', { agent_id });
    t.has('the read', inherited, { enabled: true, ambiguous: false, degraded: false });
    t.has('the source', inherited.source, { id, name });
    t.equal('the servers', inherited.servers, [{ ...listed, status: 'inherited' }]);
  }),

  writing(
    'orchestration.inherited.overridden',
    'an enabled row',
    ownRowGives('overridden', [{ name: 'wiki', command: 'mine' }]),
  ),
  writing(
    'orchestration.inherited.suppressed',
    'a disabled row',
    ownRowGives('suppressed', [{ name: 'wiki', is_enabled: false }]),
  ),

  writing('orchestration.inherited.follows-edits', 'an edit, then a removal', async (t) => {
    const { agent_id, server } = await newMember(t);
    const urls = async (): Promise<unknown> =>
      (await t.ok('listInheritedMcpServers', { agent_id })).servers.map(({ url }) => url);
    t.equal('the URLs', await urls(), [publicUrl]);
    await t.setUp('updateMcpServer', { ...server, url: `${publicUrl}/2` });
    t.equal('the URLs after an edit', await urls(), [`${publicUrl}/2`]);
    await t.setUp('deleteMcpServer', server);
    t.equal('the URLs after a removal', await urls(), []);
  }),

  writing('orchestration.inherited.members-only', 'an agent that never joined, and one that left', async (t) => {
    const { agent_id, server } = await newMember(t);
    t.equal('the statuses of the member', await statuses(t, agent_id), { wiki: 'inherited' });
    t.has(
      'the read of a stranger',
      await t.ok('listInheritedMcpServers', { agent_id: await newAgent(t) }, { example: 'inherited_nothing' }),
      nothing,
    );
    await t.setUp('updateOrchestration', { orchestration_id: server.orchestration_id, members: [] });
    t.has('the read after leaving', await t.ok('listInheritedMcpServers', { agent_id }), nothing);
  }),

  writing('orchestration.inherited.never-copied', "the agent's rows, and a write of them", async (t) => {
    const { agent_id, server } = await newMember(t);
    const before = await stored(t, server);
    t.equal("the agent's own servers", (await t.ok('getAgent', { agent_id })).mcp_servers, []);
    await t.ok('updateAgent', { agent_id, mcp_servers: [{ name: 'wiki', url: `${publicUrl}/mine` }] });
    t.equal("the orchestration's server", await stored(t, server), before);
  }),

  reading(
    'orchestration.inherited.ambiguous',
    'an agent in two orchestrations',
    async (t) => {
      const read = await t.ok(
        'listInheritedMcpServers',
        { agent_id: t.given('ambiguousAgent') },
        { example: 'inherited_ambiguous' },
      );
      t.has('the read', read, { ambiguous: true, servers: [] });
    },
    ['ambiguousAgent'],
  ),

  writing('orchestration.inherited.legacy-runtime', '`kafka` beside `kafka_cloud`', async (t) => {
    const legacy = await newMember(t, { runtime_kind: 'kafka' });
    t.equal('the statuses on kafka', await statuses(t, legacy.agent_id), {});
    const current = await newMember(t, { runtime_kind: 'kafka_cloud' });
    t.equal('the statuses on kafka_cloud', await statuses(t, current.agent_id), { wiki: 'inherited' });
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
  writing('orchestration.inherited.explains', 'a disabled server, then the legacy runtime', async (t) => {
    const { agent_id, server } = await newMember(t);
    await t.setUp('updateMcpServer', { ...server, is_enabled: false });
    const read = await t.ok('listInheritedMcpServers', { agent_id });
    t.equal('the names', namesOf(read.servers), ['wiki']);
    t.has('the source', read.source, { kind: 'orchestration' });
    await t.setUp('updateAgent', { agent_id, runtime_kind: 'kafka' });
    const { warnings } = await t.ok('listInheritedMcpServers', { agent_id });
    t.that('the warnings', warnings.length > 0, 'at least one', warnings);
  }),

  writing('orchestration.inherited.degraded', 'a secret is removed, then set again', async (t) => {
    const { agent_id, server } = await newMember(t);
    const { orchestration_id } = server;
    await addSecrets(t, orchestration_id);
    await t.setUp('updateMcpServer', { ...server, env: { KEY: '${FIRST_SECRET}' } });
    await t.ok('updateSecrets', { orchestration_id, remove: ['FIRST_SECRET'] });
    const { degraded, warnings } = await t.ok(
      'listInheritedMcpServers',
      { agent_id },
      { example: 'inherited_degraded' },
    );
    t.equal('degraded', degraded, true);
    t.contains('the warnings', warnings.join(' '), 'FIRST_SECRET');
    await addSecrets(t, orchestration_id);
    t.has('the read', await t.ok('listInheritedMcpServers', { agent_id }), { degraded: false, warnings: [] });
  }),
];
