import { expect, test } from 'vitest';
import { litterIn, useProxiedSandbox } from '../test/support.ts';
import { visibleState } from '../test/visible-state.ts';

const target = useProxiedSandbox();

test('a whole run raises no alarm through the proxy, and leaves data, settings and clock as they were', {
  timeout: 180_000,
}, async () => {
  await target.control('POST', '/v1/collections', { name: 'Made after the seed' }, 'bf_api_demo');
  await target.control('PATCH', '/sandbox/settings', { rateLimit: 100_000 });
  await target.control('POST', '/sandbox/clock', { freezeAt: '2030-01-01T00:00:00Z' });
  const before = await visibleState(target);
  const report = await target.run({ fuzz: 300, seed: 2 });
  expect(report.rules.filter(({ verdict }) => verdict !== 'passed')).toMatchObject([
    { id: 'orchestration.outage.field-errors', verdict: 'not tested' },
    { id: 'orchestration.proxy.relays', verdict: 'not tested' },
  ]);
  expect(await visibleState(target)).toEqual(before);
  expect(litterIn(report)).toEqual([]);
});
