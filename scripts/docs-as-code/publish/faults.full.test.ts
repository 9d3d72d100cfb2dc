import { expect, test } from 'vitest';
import { createBrainfishClient } from '../../../sdk/index.ts';
import { sweepFaults } from '../../../server/in-process/index.ts';
import { demoId } from '../../../server/test/support/servers.ts';
import { draft, folderWith, page } from '../test/support.ts';
import { publish } from './publish.ts';

const collectionId = demoId(501);
const seed = {
  teams: [{ name: 'A', collections: [{ id: collectionId, name: 'Docs', documents: [{ title: 'Theirs' }] }] }],
};
const first = { 'a.md': page('A', '[B](a/b.md)'), 'a/b.md': page('B'), 'old.md': page('Old') };
const second = { 'a/b.md': null, 'b.md': page('B'), 'old.md': null, 'a.md': draft('A') };

test.each([
  ['once', false],
  ['again after a failure', true],
])('the fault sweep finds nothing in a publish that is run %s', { timeout: 600_000 }, async (_how, runsAgain) => {
  const { findings, runs } = await sweepFaults(
    async ({ url, fetch }) => {
      const client = createBrainfishClient({ baseUrl: url, fetch, token: 'bf_api_demo' });
      const { root, write } = folderWith();
      const run = () => publish(root, { client, url, collectionId, prune: true, allowShrink: true });
      for (const files of [first, second]) {
        write(files);
        await run().catch((error) => (runsAgain && error.cause?.outcomeUnknown ? run() : Promise.reject(error)));
      }
    },
    { seed, timeoutMs: 60_000 },
  );
  expect(findings).toEqual([]);
  expect(runs).toBeGreaterThan(100);
});
