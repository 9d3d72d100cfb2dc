import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import manifest from '../package.json' with { type: 'json' };
import { scratchFolder } from '../server/test/support/servers.ts';
import { runProcess } from './test/support/cli.ts';
import { nodeOfLine } from './test/support/node-lines.ts';

const slow = { timeout: 300_000 };

/** A clone with the real scripts, but one empty dependency and an empty build. */
function smallClone() {
  const cwd = scratchFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  for (const folder of ['openapi', 'server', 'contract-tests', 'docs', 'dist']) mkdirSync(join(cwd, folder));
  for (const file of ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'redocly.yaml', 'tsdown.config.ts'])
    write(file, '');
  cpSync(packagePath('scripts', 'bootstrap.mjs'), join(cwd, 'scripts', 'bootstrap.mjs'));
  const dependencies = { sdk: 'file:sdk' };
  const scripts = { ...manifest.scripts, build: 'touch dist/.built' };
  const packages = { '': { dependencies }, sdk: {}, 'node_modules/sdk': { resolved: 'sdk', link: true } };
  write('package.json', JSON.stringify({ scripts, dependencies }));
  write('package-lock.json', JSON.stringify({ lockfileVersion: 3, packages }));
  write('sdk/package.json', '{}');
  write('dist/lib/start.js', "console.log('started')");

  const npmOn = (line: string | number, ...args: string[]) => {
    const env = { PATH: dirname(nodeOfLine(line)) + delimiter + process.env.PATH, npm_config_loglevel: 'silent' };
    return runProcess('npm', [...args, '--prefix=.', '--no-audit'], { cwd, env });
  };
  /** An install empties `node_modules`, and takes a file that is left there with it. */
  const startInstallsOn = async (line: string | number) => {
    write('node_modules/leftover/file', '');
    expect(await npmOn(line, 'start')).toMatchObject({ code: 0, stdout: 'started\n' });
    return !existsSync(join(cwd, 'node_modules', 'leftover'));
  };
  return { cwd, npmOn, startInstallsOn };
}

test.each(['18.20.8', '22.11.0'])('Node %s is told in one line which versions work', slow, async (version) => {
  const { cwd } = smallClone();
  expect(await runProcess(nodeOfLine(version), ['scripts/bootstrap.mjs'], { cwd })).toEqual({
    code: 1,
    stdout: '',
    stderr: `brainkit: Node ${version} cannot build the kit. Use Node 20.19+, 22.12+ or 24+.\n`,
  });
  expect(manifest.engines.node).toBe('^20.19.0 || >=22.12.0');
  expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
});

test('a change of Node reinstalls, and nothing else does', slow, async () => {
  const { startInstallsOn } = smallClone();
  const installs = [];
  for (const line of [20, 20, 24, 24]) installs.push(await startInstallsOn(line));
  expect(installs).toEqual([true, false, true, false]);
});

test('an install by hand is kept, unless a Node that cannot build made it', slow, async () => {
  const { npmOn, startInstallsOn } = smallClone();
  expect((await npmOn(24, 'ci')).code).toBe(0);
  expect(await startInstallsOn(24)).toBe(false);
  expect(await npmOn('22.11.0', 'install')).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot build') });
  expect(await startInstallsOn(24)).toBe(true);
});
