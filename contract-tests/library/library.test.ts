import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runProcess } from '../../scripts/test/support/cli.ts';
import { misstates } from '../self-test/proxy/behaviours.ts';
import { passOn, ruleIn, useProxiedSandbox } from '../test/support.ts';
import { verify } from './index.ts';

const target = useProxiedSandbox();

const own = {
  rules: [{ id: 'acme.icons', api: 'brainfish', statement: 'Every collection has an icon.' }],
  cases: [
    {
      rule: 'acme.icons',
      title: 'the first page',
      async run(t) {
        for (const { name, icon } of (await t.ok('listCollections', {})).data)
          t.that(name, Boolean(icon), 'an icon', icon);
      },
    },
  ],
};

test("verify takes the flags and a user's own rules, and prints nothing", async () => {
  const spies = [vi.spyOn(process.stdout, 'write'), vi.spyOn(process.stderr, 'write'), vi.spyOn(console, 'log')];
  onTestFinished(() => void vi.restoreAllMocks());
  const options = { url: `${target.url()}/`, demo: true, only: ['acme', 'brainfish.auth.validate'], ...own };
  target.applyAsStranger('', passOn);
  expect(await verify(options)).toMatchObject({ exitCode: 0, rules: [{ verdict: 'passed' }, { verdict: 'passed' }] });
  target.applyAsStranger('listCollections', misstates('data', { icon: undefined }));
  const report = await verify(options);
  expect([report.exitCode, ruleIn(report, 'acme.icons').failures[0].expected]).toEqual([1, 'an icon']);
  const config = { knownFailures: [{ rule: 'acme.icons', reason: 'Later' }] };
  expect((await verify({ ...options, config })).exitCode).toBe(0);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test.for([
  [{ wirte: true }, 'wirte is not an option'],
  [{ config: { tokens: { brainbse: 'A' } } }, 'config.tokens.brainbse: is not a known field'],
  [{ rules: [{ id: 'acme.icons', statement: '' }] }, 'acme.icons needs an api'],
  [{ cases: own.cases }, 'is for acme.icons, which is not a rule'],
  [{ ...own, cases: [...own.cases, ...own.cases] }, 'two of the case "the first page"'],
  [
    { ...own, only: 'acme', cases: [{ ...own.cases[0], run: (t) => t.ok('createCollection', { name: 'x' }) }] },
    'read-only case',
  ],
] as const)('verify rejects %j', async ([options, message]) => {
  await expect(verify({ url: target.url(), demo: true, ...options })).rejects.toThrow(message);
});

test('describeContract gives one test a rule, and only a full pass passes', async () => {
  mkdirSync('test-results', { recursive: true });
  const folder = resolve(mkdtempSync('test-results/vitest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const only = ['brainfish.auth.validate', 'brainfish.documents.create', 'orchestration.envelope.plain'];
  writeFileSync(join(folder, 'vitest.config.js'), 'export default {};');
  writeFileSync(
    join(folder, 'contract.spec.js'),
    `import { describeContract } from 'brainkit/vitest';
    describeContract({ url: async () => '${target.url()}', demo: true, only: ${JSON.stringify(only)} });`,
  );
  target.apply('validateToken', misstates('', { valid: false }));
  const vitest = resolve('node_modules/vitest/vitest.mjs');
  await runProcess(process.execPath, [vitest, 'run', '--reporter=json', '--outputFile=out.json'], { cwd: folder });
  const [{ assertionResults }] = JSON.parse(readFileSync(join(folder, 'out.json'), 'utf8')).testResults;
  expect(assertionResults).toMatchObject([
    { title: 'orchestration.envelope.plain', status: 'passed' },
    {
      title: 'brainfish.auth.validate',
      status: 'failed',
      failureMessages: [expect.stringContaining('expected  true')],
    },
    { title: 'brainfish.documents.create', status: 'skipped' },
  ]);
});
