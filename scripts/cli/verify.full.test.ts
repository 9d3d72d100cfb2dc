import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { optionsFrom } from '../../contract-tests/engine/config/config.ts';
import { suite } from '../../contract-tests/index.ts';
import { misreads, misstates } from '../../contract-tests/self-test/proxy/behaviours.ts';
import { useProxiedSandbox } from '../../contract-tests/test/support.ts';
import { brainkit, cliPath } from '../test/support/cli.ts';

const target = useProxiedSandbox();
const tokens = { BRAINBASE_TOKEN: 'bbpat_demo_publish', BRAINFISH_TOKEN: 'bf_api_demo' };

function newFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'brainkit-verify-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  return cwd;
}

const verify = (args: string[], { env = {}, cwd = newFolder() } = {}) =>
  brainkit(['verify', ...args], { cwd, env: { GITHUB_STEP_SUMMARY: '', ...env } });

test('--init writes a config that says what each entry unlocks, works as it is, and is never overwritten', async () => {
  const cwd = newFolder();
  expect((await verify(['--init'], { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, 'brainkit.verify.yaml'), 'utf8')).toMatch(
    /Unlocks:\n {2}# {3}orchestration.inherited.ambiguous\n/,
  );
  expect(await verify(['--init'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });

  const args = [
    '--url',
    target.url(),
    '--config',
    'brainkit.verify.yaml',
    '--only',
    'orchestration.envelope',
    '--only',
    'brainfish.auth.validate',
  ];
  const { code, stdout } = await verify(args, { cwd, env: tokens });
  expect([code, stdout.trim().split('\n').at(-1)]).toEqual([
    0,
    'The contract holds: 2 passed, 0 failed. 1 of 3 rules not tested.',
  ]);
});

test('a broken rule exits 1, and goes into every report', async () => {
  const cwd = newFolder();
  target.apply('validateToken', misstates('', { valid: false }));
  const files = ['--junit', 'out/r.xml', '--json', 'out/r.json', '--html', 'out/r.html'];
  const args = ['--url', target.url(), '--demo', '--only', 'brainfish.auth.validate'];
  const { code, stdout, stderr } = await verify([...args, ...files], {
    cwd,
    env: { GITHUB_STEP_SUMMARY: 'summary.md' },
  });
  expect(code).toBe(1);
  expect(stderr).toContain('[1/1] does not hold: brainfish.auth.validate');
  const reports = ['out/r.xml', 'out/r.html', 'summary.md'].map((path) => readFileSync(join(cwd, path), 'utf8'));
  for (const text of [stdout, ...reports]) expect(text).toContain(`brainkit verify ${args.join(' ')}`);
  expect(JSON.parse(readFileSync(join(cwd, 'out/r.json'), 'utf8'))).toMatchObject({
    exitCode: 1,
    rules: [{ verdict: 'failed' }],
  });
});

test.for([
  [['--demo'], 'Give the target with --url'],
  [['--url', 'URL'], '--demo or --config'],
  [['--url', 'http://user:hunter2@127.0.0.1:1', '--demo'], '--url is not valid'],
  [['--url', 'URL', '--demo', '--api', 'fish'], 'orchestration, brainfish, mcp'],
  [['--url', 'URL', '--demo', '--require', 'orchestration.env'], '--require orchestration.env matches no rule'],
  [['--url', 'URL', '--demo', '--only', 'orchestration.update'], 'Nothing was tested'],
  [['--url', 'URL', '--demo', '--json', '.'], 'Cannot write .'],
  [['--url', 'URL', '--demo', '--exclude', 'getAgnet'], '--exclude getAgnet matches no rule and no operationId'],
  [['--url', 'URL', '--demo', '--state', 'off'], '--state must be one of feature-off, '],
  [['--url', 'URL', '--demo', '--accept'], 'it needs --config'],
] as const)('%j exits 2', async ([args, message]) => {
  const { code, stderr } = await verify(args.map((word) => word.replace('URL', target.url())));
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('hunter2');
});

test.for([
  ['tokens:\n  brainbse: A\n', 'c.yaml:2:3: tokens.brainbse'],
  ['{"tokens": {"brainbase": "bbpat_pasted"}}', 'tokens.brainbase: must be the name of an environment variable'],
])('a wrong config names its line and key: %j', async ([text, message]) => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'c.yaml'), text);
  const { code, stderr } = await verify(['--url', target.url(), '--config', 'c.yaml'], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('bbpat_pasted');
});

test.for([
  [{ tokens: { brainfish: 'UNSET' } }, 'tokens.brainfish: the environment variable UNSET is not set'],
  [{ tokens: { brainfish: 'TWO_LINES' } }, 'tokens.brainfish: the value of TWO_LINES cannot be sent'],
  [{ headers: { Authorization: 'TWO_LINES' } }, 'headers.Authorization: is a credential'],
  [{ ids: { group: '..' } }, 'ids.group: must be a UUID'],
  [{ given: { foreignSecret: 'KEY' } }, 'given.foreignSecret: needs ids.scratchOrchestration'],
  [{ exclude: ['orchestration.updat'] }, 'exclude.0: matches no rule and no operationId'],
  [
    { knownFailures: [{ rule: 'orchestration', reason: 'All of it' }] },
    'knownFailures.0.rule: is not the id of a rule',
  ],
] as const)('%j is refused', ([config, message]) => {
  const complain = (place, problem) => new Error(`${place.join('.')}: ${problem}`);
  expect(() => optionsFrom(suite, config, false, { TWO_LINES: 'a\nb' }, complain)).toThrow(message);
});

test.for([
  [['--json', 'c.yaml'], 'c.yaml is not a report'],
  [['--demo', '--json', '--write'], '--json needs the name of a file, and got "--write"'],
  [['--init', '--config', '--write'], '--config needs the name of a file'],
  [['--url', 'URL', '--config', 'c.yaml', '--html', './c.yaml'], '--config and --html name the same file'],
  [['--url', 'URL', '--demo', '--junit', 'new.xml', '--json', 'new.xml'], '--junit and --json name the same file'],
  [['--demo', '--json', 'old.json', '--html', 'out/new.html'], 'Give the target with --url'],
  [['--url', 'URL', '--demo', '--only', 'typo', '--json', 'old.json'], 'matches no rule'],
] as const)('%j changes no file', async ([args, message]) => {
  const cwd = newFolder();
  const files = { 'c.yaml': 'strict: true\n', 'old.json': '{"staleKnownFailures": []}' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { code, stderr } = await verify(
    args.map((word) => word.replace('URL', target.url())),
    { cwd },
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]))).toEqual(
    files,
  );
});

test.for([
  [
    'c.yaml',
    '\ufeff# Staging.\r\nknownFailures:\r\n  - { rule: orchestration.update.partial, reason: Old }\r\n',
    '# Staging.',
  ],
  ['c.yaml', '# Nothing yet.\n', '# Nothing yet.'],
  ['c.json', '{"timeoutSeconds": 20}', '"timeoutSeconds": 20'],
])('--accept records each case in %s, so that only a new failure fails the run', async ([name, text, kept]) => {
  const cwd = newFolder();
  writeFileSync(join(cwd, name), text);
  const args = ['--url', target.url(), '--demo', '--write', '--config', name, '--only', 'orchestration.update.partial'];
  args.push('--only', 'orchestration.update.null-env-clears');
  const ignoresNull = (...maps: string[]) =>
    target.apply(
      'updateMcpServer',
      misreads((sent) => Object.fromEntries(maps.map((map) => [map, sent[map] ?? undefined]))),
    );
  ignoresNull('env');
  expect((await verify([...args, '--accept'], { cwd })).code).toBe(0);
  const written = readFileSync(join(cwd, name), 'utf8');
  expect(written).toContain(kept);
  expect(parse(written).knownFailures).toEqual([
    { rule: 'orchestration.update.null-env-clears', case: 'env', reason: expect.stringMatching(/^Accepted on \d{4}-/) },
  ]);
  const again = await verify(args, { cwd });
  expect([again.code, again.stdout]).toEqual([0, expect.stringContaining('holds, apart from 1 accepted case')]);
  ignoresNull('env', 'headers');
  expect((await verify(args, { cwd })).code).toBe(1);
});

test('--list gives the source of every documented rule', async () => {
  const lines = (await verify(['--list', '--only', 'documented'])).stdout.trim().split('\n');
  expect(lines).toHaveLength(suite.rules.filter(({ basis }) => basis === 'documented').length);
  expect(lines.filter((line) => !/ documented .* Source: Brain\w+'s [^"]+, "[^"]+"/.test(line))).toEqual([]);
});

test('Ctrl-C removes what the run made, puts the switches back, and exits 2', async () => {
  const names = async () =>
    (await target.control('GET', '/v2/orchestrations', undefined, 'session_demo')).items.map(({ name }) => name);
  const before = await names();
  const child = spawn(
    process.execPath,
    [cliPath, 'verify', '--url', target.url(), '--demo', '--write', '--only', 'orchestration.switch'],
    { env: {} },
  );
  onTestFinished(() => void child.kill());
  let during: string[];
  target.apply('deleteMcpServer', async (_request, forward) => {
    during = await names();
    child.kill('SIGINT');
    for await (const chunk of child.stderr.iterator({ destroyOnReturn: false }))
      if (String(chunk).includes('Stopping')) break;
    return forward();
  });
  expect((await once(child, 'exit'))[0]).toBe(2);
  expect(during.length).toBeGreaterThan(before.length);
  expect(await names()).toEqual(before);
  expect(await target.control('GET', '/sandbox/settings')).toMatchObject({ mcpServersEnabled: true });
});
