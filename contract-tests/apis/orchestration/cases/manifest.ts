import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import type { CallOptions } from '../../../engine/checks/call.ts';
import { canary } from '../../../engine/http/redactor.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, inGroup, reading } from '../builders.ts';
import { addSecrets, newAgent, newMember, newRemoteServer, publicUrl } from '../fixtures.ts';

export function pull(
  t: Context,
  agent_id: string,
  options?: CallOptions<'brainbaseAgent'>,
): Promise<OrchestrationSchemas['Manifest']> {
  return t.ok('getManifest', { agent_id }, options);
}

/** Where each server that the agent receives comes from. */
export async function origins(t: Context, agent_id: string): Promise<Record<string, string>> {
  return Object.fromEntries((await pull(t, agent_id)).servers.map(({ name, origin }) => [name, origin]));
}

export const manifestCases: Case[] = [
  inGroup(
    'orchestration.manifest.layers',
    'an override, a suppression, an own server and an inherited one',
    async (t) => {
      const mcp_servers = [
        { name: 'wiki', command: 'mine' },
        { name: 'crm', is_enabled: false },
        { name: 'own', url: publicUrl },
      ];
      const { agent_id, server } = await newMember(t, { mcp_servers });
      for (const name of ['crm', 'files']) await newRemoteServer(t, { ...server, name, command: 'unused' });
      t.equal('the origins', await origins(t, agent_id), { wiki: 'agent', own: 'agent', files: 'orchestration' });
      const byName = Object.fromEntries((await pull(t, agent_id)).servers.map((entry) => [entry.name, entry]));
      t.has('the override', byName.wiki, { url: null, command: 'mine' });
      t.has('a server with both transports', byName.files, { url: publicUrl, command: null });
    },
    ['kit'],
  ),

  inGroup(
    'orchestration.manifest.built-ins',
    'rows named as the built-ins, connected and then not',
    async (t) => {
      const rows = [
        { name: 'brainbase-linear' },
        { name: 'brainbase_github' },
        { name: 'brainbase_meeting', is_enabled: false },
      ];
      const agent_id = await newAgent(t, { mcp_servers: rows.map((row) => ({ ...row, command: 'mine' })) });
      const connections = ['linear', 'github', 'meeting'] as const;
      for (const connection of connections) await t.ok('connectBuiltin', { agent_id, connection });
      t.equal('the origins', await origins(t, agent_id), {
        'brainbase-linear': 'builtin',
        brainbase_github: 'agent',
        brainbase_meeting: 'builtin',
      });
      for (const connection of connections) await t.ok('disconnectBuiltin', { agent_id, connection });
      t.equal('the origins with no connection', await origins(t, agent_id), {
        'brainbase-linear': 'agent',
        brainbase_github: 'agent',
      });
      await t.refused('connection_not_found', 'connectBuiltin', { agent_id, connection: 'fax' });
    },
    ['kit'],
  ),

  reading(
    'orchestration.manifest.withholds',
    'an agent in two orchestrations',
    async (t) => {
      t.lacks('the origins', Object.values(await origins(t, t.given('ambiguousAgent'))), 'orchestration');
    },
    ['kit', 'ambiguousAgent'],
  ),
  inGroup(
    'orchestration.manifest.withholds',
    'a disabled server, a missing secret and the legacy runtime',
    async (t) => {
      const { agent_id, server } = await newMember(t);
      const { orchestration_id } = server;
      await addSecrets(t, orchestration_id);
      await newRemoteServer(t, { orchestration_id, is_enabled: false });
      await newRemoteServer(t, { orchestration_id, env: { KEY: '${FIRST_SECRET}' } });
      await t.setUp('updateSecrets', { orchestration_id, remove: ['FIRST_SECRET'] });
      t.equal('the origins', await origins(t, agent_id), { wiki: 'orchestration' });
      await t.setUp('updateAgent', { agent_id, runtime_kind: 'kafka' });
      t.equal('the origins on kafka', await origins(t, agent_id), {});
    },
    ['kit'],
  ),

  inGroup(
    'orchestration.manifest.revision',
    'no change, then four',
    async (t) => {
      const { agent_id, server } = await newMember(t);
      const doomed = await newRemoteServer(t, { orchestration_id: server.orchestration_id });
      const revisions = [(await pull(t, agent_id)).revision];
      t.equal('the revision of a second pull', (await pull(t, agent_id)).revision, revisions[0]);
      for (const [operationId, args] of [
        ['updateMcpServer', { ...server, env: { KEY: canary() } }],
        ['updateMcpServer', { ...server, env: { KEY: canary() } }],
        ['deleteMcpServer', doomed],
        ['updateOrchestration', { orchestration_id: server.orchestration_id, members: [] }],
      ] as const) {
        await t.accepted(operationId, args);
        const { revision } = await pull(t, agent_id);
        t.lacks(`the revisions before ${operationId}`, revisions, revision);
        revisions.push(revision);
      }
      t.equal('the origins after leaving', await origins(t, agent_id), {});
    },
    ['kit'],
  ),

  reading(
    'orchestration.manifest.values',
    "the agent's PAT beside the user's",
    async (t) => {
      const agent_id = t.given('agent');
      const own = await pull(t, agent_id, { as: 'brainbaseAgent' });
      const withValues = (await pull(t, agent_id)).servers.filter(({ env, headers }) => env || headers);
      t.equal(
        'the servers whose values a user sees',
        withValues.map(({ name }) => name),
        [],
      );
      const references = (await t.ok('listInheritedMcpServers', { agent_id })).servers
        .filter(({ name }) => own.servers.some((entry) => entry.name === name && entry.origin === 'orchestration'))
        .flatMap((server) =>
          (['env', 'headers'] as const).flatMap((map) =>
            Object.entries(server[`${map}_refs`]).map(([key, secret]) => ({ name: server.name, map, key, secret })),
          ),
        );
      if (references.length === 0) t.cannotTell('ids.agent inherits no server that refers to a secret');
      for (const { name, map, key, secret } of references) {
        const isKept =
          own.servers.find((entry) => entry.name === name)?.[map]?.[key]?.includes(`\${${secret}}`) ?? false;
        t.that(`${name}.${map}.${key}`, isKept, `it holds \${${secret}}`, 'it does not');
      }
    },
    ['kit', 'agent', 'brainbaseAgent'],
  ),
];
