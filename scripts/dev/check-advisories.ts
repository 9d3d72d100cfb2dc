import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { runProgram } from '../cli/support/run.ts';
import { noticeHeading } from './build/licenses.ts';

type Dependencies = Record<string, string>;

interface Advisory {
  name: string;
  severity: string;
  title: string;
  url: string;
}

interface AuditReport {
  /** A name in `via` is another package of the report, which has the advisory itself. */
  vulnerabilities?: Record<string, { via: (Advisory | string)[] }>;
  /** Why there is no report. */
  message?: string;
}

const prismPage = 'docs/mock.md';
const sandbox = 'server/in-process';

function dependenciesOf(folder: string): Dependencies {
  return JSON.parse(readFileSync(packagePath(folder, 'package.json'), 'utf8')).dependencies ?? {};
}

/** The packages that are inside a bundle, at the versions that the build used. npm cannot see them in a user's install. */
function bundledIn(folder: string): Dependencies {
  const notices = readFileSync(packagePath(folder, 'dist', 'BUNDLED-LICENSES.txt'), 'utf8');
  return Object.fromEntries(Array.from(notices.matchAll(noticeHeading), ([, name, version]) => [name, version]));
}

/** Resolves the dependencies afresh, because our lock file has no say in what a user's install gets. */
function advisoriesOf(dependencies: Dependencies): Advisory[] {
  const folder = mkdtempSync(join(tmpdir(), 'brainkit-audit-'));
  const npm = (command: string): { status: number | null; stdout: string; stderr: string } =>
    spawnSync(`npm ${command} --package-lock-only --prefix=.`, { cwd: folder, shell: true, encoding: 'utf8' });
  try {
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies }));
    const install = npm('install --ignore-scripts --no-audit');
    if (install.status !== 0) throw new StartupError(`npm could not resolve the dependencies.\n${install.stderr}`);
    const { stdout, stderr } = npm('audit --json');
    const { vulnerabilities, message = stderr }: AuditReport = JSON.parse(stdout || '{}');
    if (!vulnerabilities) throw new StartupError(`npm audit gave no report: ${message}`);
    return Object.values(vulnerabilities).flatMap(({ via }) => via.filter((cause) => typeof cause !== 'string'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function audit(): void {
  const kit = dependenciesOf('.');
  const withoutPrism = Object.entries(kit).filter(([name]) => !name.startsWith('@stoplight/prism-'));
  const named: string[] =
    readFileSync(packagePath(prismPage), 'utf8').match(/https:\/\/github\.com\/advisories\/GHSA[\w-]+/g) ?? [];
  const trees = [
    { tree: 'brainkit-sdk', dependencies: dependenciesOf('sdk') },
    { tree: 'brainkit-sandbox', dependencies: { ...dependenciesOf(sandbox), ...bundledIn(sandbox) } },
    { tree: 'brainkit without Prism', dependencies: Object.fromEntries(withoutPrism) },
    { tree: 'brainkit', dependencies: kit, allowed: named },
  ];
  const refused = trees.flatMap(({ tree, dependencies, allowed = [] }) =>
    advisoriesOf(dependencies)
      .filter(({ url }) => !allowed.includes(url))
      .map(({ name, severity, title, url }) => `  ${tree}: ${name} (${severity}) ${title} ${url}`),
  );
  if (refused.length > 0) {
    const remedy = `Update each package. If only Prism brings it and no update helps, name its advisory in ${prismPage}.`;
    throw new StartupError([remedy, ...refused].join('\n'));
  }
  console.log(`No advisories, besides Prism's in ${prismPage}.`);
}

await runProgram(
  new Command('npm run check:advisories --')
    .description("fail on a security advisory in what a user's install gets")
    .action(audit),
);
