import { afterAll, describe, expect, test } from 'vitest';
import { formatTable } from '../../scripts/cli/support/table.ts';
import type { Report } from '../engine/run/results.ts';
import { isFuzzRule, matches } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';
import { litterIn, ruleIn } from './support.ts';

const suiteRules = suite.rules.filter(({ id }) => !isFuzzRule(id));
// Only Prism itself may keep a case from running, so that a broken set-up cannot pass for a skip.
const byPrism = /Prism|no example/;

/** The one error that our server never gives, and that a sandbox can only replay. */
export const replayedRule = 'orchestration.outage.field-errors';

interface TargetRun {
  run(): Promise<Report>;
  /** The ids or prefixes of the rules that the target cannot have. They get no test. */
  lacks: string[];
}

/** The adapter between the suite and vitest: each target is run once, and each rule is then a test. */
export function describeTargets(runs: Record<string, TargetRun>) {
  const reports: Record<string, Report> = {};
  const started: Record<string, Promise<Report>> = {};

  /** The first test that asks for a target runs it, so that `vitest -t` can pick any one. */
  async function reportOf(target: string) {
    started[target] ??= runs[target].run();
    reports[target] = await started[target];
    return reports[target];
  }

  afterAll(() => {
    const verdictsOf = (id: string) => Object.values(reports).map((report) => ruleIn(report, id).verdict);
    const rows = suiteRules.map(({ id, basis }) => [id, basis, ...verdictsOf(id)]);
    // Not console.log, which vitest hides for a file that passes under some reporters.
    process.stdout.write(`${formatTable([['rule', 'basis', ...Object.keys(reports)], ...rows])}\n`);
  });

  describe.each(Object.keys(runs))('%s', { timeout: 180_000 }, (target) => {
    const isPrism = target.startsWith('prism');
    const lacking = suiteRules.filter((rule) => runs[target].lacks.some((pattern) => matches(pattern, rule)));

    test('reaches a verdict, and leaves only what no route deletes', async () => {
      const report = await reportOf(target);
      expect([report.stopped, litterIn(report)]).toEqual([undefined, []]);
    });

    test('cannot test the rules that it is said to lack', async () => {
      const report = await reportOf(target);
      expect(lacking).not.toEqual([]);
      for (const { id } of lacking) {
        const { verdict, failures, reasons } = ruleIn(report, id);
        expect([id, verdict, failures]).toEqual([id, 'not tested', []]);
        if (isPrism && id !== replayedRule) expect(reasons.filter((reason) => !byPrism.test(reason))).toEqual([]);
      }
    });

    test.for(suiteRules.filter((rule) => !lacking.includes(rule)).map(({ id }) => id))('%s', async (id, { skip }) => {
      const { verdict, failures, reasons } = ruleIn(await reportOf(target), id);
      expect(failures).toEqual([]);
      if (!isPrism) return expect({ verdict, reasons }).toEqual({ verdict: 'passed', reasons: [] });
      expect(reasons.filter((reason) => !byPrism.test(reason))).toEqual([]);
      skip(verdict === 'partly tested', reasons.join('; '));
      expect(target === 'prism mock' ? ['example', 'passed'] : ['passed']).toContain(verdict);
    });
  });

  return reportOf;
}
