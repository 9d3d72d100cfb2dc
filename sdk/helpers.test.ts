import { describe, expect, test } from 'vitest';
import { demoId, serve } from '../server/test/support/servers.ts';
import { syncCatalog } from './index.ts';
import { brainfishOn } from './test/support/brainfish.ts';
import { drop, failureOf, hang, json, type Step } from './test/support/stub.ts';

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

describe('all, on a server that strays from the spec', () => {
  const numbered = () => Array.from({ length: 22 }, (_, index) => ({ id: `d${index}` }));
  const paged =
    (pageAt: (offset: number, limit: number) => object): Step =>
    (response, request) => {
      const query = new URLSearchParams(request.url.split('?')[1]);
      json(200, pageAt(Number(query.get('offset')), Number(query.get('limit'))))(response, request);
    };

  test.each([undefined, {}, { total: null }])('gives every item when pagination is %j', async (pagination) => {
    const items = numbered();
    // The server also caps a page at 7.
    const { client } = await brainfishOn([paged((offset) => ({ data: items.slice(offset, offset + 7), pagination }))]);
    expect(await idsOf(client.listDocuments.all())).toEqual(items.map(({ id }) => id));
  });

  test('with no total, it still visits each item while the loop deletes them', async () => {
    let items = numbered();
    const { client } = await brainfishOn([paged((offset, limit) => ({ data: items.slice(offset, offset + limit) }))]);
    const visited = await idsOf(client.listDocuments.all({ limit: 4 }), async (gone) => {
      items = items.filter(({ id }) => id !== gone);
    });
    expect([visited.length, items]).toEqual([22, []]);
  });

  let shrinking = 1e9;

  test.each<[string, (offset: number) => object, string]>([
    ['items have no id', () => ({ data: [{ title: 'a' }, { title: 'b' }], pagination: { total: 2 } }), 'has no id'],
    ['an item is null', () => ({ data: [null], pagination: { total: 1 } }), 'has no id'],
    ['data is missing', () => ({ pagination: { total: 3 } }), 'has no data list'],
    ['offset is ignored', () => ({ data: numbered(), pagination: { total: 50 } }), 'pages repeat'],
    ['offset is ignored, with no total', () => ({ data: numbered() }), 'pages repeat'],
    ['pages go round', (offset) => ({ data: [numbered()[offset % 3]] }), 'pages repeat'],
    ['the total falls for ever', () => ({ data: numbered(), pagination: { total: shrinking-- } }), 'pages repeat'],
  ])('is a clear error when %s', async (_, pageAt, reason) => {
    const { client } = await brainfishOn([paged(pageAt)]);
    const error = await failureOf(idsOf(client.listDocuments.all()));
    expect(error).toMatchObject({ name: 'ApiError', message: expect.stringContaining(reason) });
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

  const catalog = { id: 'c1', name: 'Docs', source: 'external' };
  const holding = (fields: object) => [
    json(200, { data: [{ ...catalog, ...fields }], pagination: { total: 1 } }),
    json(200, { data: { ...catalog, ...fields } }),
  ];

  test.each([undefined, null, 'ten', -1])(
    'a contentCount of %j stops the sync, unless allowShrink',
    async (contentCount) => {
      const steps = holding({ contentCount });
      const { client, seen } = await brainfishOn([...steps, ...steps]);
      await expect(syncCatalog(client, { name: 'Docs', files: files(1) })).rejects.toThrow('does not say how many');
      expect(seen.map(({ method }) => method)).toEqual(['GET', 'GET']);
      await syncCatalog(client, { name: 'Docs', files: files(1), allowShrink: true });
      expect(seen.at(-1)?.url).toBe('/v1/catalogs/c1/content');
    },
  );

  test('entries that share a url count as one file', async () => {
    const { client } = await brainfishOn(holding({ contentCount: 10 }));
    const sameUrl = files(10).map((file) => ({ ...file, url: 'docs/undefined' }));
    await expect(syncCatalog(client, { name: 'Docs', files: sameUrl })).rejects.toThrow('from 10 files to 1.');
  });

  test.each(['github', undefined])('a cms catalog is not replaced by a sync from %s', async (source) => {
    const { brainfish } = await serve();
    const { id } = await syncCatalog(brainfish, { name: 'Docs', source: 'cms', files: files(2) });
    await expect(syncCatalog(brainfish, { name: 'Docs', source, files: files(3) })).rejects.toThrow('is cms, not');
    expect((await brainfish.getCatalog({ id })).data.contentCount).toBe(2);
  });

  test('the source tells two catalogs of one name apart', async () => {
    const { brainfish } = await serve();
    await brainfish.createCatalog({ name: 'Docs', source: 'cms' });
    const { data } = await brainfish.createCatalog({ name: 'Docs', source: 'github' });
    expect((await syncCatalog(brainfish, { name: 'Docs', source: 'github', files: files(1) })).id).toBe(data.id);
  });

  test.each(['Docs', 'Справка', 'x'.repeat(255)])('first runs at once make one catalog named %s', async (name) => {
    const { brainfish } = await serve();
    const run = (title = name) => syncCatalog(brainfish, { name: title, files: files(2) });
    const results = [...(await Promise.all([run(), run(), run()])), await run()];
    expect(new Set(results.map(({ id }) => id)).size).toBe(1);
    expect((await run(`${name.slice(1)}!`)).id).not.toBe(results[0].id);
  });

  test.each([
    [{ name: ' ' }, 'name must not be blank'],
    [{ name: undefined }, 'name must not be blank'],
    [{ allowShrink: 'false' }, 'allowShrink must be true or false'],
    [{ dryRun: true }, 'dryRun is not a known option'],
    [{ files: undefined }, 'files must be an array'],
  ])('%j is refused before anything is sent', async (fields, reason) => {
    const { client, seen } = await brainfishOn([]);
    await expect(syncCatalog(client, { name: 'Docs', files: files(1), ...fields })).rejects.toThrow(reason);
    expect(seen).toEqual([]);
  });

  test("an answer with no catalog in it is the SDK's own error", async () => {
    const { client } = await brainfishOn([holding({})[0], json(200, {})]);
    await expect(syncCatalog(client, { name: 'Docs', files: files(1) })).rejects.toMatchObject({ name: 'ApiError' });
  });

  test.each([
    [hang, 'TimeoutError'],
    [drop, 'NetworkError'],
  ])("the client's time-out and retry settings hold for the sync itself", async (outage, name) => {
    const { client, seen } = await brainfishOn([...holding({ contentCount: 1 }), outage], {
      timeoutMs: 800,
      retry: false,
    });
    const error = await failureOf(syncCatalog(client, { name: 'Docs', files: files(1) }, { timeoutMs: undefined }));
    expect([error.name, seen.length]).toEqual([name, 3]);
    expect(error.message).not.toMatch(/after \d{5} ms/);
  });
});
