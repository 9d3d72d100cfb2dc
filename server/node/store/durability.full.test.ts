import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesOf, killDuringWrites } from '../../../scripts/dev/soak/kills.ts';
import { runProcess, startBrainkit } from '../../../scripts/test/support/cli.ts';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { clientsOf, demoId, scratchFolder } from '../../test/support/servers.ts';

const id = demoId(701);

async function killFiftyTimes(storeFlag: string) {
  const findings: string[] = [];
  const plan = { count: 50, seed: 1, onProgress: () => {}, onFinding: (finding: string) => findings.push(finding) };
  console.log(await killDuringWrites(storeFlag, plan, { BRAINKIT_KEY: testKey }));
  expect(findings).toEqual([]);
}

test('SQLite loses nothing to 50 kills', { timeout: 600_000 }, () => killFiftyTimes(`--data=${scratchFolder()}`));

test.skipIf(!hasPostgres)('PostgreSQL loses nothing to 50 kills', { timeout: 600_000 }, async () =>
  killFiftyTimes(`--database-url=${await scratchDatabase()}`),
);

// A limit on file size makes writes fail as a full disk does, and needs no privilege.
test.skipIf(process.platform !== 'linux')(
  "with no room, writes get the API's own 500, and succeed again once there is",
  async () => {
    const { url, pid } = await startBrainkit(['serve', `--data=${scratchFolder()}`]);
    const { brainbase, brainfish } = clientsOf(url);
    const limitFileSize = (bytes: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

    limitFileSize('1000');
    expect(await failureOf(brainfish.syncCatalogContent({ id, files: filesOf(1) }))).toMatchObject({
      code: 'internal_error',
    });
    expect(await failureOf(brainbase.createAgent({ title: 'a' }))).toMatchObject({
      body: { detail: 'Internal Server Error' },
    });
    expect((await brainfish.getCatalog({ id })).data.contentCount).toBe(3);
    limitFileSize('unlimited');
    expect((await brainfish.syncCatalogContent({ id, files: filesOf(1) })).data.removed).toBe(3);
    await brainbase.createAgent({ title: 'a' });
  },
);

test('on a disk that fills in the middle of a statement, the very next read works', async ({ skip }) => {
  const disk = scratchFolder();
  const { code } = await runProcess('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk]);
  skip(code !== 0, 'mounting a small disk needs privilege');
  onTestFinished(() => void execFileSync('umount', [disk]));
  const { brainfish } = clientsOf((await startBrainkit(['serve', `--data=${join(disk, 'data')}`])).url);
  const contentOf = (file: number) =>
    Array.from({ length: 330 }, (_, word) => `w${((file * 7919 + word * 104_729) % 30_000).toString(36)}s`).join(' ');
  const files = Array.from({ length: 500 }, (_, index) => ({
    url: `f${index}`,
    title: 'Large',
    content: contentOf(index),
  }));

  writeFileSync(join(disk, 'filler'), Buffer.alloc(6_000_000));
  expect(await failureOf(brainfish.syncCatalogContent({ id, files }))).toMatchObject({ code: 'internal_error' });
  expect((await brainfish.getCatalog({ id })).data.contentCount).toBe(3);
  rmSync(join(disk, 'filler'));
  expect((await brainfish.syncCatalogContent({ id, files })).data.created).toBe(500);
});
