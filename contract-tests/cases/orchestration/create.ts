import { type Case, writing } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import { codeIn, type RefusalName } from '../../runner/refusals.ts';
import {
  freeKey,
  namesOf,
  newAgent,
  newOrchestration,
  newServer,
  publicUrl,
  refusedOnWrite,
  stored,
} from './fixtures.ts';

async function namesRefused(t: Probe, error: RefusalName, names: string[]): Promise<void> {
  const { orchestration_id } = await freeKey(t);
  for (const name of names) await t.refused(error, 'createMcpServer', { orchestration_id, name, url: publicUrl });
}

async function namesAccepted(t: Probe, names: string[]): Promise<void> {
  const orchestration_id = await newOrchestration(t);
  for (const name of names) await t.ok('createMcpServer', { orchestration_id, name, url: publicUrl });
  t.same('the names', namesOf((await t.ok('listMcpServers', { orchestration_id })).servers), names);
}

export const createCases: Case[] = [
  writing('orchestration.list.servers', 'an empty orchestration, then one with two servers', async (t) => {
    await newServer(t);
    const orchestration_id = await newOrchestration(t);
    t.has('the list', await t.ok('listMcpServers', { orchestration_id }), { enabled: true, servers: [] });
    await newServer(t, { orchestration_id, name: 'on' });
    await newServer(t, { orchestration_id, name: 'off', is_enabled: false });
    t.same('the names', namesOf((await t.ok('listMcpServers', { orchestration_id })).servers), ['on', 'off']);
  }),

  writing('orchestration.create.stores', 'a remote server and a local one', async (t) => {
    const remote = { url: `${publicUrl}?team=a`, is_enabled: false, icon: '🎫', icon_color: '#2563eb' };
    for (const fields of [remote, { command: 'npx', args: ['-y', 'files mcp', ''] }]) {
      const key = await freeKey(t);
      const { status, json } = await t.accepted('createMcpServer', { ...key, ...fields });
      t.equal('the status', status, 201);
      t.has('the new server', json, { name: key.name, ...fields });
      t.equal('the listed server', await stored(t, key), json);
    }
  }),

  writing('orchestration.create.defaults', 'only a name and a command', async (t) => {
    const made = await t.ok('createMcpServer', { ...(await freeKey(t)), command: 'files-mcp' });
    t.has('the new server', made, { is_enabled: true, url: null, icon: null, icon_color: null, args: [] });
    t.has('the new server', made, { env_keys: [], env_refs: {}, headers_keys: [], headers_refs: {} });
  }),

  writing('orchestration.create.transport-required', 'absent and null transports', async (t) => {
    const key = await freeKey(t);
    for (const fields of [{}, { url: null, command: null }, { args: ['-y'] }]) {
      await t.refused('transport_required', 'createMcpServer', { ...key, ...fields });
    }
    t.equal('the refused server', await stored(t, key), undefined);
    await t.ok('createMcpServer', { ...key, url: publicUrl, command: 'both-are-fine' });
  }),

  writing('orchestration.create.duplicate', 'a second create', async (t) => {
    const key = await newServer(t);
    await t.refused('scoped_mcp_server_exists', 'createMcpServer', { ...key, url: `${publicUrl}/other` });
    t.has('the first server', await stored(t, key), { url: publicUrl });
  }),

  writing('orchestration.create.name-per-orchestration', 'one name in two orchestrations', async (t) => {
    const { name } = await newServer(t);
    await t.ok('createMcpServer', { orchestration_id: await newOrchestration(t), name, url: publicUrl });
  }),

  writing('orchestration.create.parallel', 'twenty at once', async (t) => {
    const call = { operationId: 'createMcpServer', args: { ...(await freeKey(t)), url: publicUrl } };
    const replies = await t.together(Array.from({ length: 20 }, () => t.send(call)));
    const outcomes = replies.map(({ status, json }) => codeIn(json) ?? String(status));
    t.same('the outcomes', outcomes, ['201', ...Array(19).fill('scoped_mcp_server_exists')]);
  }),

  writing('orchestration.create.wrong-type', 'each field, on create and update', (t) =>
    refusedOnWrite(t, 'invalid_value', [
      { args: 'not-a-list' },
      { args: [{}] },
      { env: ['A'] },
      { headers: { 'X-Key': {} } },
      { is_enabled: 'perhaps' },
      { command: ['npx'] },
    ]),
  ),

  writing('orchestration.name.malformed', 'a reference, and a space', (t) =>
    namesRefused(t, 'invalid_name', ['${NAME}', 'wiki-${NAME}', ' ']),
  ),
  writing('orchestration.name.reserved', 'both prefixes, and names that only look like them', async (t) => {
    await namesRefused(t, 'reserved_name', [
      'brainbase-linear',
      'brainbase_meeting',
      'brainbase-mine',
      'brainbase_mine',
    ]);
    await namesAccepted(t, ['brainbase', 'brainbases', 'my-brainbase-tools']);
  }),
  writing('orchestration.name.pattern', 'the edges of the pattern', async (t) => {
    await namesRefused(t, 'invalid_name', ['', '-a', '.a', '_a', 'a b', 'a/b', 'é', 'a\n', '..', 'a'.repeat(65)]);
    await namesAccepted(t, ['a', 'A', '7', 'a.b_c-D', 'a'.repeat(64)]);
  }),
  writing('orchestration.name.reserved-any-case', "capitals, and an agent's own row", async (t) => {
    await namesRefused(t, 'reserved_name', ['Brainbase-linear', 'BRAINBASE_X']);
    const agent_id = await newAgent(t);
    await t.ok('updateAgent', { agent_id, mcp_servers: [{ name: 'brainbase_github', url: publicUrl }] });
  }),
];
