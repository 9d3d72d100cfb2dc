import { expect, onTestFinished, test } from 'vitest';
import { runSuite } from '../../engine/run-suite.ts';
import { suite } from '../../index.ts';
import { startFiveEndpoints } from '../../self-test/five-endpoints.ts';
import { credentials, readings, startServer } from '../../self-test/independent/brainfish/index.ts';
import { mutations } from '../../self-test/mutations/index.ts';
import { startProxy } from '../../self-test/proxy/proxy.ts';
import { startSandbox } from '../../targets/reference.ts';
import { recorder, scratchFiles } from '../../test/har.ts';
import { check } from './index.ts';

// The suite is the client, since it provokes every error and plants secrets. Its own mistakes are on purpose.

async function proxyOf(url: string, ...changes) {
  const proxy = await startProxy(url, suite.contract);
  onTestFinished(() => proxy.close());
  proxy.apply(...changes);
  return proxy;
}

async function serverFindings({ options, close }, more = {}, ...changes) {
  onTestFinished(() => close());
  const proxy = await proxyOf((await proxyOf(options.url, ...changes)).url);
  const recording = recorder(proxy.url);
  proxy.apply(recording.change);
  await runSuite(suite, { ...options, url: proxy.url, write: true, settleSeconds: 0, ...more });
  const { findings, exchanges } = await check([scratchFiles()('suite.har', recording.text())], { url: [proxy.url] });
  return { exchanges, findings: findings.filter(({ side }) => side === 'server') };
}

async function expectSound(...args: Parameters<typeof serverFindings>) {
  const { findings, exchanges } = await serverFindings(...args);
  expect(findings).toEqual([]);
  expect(exchanges).toBeGreaterThan(50);
}

test('the reference server gets no finding', { timeout: 300_000 }, async () => {
  await expectSound(await startSandbox(), { apis: ['orchestration', 'brainfish'] });
});

test.for([undefined, 'feature-off', 'secrets-unavailable'] as const)(
  'nor does the independent orchestration server, in the state %s',
  async (state) => expectSound(await startFiveEndpoints(state)),
);

test.for([undefined, ...Object.keys(readings)])(
  'nor does the independent Brainfish server, reading %s',
  async (reading) => {
    const { url, close } = await startServer(reading);
    const values = {
      brainfish: credentials.token,
      brainfishAgentKey: credentials.agentKey,
      brainfishReadOnly: credentials.readOnlyToken,
    };
    const tokens = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value, variable: name }]));
    await expectSound({
      options: { url, inputs: { tokens, ids: {}, given: {}, headers: {} }, apis: ['brainfish'] },
      close,
    });
  },
);

const judged = /envelope|responses\.shape|values\.write-only|answers\.(stream|unstreamed)$/;
// A recording cannot show which side cut a connection.
const visible = mutations.filter(
  ({ rule, what }) => judged.test(rule) && !/^mcp|connection drops/.test(`${rule} ${what}`),
);

test.for(visible)('a mutation is found: $what', async (mutation) => {
  const { findings } = await serverFindings(await startSandbox(), { only: [mutation.rule] }, mutation);
  expect(findings.map(({ kind }) => kind)).toContain(mutation.rule.endsWith('write-only') ? 'leak' : 'drift');
});
