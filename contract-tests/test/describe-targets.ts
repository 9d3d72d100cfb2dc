import { afterAll, describe, expect, test } from 'vitest';
import { formatTable } from '../../scripts/cli/support/table.ts';
import type { Report } from '../engine/run/results.ts';
import { isFuzzRule } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';
import { litterIn, ruleIn } from './support.ts';

const suiteRules = suite.rules.filter(({ id }) => !isFuzzRule(id));

/** The adapter between the suite and vitest: each target is run once, and each rule is then a test. */
export function describeTargets(runs: Record<string, () => Promise<Report>>) {
  const reports: Record<string, Report> = {};
  const started: Record<string, Promise<Report>> = {};

  /** The first test that asks for a target runs it, so that `vitest -t` can pick any one. */
  async function reportOf(target: string) {
    started[target] ??= runs[target]();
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
    test('reaches a verdict, and leaves only what no route deletes', async () => {
      const report = await reportOf(target);
      expect([report.stopped, litterIn(report)]).toEqual([undefined, []]);
    });

    test.for(suiteRules.map(({ id }) => id))('%s', async (id, { skip }) => {
      const { verdict, failures, reasons } = ruleIn(await reportOf(target), id);
      expect(failures).toEqual([]);
      // The one error that our server never gives, and that a sandbox can only replay.
      const isReplayed = id === 'orchestration.outage.field-errors' && target !== 'prism mock';
      skip(isReplayed && verdict === 'not tested', reasons.join('; '));
      const needsSocket = id.startsWith('mcp.') || id === 'orchestration.proxy.relays';
      skip(target === 'in process' && needsSocket && verdict === 'not tested', reasons.join('; '));
      if (!target.startsWith('prism')) return expect({ verdict, reasons }).toEqual({ verdict: 'passed', reasons: [] });
      // Only Prism itself may be the reason, so that a set-up which broke cannot pass for a skip.
      for (const reason of reasons) expect(reason).toMatch(/Prism|no example/);
      skip(verdict === 'not tested' || verdict === 'partly tested', reasons.join('; '));
      expect(target === 'prism mock' ? ['example', 'passed'] : ['passed']).toContain(verdict);
    });
  });

  return reportOf;
}
