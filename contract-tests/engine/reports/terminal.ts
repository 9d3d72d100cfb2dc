import { printable } from '../http/redactor.ts';
import { type Report, type RuleResult, stoppedFirst, type Verdict } from '../run/results.ts';
import { type Cause, causesIn, labelledLines } from './causes.ts';
import { byVerdict, counted, gapLines, type HeadedList, headings, lastLine, notices, runLine } from './summary.ts';

const mostCausesShown = 3;
const longestBrief = 70;

function causeLines(cause: Cause, command: string): string[] {
  return ['', ...labelledLines(cause, command).map(([label, text]) => `    ${label.padEnd(9)} ${text}`)];
}

/** A rule and its causes. By default, those are all that break it. */
export function brokenRuleLines(
  rule: RuleResult,
  command: string,
  causes = causesIn([rule]).get(rule) ?? [],
): string[] {
  const { id, basis, statement, source } = rule;
  const shown = causes.slice(0, mostCausesShown).flatMap((cause) => causeLines(cause, command));
  const hidden = causes.length - mostCausesShown;
  const more = hidden > 0 ? ['', `    and ${counted(hidden, 'more cause')}, which --json and --html list`] : [];
  return [`  ${id} (${basis})`, `  ${statement}`, ...(source ? [`  Source: ${source}`] : []), ...shown, ...more, ''];
}

function namesOf({ failures }: RuleResult): string {
  const [first, ...others] = new Set(failures.map((failure) => failure.case));
  return others.length > 0 ? `${first}, and ${others.length} more` : `${first}`;
}

/** One line for each rule, and then each cause once, under the gravest rule that it breaks. */
function failedLines(rules: RuleResult[], command: string): string[] {
  const index = rules.length > 1 ? [...rules.map((rule) => `  ${rule.id} (${rule.basis}): ${namesOf(rule)}`), ''] : [];
  const details = [...causesIn(rules)].flatMap(([rule, causes]) =>
    causes.length > 0 ? brokenRuleLines(rule, command, causes) : [],
  );
  return [...index, ...details];
}

function differenceLine(rule: RuleResult): string {
  const brief = (text = ''): string => (text.length > longestBrief ? `${text.slice(0, longestBrief)}…` : text);
  const [first] = rule.failures;
  return `  ${rule.id} (${namesOf(rule)}): expected ${brief(first?.expected)}, got ${brief(first?.actual)}`;
}

/** An accepted failure or a note gets one line, so that whatever is new stands out. */
function briefLines({ id, verdict, failures }: RuleResult): string[] {
  const lines = failures.map(({ case: name, acceptedBecause }) =>
    verdict === 'noted' ? `  ${name}` : `  ${id} (${name}): ${acceptedBecause}`,
  );
  return [...new Set(lines)];
}

/** The lines under one verdict's heading. There are none for a verdict without failures. */
export function verdictLines(verdict: Verdict, rules: RuleResult[], command: string): string[] {
  if (verdict === 'failed') return failedLines(rules, command);
  if (verdict === 'differs') return [...rules.map(differenceLine), ''];
  return verdict === 'accepted' || verdict === 'noted' ? [...rules.flatMap(briefLines), ''] : [];
}

export function listLines([heading, items]: HeadedList): string[] {
  return items.length > 0 ? [heading, ...items.map((item) => `  ${item}`), ''] : [];
}

/** The failures first, then what else the reader must know, and the verdict last. */
export function terminalReport(report: Report, command: string): string {
  const broken = byVerdict(report).flatMap(([verdict, rules]) => {
    const lines = verdictLines(verdict, rules, command);
    return lines.length > 0 ? [`${headings[verdict]} (${rules.length})`, ...lines] : [];
  });
  const gaps = gapLines(report);
  const lists: [string, string[]][] = [...notices(report), ['Not tested, or only in part', gaps]];
  const remarks = lists.flatMap(listLines);
  // When the run never began, a list of every rule would bury the one message that matters.
  const hasBegun = report.leftovers.length > 0 || report.cases.some(({ reason }) => reason !== stoppedFirst);
  return [...(hasBegun ? [...broken, ...remarks, runLine(report)] : []), lastLine(report)].map(printable).join('\n');
}
