import { afterAll, describe, expect, test } from 'vitest';
import { formatTable } from '../../scripts/cli/support/table.ts';
import { allCases } from '../cases/index.ts';
import { isFuzzRule, rules } from '../rules/index.ts';
import { bundledContract } from '../runner/contract.ts';
import { errorsWithoutExample, responsesNeverSeen, rulesWithoutCase } from '../runner/coverage.ts';
import type { Report } from '../runner/results.ts';
import { verify } from '../runner/verify.ts';
import { startMock, startPrismProxy } from '../targets/servers.ts';
import { ruleIn, startSandboxWithRemote } from './support.ts';

// The adapter between the suite and vitest: each target is run once, and each rule is then a test.

const runs: Record<string, () => Promise<Report>> = {
  async server() {
    await using sandbox = await startSandboxWithRemote();
    return await verify(sandbox.options);
  },
  async 'prism mock'() {
    await using mock = await startMock();
    return await verify(mock.options);
  },
  async 'prism proxy'() {
    await using sandbox = await startSandboxWithRemote();
    await using proxy = await startPrismProxy(sandbox.options.url);
    return await verify(proxy.options);
  },
};

const reports: Record<string, Report> = {};
const suiteRules = rules.filter(({ id }) => !isFuzzRule(id));

/** The first test that asks for a target runs it, so that `vitest -t` can pick any one. */
async function reportOf(target: string) {
  reports[target] ??= await runs[target]();
  return reports[target];
}

afterAll(() => {
  const verdictsOf = (id: string) => Object.values(reports).map((report) => ruleIn(report, id).verdict);
  const rows = suiteRules.map(({ id, basis }) => [id, basis, ...verdictsOf(id)]);
  // Not console.log, which vitest hides for a file that passes under some reporters.
  process.stdout.write(`${formatTable([['rule', 'basis', ...Object.keys(reports)], ...rows])}\n`);
});

describe.each(Object.keys(runs))('%s', { timeout: 180_000 }, (target) => {
  test('reaches a verdict, and leaves only its catalog', async () => {
    const { stopped, leftovers } = await reportOf(target);
    expect(stopped).toBeUndefined();
    expect(leftovers.filter((text) => !text.startsWith('catalog '))).toEqual([]);
  });

  test.for(suiteRules.map(({ id }) => id))('%s', async (id, { skip }) => {
    const { verdict, failures, reasons } = ruleIn(await reportOf(target), id);
    expect(failures).toEqual([]);
    if (target === 'server') return expect({ verdict, reasons }).toEqual({ verdict: 'passed', reasons: [] });
    // Only Prism itself may be the reason, so that a set-up which broke cannot pass for a skip.
    for (const reason of reasons) expect(reason).toMatch(/Prism|no example/);
    skip(verdict === 'not tested' || verdict === 'partly tested', reasons.join('; '));
    expect(target === 'prism mock' ? ['example', 'passed'] : ['passed']).toContain(verdict);
  });
});

describe('the coverage gate', () => {
  test('every rule has a case', () => {
    expect(rulesWithoutCase(suiteRules, allCases)).toEqual([]);
  });

  test('every error status and code of the specs has an example', () => {
    expect(errorsWithoutExample(bundledContract)).toEqual([]);
  });

  test.each(['server', 'prism mock'])('every operation, status and error code was seen on the %s', async (target) => {
    expect(responsesNeverSeen(bundledContract, (await reportOf(target)).seen)).toEqual([]);
  });
});
