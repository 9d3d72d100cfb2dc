import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { htmlReport } from '../../../contract-tests/reports/html.ts';
import { jobSummary } from '../../../contract-tests/reports/job-summary.ts';
import { junitReport } from '../../../contract-tests/reports/junit.ts';
import { terminalReport } from '../../../contract-tests/reports/terminal.ts';
import { configTemplate } from '../../../contract-tests/runner/config-template.ts';
import { CannotRun, messageOf } from '../../../contract-tests/runner/interruptions.ts';
import type { Report } from '../../../contract-tests/runner/results.ts';
import { selectRules } from '../../../contract-tests/runner/selection.ts';
import { verify } from '../../../contract-tests/runner/verify.ts';
import { stopSignal } from '../support/run.ts';
import { formatTable } from '../support/table.ts';
import { baseCommand, type Flags, verifyOptions } from './flags.ts';
import { showProgress } from './progress.ts';

type Render = (report: Report, command: string) => string;

function save(path: string, text: string, flag: 'w' | 'wx' | 'a'): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new CannotRun(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function writeConfig(path: string): void {
  if (path.endsWith('.json'))
    throw new CannotRun('--init writes YAML, for its comments. Give a name that ends in .yaml.');
  save(path, configTemplate(), 'wx');
  console.log(`Wrote ${path}. Fill it in, then run: brainkit verify --url URL --config ${path}`);
}

export function listRules({ api: apis, only }: Flags): void {
  console.log(
    formatTable(selectRules({ apis, only, fuzz: 1 }).map(({ id, basis, statement }) => [id, basis, statement])),
  );
}

function reportFiles({ junit, json, html }: Flags): { path: string; render: Render; flag: 'w' | 'a' }[] {
  const wanted: [string | undefined, Render, 'w' | 'a'][] = [
    [junit, junitReport, 'w'],
    [json, (report) => `${JSON.stringify(report, null, 2)}\n`, 'w'],
    [html, htmlReport, 'w'],
    [process.env.GITHUB_STEP_SUMMARY || undefined, jobSummary, 'a'],
  ];
  return wanted.flatMap(([path, render, flag]) => (path === undefined ? [] : [{ path, render, flag }]));
}

/** Runs the suite, writes the reports, and gives the exit code. */
export async function runVerify(flags: Flags): Promise<number> {
  const files = reportFiles(flags);
  // First, so that no earlier report passes for this run's, and a bad path does not show only after a long run.
  for (const { path, flag } of files) save(path, '', flag);
  const options = verifyOptions(flags);
  selectRules(options);

  const progress = showProgress();
  const stop = new AbortController();
  void stopSignal('SIGHUP').then(() => {
    progress.onMessage('Stopping, and removing what this run made.');
    stop.abort();
  });
  // A reader that has gone away, as with `| head`, must not cut the clean-up short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => stop.abort());
  const report = await verify({ ...options, ...progress, signal: stop.signal });
  progress.clear();

  const command = baseCommand(flags, options.url);
  if (report.stopped) console.error(`brainkit: ${report.stopped}`);
  console.log(terminalReport(report, command));
  for (const { path, render, flag } of files) save(path, render(report, command), flag);
  return report.exitCode;
}
