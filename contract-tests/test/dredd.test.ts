import { expect, test } from 'vitest';
import { contractHooks } from '../dredd/hooks.ts';
import { runDredd } from '../dredd/run.ts';
import { bundledContract } from '../runner/contract.ts';
import { startMock } from '../targets/servers.ts';
import { startSandboxWithRemote } from './support.ts';

const responseCount = bundledContract.operations.flatMap(({ responses }) => Object.keys(responses)).length;

test.for([
  ['the server', startSandboxWithRemote],
  ['the Prism mock', startMock],
] as const)('Dredd sees every response of the specs on %s', async ([, start]) => {
  await using target = await start();
  const { passed, failed } = await runDredd(target.options.url, { addHooks: contractHooks(target.options) });
  expect(failed).toEqual([]);
  expect(passed).toHaveLength(responseCount);
});
