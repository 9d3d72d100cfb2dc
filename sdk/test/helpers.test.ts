import { describe, expect, test } from 'vitest';
import { demoId, serve } from '../../server/test/support/servers.ts';
import { syncCatalog } from '../index.ts';
import { failureOf } from './support/stub.ts';

async function idsOf(items: AsyncIterable<{ id: string }>, visit?: (id: string) => Promise<unknown>) {
  const ids = [];
  for await (const { id } of items) {
    ids.push(id);
    await visit?.(id);
  }
  return ids;
}

describe('all', () => {
  test('pages through each list, from an offset too', async () => {
    const { brainfish } = await serve();
    for (const list of [brainfish.listDocuments, brainfish.listCollections, brainfish.listCatalogs]) {
      const expected = (await list({ limit: 100 })).data.map(({ id }) => id);
      expect(await idsOf(list.all({ limit: 2 }))).toEqual(expected);
      expect(await idsOf(list.all({ limit: 2, offset: 1 }))).toEqual(expected.slice(1));
    }
  });

  test.each(['deletes', 'updates'])('visits each item once while the loop %s them', async (action) => {
    const { brainfish } = await serve();
    const expected = await idsOf(brainfish.listDocuments.all());
    const visited = await idsOf(brainfish.listDocuments.all({ limit: 4 }), (id) =>
      action === 'deletes' ? brainfish.deleteDocument({ id }) : brainfish.updateDocument({ id, fullWidth: true }),
    );
    expect(visited).toEqual(expected);
  });
});

describe('syncCatalog', () => {
  const files = (count: number) =>
    Array.from({ length: count }, (_, index) => ({ url: `docs/${index}.md`, title: `Page ${index}`, content: 'Text' }));

  test('makes the catalog once, and refuses to shrink it by more than half', async () => {
    const { brainfish } = await serve();
    const first = await syncCatalog(brainfish, { name: 'Docs', files: files(10) });
    expect(first).toMatchObject({ source: 'external', created: 10 });
    await expect(syncCatalog(brainfish, { name: 'Docs', files: files(4) })).rejects.toThrow('from 10 files to 4');
    await expect(syncCatalog(brainfish, { name: 'Docs', files: [], allowShrink: true })).rejects.toThrow(
      'at least one',
    );
    expect(await syncCatalog(brainfish, { name: 'Docs', files: files(5) })).toMatchObject({ id: first.id, removed: 5 });
    expect(await syncCatalog(brainfish, { name: 'Docs', files: files(1), allowShrink: true })).toMatchObject({
      removed: 4,
    });
  });

  test('names rejected files by url', async () => {
    const { brainfish } = await serve();
    const sent = files(3).map((file, index) => (index === 1 ? { ...file, title: '' } : file));
    const error = await failureOf(syncCatalog(brainfish, { name: 'Docs', files: sent }));
    expect(error.message).toContain('docs/1.md: files[1].title must not be empty');
    expect(error.validationErrors).toMatchObject([{ url: 'docs/1.md', field: 'files[1].title' }]);
  });

  test('does not guess between two catalogs of one name', async () => {
    const { brainfish } = await serve();
    await brainfish.createCatalog({ name: 'Product updates', source: 'github' });
    await expect(syncCatalog(brainfish, { name: 'Product updates', files: files(3) })).rejects.toThrow(demoId(701));
  });
});
