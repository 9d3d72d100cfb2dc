import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demoId, serve } from '../../test/support/servers.ts';

const collectionId = demoId(501);

test('Markdown comes back byte for byte', async () => {
  const { brainfish } = await serve();
  const anyText = fc.string({ unit: 'binary' }).map((text) => `\ufeff\r\n\t${text.replaceAll('\0', '')}  \r`);
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const { id } = (await brainfish.createDocument({ collectionId, title: text, text, publish: true })).data;
      expect((await brainfish.getDocument({ id })).data).toMatchObject({ title: text, text });
    }),
    { seed: 11, numRuns: 50 },
  );
});

test('after any changes, totals, the tree and search agree with the lists', async () => {
  const { brainfish } = await serve();
  const step = fc.tuple(fc.nat(8), fc.nat(), fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 30 }), async (steps) => {
      const homes = [];
      for (const name of ['a', 'b']) homes.push((await brainfish.createCollection({ name })).data.id);
      const make = async (fields: object) =>
        (await brainfish.createDocument({ collectionId: homes[0], text: 'quokka', publish: true, ...fields })).data.id;
      const ids = [await make({})];
      for (const [kind, a, b] of steps) {
        const [id, other, home] = [ids[a % ids.length], ids[b % ids.length], homes[b % 2]];
        const actions = [
          async () => ids.push(await make({ collectionId: home, template: a % 3 === 0 })),
          async () => ids.push(await make({ collectionId: home, parentDocumentId: id })),
          async () => ids.push(await make({ parentDocumentId: id })),
          () => brainfish.updateDocument({ id, collectionId: home }),
          () => brainfish.updateDocument({ id, publish: b % 2 === 0 }),
          () => brainfish.moveDocument({ id, collectionId: home, parentDocumentId: b % 3 === 0 ? null : other }),
          () => brainfish.deleteDocument({ id, permanent: b % 4 === 0 }),
          () => brainfish.restoreDocument({ id }),
          () => brainfish.restoreDocument({ id: other }),
        ];
        await actions[kind]().catch((error) => expect([404, 409, 422]).toContain(error.status));
      }
      for (const home of homes) {
        const { data } = await brainfish.listDocuments({ collectionId: home, limit: 100 });
        for (const template of [undefined, true, false]) {
          const { pagination } = await brainfish.listDocuments({ collectionId: home, template });
          expect(pagination.total).toBe(
            data.filter((item) => template === undefined || item.template === template).length,
          );
        }
        for (const { parentDocumentId } of data)
          expect([null, ...data.map(({ id }) => id)]).toContain(parentDocumentId);
        const hits = (await brainfish.searchDocuments({ query: 'quokka', collectionId: home, limit: 25 })).data;
        const searchable = data.filter(({ publishedAt, template }) => publishedAt && !template);
        expect(hits.map(({ id }) => id).sort()).toEqual(searchable.map(({ id }) => id).sort());
      }
    }),
    { seed: 13, numRuns: 15 },
  );
});

test('a tree stops at 32 levels, by creating or by moving, and has no cycles', async () => {
  const { brainfish } = await serve();
  const under = async (parentDocumentId: string | null) =>
    (await brainfish.createDocument({ collectionId, parentDocumentId })).data.id;
  const chain = [await under(null)];
  while (chain.length < 32) chain.push(await under(chain.at(-1)));
  const refusal = (code: string) => ({ status: 422, validationErrors: [{ field: 'parentDocumentId', code }] });
  await expect(under(chain[31])).rejects.toMatchObject(refusal('maxDepth'));
  await expect(
    brainfish.moveDocument({ id: chain[0], collectionId, parentDocumentId: demoId(601) }),
  ).rejects.toMatchObject(refusal('maxDepth'));
  await expect(
    brainfish.moveDocument({ id: chain[0], collectionId, parentDocumentId: chain[9] }),
  ).rejects.toMatchObject(refusal('cycle'));
});

test('restoring a parent leaves a child that was deleted on its own', async () => {
  const { brainfish } = await serve();
  const id = demoId(601);
  const child = async () => (await brainfish.createDocument({ collectionId, parentDocumentId: id })).data.id;
  const [kept, dropped] = [await child(), await child()];
  await brainfish.deleteDocument({ id: dropped });
  await brainfish.deleteDocument({ id });
  await expect(brainfish.restoreDocument({ id: kept })).rejects.toMatchObject({ code: 'conflict' });
  await brainfish.restoreDocument({ id });
  expect((await brainfish.listDocuments({ parentDocumentId: id })).data).toMatchObject([{ id: kept }]);
});

test('accepting a suggestion does not overwrite a later edit, unless forced', async () => {
  const { brainfish } = await serve();
  const id = demoId(601);
  const { id: suggestionId } = (await brainfish.suggestDocumentChanges({ documentId: id, text: 'suggested' })).data;
  await brainfish.updateDocument({ id, title: 'Renamed', text: 'edited' });
  await expect(brainfish.acceptSuggestion({ suggestionId })).rejects.toMatchObject({ code: 'conflict' });
  expect((await brainfish.getDocument({ id })).data.text).toBe('edited');
  await brainfish.acceptSuggestion({ suggestionId, force: true });
  expect((await brainfish.getDocument({ id })).data).toMatchObject({
    title: 'Renamed',
    text: 'suggested',
    revision: 3,
    hasPendingSuggestion: false,
  });
});

test('taking a collection off the site takes its documents off', async () => {
  const { brainfish } = await serve();
  await brainfish.updateCollection({ id: collectionId, siteEnabled: false });
  expect((await brainfish.getDocument({ id: demoId(601) })).data.isPublic).toBe(false);
});

test.each(['moveDocument', 'updateDocument'])(
  '%s into a collection that is off the site takes all off',
  async (move) => {
    const { brainfish } = await serve();
    const id = demoId(601);
    const child = (await brainfish.createDocument({ collectionId, parentDocumentId: id, publish: true })).data;
    const internal = (await brainfish.createCollection({ name: 'Internal' })).data.id;
    const isPublic = async (key: string) => (await brainfish.getDocument({ id: key })).data.isPublic;
    const afterMoveTo = async (home: string) => {
      await brainfish[move]({ id, collectionId: home });
      return [await isPublic(id), await isPublic(child.id)];
    };
    expect(await afterMoveTo(demoId(502))).toEqual([true, true]);
    expect(await afterMoveTo(internal)).toEqual([false, false]);
    await brainfish.updateDocument({ id, siteEnabled: true });
    expect(await afterMoveTo(internal)).toEqual([true, false]);
  },
);

test('moves and new documents keep siblings in the order of a plain list', async () => {
  const { brainfish } = await serve();
  const moves = fc.array(fc.tuple(fc.nat(), fc.option(fc.nat(6), { nil: undefined })), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const home = (await brainfish.createCollection({ name: 'Order' })).data.id;
      const order = [];
      for (let made = 0; made < 5; made++) order.push((await brainfish.createDocument({ collectionId: home })).data.id);
      await brainfish.deleteDocument({ id: order.splice(1, 1)[0] });
      for (const [pick, index] of steps) {
        const [id] = order.splice(pick % order.length, 1);
        order.splice(index ?? order.length, 0, id);
        await brainfish.moveDocument({ id, collectionId: home, index });
      }
      const { data } = await brainfish.listDocuments({ collectionId: home });
      expect(data.toSorted((one, other) => one.index.localeCompare(other.index)).map(({ id }) => id)).toEqual(order);
    }),
    { seed: 17, numRuns: 8 },
  );
});

test('a move names both collections, and refuses a parent that is in another', async () => {
  const { brainfish } = await serve();
  const [id, to] = [demoId(601), (await brainfish.createCollection({ name: 'New home' })).data.id];
  const parentDocumentId = (await brainfish.createDocument({ collectionId })).data.id;
  await expect(brainfish.moveDocument({ id, collectionId: to, parentDocumentId })).rejects.toMatchObject({
    validationErrors: [{ field: 'parentDocumentId' }],
  });
  expect((await brainfish.moveDocument({ id, collectionId: to, index: 2 ** 60 })).data).toMatchObject({
    documents: [{ id, collectionId: to, parentDocumentId: null }],
    collections: [{ id: to }, { id: collectionId }],
  });
});

test('no two calls make a document that is too large to save back', async () => {
  const { brainfish } = await serve();
  const large = 'x'.repeat(1_100_000);
  const refusal = (field: string) => ({ status: 422, validationErrors: [{ field, code: 'maxLength' }] });
  const { id } = (await brainfish.createDocument({ collectionId, text: large, template: true })).data;
  await expect(brainfish.updateDocument({ id, title: large })).rejects.toMatchObject(refusal('title'));
  await expect(brainfish.createDocument({ collectionId, templateId: id, title: large })).rejects.toMatchObject(
    refusal('title'),
  );
  await brainfish.updateDocument({ id, title: large, text: '' });
  await expect(brainfish.updateDocument({ id, text: large })).rejects.toMatchObject(refusal('text'));
  expect((await brainfish.getDocument({ id })).data.text).toBe('');
});

test('a page is measured as the JSON that it becomes', async () => {
  const { brainfish } = await serve();
  // 0.3 MB as it is stored, and 1.8 MB as JSON.
  const text = '\u0001'.repeat(300_000);
  for (let made = 0; made < 5; made++) {
    await brainfish.createCollection({ name: 'Escapes', description: text });
    await brainfish.createDocument({ collectionId, title: text });
    await brainfish.suggestDocumentChanges({ documentId: demoId(601), text });
  }
  for (const list of [brainfish.listCollections, brainfish.listDocuments, brainfish.listSuggestions]) {
    await expect(list({})).rejects.toMatchObject({ validationErrors: [{ code: 'page_too_large' }] });
    expect((await list({ limit: 4 })).data).toHaveLength(4);
  }
});
