import { readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMeta, writeMeta } from '../../../core/store/meta.ts';
import { demoId, scratchFolder, serveFolder } from '../../../test/support/servers.ts';
import { openStore } from '../open.ts';

async function watchSyncs() {
  await using file = await open(import.meta.filename);
  const sync = vi.spyOn(Object.getPrototypeOf(file), 'datasync');
  onTestFinished(() => sync.mockRestore());
  return sync;
}

test('no write is answered before a sync that began after its commit, and waiting writes share one', async () => {
  const { brainfish } = await serveFolder(scratchFolder());
  const finishes = [];
  const sync = (await watchSyncs()).mockImplementation(() => new Promise((resolve) => finishes.push(resolve)));
  const answered = [];
  const create = (name) => brainfish.createCollection({ name }).then(() => answered.push(name));
  const total = async () => (await brainfish.listCollections()).pagination.total;

  const first = create('first');
  await expect.poll(() => finishes.length).toBe(1);
  const later = ['a', 'b', 'c'].map(create);
  await expect(brainfish.updateDocument({ id: demoId(999), title: 'x' })).rejects.toMatchObject({ status: 404 });
  await expect.poll(total).toBe(7);
  expect(answered).toEqual([]);

  finishes[0]();
  await first;
  expect([await total(), answered]).toEqual([7, ['first']]);
  finishes[1]();
  await Promise.all(later);
  expect(sync).toHaveBeenCalledTimes(2);
});

test('after a sync has failed, no write is taken and the server is not ready', async () => {
  const { brainfish, url } = await serveFolder(scratchFolder());
  (await watchSyncs()).mockRejectedValueOnce(new Error('EIO'));
  await expect(brainfish.createCollection({ name: 'unsure' })).rejects.toMatchObject({ status: 500 });
  await expect(brainfish.createCollection({ name: 'refused' })).rejects.toMatchObject({ status: 500 });
  expect((await brainfish.listCollections()).data.map(({ name }) => name)).not.toContain('refused');
  expect((await fetch(`${url}/health`)).status).toBe(503);
});

test('a write that was under way when a sync failed is rolled back', async () => {
  const { store } = await openStore({ kind: 'folder', path: scratchFolder() }, undefined);
  onTestFinished(store.close);
  (await watchSyncs()).mockRejectedValueOnce(new Error('EIO'));
  const unsure = expect(store.write('one', (db) => writeMeta(db, 'unsure', 'yes'))).rejects.toThrow('disk failed');
  const late = store.write('other', (db) => unsure.then(() => writeMeta(db, 'late', 'yes')));
  await expect(late).rejects.toThrow('disk failed');
  expect(await readMeta(store.direct, 'late')).toBeUndefined();
});

test("a rotation's key replaces the old one only after a sync", async () => {
  const location = { kind: 'folder', path: scratchFolder() };
  const key = join(location.path, 'key');
  await (await openStore(location, undefined)).store.close();
  renameSync(key, `${key}.new`);
  writeFileSync(key, 'the old key');
  (await watchSyncs()).mockRejectedValueOnce(new Error('EIO'));
  await expect(openStore(location, undefined)).rejects.toThrow('disk failed');
  expect(readFileSync(key, 'utf8')).toBe('the old key');
});

test('the log stays small under writes that never pause', async () => {
  const folder = scratchFolder();
  const { brainfish } = await serveFolder(folder, { rateLimit: null });
  const sizes = [];
  const write = async () => {
    for (let round = 0; round < 25; round++) {
      await brainfish.createDocument({ collectionId: demoId(501), title: 'Draft', text: 'x'.repeat(400_000) });
      sizes.push(statSync(join(folder, 'brainkit.db-wal')).size / 2 ** 20);
    }
  };
  await Promise.all([write(), write(), write(), write()]);
  expect(Math.max(...sizes)).toSatisfy((megabytes) => megabytes > 4 && megabytes < 16);
});

test('a database file that is a link to another folder takes writes', async () => {
  const [folder, volume] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(volume, 'moved.db'), '');
  symlinkSync(join(volume, 'moved.db'), join(folder, 'brainkit.db'));
  const { brainfish } = await serveFolder(folder);
  const sync = await watchSyncs();
  await brainfish.createCollection({ name: 'Birds' });
  expect((await sync.mock.contexts[0].stat()).ino).toBe(statSync(join(volume, 'moved.db-wal')).ino);
});
