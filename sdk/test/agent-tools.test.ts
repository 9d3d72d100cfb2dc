import { describe, expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { clientsOf, demoId, orchestration_id } from '../../server/test/support/servers.ts';
import { applyMcpServers, expandManifest } from '../index.ts';

test('expandManifest expands once, names what is missing, and needs values', async () => {
  const { url, brainbase } = await sandbox();
  const agent_id = demoId(201);
  const manifest = await clientsOf(url).brainbaseAs('bbpat_demo_agent_201').getManifest({ agent_id });
  const expanded = expandManifest(manifest, { TICKETS_TOKEN: '${OTHER}$&', OTHER: 'no' });
  expect(expanded.servers.at(-1).headers).toEqual({ Authorization: 'Bearer ${OTHER}$&' });
  expect(manifest.servers.at(-1).headers).toEqual({ Authorization: 'Bearer ${TICKETS_TOKEN}' });
  expect(() => expandManifest(manifest, {})).toThrow('Missing variables: TICKETS_TOKEN (for tickets)');
  const namesOnly = await brainbase.getManifest({ agent_id });
  expect(() => expandManifest(namesOnly, {})).toThrow('scoped to the agent');
});

describe('applyMcpServers', () => {
  const servers = [
    { name: 'wiki', url: 'https://mcp.example.com/wiki', headers: { 'X-Key': 'k' } },
    { name: 'search-index', command: 'npx', env: {} },
    { name: 'crm', url: 'https://mcp.example.com/crm' },
  ];
  const nothing = { created: [], updated: [], resent: [], unchanged: [], removed: [], unlisted: [] };

  test('brings the orchestration in step, and a dry run says the same and writes nothing', async () => {
    const { brainbase, requests } = await sandbox();
    const apply = (options = {}) => applyMcpServers(brainbase, { orchestration_id, servers, ...options });
    const first = { ...nothing, created: ['wiki'], updated: ['search-index'], unchanged: ['crm'] };
    expect(await apply({ dryRun: true, prune: true })).toEqual({ ...first, removed: ['tickets'] });
    expect((await requests()).map(({ method }) => method)).toEqual(['GET']);
    expect(await apply()).toEqual({ ...first, unlisted: ['tickets'] });
    expect(await apply({ prune: true })).toEqual({
      ...nothing,
      resent: ['wiki'],
      unchanged: ['search-index', 'crm'],
      removed: ['tickets'],
    });
    expect((await brainbase.listMcpServers({ orchestration_id })).servers).toMatchObject([
      { name: 'crm' },
      { name: 'search-index', args: [], env_keys: [] },
      { name: 'wiki', headers_keys: ['X-Key'] },
    ]);
  });

  test('a misspelt dryRun removes nothing', async () => {
    const { brainbase, requests } = await sandbox();
    await expect(
      applyMcpServers(brainbase, { orchestration_id, servers: [], prune: true, dry_run: true }),
    ).rejects.toThrow('dry_run');
    expect(await requests()).toEqual([]);
  });

  test.each(['before', 'after'])('finishes when a create and a delete are dropped %s they land', async (drop) => {
    const { brainbase, fail } = await sandbox();
    for (const operationId of ['createMcpServer', 'deleteMcpServer']) await fail({ operationId, drop, times: 1 });
    await applyMcpServers(brainbase, { orchestration_id, servers, prune: true });
    expect((await brainbase.listMcpServers({ orchestration_id })).servers.map(({ name }) => name)).toEqual([
      'crm',
      'search-index',
      'wiki',
    ]);
  });

  test.each([
    [
      [
        { name: 'a', command: 'a' },
        { name: 'a', command: 'b' },
      ],
      'twice',
    ],
    [[{ name: 'a' }], 'transport_required'],
    [[{ ...servers[2], enabled: false }], 'enabled is not a known field'],
    [
      [{ name: 'tickets', command: 'a', headers: { Authorization: undefined, B: 'b' } }],
      'Authorization must be a string',
    ],
    [[{ name: 'search-index', command: 'npx', environment: { A: 'b' } }], 'environment is not a known field'],
  ])('refuses %j, and removes nothing', async (wanted, reason) => {
    const { brainbase } = await sandbox();
    const before = await brainbase.listMcpServers({ orchestration_id });
    await expect(applyMcpServers(brainbase, { orchestration_id, servers: wanted, prune: true })).rejects.toThrow(
      reason,
    );
    expect(await brainbase.listMcpServers({ orchestration_id })).toEqual(before);
  });
});
