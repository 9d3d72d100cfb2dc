// brainkit/vitest
import { afterAll, beforeAll, describe, test } from 'vitest';
import { brokenRuleLines } from '../engine/reports/terminal.ts';
import type { Report, RuleResult } from '../engine/run/results.ts';
import { verify } from './index.ts';
import { baseCommand, type VerifyOptions } from './options.ts';
import { planRun } from './plan.ts';

export type { Context, OwnCase, OwnRule } from './options.ts';

export interface ContractOptions extends Omit<VerifyOptions, 'url'> {
  /** A function is called once the file's own `beforeAll` hooks have run, so one of them can start the server. */
  url: string | (() => string | Promise<string>);
}

/** The run has limits of its own on every response, and a rate limit can make it take many minutes. */
const noTimeout = 0;

/** Declares one vitest test for each rule. The suite runs once, before the first of them. */
export function describeContract({ url, ...settings }: ContractOptions): void {
  const { rules } = planRun(settings);
  let report: Report;
  const explain = (rule: RuleResult): string =>
    rule.verdict === 'failed'
      ? brokenRuleLines(rule, baseCommand(settings, report.url)).join('\n').trim()
      : `${rule.id} is required, but ${rule.verdict}: ${rule.reasons.join('; ')}`;
  const failsTheRun = ({ verdict, isUnmet }: RuleResult): boolean => verdict === 'failed' || isUnmet;

  describe('brainkit verify', () => {
    beforeAll(async () => {
      report = await verify({ ...settings, url: typeof url === 'function' ? await url() : url });
      if (report.stopped) throw new Error(report.stopped);
    }, noTimeout);

    for (const { id } of rules) {
      test(id, ({ skip }) => {
        const rule = report.rules.find((result) => result.id === id);
        if (!rule) throw new Error(`The report has no ${id}`);
        if (failsTheRun(rule)) throw new Error(explain(rule));
        // Only a full pass counts as one.
        skip(rule.verdict !== 'passed', [rule.verdict, ...rule.reasons].join(': '));
      });
    }

    // A response can break a rule that was not selected, and a missing operation belongs to no rule.
    afterAll(() => {
      if (report?.exitCode !== 1) return;
      const others = report.rules.filter((rule) => failsTheRun(rule) && !rules.some(({ id }) => id === rule.id));
      const problems = [...others.map(explain), ...report.missing.map((name) => `${name} is required, but not served`)];
      if (problems.length > 0) throw new Error(problems.join('\n\n'));
    });
  });
}
