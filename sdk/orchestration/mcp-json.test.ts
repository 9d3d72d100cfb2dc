import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { applyMcpServers } from '../index.ts';
import { brainbaseOn, orchestration_id } from '../test/support/brainbase.ts';
import { failureOf } from '../test/support/stub.ts';
import { readServers } from './read-servers.ts';

const url = 'https://mcp.example.com/a';

test('a map refers to secrets, and keeps what such a file cannot say', async () => {
  const { brainbase } = await sandbox();
  const unsaid = { is_enabled: false, icon: 'star', icon_color: '#FF5733' };
  await brainbase.updateMcpServer({ orchestration_id, name: 'crm', ...unsaid, icon: 'old' });
  const servers = {
    crm: { type: 'sse', url, headers: { A: 'Bearer ${env:TICKETS_TOKEN}' } },
    local: { type: 'stdio', command: 'npx', args: ['-y', 'x'], env: { T: '${TICKETS_TOKEN}', PORT: 80 } },
  };
  const plans = [];
  // Someone changes the icon between the plan and the write.
  const onPlan = (plan) => plans.push(plan) && brainbase.updateMcpServer({ orchestration_id, name: 'crm', ...unsaid });
  await applyMcpServers(brainbase, { orchestration_id, servers, prune: true, onPlan });
  expect((await brainbase.listMcpServers({ orchestration_id })).servers).toMatchObject([
    { name: 'crm', url, ...unsaid, headers_refs: { A: 'TICKETS_TOKEN' } },
    { name: 'local', is_enabled: true, env_keys: ['PORT', 'T'], env_refs: { T: 'TICKETS_TOKEN' } },
  ]);
  expect(plans[0].slice(0, 2)).toEqual([
    {
      name: 'crm',
      outcome: 'updated',
      fields: ['url', 'headers'],
      secrets: ['TICKETS_TOKEN'],
      literals: [],
      dropped: [],
    },
    { name: 'local', outcome: 'created', fields: [], secrets: ['TICKETS_TOKEN'], literals: ['env.PORT'], dropped: [] },
  ]);
});

test.each([
  [{ command: 'a', env: { K: '${KEY:-canary}' } }, 'env.K: ${KEY:-…} has a default'],
  [{ command: 'a', env: { K: '${env:KEY:-canary}' } }, 'env.K: ${env:KEY:-…} has a default'],
  [{ command: 'a', env: { K: '${KEY-canary}' } }, 'env.K: ${KEY…} has no equivalent'],
  [{ url, headers: { K: 'canary ${input:api-key}' } }, 'headers.K: ${input:api-key} asks a person'],
  [{ command: 'a', env: { K: '${workspaceFolder}/canary' } }, '${workspaceFolder} has no equivalent'],
  [{ command: 'a', env: { K: '${env:lower}' } }, '${env:lower} has no equivalent'],
  [{ command: 'a', env: { K: 'x${canary' } }, 'env.K: a ${ is not closed'],
  [{ command: 'a', args: ['canary', '${env:KEY}'] }, 'args[1]: ${env:KEY} has no equivalent'],
  [{ url: '${BASE:-https://canary}/mcp' }, 'url: ${BASE:-…} has no equivalent'],
  [{ command: 'a', envFile: 'canary' }, 'envFile has no equivalent'],
  [{ command: 'a', cwd: 'canary' }, 'cwd has no equivalent'],
  [{ url, oauth: { clientId: 'canary' } }, 'oauth has no equivalent'],
  [{ url, type: 'ws' }, 'the type "ws" has no equivalent'],
  [{ url, type: 'stdio' }, 'the type stdio needs command'],
  [{ url, command: 'a', type: 'stdio' }, 'cannot have url'],
  [{ command: 'a', env: { K: true } }, 'env.K must be a string'],
  [{ command: 'a', env: { K: 2 ** 60 } }, 'env.K: the number may have been rounded'],
  [{ url, headers: { K: Math.PI } }, 'headers.K: the number may have been rounded'],
  [{ command: 'a', env: { K: 1e-7 } }, 'env.K: the number may have been rounded'],
  [{ command: 'a', disabled: true }, 'disabled has no equivalent'],
  [{ command: 'a', arg: ['canary'] }, 'Did you mean args?'],
  [{ command: 'a', env: { 'K=canary': '' } }, 'env has a name that is not allowed'],
  [{ command: 'a', env: { 'K=canary': '${input:key}' } }, 'env has a name that is not allowed'],
  [{ command: 'a', args: 'canary' }, 'args must be a list'],
  [{ url: 'http://mcp.example.com/canary' }, 'url must use https'],
  [{ url: 'https://me:canary@mcp.example.com' }, 'url must not hold userinfo'],
  [{ url, headers: { a: 'canary', A: 'canary' } }, 'given twice'],
  [{}, 'url or command is required'],
  [null, 'a server must be an object'],
])('%j is refused by name, before anything is sent', async (bad, reason) => {
  const { client, seen } = await brainbaseOn([]);
  const { message } = await failureOf(applyMcpServers(client, { orchestration_id, servers: { good: { url }, bad } }));
  expect(message).toMatch(/^bad: /);
  expect(message).toContain(reason);
  expect(message).not.toContain('\n');
  expect(message).not.toContain('canary');
  expect(seen).toEqual([]);
});

test('the checks that need no server agree with the server', async () => {
  const { brainbase } = await sandbox();
  const mostly = (good: unknown[], bad: unknown[]) =>
    fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...good) }, { weight: 1, arbitrary: fc.constantFrom(...bad) });
  const long = 'x'.repeat(32_769);
  const values = mostly(
    [undefined, null, {}, { A: '' }, { A: 'a ${TICKETS_TOKEN} $ {' }, { A: long.slice(1) }],
    [
      { A: '${a}' },
      { A: '${' },
      { 'a b': 'c' },
      { 'a=': 'c' },
      { a: '1', A: '2' },
      { A: 'a\nb' },
      { A: '\0' },
      { A: long },
    ],
  );
  const badUrls = [
    'http://a.example.com',
    `${url}#`,
    `${url}/..`,
    `${url}/%2E/b`,
    `${url} b`,
    `${url}\u0001`,
    `${url}\${A}`,
  ];
  const definition = fc.record({
    name: mostly(
      ['a', 'A.b_c-1', 'brainbase', 'x'.repeat(64)],
      ['-a', 'a b', 'brainbase-a', 'Brainbase_a', 'x'.repeat(65)],
    ),
    url: mostly([undefined, '', url, `${url}/..a?b=/../`], [...badUrls, 'https://', 'https://a.example.com:port']),
    command: mostly([null, 'npx'], [' ', '${A}', long]),
    args: mostly([undefined, ['']], [['${'], [1], Array(257).fill('a')]),
    env: values,
    headers: values,
    icon: mostly([undefined, null, 'star'], [long, '\0']),
  });
  await fc.assert(
    fc.asyncProperty(definition, async (server) => {
      const accepts = (step: () => unknown) =>
        Promise.resolve()
          .then(step)
          .then(
            () => true,
            () => false,
          );
      const isStored = await accepts(() => brainbase.createMcpServer({ ...server, orchestration_id }));
      if (isStored) await brainbase.deleteMcpServer({ orchestration_id, name: server.name });
      expect(readServers([server]).problems.length === 0).toBe(isStored);
    }),
    { seed: 15, numRuns: 300 },
  );
});
