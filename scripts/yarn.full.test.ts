import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import { scratchFolder } from '../server/test/support/servers.ts';
import { runProcess, startProcess } from './test/support/cli.ts';

const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, encoding: 'utf8' }).trim();

test('after a default Yarn 4 install, the mock gives its remedy in one line, and then starts', async () => {
  const [tools, cwd] = [scratchFolder(), scratchFolder()];
  npm(tools, 'install', '--prefix=.', '--no-audit', '--ignore-scripts', '@yarnpkg/cli-dist@4.19.0');
  const tarball = npm(cwd, 'pack', packagePath(), '--ignore-scripts', '--loglevel=error');
  writeFileSync(join(cwd, 'package.json'), '{}');
  const env = {
    YARN_NPM_REGISTRY_SERVER: npm(cwd, 'config', 'get', 'registry'),
    YARN_GLOBAL_FOLDER: join(tools, 'global'),
    YARN_ENABLE_TELEMETRY: '0',
  };
  const yarnPath = join(tools, 'node_modules', '.bin', 'yarn');
  const yarn = (...args: string[]) => runProcess(process.execPath, [yarnPath, ...args], { cwd, env });
  expect(await yarn('add', '-D', `brainkit@file:${tarball}`)).toMatchObject({ code: 0 });

  const { code, stderr } = await yarn('brainkit', 'mock', '--port=0');
  const [, remedy] = /^brainkit: .* Run: yarn (.*)\n$/.exec(stderr) ?? [];
  expect({ code, remedy }, stderr).toEqual({ code: 1, remedy: expect.any(String) });
  for (const step of remedy.split(' && yarn ')) expect(await yarn(...step.split(' '))).toMatchObject({ code: 0 });

  const { url } = await startProcess([yarnPath, 'brainkit', 'mock', '--port=0'], { cwd, env });
  const statusOf = async (path: string) => (await fetch(url + path, { headers: { authorization: 'Bearer a' } })).status;
  expect([await statusOf('/v1/documents/50%'), await statusOf('/v1/collections')]).toEqual([400, 200]);
}, 600_000);
