import { printable } from '../http/redactor.ts';
import type { Report } from '../run/results.ts';
import { byVerdict, gapLines, type HeadedList, headings, lastLine, notices, runLine } from './summary.ts';
import { verdictLines } from './terminal.ts';

// An indented block has no closing fence that a target's text could supply.
function verbatim(lines: string[]): string {
  return lines.map((line) => `    ${printable(line)}`).join('\n');
}

export function markdownList([heading, items]: HeadedList): string[] {
  return items.length > 0 ? [`### ${heading}`, verbatim(items)] : [];
}

/** Markdown for a job's summary on GitHub Actions. */
export function jobSummary(report: Report, command: string): string {
  const groups = byVerdict(report);
  const table = [
    '| Result | Rules |',
    '| --- | --: |',
    ...groups.map(([verdict, rules]) => `| ${headings[verdict]} | ${rules.length} |`),
  ];
  const sections = groups
    .filter(([, rules]) => rules.some(({ failures }) => failures.length > 0))
    .flatMap(([verdict, rules]) => [`### ${headings[verdict]}`, verbatim(verdictLines(verdict, rules, command))]);
  const lists: [string, string[]][] = [...notices(report), ['Not tested, or only in part', gapLines(report)]];
  const remarks = lists.flatMap(markdownList);
  const opening = verbatim([runLine(report), ...(report.stopped ? [report.stopped] : [])]);
  return `${['## brainkit verify', `**${lastLine(report)}**`, opening, table.join('\n'), ...sections, ...remarks].join('\n\n')}\n`;
}
