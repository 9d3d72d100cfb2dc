import { type Case, sandboxed, writing } from '../../runner/case.ts';
import { newCollection, newDocument } from './fixtures.ts';

const looks = { description: 'Things.', icon: '📚', color: '#FF5733', permission: 'read', sharing: true } as const;

export const collectionCases: Case[] = [
  writing('brainfish.collections.create', 'with every field', async (t) => {
    const fields = { name: t.name(), ...looks, siteEnabled: false };
    const { data } = await t.ok('createCollection', fields);
    t.has('the new collection', data, fields);
    t.has('the stored collection', (await t.ok('getCollection', { id: data.id })).data, fields);
  }),

  writing('brainfish.collections.update', 'the looks, then the name', async (t) => {
    const id = await newCollection(t);
    await t.ok('updateCollection', { id, ...looks });
    const changes = { name: t.name(), sharing: false };
    t.has('the answer', (await t.ok('updateCollection', { id, ...changes })).data, changes);
    t.has('the stored collection', (await t.ok('getCollection', { id })).data, { ...looks, ...changes });
  }),

  writing('brainfish.collections.cascade', 'a collection with a document', async (t) => {
    const elsewhere = await newDocument(t);
    const id = await newCollection(t);
    const inside = await newDocument(t, { collectionId: id });
    t.has('the answer', await t.ok('deleteCollection', { id }), { success: true });
    await t.refused('not_found', 'getCollection', { id });
    await t.refused('not_found', 'getDocument', { id: inside.id });
    await t.ok('getDocument', { id: elsewhere.id });
  }),

  sandboxed(
    'brainfish.collections.last',
    "the outsider's only collection",
    async (t) => {
      const outsider = { as: 'brainfishOutsider' } as const;
      const [only, ...others] = (await t.ok('listCollections', {}, outsider)).data;
      if (!only || (others.length > 0 && !t.isStaged))
        return t.cannotTell('the team of tokens.brainfishOutsider must have one collection');
      await t.refused('validation_failed', 'deleteCollection', { id: only.id }, outsider);
      await t.ok('getCollection', { id: only.id }, outsider);
    },
    ['brainfishOutsider'],
  ),
];
