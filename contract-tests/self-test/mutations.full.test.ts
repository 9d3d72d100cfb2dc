import { expect, test } from 'vitest';
import { isFuzzRule } from '../engine/suite/rule.ts';
import { suite } from '../index.ts';
import { shownRules } from '../test/five-endpoints-rules.ts';
import { proxiedFiveEndpoints, ruleIn, useProxiedSandbox } from '../test/support.ts';
import { aimedAt, mutations } from './mutations/index.ts';

const target = useProxiedSandbox();

// safety.full.test.ts runs the whole suite through the same proxy with no mutation, and expects no alarm.
// The mutations for the fuzzer are in fuzz.full.test.ts.
test.for(mutations.filter(({ rule }) => !isFuzzRule(rule)))('$rule catches: $what', async (mutation) => {
  target.apply(mutation.on, mutation.behaviour);
  const report = await target.run(aimedAt(mutation));
  expect([report.exitCode, ruleIn(report, mutation.rule).verdict]).toEqual([1, 'failed']);
});

const ofFiveEndpoints = mutations.filter(({ rule }) => shownRules.includes(rule));

test.for(ofFiveEndpoints)('on the independent server, $rule catches: $what', async (mutation) => {
  const { state } = suite.cases.find(({ rule }) => rule === mutation.rule);
  const report = await (await proxiedFiveEndpoints(state, mutation)).run(aimedAt(mutation));
  expect([report.exitCode, ruleIn(report, mutation.rule).verdict]).toEqual([1, 'failed']);
});
