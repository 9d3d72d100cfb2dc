import { expect, test } from 'vitest';
import { misreads } from '../faults/behaviours.ts';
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

test('the model finds a wrong merge, and shrinks the sequence to a create and an update', async () => {
  target.apply(
    'updateMcpServer',
    misreads((sent) => ({ env: null, ...sent })),
  );
  const rule = 'orchestration.fuzz.model';
  const report = await target.run({ apis: ['orchestration'], only: [rule], fuzz: 500, seed: 1 });
  const [{ what }] = ruleIn(report, rule).failures;
  expect(what.match(/(?<="call":")\w+/g)).toEqual(['createMcpServer', 'updateMcpServer']);
});
