import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { runProcess, startBrainkit } from '../../scripts/test/support/cli.ts';
import { isNetworkError } from '../../sdk/index.ts';
import { failureOf } from '../../sdk/test/support/stub.ts';
import { hasPostgres, scratchDatabase, testKey } from './support/postgres.ts';
import { clientsOf, demoId, scratchFolder } from './support/servers.ts';

const env = { BRAINKIT_KEY: testKey };
const id = demoId(701);
const collectionId = demoId(501);

// Each set of files has a size and a word of its own, so any mix of two sets shows.
const sizeOf = (generation: number) => 200 + (generation % 50);
const wordOf = (generation: number) => `set${generation}x`;
const filesOf = (generation: number) =>
  Array.from({ length: sizeOf(generation) }, (_, index) => ({
    url: `f${index}`,
    title: 'Synced',
    content: `zebra ${wordOf(generation)}`,
  }));

async function killFiftyTimes(storeFlag: string) {
  const acknowledged = { documents: [], agents: [], generation: 0 };
  let generation = 0;
  let syncsCutShort = 0;
  const start = async () => {
    const server = await startBrainkit(['serve', storeFlag, '--rate-limit=off'], { env });
    return { ...server, ...clientsOf(server.url) };
  };
  let server = await start();
  await server.brainfish.syncCatalogContent({ id, files: filesOf(0) });

  for (let round = 0; round < 50; round++) {
    const { brainbase, brainfish } = server;
    const untilKilled = async (write: () => Promise<unknown>) => {
      for (;;) await write();
    };
    const writers = [
      async () =>
        acknowledged.documents.push((await brainfish.createDocument({ collectionId, publish: true })).data.id),
      async () => acknowledged.agents.push((await brainbase.createAgent({ title: 'Written' })).id),
      async () => {
        await brainfish.syncCatalogContent({ id, files: filesOf(++generation) });
        acknowledged.generation = generation;
      },
    ].map((write) => failureOf(untilKilled(write)));
    const before = acknowledged.agents.length;
    await expect.poll(() => acknowledged.agents.length, { interval: 5, timeout: 20_000 }).toBeGreaterThan(before);
    await setTimeout((round * 37) % 200);
    await server.stop('SIGKILL');
    expect((await Promise.all(writers)).every(isNetworkError)).toBe(true);

    server = await start();
    const matches = async (query: string) => (await server.brainfish.searchDocuments({ query })).pagination.total;
    const survivor = (await matches(wordOf(generation))) > 0 ? generation : acknowledged.generation;
    syncsCutShort += Number(survivor !== generation);
    const { contentCount } = (await server.brainfish.getCatalog({ id })).data;
    const resent = (await server.brainfish.syncCatalogContent({ id, files: filesOf(survivor) })).data;
    expect([contentCount, await matches('zebra'), await matches(wordOf(survivor))]).toEqual(
      Array(3).fill(sizeOf(survivor)),
    );
    expect(resent).toMatchObject({ created: 0, updated: 0, removed: 0 });
    acknowledged.generation = survivor;
  }

  const stored = new Set((await server.brainbase.listAgents()).items.map((agent) => agent.id));
  for await (const document of server.brainfish.listDocuments.all()) stored.add(document.id);
  const written = [...acknowledged.documents, ...acknowledged.agents];
  console.log(`${written.length} acknowledged writes, and ${syncsCutShort} syncs cut short.`);
  expect(written.filter((writtenId) => !stored.has(writtenId))).toEqual([]);
  expect(syncsCutShort).toBeGreaterThan(0);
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
