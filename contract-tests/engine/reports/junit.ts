import type { Report, RuleResult } from '../run/results.ts';
import { escaped } from './markup.ts';
import { brokenRuleLines } from './terminal.ts';

export interface TestCase {
  suite: string;
  name: string;
  seconds: number;
  source?: string | undefined;
  /** Absent for a pass. */
  result?: { element: 'failure' | 'error' | 'skipped'; message: string; details?: string[] };
}

/** JUnit has no word for a difference or an accepted failure. They are skipped, so that none counts as passed. */
function ofRule(rule: RuleResult, command: string): TestCase {
  const { id: name, api: suite, verdict, reasons, statement, source, failures, isUnmet, seconds } = rule;
  if (verdict === 'passed') return { suite, name, seconds, source };
  const element = verdict === 'failed' || isUnmet ? 'failure' : 'skipped';
  const message = `${isUnmet ? 'required, but ' : ''}${verdict}: ${reasons.join('; ') || statement}`;
  const details = failures.length > 0 ? brokenRuleLines(rule, command) : [];
  return { suite, name, seconds, source, result: { element, message, details } };
}

/** What the run has to say beyond its rules. */
function ofRun({ stopped, missing, excluded }: Report): TestCase[] {
  const entry = (name: string, element: 'failure' | 'error' | 'skipped', message: string): TestCase => ({
    suite: 'run',
    name,
    seconds: 0,
    result: { element, message },
  });
  return [
    ...(stopped ? [entry('reaches a verdict', 'error', stopped)] : []),
    ...missing.map((name) => entry(name, 'failure', 'required, but not served')),
    ...[...excluded.operations, ...excluded.rules].map((name) => entry(name, 'skipped', 'excluded')),
  ];
}

function property(name: string, value: string): string {
  return `<properties><property name="${name}" value="${escaped(value)}"/></properties>`;
}

function element({ suite, name, seconds, source, result }: TestCase): string {
  const details = result?.details?.map(escaped).join('\n');
  const opening = result && `<${result.element} message="${escaped(result.message)}"`;
  const outcome = result && (details === undefined ? `${opening}/>` : `${opening}>${details}</${result.element}>`);
  const inner = `${source ? property('source', source) : ''}${outcome ?? ''}`;
  return `    <testcase classname="${suite}" name="${escaped(name)}" time="${seconds}">${inner}</testcase>`;
}

function counts(cases: TestCase[]): string {
  const count = (kind: string): number => cases.filter(({ result }) => result?.element === kind).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

export function junitDocument(
  title: string,
  { seconds, date, version }: Pick<Report, 'seconds' | 'date' | 'version'>,
  cases: TestCase[],
): string {
  const suites = [...new Set(cases.map(({ suite }) => suite))].flatMap((name) => {
    const own = cases.filter(({ suite }) => suite === name);
    const time = own.reduce((sum, testCase) => sum + testCase.seconds, 0).toFixed(3);
    return [
      `  <testsuite name="${name}" ${counts(own)} time="${time}" timestamp="${date}">`,
      `    ${property('brainkit', version)}`,
      ...own.map(element),
      '  </testsuite>',
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="${title}" ${counts(cases)} time="${seconds}" timestamp="${date}">`,
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}

export function junitReport(report: Report, command: string): string {
  const cases = [...ofRun(report), ...report.rules.map((rule) => ofRule(rule, command))];
  return junitDocument('brainkit verify', report, cases);
}
