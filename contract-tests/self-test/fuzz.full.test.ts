import { expect, test } from 'vitest';
import { isFuzzRule } from '../engine/suite/rule.ts';
import { ruleIn, useProxiedSandbox } from '../test/support.ts';
import { aimedAt, mutations } from './mutations/index.ts';
import { misreads } from './proxy/behaviours.ts';

const target = useProxiedSandbox();

// `npm run bench:mutations` counts how many of the ten seeds find each.
test.for(mutations.filter(({ rule }) => isFuzzRule(rule)))(
  '$rule catches, with one of ten seeds: $what',
  { timeout: 180_000 },
  async (mutation) => {
    let verdict: string;
    for (let seed = 1; seed <= 10 && verdict !== 'failed'; seed++) {
      target.apply(mutation.on, mutation.behaviour);
      ({ verdict } = ruleIn(await target.run({ ...aimedAt(mutation), seed }), mutation.rule));
    }
    expect(verdict).toBe('failed');
  },
);

test('10,000 generated requests find no fault in the reference server', { timeout: 600_000 }, async () => {
  const report = await target.run({ only: ['orchestration.fuzz', 'brainfish.fuzz'], fuzz: 10_000, seed: 1 });
  expect(report.rules.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
  expect(report.fuzz.requests).toBe(10_000);
});

test("Brainfish's model finds a lost setting, shrinks the sequence, and names the rule", async () => {
  target.apply(
    'updateDocument',
    misreads((sent) => ({ fullWidth: false, ...sent })),
  );
  const report = await target.run({ apis: ['brainfish'], only: ['brainfish.fuzz.model'], fuzz: 2000, seed: 1 });
  const [{ what }] = ruleIn(report, 'brainfish.data.kept').failures;
  expect(what.match(/(?<="call":")\w+/g)).toSatisfy((calls) => calls.length <= 3 && calls.at(-1) === 'updateDocument');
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
