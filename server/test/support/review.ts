import { expect, test } from 'vitest';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { demoId } from './servers.ts';

const collectionId = demoId(501);
const [stale, article, accepted] = [851, 852, 853].map(demoId);

const releasedRow = (id: string, kind: string, status: string, columns: string) =>
  `('${id}', '${demoId(401)}', '${kind}', '${status}', '${demoId(601)}', ${columns},
    '2027-01-01T00:00:00.000Z', '2027-01-01T00:00:00.000Z', 'mcp_client', null, '', 'Old', 'Old text')`;

/** Rows as format 4 wrote them, to go beside the one pending change that its fixture has. */
export const releasedSuggestions = `insert into suggestions values
  ${releasedRow(stale, 'change', 'pending', '0, 0, null, null')},
  ${releasedRow(article, 'new_document', 'pending', `null, 1, '${collectionId}', null`)},
  ${releasedRow(accepted, 'change', 'accepted', `0, 0, null, '${demoId(601)}'`)}`;

const refused = (call: Promise<unknown>, reason: string, status = 409) =>
  expect(call).rejects.toMatchObject({ status, message: expect.stringContaining(reason) });

type Start = () => Promise<{ brainfish: BrainfishClient }>;

/** The tests of review that run on both databases. */
export function reviewTests({ fresh, released }: { fresh: Start; released: Start }) {
  async function withDocument(text = 'One\n\nTwo\n\nThree\n') {
    const { brainfish } = await fresh();
    const { id } = (await brainfish.createDocument({ collectionId, title: 'Guide', text, publish: true })).data;
    return {
      brainfish,
      id,
      read: async (key = id) => (await brainfish.getDocument({ id: key })).data,
      suggest: async (fields: object) => ({
        suggestionId: (await brainfish.suggestDocumentChanges({ documentId: id, text, ...fields })).data.id,
      }),
      suggestNew: async (fields = {}) => ({
        suggestionId: (
          await brainfish.suggestNewDocument({ baseDocumentId: id, title: 'New', text: 'Words', ...fields })
        ).data.id,
      }),
    };
  }

  test('suggestions for different parts are all taken, also at once, and each is undone alone', async () => {
    const { brainfish, read, suggest } = await withDocument();
    const first = await suggest({ text: '1\n\nTwo\n\nThree\n' });
    const all = [first, await suggest({ text: 'One\n\nTwo\n\n3\n' }), await suggest({ title: 'Manual' })];
    await Promise.all(all.map((one) => brainfish.acceptSuggestion(one)));
    expect(await read()).toMatchObject({ title: 'Manual', text: '1\n\nTwo\n\n3\n' });

    expect((await brainfish.undoSuggestion(first)).data.status).toBe('pending');
    expect(await read()).toMatchObject({ title: 'Manual', text: 'One\n\nTwo\n\n3\n', hasPendingSuggestion: true });
    await refused(brainfish.undoSuggestion(first), 'Only an accepted');
    const { outcome, after } = (await brainfish.getSuggestionReview(first)).data;
    await brainfish.acceptSuggestion(first);
    expect([outcome, after]).toEqual(['merges', { title: 'Manual', text: '1\n\nTwo\n\n3\n' }]);
    expect(await read()).toMatchObject(after);
  });

  test('an accept, a reject and an undo are refused when what was read has changed', async () => {
    const { brainfish, id, read, suggest } = await withDocument();
    const one = await suggest({ text: 'Seen' });
    await brainfish.updateSuggestion({ ...one, text: 'Unseen' });
    const seen = { ...one, suggestionRevision: 1 };
    await refused(brainfish.acceptSuggestion({ ...seen, force: true }), 'suggestion has changed');
    await refused(brainfish.rejectSuggestion(seen), 'suggestion has changed');
    await brainfish.updateDocument({ id, text: 'Edited' });
    await refused(brainfish.acceptSuggestion({ ...one, documentRevision: 1, force: true }), 'document has changed');
    expect((await read()).text).toBe('Edited');
    await brainfish.acceptSuggestion({ ...one, suggestionRevision: 2, documentRevision: 2, force: true });
    await refused(brainfish.undoSuggestion(seen), 'suggestion has changed');
    expect((await read()).text).toBe('Unseen');
  });

  test.each([{ text: 'Edited\n\nTwo\n\nThree\n' }, { title: 'Edited' }])(
    'the overlapping edit %j is a conflict, and comes back when a forced accept is undone',
    async (edit) => {
      const { brainfish, id, read, suggest } = await withDocument();
      const suggested = { title: 'Manual', text: '1\n\nTwo\n\nThree\n' };
      const one = await suggest(suggested);
      const { title, text } = (await brainfish.updateDocument({ id, ...edit })).data;
      await refused(brainfish.acceptSuggestion(one), 'cannot be merged');
      const sides = { before: { title, text }, after: suggested };
      expect((await brainfish.getSuggestionReview(one)).data).toMatchObject({ ...sides, outcome: 'conflict' });
      await brainfish.acceptSuggestion({ ...one, force: true });
      expect((await brainfish.getSuggestionReview(one)).data).toMatchObject(sides);
      await brainfish.undoSuggestion(one);
      expect(await read()).toMatchObject({ title, text });
    },
  );

  test('an undo loses no later work', async () => {
    const { brainfish, id, read, suggest, suggestNew } = await withDocument();
    const all = [await suggest({ text: 'Accepted' }), await suggestNew(), await suggestNew(), await suggestNew()];
    const [, edited, parent, untouched] = await Promise.all(
      all.map(async (one) => (await brainfish.acceptSuggestion(one)).data.resultDocumentId),
    );
    for (const key of [id, edited]) await brainfish.updateDocument({ id: key, text: 'Later' });
    await brainfish.createDocument({ collectionId, parentDocumentId: parent, title: 'Child' });
    for (const one of all.slice(0, 3)) await refused(brainfish.undoSuggestion(one), 'edited');
    expect([(await read()).text, (await read(edited)).text]).toEqual(['Later', 'Later']);

    await brainfish.undoSuggestion(all[3]);
    await refused(read(untouched), 'not found', 404);
    expect((await brainfish.restoreDocument({ id: untouched })).data.text).toBe('Words');
  });

  test.each([0, 1])('of two appended sections, number %i is undone alone', async (undone) => {
    const { brainfish, read, suggest } = await withDocument('Intro');
    const texts = ['Intro\n\n## Fees\n\nAsk us.\n', 'Intro\n\n## Refunds\n\nAsk us.\n'];
    const all = [await suggest({ text: texts[0] }), await suggest({ text: texts[1] })];
    for (const one of all) await brainfish.acceptSuggestion(one);
    expect((await read()).text).toBe('Intro\n\n## Fees\n\nAsk us.\n\n## Refunds\n\nAsk us.\n');
    await brainfish.undoSuggestion(all[undone]);
    expect((await read()).text).toBe(texts[1 - undone]);
  });

  const shifts = {
    'the base of a new document is published': ['new', (api, id) => api.updateDocument({ id, publish: true })],
    'its collection is deleted': ['new', (api, _, id) => api.deleteCollection({ id })],
    'its collection goes on the site': ['new', (api, _, id) => api.updateCollection({ id, siteEnabled: true })],
    'the draft to change is published': ['change', (api, id) => api.updateDocument({ id, publish: true })],
    'it is moved': ['change', (api, id, other) => api.moveDocument({ id, collectionId: other })],
  } as const;

  test.each(Object.keys(shifts))('an accept is refused if, after its review, %s', async (name) => {
    const [kind, shift] = shifts[name];
    const { brainfish, id, suggest, suggestNew } = await withDocument();
    await brainfish.updateDocument({ id, publish: false });
    const other = (await brainfish.createCollection({ name: 'Other', siteEnabled: false })).data.id;
    const one = await (kind === 'new' ? suggestNew({ collectionId: other }) : suggest({ text: 'Changed' }));
    const reviewed = async () => ({ ...one, fingerprint: (await brainfish.getSuggestionReview(one)).data.fingerprint });
    const stale = await reviewed();
    await shift(brainfish, id, other);
    for (const force of [false, true]) await refused(brainfish.acceptSuggestion({ ...stale, force }), 'has changed');
    expect((await brainfish.acceptSuggestion(await reviewed())).data.status).toBe('accepted');
  });

  const exposures = {
    'the base of a new document is published': shifts['the base of a new document is published'],
    'its collection goes on the site': shifts['its collection goes on the site'],
    'its deleted base is restored': ['new', (api, id) => api.restoreDocument({ id })],
    'the draft to change is published': shifts['the draft to change is published'],
    'the document to change goes on the site': ['change', (api, id) => api.updateDocument({ id, siteEnabled: true })],
  } as const;

  test.each(Object.keys(exposures))('an accept with only the revisions is refused if %s', async (name) => {
    const [kind, expose] = exposures[name];
    const { brainfish, id, suggest, suggestNew } = await withDocument();
    const isDeleted = name.includes('deleted');
    await brainfish.updateDocument({ id, publish: isDeleted, siteEnabled: false });
    const other = (await brainfish.createCollection({ name: 'Other' })).data.id;
    const one = await (kind === 'new' ? suggestNew({ collectionId: other }) : suggest({ text: 'Changed' }));
    if (isDeleted) await brainfish.deleteDocument({ id });
    const reviewed = async () => {
      const { suggestion, documentRevision } = (await brainfish.getSuggestionReview(one)).data;
      return { ...one, suggestionRevision: suggestion.revision, documentRevision };
    };
    const stale = await reviewed();
    await expose(brainfish, id, other);
    await refused(brainfish.acceptSuggestion(stale), 'has changed');
    expect((await brainfish.acceptSuggestion(await reviewed())).data.status).toBe('accepted');
  });

  test('force does not overwrite edits that the review showed as kept', async () => {
    const { brainfish, id, suggest } = await withDocument();
    const one = await suggest({ text: '1\n\nTwo\n\nThree\n' });
    await brainfish.updateDocument({ id, text: 'One\n\nTwo\n\n3\n' });
    const { fingerprint } = (await brainfish.getSuggestionReview(one)).data;
    await refused(brainfish.acceptSuggestion({ ...one, fingerprint, force: true }), 'has changed');
  });

  test('a rejection is undone, and the suggestion still merges with later edits', async () => {
    const { brainfish, id, read, suggest } = await withDocument();
    const one = await suggest({ text: '1\n\nTwo\n\nThree\n' });
    await brainfish.rejectSuggestion(one);
    await brainfish.updateDocument({ id, text: 'One\n\nTwo\n\n3\n' });
    expect((await brainfish.getSuggestionReview(one)).data.before.text).toBe('One\n\nTwo\n\nThree\n');
    expect((await brainfish.undoSuggestion(one)).data.status).toBe('pending');
    await brainfish.acceptSuggestion(one);
    expect((await read()).text).toBe('1\n\nTwo\n\n3\n');
  });

  async function withUndoneDocument() {
    const opened = await withDocument();
    const { brainfish } = opened;
    const home = (await brainfish.createCollection({ name: 'Home' })).data.id;
    const one = await opened.suggestNew({ collectionId: home });
    const made = (await brainfish.acceptSuggestion(one)).data.resultDocumentId;
    expect((await brainfish.undoSuggestion(one)).data).not.toHaveProperty('resultDocumentId');
    const copies = async () => (await brainfish.listDocuments({ collectionId: home })).data.map(({ id }) => id);
    return { ...opened, one, made, copies };
  }

  test.each(['before', 'after'])('an undone document that is restored %s the next accept is one copy', async (when) => {
    const { brainfish, one, made, copies, read } = await withUndoneDocument();
    await brainfish.updateSuggestion({ ...one, text: 'Better words' });
    if (when === 'before') await brainfish.restoreDocument({ id: made });
    await brainfish.acceptSuggestion(one);
    if (when === 'after') await brainfish.restoreDocument({ id: made });
    expect([await copies(), (await read(made)).text]).toEqual([[made], 'Better words']);
    await brainfish.undoSuggestion(one);
    expect(await copies()).toEqual([]);
  });

  test('a document that comes back is a draft if its review said so', async () => {
    const { brainfish, id, one, made, read } = await withUndoneDocument();
    await brainfish.updateDocument({ id, publish: false });
    await brainfish.acceptSuggestion(one);
    expect((await read(made)).publishedAt).toBeNull();
  });

  test('edits to a restored document are a conflict, and come back when a forced accept is undone', async () => {
    const { brainfish, one, made, copies, read } = await withUndoneDocument();
    await brainfish.restoreDocument({ id: made });
    await brainfish.updateDocument({ id: made, text: 'Edited' });
    await refused(brainfish.acceptSuggestion(one), 'cannot be merged');
    await brainfish.acceptSuggestion({ ...one, force: true });
    expect([await copies(), (await read(made)).text]).toEqual([[made], 'Words']);
    await brainfish.undoSuggestion(one);
    expect((await read(made)).text).toBe('Edited');
  });

  test.each(['edited', 'given a child', 'purged'])('an accept leaves a deleted copy that was %s', async (fate) => {
    const { brainfish, one, made, copies } = await withUndoneDocument();
    const { collectionId: home } = (await brainfish.restoreDocument({ id: made })).data;
    if (fate === 'edited') await brainfish.updateDocument({ id: made, text: 'Edited' });
    else await brainfish.createDocument({ collectionId: home, parentDocumentId: made, title: 'Child' });
    await brainfish.deleteDocument({ id: made, permanent: fate === 'purged' });
    const { resultDocumentId } = (await brainfish.acceptSuggestion(one)).data;
    expect(await copies()).toEqual([resultDocumentId]);
    expect(resultDocumentId).not.toBe(made);
  });

  test('rejecting one suggestion leaves the base that another merges from', async () => {
    const { brainfish, id, read, suggest } = await withDocument();
    const [kept, dropped] = [await suggest({ text: '1\n\nTwo\n\nThree\n' }), await suggest({ text: 'No' })];
    await brainfish.updateDocument({ id, text: 'One\n\nTwo\n\n3\n' });
    await brainfish.rejectSuggestion(dropped);
    await brainfish.acceptSuggestion(kept);
    expect((await read()).text).toBe('1\n\nTwo\n\n3\n');
  });

  test.each(['base', 'base, for good', 'collection'])(
    'a new document stays in the queue when its %s is deleted, and becomes a draft',
    async (deleted) => {
      const { brainfish, id, read, suggestNew } = await withDocument();
      const other = (await brainfish.createCollection({ name: 'Other' })).data.id;
      const one = await suggestNew({ collectionId: other });
      if (deleted === 'collection') await brainfish.deleteCollection({ id: other });
      else await brainfish.deleteDocument({ id, permanent: deleted !== 'base' });
      expect((await brainfish.listSuggestions()).data).toMatchObject([{ id: one.suggestionId }]);
      expect(await read((await brainfish.acceptSuggestion(one)).data.resultDocumentId)).toMatchObject({
        text: 'Words',
        publishedAt: null,
        collectionId: deleted === 'collection' ? collectionId : other,
      });
    },
  );

  test('no accept makes a document too large to save back', async () => {
    const start = `Start\n\n${'"quoted" '.repeat(100_000)}\n\nEnd`;
    const { brainfish, id, read, suggest, suggestNew } = await withDocument(start);
    await brainfish.updateDocument({ id, publish: false });
    const more = 'é'.repeat(300_000);
    const [first, second] = [await suggest({ text: more + start }), await suggest({ text: start + more })];
    await brainfish.acceptSuggestion(first);
    const longTitle = await suggestNew({ text: start });
    await brainfish.updateSuggestion({ ...longTitle, title: start });
    for (const one of [second, longTitle]) {
      expect((await brainfish.getSuggestionReview(one)).data.outcome).toBe('too_large');
      await refused(brainfish.acceptSuggestion(one), 'larger than 2 MB', 422);
    }
    const { title, text } = await read();
    expect((await brainfish.updateDocument({ id, title, text })).data.revision).toBe(2);
  });

  test('a page past 8 MB is refused, and can be read in parts or as excerpts', async () => {
    const { brainfish, suggest } = await withDocument();
    const large = '😀'.repeat(500_000);
    const ids = [];
    for (let index = 0; index < 5; index++) {
      ids.push((await suggest(index % 2 ? { text: large } : { reason: large })).suggestionId);
    }
    await refused(brainfish.listSuggestions({ limit: 100 }), 'more than 8 MB', 422);
    expect((await brainfish.listSuggestions({ limit: 1, offset: 1 })).data[0].text).toBe(large);
    await brainfish.updateSuggestion({ suggestionId: ids[3], reason: 'Latest' });
    const { data } = await brainfish.listSuggestions({ excerpts: true, order: 'recent' });
    expect([data.length, data[0].id, data[0].text]).toEqual([5, ids[3], '😀'.repeat(200)]);
  });

  test('the suggestions of a format 4 store can still be reviewed', async () => {
    const { brainfish } = await released();
    const id = demoId(601);
    const { data: queue } = await brainfish.listSuggestions({ documentId: id });
    expect(queue.map(({ documentId }) => documentId)).toEqual([id, id, id]);
    const current = { suggestionId: queue.find(({ text }) => text === 'Better').id };
    const { text } = (await brainfish.updateDocument({ id, title: 'Renamed' })).data;
    expect((await brainfish.acceptSuggestion(current)).data.status).toBe('accepted');
    expect((await brainfish.getDocument({ id })).data).toMatchObject({ title: 'Renamed', text: 'Better' });
    await brainfish.undoSuggestion(current);
    expect((await brainfish.getDocument({ id })).data.text).toBe(text);

    await refused(brainfish.acceptSuggestion({ suggestionId: stale }), 'cannot be merged');
    await brainfish.acceptSuggestion({ suggestionId: stale, force: true });
    await refused(brainfish.undoSuggestion({ suggestionId: accepted }), 'kept nothing');
    await brainfish.deleteDocument({ id, permanent: true });
    expect((await brainfish.acceptSuggestion({ suggestionId: article })).data.status).toBe('accepted');
  });
}
