import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demoId, serve } from './support/servers.ts';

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
          () => brainfish.moveDocument({ id, parentDocumentId: other }),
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
  await expect(brainfish.moveDocument({ id: chain[0], parentDocumentId: demoId(601) })).rejects.toMatchObject(
    refusal('maxDepth'),
  );
  await expect(brainfish.moveDocument({ id: chain[0], parentDocumentId: chain[9] })).rejects.toMatchObject(
    refusal('cycle'),
  );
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
