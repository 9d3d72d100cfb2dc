import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { relay } from '../../../server/test/support/relay.ts';
import { folderWith, page, setUp } from '../../docs-as-code/test/support.ts';
import { brainkit, cliPath } from '../../test/support/cli.ts';
import { timeLeft } from './progress.ts';

const files = { 'a.md': page('A', '![Logo](logo.png)'), 'b.md': page('B'), 'c\u001b.md': page('C') };

test('publish prints its plan, its progress and its outcome, and fails on a conflict', async () => {
  const t = await setUp(files);
  const run = (...flags: string[]) =>
    brainkit(['publish', t.root, `--collection=${t.collectionId}`, `--url=${t.url}`, ...flags], {
      env: { BRAINFISH_TOKEN: t.token },
    });
  expect(await run()).toEqual({
    code: 0,
    stdout: 'ACTION  FILE      DETAILS\ncreate  a.md\ncreate  b.md\ncreate  c\\x1b.md\n\nApplied: 3 create.\n',
    stderr: expect.stringMatching(/^Warning: a.md links to logo.png, .*\n\[1\/3\] about .* left: create a.md\n/),
  });
  await t.other.updateDocument({ id: (await t.document('B')).id, text: 'Theirs.' });
  const { code, stdout } = await run('--dry-run', '--json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      dryRun: true,
      plan: [{ action: 'update' }, { action: 'conflict', path: 'b.md' }],
      applied: [],
      error: expect.stringContaining('--force'),
    },
  ]);
});

test('a process that is killed while a create is under way leaves a lock file that finds it', async () => {
  const t = await setUp(files);
  let creates = 0;
  const url = await relay(({ method }) => ({
    url: t.url,
    drops: method === 'POST' && ++creates === 2 && child.kill('SIGKILL'),
  }));
  const args = [cliPath, 'publish', t.root, `--collection=${t.collectionId}`, `--url=${url}`];
  const child = spawn(process.execPath, args, { env: { BRAINFISH_TOKEN: t.token }, stdio: 'ignore' });
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
  await expect.poll(t.outline).toEqual(['A', 'B']);
  t.write({ 'b.md': page('B2') });
  await t.run({ url });
  expect(await t.outline()).toEqual(['A', 'B2', 'C']);
});

test('export says what it wrote and what it cannot give, and needs a token', async () => {
  const [t, { root }] = [await setUp(files), folderWith()];
  await t.run();
  const args = ['export', root, `--collection=${t.collectionId}`, `--url=${t.url}`];
  const { code, stdout } = await brainkit(args, { env: { BRAINFISH_TOKEN: t.token } });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/docs\/ +3 +3 +0\n.*a catalog's files/s)]);
  expect(await brainkit(args)).toMatchObject({ code: 1, stderr: 'brainkit: Set BRAINFISH_TOKEN to an API token.\n' });
});

test("the time left is the rate limit's, or the server's if that is slower", () => {
  const rateLimit = { limit: 25, remaining: 20 };
  expect([timeLeft(20, 100, rateLimit), timeLeft(520, 100, rateLimit), timeLeft(520, 1000)]).toEqual([
    '2 s',
    '20 min',
    '9 min',
  ]);
});
