import { describe, expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { clientsOf, demoId, orchestration_id } from '../../server/test/support/servers.ts';
import { applyMcpServers, createOrchestrationClient, expandManifest } from '../index.ts';
import { brainbaseOn } from '../test/support/brainbase.ts';
import { failureOf, json } from '../test/support/stub.ts';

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
    const apply = (options = {}) =>
      applyMcpServers(brainbase, { orchestration_id, servers, dropValues: true, ...options });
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
    await applyMcpServers(brainbase, { orchestration_id, servers, prune: true }, { retry: { baseDelayMs: 1 } });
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

  test.each([
    [{ servers: [] }, 'Pass allowEmpty'],
    [{ servers: {} }, 'Pass allowEmpty'],
    [{ servers: undefined }, 'servers must be an array or an object'],
    [{ servers: new Map([['a', { command: 'a' }]]) }, 'servers must be an array or an object'],
    [{ servers: [undefined] }, 'servers[0]: a server must be an object'],
    [{ servers: [{ name: '', command: 'a' }] }, 'invalid_name'],
    [{ servers: [], allowEmpty: 'false' }, 'allowEmpty must be true or false'],
    [{ servers, prune: 'false' }, 'prune must be true or false'],
    [{ servers: [{ ...servers[0], headers: new Headers({ a: 'b' }) }] }, 'headers must be a plain object'],
  ])('with prune, %o is refused before anything is sent', async (fields, reason) => {
    const { client, seen } = await brainbaseOn([]);
    await expect(applyMcpServers(client, { orchestration_id, prune: true, ...fields })).rejects.toThrow(reason);
    expect(seen).toEqual([]);
  });

  test('allowEmpty lets prune remove every server', async () => {
    const { brainbase } = await sandbox();
    await applyMcpServers(brainbase, { orchestration_id, servers: [], prune: true, allowEmpty: true });
    expect((await brainbase.listMcpServers({ orchestration_id })).servers).toEqual([]);
  });

  const stored = { name: 'a', env_keys: [], headers_keys: [] };

  test.each([
    { enabled: true },
    { servers: [] },
    { enabled: true, servers: [null] },
    { enabled: true, servers: [{ name: 'a' }] },
    { enabled: true, servers: [{ ...stored, name: '' }] },
    { enabled: true, servers: [stored, stored] },
  ])('the list %j stops the run before any write', async (list) => {
    const { client, seen } = await brainbaseOn([json(200, list)]);
    const error = await failureOf(applyMcpServers(client, { orchestration_id, servers, prune: true }));
    expect([error.name, seen.length]).toEqual(['ApiError', 1]);
  });

  describe.each(['createMcpServer', 'deleteMcpServer'])('a dropped %s', (operationId) => {
    test.each([
      [{ retry: false }, {}, 1],
      [{}, { retry: false }, 1],
      [{ retry: { safeWrites: false } }, {}, 1],
      [{ retry: { attempts: 4, baseDelayMs: 1 } }, {}, 4],
    ])('with the client %j and the call %j is sent %i time(s)', async (perClient, perCall, times) => {
      const { url, fail, requests } = await sandbox();
      await fail({ operationId, drop: 'before' });
      const client = createOrchestrationClient({ baseUrl: url, token: 'bbpat_demo_publish', ...perClient });
      const error = await failureOf(applyMcpServers(client, { orchestration_id, servers, prune: true }, perCall));
      expect(error.outcomeUnknown).toBe(true);
      expect(await requests({ operationId })).toHaveLength(times);
    });
  });

  test('two runs at once both succeed', async () => {
    const { brainbase } = await sandbox();
    const run = () => applyMcpServers(brainbase, { orchestration_id, servers, prune: true });
    await Promise.all([run(), run()]);
    expect(await run()).toMatchObject({ created: [], updated: [], removed: [] });
  });

  test('a server that someone else creates during the run is not overwritten', async () => {
    const { brainbase } = await sandbox();
    const onPlan = () =>
      brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'theirs', env: { K: 'v' } });
    const error = await failureOf(applyMcpServers(brainbase, { orchestration_id, servers, dropValues: true, onPlan }));
    expect(error).toMatchObject({ code: 'scoped_mcp_server_exists', server: 'wiki' });
    const listed = await brainbase.listMcpServers({ orchestration_id });
    expect(listed.servers.at(-1)).toMatchObject({ command: 'theirs', env_keys: ['K'] });
  });

  test('a server that someone else makes anew during the run is not pruned', async () => {
    const { brainbase } = await sandbox();
    const onPlan = async () => {
      await brainbase.deleteMcpServer({ orchestration_id, name: 'tickets' });
      await brainbase.createMcpServer({ orchestration_id, name: 'tickets', command: 'theirs' });
    };
    await expect(applyMcpServers(brainbase, { orchestration_id, servers, prune: true, onPlan })).rejects.toThrow(
      /^tickets: Someone else changed.*Already applied: created wiki, updated search-index$/,
    );
    expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(4);
  });
});
