import { statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { brainkit, startBrainkit } from '../../../scripts/test/support/cli.ts';
import { clientsOf, demoId, scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';
import { filesOf } from '../../test/support/store-tests.ts';

const id = demoId(701);
const chinese = Array.from({ length: 3000 }, (_, index) => String.fromCharCode(0x4e00 + ((index * index) % 2999))).join(
  '',
);

/** What a read gives, again and again, from when the write has begun until it is answered. */
async function seenDuring(write: Promise<unknown>, hasBegun: () => boolean, read: () => Promise<unknown>) {
  let isDone = false;
  const done = write.finally(() => (isDone = true));
  await expect.poll(hasBegun, { interval: 5, timeout: 30_000 }).toBe(true);
  const seen = [];
  while (!isDone) seen.push(await read());
  await done;
  return seen;
}

test('reads go on during a sync of Chinese text and the deletion of a large collection, and see all or none', {
  timeout: 180_000,
}, async () => {
  const folder = scratchFolder();
  const { url } = await startBrainkit(['serve', `--data=${folder}`, '--rate-limit=off']);
  const { brainfish } = clientsOf(url);
  const logGrows = () => {
    const changedAt = () => statSync(join(folder, 'brainkit.db-wal')).mtimeMs;
    const before = changedAt();
    return () => changedAt() > before;
  };
  const matches = async () => {
    expect((await fetch(`${url}/health`)).status).toBe(200);
    return (await brainfish.searchDocuments({ query: 'zebra' })).pagination.total;
  };
  await matches();

  const files = filesOf(250, `zebra ${chinese}`);
  const duringSync = await seenDuring(brainfish.syncCatalogContent({ id, files }), logGrows(), matches);
  expect(duringSync.filter((total) => total !== 250).slice(0, 3)).toEqual([0, 0, 0]);
  expect(duringSync.filter((total) => total !== 0 && total !== 250)).toEqual([]);

  // Enough that the deletion outlasts several times the three reads that it must.
  for (let count = 0; count < 50; count++) {
    await brainfish.createDocument({
      collectionId: demoId(503),
      title: 'Zebra',
      text: chinese.repeat(50),
      publish: true,
    });
  }
  const duringDeletion = await seenDuring(brainfish.deleteCollection({ id: demoId(503) }), logGrows(), matches);
  expect(duringDeletion.slice(0, 3)).toEqual([300, 300, 300]);
  expect(duringDeletion.filter((total) => total !== 300 && total !== 250)).toEqual([]);
  expect(await matches()).toBe(250);
});

test('while another process writes, `token list`, a new server and reads work, and a write waits for the lock', async () => {
  const folder = scratchFolder();
  const { brainfish, url } = await serveFolder(folder);
  const other = new Libsql(join(folder, 'brainkit.db'));
  onTestFinished(() => void other.close());
  other.exec('begin immediate');

  const write = brainfish.createCollection({ name: 'Late' });
  expect(await brainkit(['token', 'list', `--data=${folder}`])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Demo team'),
  });
  expect((await fetch(`${url}/health`)).status).toBe(200);
  const second = await serveFolder(folder);
  expect((await second.brainfish.listCollections()).pagination.total).toBe(3);

  other.exec('rollback');
  await write;
  expect((await second.brainfish.listCollections()).pagination.total).toBe(4);
});

test('a sandbox answers /health during a sync', async () => {
  const { url, brainfish } = await serve();
  const sync = brainfish.syncCatalogContent({ id, files: filesOf(250, chinese) });
  const health = async () => (await fetch(`${url}/health`)).status;
  // Fewer than these get in while the body is on its way.
  expect((await seenDuring(sync, () => true, health)).slice(0, 8)).toEqual(Array(8).fill(200));
});
