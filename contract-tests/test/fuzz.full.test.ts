import { expect, test } from 'vitest';
import { aimedAt, faults } from '../faults/index.ts';
import { isFuzzRule } from '../rules/index.ts';
import { ruleIn, useProxiedSandbox } from './support.ts';

const target = useProxiedSandbox();

test.for(faults.filter(({ rule }) => isFuzzRule(rule)))('$rule catches: $what', async (fault) => {
  target.apply(fault.on, fault.behaviour);
  const report = await target.run(aimedAt(fault));
  expect([report.exitCode, ruleIn(report, fault.rule).verdict]).toEqual([1, 'failed']);
});

test('10,000 generated requests find no fault in the reference server', { timeout: 600_000 }, async () => {
  const report = await target.run({ only: ['orchestration.fuzz', 'brainfish.fuzz'], fuzz: 10_000, seed: 1 });
  expect(report.rules.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
  expect(report.fuzz.requests).toBe(10_000);
});
