import { suiteApis } from '../rules/rule.ts';
import type { Report, RuleResult } from '../runner/results.ts';
import { escaped } from './markup.ts';
import { brokenRuleLines } from './terminal.ts';

function isFailure({ verdict, isUnmet }: RuleResult): boolean {
  return verdict === 'failed' || isUnmet;
}

/** JUnit has no word for a difference or an accepted failure. They are skipped, so that none counts as passed. */
function testCase(rule: RuleResult, command: string): string {
  const { id, api, verdict, reasons, statement, failures, isUnmet } = rule;
  const opening = `    <testcase classname="${api}" name="${id}"`;
  if (verdict === 'passed') return `${opening}/>`;
  const message = `${isUnmet ? 'required, but ' : ''}${verdict}: ${reasons.join('; ') || statement}`;
  const details = failures.length > 0 ? brokenRuleLines(rule, command).map(escaped).join('\n') : '';
  const element = isFailure(rule) ? 'failure' : 'skipped';
  return `${opening}>\n      <${element} message="${escaped(message)}">${details}</${element}>\n    </testcase>`;
}

function counts(rules: RuleResult[], errors = 0): string {
  const failures = rules.filter(isFailure).length;
  const skipped = rules.filter(({ verdict }) => verdict !== 'passed').length - failures;
  return `tests="${rules.length + errors}" failures="${failures}" errors="${errors}" skipped="${skipped}"`;
}

export function junitReport({ rules, stopped, seconds }: Report, command: string): string {
  const suites = suiteApis.flatMap((api) => {
    const own = rules.filter((rule) => rule.api === api);
    return own.length > 0
      ? [`  <testsuite name="${api}" ${counts(own)}>`, ...own.map((rule) => testCase(rule, command)), '  </testsuite>']
      : [];
  });
  const error = stopped && [
    `  <testsuite name="run" ${counts([], 1)}>`,
    `    <testcase classname="run" name="reaches a verdict"><error message="${escaped(stopped)}"/></testcase>`,
    '  </testsuite>',
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="brainkit verify" ${counts(rules, stopped ? 1 : 0)} time="${seconds}">`,
    ...(error || []),
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}
