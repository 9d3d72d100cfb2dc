import { expect, test } from 'vitest';
import { profiles } from '../apis/index.ts';
import { Suite } from '../engine/suite/suite.ts';
import { ruleIn, useProxiedSandbox } from '../test/support.ts';
import { answers } from './proxy/behaviours.ts';

const target = useProxiedSandbox();
const only = [
  'brainfish.auth.revoke',
  'brainfish.auth.revoke-errors',
  'brainfish.auth.token-required',
  'brainfish.fuzz',
];

/** Notes the credentials of each request that has the word in its path. */
function watch(how: 'apply' | 'applyAsStranger') {
  const sent = [];
  target[how]('.*', (request, forward) => {
    if (/revoke/i.test(decodeURI(request.url.replaceAll(/%(?![0-7])/g, '')))) sent.push(request.headers.authorization);
    return forward();
  });
  return sent;
}

async function runCase(run) {
  const rule = { id: 'brainfish.mine', api: 'brainfish', basis: 'assumed', statement: 'Mine.' };
  const cases = [{ rule: rule.id, title: 'it', effect: 'sandbox', needs: [], run }];
  return ruleIn(await target.run({ only: [rule.id] }, new Suite(profiles, { rules: [rule], cases })), rule.id);
}

test("someone else's server never gets revokeToken, from a case, a sweep, discovery or the fuzzer", async () => {
  const sent = watch('applyAsStranger');
  const report = await target.run({ only, fuzz: 80, kit: true });
  expect([sent, ruleIn(report, 'brainfish.auth.revoke').verdict]).toEqual([[], 'not tested']);
}, 120_000);

test('a sandbox gets it with throwaway tokens only, run after run', async () => {
  const sent = watch('apply');
  for (const _run of [1, 2]) expect((await target.run({ only: only.slice(0, 2) })).exitCode).toBe(0);
  expect(sent.length).toBeGreaterThan(0);
  expect(sent.filter((header) => !header.includes('throwaway'))).toEqual([]);
});

test.for([
  ['the main token', (t) => t.ok('revokeToken', {})],
  ['a clean-up', (t) => Promise.resolve(t.defer(() => t.ok('revokeToken', {}))).then(() => t.finish())],
  ['another operation, sent to that path', (t) => t.ok('validateToken', {}, { raw: { unrouted: '/v1/auth/revoke' } })],
  ['that path, spelt in another way', (t) => t.ok('validateToken', {}, { raw: { unrouted: '/V1//auth/%72evoke/' } })],
  [
    'the transport itself',
    ({ session }) =>
      session.send({
        method: 'POST',
        url: `${session.options.url}/v1/auth/revoke`,
        headers: { Authorization: 'Bearer bf_api_demo' },
      }),
  ],
  [
    'the main token in a header that outranks the throwaway',
    async (t) => {
      const { headers } = await t.sandbox.asThrowaway();
      await t.ok('revokeToken', {}, { as: null, headers: { ...headers, 'x-api-key': 'bf_api_demo' } });
    },
  ],
])("a user's own case cannot send it through %s", async ([, run]) => {
  const sent = watch('apply');
  expect((await runCase(run)).reasons.join()).toContain('only ever sent to a sandbox');
  expect(sent).toEqual([]);
});

test("a sandbox that hands back the user's own token is not believed", async () => {
  target.apply('/sandbox/tokens', answers(201, { token: 'bf_api_demo' }));
  const report = await target.run({ only: ['brainfish.auth.revoke'] });
  expect(ruleIn(report, 'brainfish.auth.revoke').reasons.join()).toContain('no throwaway token');
});
