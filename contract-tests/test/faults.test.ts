import { expect, test } from 'vitest';
import { aimedAt, faults } from '../faults/index.ts';
import { isFuzzRule, rules } from '../rules/index.ts';
import { ruleIn, useProxiedSandbox } from './support.ts';

const target = useProxiedSandbox();

test('every documented rule has a fault that breaks it', () => {
  const unproven = rules.filter(({ id, basis }) => basis === 'documented' && !faults.some(({ rule }) => rule === id));
  expect(unproven.map(({ id }) => id)).toEqual([]);
});

// safety.test.ts runs the whole suite through the same proxy with no fault, and expects no alarm.
// The faults for the fuzzer take longer, and are in fuzz.full.test.ts.
test.for(faults.filter(({ rule }) => !isFuzzRule(rule)))('$rule catches: $what', async (fault) => {
  target.apply(fault.on, fault.behaviour);
  const report = await target.run(aimedAt(fault));
  expect([report.exitCode, ruleIn(report, fault.rule).verdict]).toEqual([1, 'failed']);
});
