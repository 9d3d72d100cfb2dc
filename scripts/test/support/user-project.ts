import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import reactExample from '../../../docs/examples/react/package.json' with { type: 'json' };
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { runProcess } from './cli.ts';

// About 600 MB that only the tests of the packed packages need, so they are no part of `npm ci`.
const runtimeTools = {
  ...reactExample.dependencies,
  ...reactExample.devDependencies,
  '@babel/plugin-transform-modules-commonjs': '7.29.17',
  '@types/node': '20.19.43',
  'abort-controller': '3.0.0',
  axios: '1.23.0',
  bun: '1.5.0',
  deno: '2.9.6',
  'happy-dom': '21.0.4',
  jest: '29.7.0',
  'jest-environment-jsdom': '29.7.0',
  'jest-fixed-jsdom': '0.0.11',
  undici: '6.29.2',
  'whatwg-fetch': '3.6.20',
  workerd: '1.20261217.1',
};

// The npm_* variables of `npm test` would point an install back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local_prefix|lifecycle)/.test(name)),
);

function npm(cwd: string, ...args: string[]) {
  const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  return execFileSync('npm', [...args, ...flags], { cwd, env, encoding: 'utf8' }).trim();
}

/** The folder that has the tools. It is kept between runs, under a name that follows the list. */
function installTools(tools: object) {
  const manifest = JSON.stringify({ dependencies: tools });
  const cache = join(homedir(), '.cache', 'brainkit-runtimes');
  const folder = join(cache, createHash('sha256').update(manifest).digest('hex').slice(0, 12));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  // Another test file may be installing them too. The first to finish is kept.
  const unfinished = mkdtempSync(join(cache, 'installing-'));
  try {
    writeFileSync(join(unfinished, 'package.json'), manifest);
    npm(unfinished, 'install');
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}

/**
 * A new project with these packages of the checkout, packed and installed, and a copy of a folder's files.
 * It finds the tools in the folder above it.
 */
export function installProject(packages: string[], files: string, tools: object = runtimeTools) {
  const toolsFolder = installTools(tools);
  const cwd = mkdtempSync(join(toolsFolder, 'project-'));
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  // `npm run test:full` has built them.
  const tarballs = npm(cwd, 'pack', ...packages.map((folder) => packagePath(folder)), '--ignore-scripts').split('\n');
  npm(cwd, 'install', ...tarballs.map((name) => `./${name}`));
  cpSync(packagePath(files), cwd, { recursive: true });
  return {
    cwd,
    bin: (name: string) => join(toolsFolder, 'node_modules', '.bin', name),
    /** Expects the program to succeed, and gives all that it printed. */
    async run(file: string, args: string[], { folder = '.', env = {} } = {}) {
      const callNobody = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1', npm_config_update_notifier: 'false' };
      const options = { cwd: join(cwd, folder), env: { ...callNobody, NO_COLOR: '1', ...env } };
      const { code, stdout, stderr } = await runProcess(file, args, options);
      expect(code, stdout + stderr).toBe(0);
      return stdout + stderr;
    },
    remove: () => rmSync(cwd, { recursive: true }),
  };
}

/** A copy of one of the docs' examples, whose tools are the packages that its own package.json names. */
export function installExample(name: string, packages: string[]) {
  const files = join('docs', 'examples', name);
  const { dependencies, devDependencies } = JSON.parse(readFileSync(packagePath(files, 'package.json'), 'utf8'));
  return installProject(packages, files, { ...dependencies, ...devDependencies });
}

export type UserProject = ReturnType<typeof installProject>;
