import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../../server/test/support/sandbox.ts';
import { orchestration_id, scratchFolder } from '../../server/test/support/servers.ts';
import { brainkit } from '../test/support/cli.ts';
import { readServerMap } from './mcp/config-file.ts';

function saved(text: string) {
  const path = join(scratchFolder(), '.mcp.json');
  writeFileSync(path, text);
  return path;
}

async function orchestration() {
  const server = await sandbox();
  const apply = (text: string, ...flags: string[]) =>
    brainkit(['mcp', 'apply', saved(text), `--orchestration=${orchestration_id}`, `--url=${server.url}`, ...flags], {
      env: { BRAINBASE_TOKEN: 'bbpat_demo_publish', TICKETS_TOKEN: 'canary-local' },
    });
  const names = async () =>
    (await server.brainbase.listMcpServers({ orchestration_id })).servers.map(({ name }) => name);
  return { ...server, apply, names };
}

const vsCode = `\ufeff// Our tools
{
  "inputs": [],
  "servers": {
    /* remote */
    "wiki": {
      "type": "http",
      "url": "https://mcp.example.com/wiki?key=canary-url",
      "headers": { "Authorization": "Bearer \${env:TICKETS_TOKEN}", "X-Key": "canary-literal", },
    },
    "crm": { "url": "https://mcp.example.com/crm2" },
  },
}`.replaceAll('\n', '\r\n');

test('it shows a plan with no value in it, and applies it', async () => {
  const { apply, names, requests } = await orchestration();
  const dry = await apply(vsCode, '--dry-run', '--prune');
  expect(dry.stdout).toMatch(
    /wiki +create +uses the secrets TICKETS_TOKEN\ncrm +update +changes url\n.*tickets +remove/s,
  );
  expect(dry.stderr).toMatch(/^Warning: wiki headers.X-Key is a literal value, which every member will receive.*\n$/);
  expect((await requests()).map(({ method }) => method)).toEqual(['GET']);

  const real = await apply(vsCode);
  expect(real).toMatchObject({ code: 0, stdout: expect.stringContaining('Applied: 1 created, 1 updated.') });
  expect(await names()).toEqual(['crm', 'search-index', 'tickets', 'wiki']);

  const again = await apply(vsCode, '--prune', '--json');
  expect(JSON.parse(again.stdout)).toMatchObject({
    resent: ['wiki'],
    unchanged: ['crm'],
    removed: ['search-index', 'tickets'],
    warnings: [expect.stringContaining('X-Key')],
  });
  expect(JSON.stringify([dry, real, again])).not.toContain('canary');
  const used = new Set((await requests()).map(({ operationId }) => operationId));
  expect(used).toEqual(new Set(['listMcpServers', 'createMcpServer', 'updateMcpServer', 'deleteMcpServer']));
});

test('a failure names the server, and says what was applied', async () => {
  const { apply, names } = await orchestration();
  const mcpServers = { first: { command: 'a' }, second: { command: 'b', env: { K: '${NO_SUCH}', L: 'canary' } } };
  const { code, stdout, stderr } = await apply(JSON.stringify({ mcpServers }), '--prune', '--json');
  expect(stderr).toMatch(/^brainkit: second: .*unknown_secret_reference.*Already applied: created first\n$/);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { server: 'second', applied: { created: ['first'] } }]);
  expect(stdout).not.toContain('canary');
  expect(await names()).toEqual(['crm', 'first', 'search-index', 'tickets']);
});

test('an empty file prunes nothing, and a stored value is not dropped, unless told to', async () => {
  const { apply, names, brainbase } = await orchestration();
  await brainbase.updateMcpServer({ orchestration_id, name: 'crm', headers: { 'X-Key': 'k' } });
  const crm = '{"mcpServers": {"crm": {"url": "https://mcp.example.com/crm"}}}';
  expect((await apply('{"mcpServers": {}}', '--prune')).stderr).toContain('Pass --allow-empty');
  expect((await apply(crm)).stderr).toContain('crm headers.X-Key. Give them, or pass --drop-values');
  expect((await apply(crm, '--drop-values')).stdout).toContain('erases headers.X-Key');
  expect(await names()).toHaveLength(3);
  await apply('{"mcpServers": {}}', '--prune', '--allow-empty');
  expect(await names()).toEqual([]);
});

test.each([
  ['', ':1:1: not valid JSON'],
  ['{"mcpServers": {\n  "a": {"env": {"K": canary}}}}', ':2:22: not valid JSON: invalid symbol'],
  ['{"mcpServers": {"a": {}', 'not valid JSON: close brace expected'],
  ['{"mcpServers": {\n"a": {},\n"a": {}}}', ':3:1: a is given twice'],
  ['{"mcpservers": {}}', 'has neither mcpServers nor servers'],
  ['[]', 'has neither mcpServers nor servers'],
  ['{"mcpServers": {}, "servers": {}}', 'has both'],
  ['{"mcpServers": null}', 'mcpServers must be an object'],
  ['{"servers": {}, "sandbox": {}}', 'sandbox has no equivalent'],
])('the file %j is refused', (text, reason) => {
  expect(() => readServerMap(saved(text))).toThrow(reason);
  expect(() => readServerMap(saved(text))).not.toThrow('canary');
});

test('a file that is nested very deeply is refused', () => {
  expect(() => readServerMap(saved('['.repeat(100_000)))).toThrow('nested too deeply');
});

test('an emptied key, and a left-out key that refers to a secret, may each hold the only copy of a literal', async () => {
  const { apply, brainbase, requests } = await orchestration();
  const env = { API_KEY: 'only-copy', DSN: 'postgres://u:${TICKETS_TOKEN}@h?key=only-copy' };
  await brainbase.createMcpServer({ orchestration_id, name: 'db', command: 'db', env });
  const file = '{"mcpServers": {"db": {"command": "db", "env": {"API_KEY": ""}}}}';
  expect(await apply(file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('db env.API_KEY, db env.DSN. Give them, or pass --drop-values'),
  });
  expect((await requests()).map(({ method }) => method)).toEqual(['POST', 'GET']);
  expect((await apply(file, '--drop-values')).stdout).toContain('erases env.API_KEY, env.DSN');
});

test('a number among the values is read as it was typed', () => {
  const text = '{"servers": {"a": {"env": {"ID": 1234567890123456789, "V": 1.10}, "headers": {"N": 1e3, "Z": -0}}}}';
  expect(readServerMap(saved(text))).toEqual({
    a: { env: { ID: '1234567890123456789', V: '1.10' }, headers: { N: '1e3', Z: '-0' } },
  });
});

test('what an editor writes for itself is passed over', async () => {
  const { apply, brainbase } = await orchestration();
  const notes = { gallery: true, version: '1.2.0', description: 'Files', disabled: false, autoApprove: [], cwd: null };
  const mcpServers = { files: { command: 'files', ...notes, env: { UNSET: null, SET: 'x' } } };
  const settings = { preferences: { menuBarEnabled: false }, globalShortcut: '', isUsingBuiltInNodeForMcp: true };
  expect((await apply(JSON.stringify({ ...settings, mcpServers }))).code).toBe(0);
  const { servers } = await brainbase.listMcpServers({ orchestration_id });
  expect(servers.find(({ name }) => name === 'files')).toMatchObject({ env_keys: ['SET'] });
});

test("all of a file's faults are listed at once, one on each line", async () => {
  const { apply, requests } = await orchestration();
  const servers = '"a": {"command": "a", "cwd": "/", "env": {"K": "${input:k}"}}, "b": {"url": "http://example.com"}';
  const ofServers = [/a: cwd has no/, /^a: env.K: /, /^b: url must use https/];
  for (const [text, expected] of [
    [`{"mcpServers": {${servers}}}`, ofServers],
    [
      `{"mcpServers": {${servers}, "c": {"command": "c", "command": "d"}},\n"stray": {"command": "x"}}`,
      [/command is given twice/, /:2:1: stray has no equivalent outside mcpServers/, ...ofServers],
    ],
  ]) {
    expect((await apply(text)).stderr.trimEnd().split('\n')).toEqual(
      expected.map((line) => expect.stringMatching(line)),
    );
  }
  expect(await requests()).toEqual([]);
});
