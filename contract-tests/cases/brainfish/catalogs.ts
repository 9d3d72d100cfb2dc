import { type Case, reading, writing } from '../../runner/case.ts';
import type { ArgumentsOf, Probe } from '../../runner/probe.ts';
import { untilIndexed } from '../patience.ts';
import { idsOf } from '../values.ts';
import { catalogFields, catalogToSync, newFile, rareWord, suiteCatalog } from './fixtures.ts';

/** Expects the search to find the file that is named after the query's word, or not to. */
async function expectFile(t: Probe, search: ArgumentsOf<'searchDocuments'>, isFound: boolean): Promise<void> {
  const { title } = newFile(search.query);
  const read = async (): Promise<string[]> => (await t.ok('searchDocuments', search)).data.map((hit) => hit.title);
  const titles = await untilIndexed(t, read, (found) => found.includes(title) === isFound);
  t[isFound ? 'contains' : 'lacks'](`the hits for ${JSON.stringify(search)}`, titles, title);
}

async function expectCount(t: Probe, id: string, contentCount: number): Promise<void> {
  t.has('the catalog', (await t.ok('getCatalog', { id })).data, { contentCount });
}

export const catalogCases: Case[] = [
  writing('brainfish.catalogs.create', "the suite's catalog", async (t) => {
    const { id, created } = await suiteCatalog(t);
    if (!created) t.cannotTell('an earlier run made the catalog, and no route deletes one');
    t.has('the new catalog', created, catalogFields);
    t.has('the stored catalog', (await t.ok('getCatalog', { id })).data, catalogFields);
  }),

  reading('brainfish.catalogs.list', 'filters that match the first catalog, and that do not', async (t) => {
    const [first] = (await t.ok('listCatalogs', {})).data;
    if (!first) return t.cannotTell('the team has no catalog');
    const matching = await t.accepted('listCatalogs', { source: first.source, status: first.status });
    t.contains('the list for its source and status', idsOf(Object(matching.json).data), first.id);
    const source = first.source === 'guru' ? 'oas' : 'guru';
    t.lacks('the list for another source', idsOf((await t.ok('listCatalogs', { source })).data), first.id);
    const status = first.status === 'failed' ? 'completed' : 'failed';
    t.lacks('the list for another status', idsOf((await t.ok('listCatalogs', { status })).data), first.id);
  }),

  writing('brainfish.catalogs.sync-replaces', 'two files, then one of them', async (t) => {
    const id = await catalogToSync(t);
    const [kept, stale] = [newFile(), rareWord()];
    await t.ok('syncCatalogContent', { id, files: [kept, newFile(stale)] });
    await expectCount(t, id, 2);
    await t.ok('syncCatalogContent', { id, files: [kept] });
    await expectCount(t, id, 1);
    await expectFile(t, { query: stale }, false);
  }),

  writing('brainfish.catalogs.sync-counts', 'one changed, two removed and three new', async (t) => {
    const id = await catalogToSync(t);
    const changed = newFile();
    await t.setUp('syncCatalogContent', { id, files: [changed, newFile(), newFile()] });
    const files = [{ ...changed, content: 'Changed.' }, newFile(), newFile(), newFile()];
    const { data } = await t.ok('syncCatalogContent', { id, files });
    t.has('the counts', data, { contentCount: 4, created: 3, updated: 1, removed: 2 });
  }),

  writing('brainfish.catalogs.searchable', 'a synced file', async (t) => {
    const query = rareWord();
    await t.ok('syncCatalogContent', { id: await catalogToSync(t), files: [newFile(query)] });
    await expectFile(t, { query }, true);
  }),

  writing('brainfish.search.cms-only', 'a file of an external catalog', async (t) => {
    const query = rareWord();
    await t.setUp('syncCatalogContent', { id: await catalogToSync(t), files: [newFile(query)] });
    await expectFile(t, { query, cmsOnly: false }, true);
    await expectFile(t, { query, cmsOnly: true }, false);
  }),

  writing('brainfish.catalogs.empty-sync', 'an empty list', async (t) => {
    await t.refused('validation_failed', 'syncCatalogContent', { id: await catalogToSync(t), files: [] });
  }),

  writing('brainfish.catalogs.failed-sync', 'the bad file comes last', async (t) => {
    const id = await catalogToSync(t);
    const [query, twin] = [rareWord(), newFile()];
    await t.setUp('syncCatalogContent', { id, files: [newFile(query)] });
    for (const last of [twin, { url: 'no-content', title: 'None' }]) {
      await t.refused('validation_failed', 'syncCatalogContent', { id, files: [newFile(), twin, last] });
    }
    await expectCount(t, id, 1);
    await expectFile(t, { query }, true);
  }),
];
