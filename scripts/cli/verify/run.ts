import { configTemplate } from '../../../contract-tests/engine/config/template.ts';
import { CannotRun } from '../../../contract-tests/engine/http/interruptions.ts';
import { jobSummary } from '../../../contract-tests/engine/reports/job-summary.ts';
import { terminalReport } from '../../../contract-tests/engine/reports/terminal.ts';
import { selectRules } from '../../../contract-tests/engine/run/selection.ts';
import { suite } from '../../../contract-tests/index.ts';
import { verify } from '../../../contract-tests/library/index.ts';
import { baseCommand, listOf, type VerifyOptions } from '../../../contract-tests/library/options.ts';
import { checkIsPath, save } from '../../../contract-tests/library/report-files.ts';
import { stopSignal } from '../support/run.ts';
import { formatTable } from '../support/table.ts';
import { showProgress } from './progress.ts';

export function writeConfig(path: string): void {
  checkIsPath('--config', path);
  if (/\.json$/i.test(path))
    throw new CannotRun('--init writes YAML, for its comments. Give a name that ends in .yaml.');
  save(path, configTemplate(suite), 'wx');
  console.log(`Wrote ${path}. Fill it in, then run: brainkit verify --url URL --config ${path}`);
}

export function listRules({ api, only, exclude }: VerifyOptions): void {
  const filters = { apis: api ? listOf(api) : undefined, only: listOf(only), exclude: listOf(exclude), fuzz: 1 };
  const rows = selectRules(suite, filters).rules.map(({ id, basis, statement, source }) => [
    id,
    basis,
    source ? `${statement} Source: ${source}.` : statement,
  ]);
  console.log(formatTable(rows));
}

/** Runs the suite, prints the result, and gives the exit code. */
export async function runVerify(flags: VerifyOptions): Promise<number> {
  const { onMessage, onCase, clear } = showProgress();
  const stop = new AbortController();
  void stopSignal('SIGHUP').then(() => {
    onMessage('Stopping, and removing what this run made.');
    stop.abort();
  });
  // A reader that has gone away, as with `| head`, must not cut the clean-up short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => stop.abort());
  const report = await verify({ ...flags, onMessage, onCase, signal: stop.signal }).finally(clear);

  const command = baseCommand(flags, report.url);
  if (report.stopped) console.error(`brainkit: ${report.stopped}`);
  console.log(terminalReport(report, command));
  if (process.env.GITHUB_STEP_SUMMARY) save(process.env.GITHUB_STEP_SUMMARY, jobSummary(report, command), 'a');
  return report.exitCode;
}
