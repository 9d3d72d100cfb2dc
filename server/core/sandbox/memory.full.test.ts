import { expect, test } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { runProcess } from '../../../scripts/test/support/cli.ts';

// The wasm's memory never shrinks, and is counted as external. A round that kept its database would add 1 MB.
const programFor = (round: string) => `
  import { setImmediate } from 'node:timers/promises';
  import { createSandbox } from 'brainkit-sandbox';
  let sandbox = await createSandbox();
  const externalAfter = async (rounds) => {
    for (let round = 1; round <= rounds; round++) {
      await sandbox.brainfish.searchDocuments({ query: 'password' });
      ${round};
      if (round % 10 === 0) await setImmediate(gc());
    }
    await setImmediate(gc());
    gc();
    return process.memoryUsage().external;
  };
  const before = await externalAfter(30);
  console.log(((await externalAfter(80)) - before) / 2 ** 20);`;

test.each([
  ['reset', 'await sandbox.reset()'],
  ['closed', 'await sandbox.close(); sandbox = await createSandbox()'],
  ['let go without a close', 'sandbox = await createSandbox()'],
])('a sandbox that is %s gives its memory back', async (_, round) => {
  const args = ['--expose-gc', '--input-type=module', '--eval', programFor(round)];
  const { stdout, stderr } = await runProcess(process.execPath, args, { cwd: packagePath() });
  expect(stderr).toBe('');
  expect(Number.parseFloat(stdout)).toBeLessThan(25);
});

test('a fault with a match leaves nothing behind', async () => {
  const program = `
    import { setImmediate } from 'node:timers/promises';
    import { createSandbox } from 'brainkit-sandbox';
    const { fail, clearFaults } = await createSandbox();
    const heapAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        await fail({ operationId: 'listDocuments', match: { offset: 0, limit: 5, direction: 'ASC' }, status: 500 });
        await clearFaults();
      }
      for (const _ of [1, 2, 3]) await setImmediate(gc());
      return process.memoryUsage().heapUsed;
    };
    const before = await heapAfter(300);
    console.log(((await heapAfter(600)) - before) / 2 ** 20);`;
  const args = ['--expose-gc', '--input-type=module', '--eval', program];
  const { stdout, stderr } = await runProcess(process.execPath, args, { cwd: packagePath() });
  expect(stderr).toBe('');
  expect(Number.parseFloat(stdout)).toBeLessThan(2.5);
});
