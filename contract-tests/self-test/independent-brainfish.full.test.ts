import { expect, test } from 'vitest';
import { terminalReport } from '../engine/reports/terminal.ts';
import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { litterIn } from '../test/support.ts';
import { bugs, credentials, readings, startServer } from './independent/brainfish/index.ts';

/** What the suite missed when it first met this server. docs/contract-suite.md gives that figure. */
const missed = ['scope-lost-on-continuation'];

const tokens = {
  brainfish: credentials.token,
  brainfishAgentKey: credentials.agentKey,
  brainfishReadOnly: credentials.readOnlyToken,
  brainfishOutsider: credentials.outsiderToken,
};
const inputs = {
  tokens: Object.fromEntries(
    Object.entries(tokens).map(([name, value]) => [name, { value, variable: name.toUpperCase() }]),
  ),
  ids: {},
  given: {},
  headers: {},
};

async function verify(variant?: string, options = {}) {
  const { url, close } = await startServer(variant);
  // Only one reading is slow to show a write, and waiting out each bug would take minutes.
  const settleSeconds = variant === 'search-lags' ? 3 : 0;
  return runSuite(suite, { url, inputs, write: true, apis: ['brainfish'], settleSeconds, ...options }).finally(close);
}

test.each([true, false])('the correct server passes, with write: %s', async (write) => {
  const report = await verify(undefined, { write });
  expect([report.exitCode, litterIn(report)], terminalReport(report, '')).toEqual([0, []]);
});

test.for(Object.keys(readings))('the reading %s passes', { timeout: 300_000 }, async (reading) => {
  const report = await verify(reading);
  expect(report.exitCode, terminalReport(report, '')).toBe(0);
});

test.for(Object.keys(bugs))('the bug %s fails the run', async (bug, { skip }) => {
  const { exitCode } = await verify(bug);
  skip(exitCode === 0 && missed.includes(bug), 'the suite misses it');
  expect(exitCode).toBe(1);
});
