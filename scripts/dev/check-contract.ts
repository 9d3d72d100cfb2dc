import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { type SpecName, specNames } from '../../openapi/lib/node/specs.ts';
import { StartupError } from '../../server/core/basics/startup-error.ts';
import { runProgram } from '../cli/support/run.ts';
import { acceptedBreaksFile, readAcceptedChanges } from './accepted-breaks.ts';
import { redocly } from './build/redocly.ts';

interface DiffReport {
  changes: { verdicts: { impact: string; message: string; location: { pointer: string } }[] }[];
}

function checkOutSpecs(ref: string, folder: string): void {
  try {
    const archive = execFileSync('git', ['archive', '--end-of-options', ref, 'openapi'], {
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
  } catch {
    throw new StartupError(`git has no openapi folder at ${ref}. Fetch that ref, or name another.`);
  }
}

function rootDocument(checkout: string, name: SpecName): string {
  return join(checkout, 'openapi', name, 'openapi.yaml');
}

/** Names each breaking change by its place in the bundled spec and what happened there. */
async function breaksSince(earlier: string, name: SpecName): Promise<string[]> {
  const base = join(earlier, 'base.json');
  const revision = join(earlier, 'revision.json');
  const output = join(earlier, 'diff.json');
  // `redocly diff` runs no preprocessor, so it would see no paths in the sources.
  await Promise.all([
    redocly('bundle', rootDocument(earlier, name), `--output=${base}`),
    redocly('bundle', rootDocument(process.cwd(), name), `--output=${revision}`),
  ]);
  await redocly(
    'diff',
    base,
    revision,
    '--extends=diff-recommended',
    '--fail-on=none',
    '--format=json',
    `--output=${output}`,
  );
  const report: DiffReport = JSON.parse(readFileSync(output, 'utf8'));
  const breaks = report.changes
    .flatMap((change) => change.verdicts)
    .filter((verdict) => verdict.impact === 'major')
    .map(({ location, message }) => `${location.pointer}: ${message}`);
  return [...new Set(breaks)];
}

async function check(ref: string): Promise<void> {
  const acceptedChanges = readAcceptedChanges();
  const earlier = mkdtempSync(join(tmpdir(), 'brainkit-contract-'));
  try {
    checkOutSpecs(ref, earlier);
    const broken: string[] = [];
    for (const name of specNames) {
      if (!existsSync(rootDocument(earlier, name))) continue;
      const accepted = acceptedChanges.filter(({ spec }) => spec === name).flatMap(({ breaks }) => breaks);
      const refused = (await breaksSince(earlier, name)).filter((found) => !accepted.includes(found));
      if (refused.length === 0) continue;
      console.error([`${name}:`, ...refused.map((found) => `    - ${JSON.stringify(found)}`)].join('\n'));
      broken.push(name);
    }
    if (broken.length > 0)
      throw new StartupError(
        `Since ${ref}, a change would break clients of: ${broken.join(', ')}. Undo it, or name it in ${acceptedBreaksFile}.`,
      );
    console.log(`No change since ${ref} would break a client, besides any in ${acceptedBreaksFile}.`);
  } finally {
    rmSync(earlier, { recursive: true });
  }
}

await runProgram(
  new Command('npm run check:contract --')
    .description('fail when the specs have changed in a way that would break a client')
    .argument('<ref>', 'the git ref to compare with')
    .action(check),
);
