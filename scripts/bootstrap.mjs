// Installs and builds whatever is missing or stale. It runs before any dependency is there, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const buildInputs = [
  'package.json',
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'redocly.yaml',
  'tsdown.config.ts',
  'openapi',
  'sdk',
  'server',
  'contract-tests',
  'scripts',
  'docs',
];
const notInputs = /^(dist|node_modules|test|test-results)$|\.test\.ts$/;

function lastChange(path) {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path).filter((name) => !notInputs.test(name)) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

function isStale(output, inputs) {
  return !existsSync(output) || inputs.some((input) => lastChange(input) > statSync(output).mtimeMs);
}

function run(command) {
  // Progress goes to stderr, because `npm pack --json` owns stdout.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// As the `prepare` script, it runs inside an install.
if (!process.argv.includes('--installed') && isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --loglevel=error');
}
if (isStale('dist/.built', buildInputs)) run('npm run --silent build');
