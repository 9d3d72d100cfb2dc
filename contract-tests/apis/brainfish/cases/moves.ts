import { eventually } from '../../../engine/context/polling.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { writing } from '../builders.ts';
import { newCollection } from '../fixtures/collections.ts';
import { idsOf, newDocument } from '../fixtures/documents.ts';

export const moveCases: Case[] = [
  writing('brainfish.documents.move-parent', 'under itself', async (t) => {
    await t.requireAvailable('moveDocument');
    const { id, collectionId } = await newDocument(t);
    await t.refused('validation_failed', 'moveDocument', { id, collectionId, parentDocumentId: id });
  }),

  writing('brainfish.documents.move-index', 'the last of two, to the front', async (t) => {
    await t.requireAvailable('moveDocument');
    const collectionId = await newCollection(t);
    const [first, last] = [await newDocument(t, { collectionId }), await newDocument(t, { collectionId })];
    await t.ok('moveDocument', { id: last.id, collectionId, index: 0 });
    await eventually(t, async () => {
      const { data } = await t.ok('listDocuments', { collectionId, sort: 'createdAt', direction: 'ASC' });
      const ordered = data.toSorted(({ index: one = '' }, { index: other = '' }) => (one < other ? -1 : 1));
      t.equal('the order by index', idsOf(ordered), [last.id, first.id]);
    });
  }),
];
