// How often the fuzzer finds each of its mutations. docs/contract-suite.md gives the method and the result.

import { runSuite } from '../../../contract-tests/engine/run-suite.ts';
import { isFuzzRule } from '../../../contract-tests/engine/suite/rule.ts';
import { suite } from '../../../contract-tests/index.ts';
import { aimedAt, mutations } from '../../../contract-tests/self-test/mutations/index.ts';
import { startProxy } from '../../../contract-tests/self-test/proxy/proxy.ts';
import { startSandbox } from '../../../contract-tests/targets/reference.ts';
import { formatTable } from '../../cli/support/table.ts';

const seeds = Array.from({ length: 10 }, (_, index) => index + 1);
const fuzzed = mutations.filter(({ rule }) => isFuzzRule(rule));

const sandbox = await startSandbox();
const proxy = await startProxy(sandbox.options.url, suite.contract);
try {
  const rows = [['rule', 'mutation', 'seeds that find it']];
  let total = 0;
  for (const mutation of fuzzed) {
    let found = 0;
    for (const seed of seeds) {
      await fetch(`${sandbox.options.url}/sandbox/reset`, { method: 'POST' });
      proxy.apply(mutation);
      const { rules } = await runSuite(suite, { ...sandbox.options, url: proxy.url, ...aimedAt(mutation), seed });
      if (rules.some(({ id, verdict }) => id === mutation.rule && verdict === 'failed')) found += 1;
    }
    console.error(`${mutation.rule} (${mutation.what}): ${found} of ${seeds.length}`);
    rows.push([mutation.rule, mutation.what, `${found} of ${seeds.length}`]);
    total += found;
  }
  console.log(formatTable([...rows, ['all', '', `${total} of ${fuzzed.length * seeds.length}`]]));
} finally {
  await Promise.all([proxy.close(), sandbox.close()]);
}
