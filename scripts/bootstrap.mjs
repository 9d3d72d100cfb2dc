// Installs and builds whatever is missing or stale. It runs before any dependency is there, and on a Node that may be too
// old, so it is plain JavaScript that Node 12 can parse.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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
const notInputs = /^(dist|node_modules|test|test-results)$|\.test(-d)?\.ts$/;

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
  if (status !== 0) process.exit(status || 1);
}

function refuseUnsupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(`brainkit: Node ${process.versions.node} cannot build the kit. Use Node 20.19+, 22.12+ or 24+.`);
  process.exit(1);
}

// npm picks native packages for the Node that installs, and silently leaves out those that it cannot run.
const thisNode = `${process.version} ${process.platform} ${process.arch}`;
const installedBy = 'node_modules/.installed-by';
const installedTree = 'node_modules/.package-lock.json';

function needsInstall() {
  if (isStale(installedTree, ['package-lock.json'])) return true;
  return !existsSync(installedBy) || readFileSync(installedBy, 'utf8') !== thisNode;
}

// As the `prepare` script, it follows an install, or comes before a pack.
const isPrepare = process.argv.includes('--installed');
if (isPrepare && existsSync(installedTree) && isStale(installedBy, [installedTree]))
  writeFileSync(installedBy, thisNode);
refuseUnsupportedNode();
if (!isPrepare && needsInstall()) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --loglevel=error');
  writeFileSync(installedBy, thisNode);
}
if (isStale('dist/.built', buildInputs)) run('npm run --silent build');
