import type { Command } from 'commander';
import { printable } from '../../contract-tests/engine/http/redactor.ts';
import { type CheckOptions, check } from '../../contract-tests/library/check/index.ts';
import { jobSummary, terminalReport } from '../../contract-tests/library/check/reports.ts';
import { save } from '../../contract-tests/library/report-files.ts';
import { baseUrl } from '../../server/node/basics/base-url.ts';
import { repeatable } from './support/options.ts';
import { endWithVerdict } from './support/verdict.ts';

export function configure(command: Command): void {
  command
    .argument('<files...>', 'HAR files, as Playwright, DevTools or `redocly proxy` write them')
    .option(
      '--url <base>',
      "check the requests to this base URL, in place of the vendors' hosts (repeatable)",
      repeatable(baseUrl),
    );
  endWithVerdict(command, 'a file could not be read, or had nothing to check', async (flags: CheckOptions) => {
    const report = await check(command.args, flags);
    for (const refusal of report.refusals) console.error(`brainkit: ${printable(refusal)}`);
    console.log(terminalReport(report));
    if (process.env.GITHUB_STEP_SUMMARY) save(process.env.GITHUB_STEP_SUMMARY, jobSummary(report), 'a');
    return report.exitCode;
  });
}
