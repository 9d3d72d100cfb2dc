import { describe, expect, test } from 'vitest';
import { errorsWithoutExample, responsesNeverSeen } from '../engine/checks/coverage.ts';
import { runSuite } from '../engine/run-suite.ts';
import { suite } from '../index.ts';
import { describeTargets, replayedRule } from '../test/describe-targets.ts';
import { startSandboxWithRemote } from '../test/support.ts';
import { startInProcess } from './in-process.ts';
import { startMock } from './prism.ts';

const reportOf = describeTargets({
  server: {
    lacks: [replayedRule],
    async run() {
      await using sandbox = await startSandboxWithRemote();
      return await runSuite(suite, sandbox.options);
    },
  },
  'in process': {
    lacks: [replayedRule, 'mcp', 'orchestration.proxy.relays'],
    async run() {
      await using sandbox = await startInProcess();
      return await runSuite(suite, sandbox.options);
    },
  },
  'prism mock': {
    lacks: ['mcp', 'orchestration.not-found.unrouted', 'orchestration.input.method', 'brainfish.input.routing'],
    async run() {
      await using mock = await startMock();
      return await runSuite(suite, mock.options);
    },
  },
});

describe('the coverage gate', () => {
  test('every error status and code of the specs has an example', () => {
    expect(errorsWithoutExample(suite.contract)).toEqual([]);
  });

  test.each(['server', 'prism mock'])('every operation, status and error code was seen on the %s', async (target) => {
    expect(responsesNeverSeen(suite.contract, (await reportOf(target)).seen)).toEqual([]);
  });
});
