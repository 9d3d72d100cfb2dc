import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandbox } from '../../test/support/sandbox.ts';
import { clientsOf, demoId, orchestration_id } from '../../test/support/servers.ts';
import { compose } from './rules/composition.ts';

const builtinOf = { 'brainbase-linear': 'linear', brainbase_meeting: 'meeting', brainbase_github: 'github' };
const plainNames = ['a', 'b', 'c'];
const allNames = [...plainNames, ...Object.keys(builtinOf)].sort();

const rows = (names: string[]) =>
  fc.uniqueArray(
    fc.record({
      name: fc.constantFrom(...names),
      is_enabled: fc.boolean(),
      command: fc.uuid(),
      env: fc.subarray(['X', 'Y']).map((references) => [{ name: 'V', references }]),
      headers: fc.constant([]),
    }),
    { selector: ({ name }) => name },
  );
const anyLayers = fc.record({
  featureEnabled: fc.constantFrom(true, true, false),
  runtimeKind: fc.constantFrom('codex', 'kafka_cloud', 'kafka'),
  connections: fc.subarray(Object.values(builtinOf)),
  own: rows(allNames),
  memberships: fc.array(fc.record({ servers: rows(plainNames), secretKeys: fc.subarray(['X', 'Y']) }), {
    maxLength: 2,
  }),
});

/** The three layers as questions about one name, asked from the top. */
function winner(name: string, { featureEnabled, runtimeKind, connections, own, memberships }) {
  const isServed = connections.includes(builtinOf[name]);
  if (name === 'brainbase-linear' && isServed) return ['builtin', null];
  const row = own.find((candidate) => candidate.name === name);
  if (row?.is_enabled) return ['agent', row.command];
  if (isServed) return ['builtin', null];
  if (row || !featureEnabled || runtimeKind === 'kafka' || memberships.length !== 1) return undefined;
  const [{ servers, secretKeys }] = memberships;
  const server = servers.find((candidate) => candidate.name === name && candidate.is_enabled);
  return server?.env[0].references.every((key) => secretKeys.includes(key))
    ? ['orchestration', server.command]
    : undefined;
}

test('composition agrees with the three layers, name by name', () => {
  fc.assert(
    fc.property(anyLayers, (layers) => {
      const expected = allNames.filter((name) => winner(name, layers)).map((name) => [name, ...winner(name, layers)]);
      expect(compose(layers).delivered.map(({ name, origin, command }) => [name, origin, command])).toEqual(expected);
    }),
    { seed: 17, numRuns: 3000 },
  );
});

test.each([
  [201, 'crm:orchestration search-index:orchestration tickets:orchestration', 0],
  [202, 'brainbase-linear:builtin brainbase_github:builtin search-index:orchestration tickets:agent', 0],
  [203, '', 1],
  [204, '', 0],
  [205, '', 1],
])('demo agent %i receives %j', async (number, expected, warningCount) => {
  const { servers, warnings } = await (await sandbox()).brainbase.getManifest({ agent_id: demoId(number) });
  expect([servers.map(({ name, origin }) => `${name}:${origin}`).join(' '), warnings.length]).toEqual([
    expected,
    warningCount,
  ]);
});

test('only the agent itself sees values, and never a secret', async () => {
  const { url, brainbase } = await sandbox();
  const agent_id = demoId(201);
  const own = await clientsOf(url).brainbaseAs('bbpat_demo_agent_201').getManifest({ agent_id });
  expect(own.servers.slice(1)).toMatchObject([
    { env: { INDEX_NAME: 'support-articles' } },
    { headers: { Authorization: 'Bearer ${TICKETS_TOKEN}' } },
  ]);
  expect(JSON.stringify(await brainbase.getManifest({ agent_id }))).not.toMatch(/support-articles|Bearer/);
  await expect(clientsOf(url).brainbaseAs('bbpat_demo_agent_202').getManifest({ agent_id })).rejects.toMatchObject({
    status: 404,
  });
});

test('the revision changes with each thing that changes what the agent receives, and with nothing else', async () => {
  const { brainbase } = await sandbox();
  const agent_id = demoId(201);
  const revision = async () => (await brainbase.getManifest({ agent_id })).revision;
  const steps = [
    [false, () => brainbase.updateMcpServer({ orchestration_id, name: 'crm', icon: 'x' })],
    [true, () => brainbase.updateMcpServer({ orchestration_id, name: 'search-index', env: { INDEX_NAME: 'other' } })],
    [true, () => brainbase.overrideServer({ agent_id, name: 'crm' })],
    [false, () => brainbase.deleteMcpServer({ orchestration_id, name: 'crm' })],
    [true, () => brainbase.connectBuiltin({ agent_id, connection: 'meeting' })],
    [true, () => brainbase.updateSecrets({ orchestration_id, remove: ['TICKETS_TOKEN'] })],
    [true, () => brainbase.updateOrchestration({ orchestration_id, members: [] })],
  ];
  for (const [changes, step] of steps) {
    const before = await revision();
    await step();
    expect((await revision()) !== before, String(step)).toBe(changes);
  }
});

test('an override copies no value, and suppressing it loses nothing', async () => {
  const { brainbase } = await sandbox();
  const fresh = await brainbase.overrideServer({ agent_id: demoId(201), name: 'search-index' });
  expect(fresh.mcp_servers).toMatchObject([{ command: 'npx', args: ['-y', 'search-index-mcp'], env_keys: [] }]);

  const target = { agent_id: demoId(202), name: 'tickets' };
  const before = await brainbase.getAgentTools({ agent_id: target.agent_id });
  expect(await brainbase.overrideServer(target)).toEqual(before);
  await expect(brainbase.removeSuppression(target)).rejects.toMatchObject({ status: 404 });
  await brainbase.suppressServer(target);
  expect(await brainbase.removeSuppression(target)).toEqual(before);
});
