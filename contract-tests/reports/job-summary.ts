import { printable } from '../runner/redactor.ts';
import type { Report } from '../runner/results.ts';
import { byVerdict, headings, lastLine, notices, runLine } from './summary.ts';
import { brokenRuleLines } from './terminal.ts';

// An indented block has no closing fence that a target's text could supply.
function verbatim(lines: string[]): string {
  return lines.map((line) => `    ${printable(line)}`).join('\n');
}

/** Markdown for a job's summary on GitHub Actions. */
export function jobSummary(report: Report, command: string): string {
  const groups = byVerdict(report).reverse();
  const table = [
    '| Result | Rules |',
    '| --- | --: |',
    ...groups.map(([verdict, rules]) => `| ${headings[verdict]} | ${rules.length} |`),
  ];
  const sections = groups
    .filter(([verdict]) => verdict !== 'passed')
    .flatMap(([verdict, rules]) => [
      `### ${headings[verdict]}`,
      verbatim(
        rules.flatMap((rule) =>
          rule.failures.length > 0 ? brokenRuleLines(rule, command) : [`${rule.id}: ${rule.reasons.join('; ')}`],
        ),
      ),
    ]);
  const remarks = notices(report).flatMap(([heading, items]) => [`### ${heading}`, verbatim(items)]);
  const opening = verbatim([runLine(report), ...(report.stopped ? [report.stopped] : [])]);
  return `${['## brainkit verify', `**${lastLine(report)}**`, opening, table.join('\n'), ...remarks, ...sections].join('\n\n')}\n`;
}
