import { type Case, reading, writing } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import { idsOf } from '../values.ts';
import { listedIds, newCollection, newDocument } from './fixtures.ts';

interface Shelf {
  collectionId: string;
  /** In the order of their titles, which is not the order in which they were made. */
  ids: string[];
}

function sharedShelf(t: Probe): Promise<Shelf> {
  return t.shared('shelf', async () => {
    const collectionId = await newCollection(t);
    const made: Record<string, string> = {};
    for (const title of ['b', 'd', 'a', 'e', 'c']) made[title] = (await newDocument(t, { collectionId, title })).id;
    return { collectionId, ids: ['a', 'b', 'c', 'd', 'e'].map((title) => made[title] ?? '') };
  });
}

function expectOrder(t: Probe, what: string, keys: string[], direction: 'ASC' | 'DESC'): void {
  t.equal(what, keys, direction === 'ASC' ? keys.toSorted() : keys.toSorted().reverse());
}

export const listCases: Case[] = [
  writing('brainfish.documents.list', 'a collection of five, beside another', async (t) => {
    const { collectionId, ids } = await sharedShelf(t);
    await newDocument(t);
    const { data } = await t.ok('listDocuments', { collectionId });
    t.same('the documents', idsOf(data), ids);
    t.equal(
      'the entries that have text',
      data.filter((entry) => 'text' in entry),
      [],
    );
  }),

  writing('brainfish.documents.sort', 'by title and by creation', async (t) => {
    const { collectionId, ids } = await sharedShelf(t);
    t.equal('the order by title', await listedIds(t, { collectionId, sort: 'title', direction: 'ASC' }), ids);
    t.equal('the default direction', await listedIds(t, { collectionId, sort: 'title' }), ids.toReversed());
    const { data } = await t.ok('listDocuments', { collectionId, sort: 'createdAt', direction: 'ASC' });
    expectOrder(
      t,
      'the order by creation',
      data.map(({ createdAt }) => createdAt),
      'ASC',
    );
  }),

  reading('brainfish.lists.defaults', 'the three lists', async (t) => {
    for (const id of ['listDocuments', 'listCollections', 'listCatalogs'] as const) {
      const { data, pagination } = await t.ok(id, {});
      t.has(`the pagination of ${id}`, pagination, { offset: 0, limit: 25 });
      t.equal(`the length of ${id}`, data.length, Math.min(25, pagination.total));
      if (id !== 'listCatalogs')
        expectOrder(
          t,
          `the order of ${id}`,
          data.map(({ updatedAt }) => updatedAt),
          'DESC',
        );
    }
  }),

  writing('brainfish.lists.paging', 'five documents, two at a time', async (t) => {
    const { collectionId, ids } = await sharedShelf(t);
    for (const offset of [0, 2, 4, 6]) {
      const { data, pagination } = await t.ok('listDocuments', {
        collectionId,
        sort: 'title',
        direction: 'ASC',
        limit: 2,
        offset,
      });
      t.equal(`the page at ${offset}`, idsOf(data), ids.slice(offset, offset + 2));
      t.has('the pagination', pagination, { offset, limit: 2, total: 5 });
    }
  }),

  writing('brainfish.lists.ties', 'five drafts, by the time of publishing', async (t) => {
    const { collectionId, ids } = await sharedShelf(t);
    const paged: string[] = [];
    for (const offset of [0, 2, 4])
      paged.push(...(await listedIds(t, { collectionId, sort: 'publishedAt', limit: 2, offset })));
    t.same('the pages together', paged, ids);
  }),

  writing('brainfish.collections.sort', 'by name, both ways', async (t) => {
    const stem = t.name();
    const [b, c, a] = [
      await newCollection(t, `${stem}b`),
      await newCollection(t, `${stem}c`),
      await newCollection(t, `${stem}a`),
    ];
    for (const [direction, expected] of [
      ['ASC', [a, b, c]],
      ['DESC', [c, b, a]],
    ] as const) {
      const { data, pagination } = await t.ok('listCollections', { sortBy: 'name', direction, limit: 100 });
      if (pagination.total > 100) t.cannotTell('the team has more collections than one page holds');
      t.equal(`the ${direction} order`, idsOf(data.filter(({ name }) => name.startsWith(stem))), expected);
    }
  }),
];
