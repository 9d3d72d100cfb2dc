import { printable } from '../runner/redactor.ts';
import { type Report, type RuleResult, stoppedFirst } from '../runner/results.ts';
import { byVerdict, failureLines, headings, lastLine, mostFailuresShown, notices, runLine } from './summary.ts';

const width = 110;

/** Rule ids, with those that share their first parts on one line. */
function idLines(rules: RuleResult[], indent: string): string[] {
  const lines: string[] = [];
  let stem = '';
  for (const { id } of rules) {
    const cut = id.lastIndexOf('.') + 1;
    const last = lines.at(-1) ?? '';
    if (id.slice(0, cut) === stem && last.length + id.length - cut < width)
      lines.splice(-1, 1, `${last}, .${id.slice(cut)}`);
    else lines.push(`${indent}${id}`);
    stem = id.slice(0, cut);
  }
  return lines;
}

function byReason(rules: RuleResult[]): string[] {
  const reasonOf = ({ reasons }: RuleResult): string => reasons.join('; ') || stoppedFirst;
  return [...new Set(rules.map(reasonOf))].flatMap((reason) => [
    `  ${reason}`,
    ...idLines(
      rules.filter((rule) => reasonOf(rule) === reason),
      '    ',
    ),
  ]);
}

export function brokenRuleLines({ id, basis, statement, reasons, failures }: RuleResult, command: string): string[] {
  const shown = failures
    .slice(0, mostFailuresShown)
    .flatMap((failure) => [
      '',
      ...failureLines(failure, command).map(([label, text]) => `    ${label.padEnd(9)} ${text}`),
    ]);
  const more =
    failures.length > mostFailuresShown
      ? ['', `    and ${failures.length - mostFailuresShown} more, which --json lists`]
      : [];
  return [
    `  ${id} (${basis})`,
    `  ${statement}`,
    ...reasons.map((reason) => `  Accepted because: ${reason}`),
    ...shown,
    ...more,
    '',
  ];
}

/** The rules by result. The worst come last, where a terminal shows them. */
export function terminalReport(report: Report, command: string): string {
  const sections = byVerdict(report).flatMap(([verdict, rules]) => {
    const heading = `${headings[verdict]} (${rules.length})`;
    if (verdict === 'passed' || verdict === 'example') return [heading, ...idLines(rules, '  '), ''];
    if (verdict === 'noted')
      return [heading, ...rules.flatMap(({ failures }) => failures.map(({ what }) => `  ${what}`)), ''];
    if (verdict.endsWith('tested')) return [heading, ...byReason(rules), ''];
    return [heading, ...rules.flatMap((rule) => brokenRuleLines(rule, command))];
  });
  const remarks = notices(report).flatMap(([heading, items]) => [heading, ...items.map((item) => `  ${item}`), '']);
  // When the run never began, a list of every rule would bury the one message that matters.
  const hasBegun = report.leftovers.length > 0 || report.cases.some(({ reason }) => reason !== stoppedFirst);
  return [...(hasBegun ? [...sections, ...remarks, runLine(report)] : []), lastLine(report)].map(printable).join('\n');
}
