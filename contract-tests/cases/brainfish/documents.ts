import { randomUUID } from 'node:crypto';
import { type Case, writing } from '../../runner/case.ts';
import { type Document, listedIds, newCollection, newDocument, readDocument, sharedCollection } from './fixtures.ts';

const awkwardMarkdown =
  '\ufeff# Title  \r\n\r\n\t* a\\*b <b>&amp;</b>\n\n\n```js\n"x"\n```\ne\u0301 é 日本語 🐟\u2028 \n\n';

function slugOf({ url }: Document): string {
  return url.slice(url.lastIndexOf('/') + 1);
}

export const documentCases: Case[] = [
  writing('brainfish.documents.create', 'a published document', async (t) => {
    const fields = { collectionId: await sharedCollection(t), title: t.name(), text: 'Some **bold** words.' };
    const { status, json } = await t.accepted('createDocument', { ...fields, publish: true });
    const made: Document = Object(json).data;
    t.equal('the status', status, 200);
    t.has('the new document', made, fields);
    t.has('the stored document', await readDocument(t, made.id), fields);
  }),

  writing('brainfish.documents.defaults', 'only a collection', async (t) => {
    const { data } = await t.ok('createDocument', { collectionId: await sharedCollection(t) });
    t.has(
      'the new document',
      { template: false, ...data },
      { title: '', text: '', publishedAt: null, template: false },
    );
  }),

  writing('brainfish.documents.slug', 'each way to name a document', async (t) => {
    const made = await newDocument(t);
    t.that(
      'the url',
      made.url.startsWith('/doc/') && made.url.endsWith(`-${made.urlId}`),
      '/doc/<title-slug>-<urlId>',
      made.url,
    );
    for (const id of [made.urlId, slugOf(made)])
      t.has(`the document named ${id}`, await readDocument(t, id), { id: made.id });
    t.has('the changed document', (await t.ok('updateDocument', { id: slugOf(made), text: 'New.' })).data, {
      id: made.id,
    });
    await t.ok('deleteDocument', { id: slugOf(made), permanent: true });
    await t.refused('not_found', 'getDocument', { id: made.id });
  }),

  writing('brainfish.documents.update', 'the text, then the title and the settings', async (t) => {
    const { id, title, publishedAt } = await newDocument(t, { publish: true });
    const { data } = await t.ok('updateDocument', { id, text: 'Second words.' });
    t.has('the document after a change of text', data, { title, text: 'Second words.', publishedAt });
    const changes = { title: t.name(), fullWidth: true };
    await t.ok('updateDocument', { id, ...changes, siteEnabled: true });
    t.has('the stored document', await readDocument(t, id), { ...changes, text: 'Second words.' });
  }),

  writing('brainfish.documents.publish', 'there and back', async (t) => {
    const { id } = await newDocument(t);
    const { publishedAt } = (await t.ok('updateDocument', { id, publish: true })).data;
    t.that('publishedAt', typeof publishedAt === 'string', 'a time', publishedAt);
    await t.ok('updateDocument', { id, publish: false });
    t.has('the stored document', await readDocument(t, id), { publishedAt: null });
  }),

  writing('brainfish.documents.move', 'to another collection', async (t) => {
    const { id } = await newDocument(t);
    const collectionId = await newCollection(t);
    await t.ok('updateDocument', { id, collectionId });
    t.equal('the documents of the new collection', await listedIds(t, { collectionId }), [id]);
  }),

  writing('brainfish.documents.parent', 'one child', async (t) => {
    const { id: parentDocumentId, collectionId } = await newDocument(t);
    const child = await newDocument(t, { parentDocumentId });
    t.has('the child', child, { parentDocumentId });
    t.equal('the children', await listedIds(t, { collectionId, parentDocumentId }), [child.id]);
  }),

  writing('brainfish.documents.template', 'a template and a document made from it', async (t) => {
    const collectionId = await newCollection(t);
    const template = await newDocument(t, { collectionId, template: true, publish: true, text: 'Fill this in.' });
    const { data } = await t.ok('createDocument', { collectionId, templateId: template.id });
    t.has('the new document', data, { text: 'Fill this in.' });
    t.equal('the templates', await listedIds(t, { collectionId, template: true }), [template.id]);
  }),

  writing('brainfish.documents.delete', 'softly and permanently', async (t) => {
    const collectionId = await newCollection(t);
    const [soft, hard, kept] = [
      await newDocument(t, { collectionId }),
      await newDocument(t, { collectionId }),
      await newDocument(t, { collectionId }),
    ];
    t.has('the answer', await t.ok('deleteDocument', { id: soft.id }), { success: true });
    await t.ok('deleteDocument', { id: hard.id, permanent: true });
    t.equal('the list', await listedIds(t, { collectionId }), [kept.id]);
    await t.refused('not_found', 'getDocument', { id: hard.id });
  }),

  writing('brainfish.documents.verbatim', 'line ends, escapes and Unicode', async (t) => {
    const { id } = await newDocument(t, { text: awkwardMarkdown });
    t.has('the created document', await readDocument(t, id), { text: awkwardMarkdown });
    await t.ok('updateDocument', { id, text: ` ${awkwardMarkdown}` });
    t.has('the updated document', await readDocument(t, id), { text: ` ${awkwardMarkdown}` });
  }),

  writing('brainfish.documents.revisions', 'a rename with new text', async (t) => {
    const before = await newDocument(t);
    await t.ok('updateDocument', { id: before.id, title: t.name(), text: 'Second words.' });
    t.has('the document under its old slug', await readDocument(t, slugOf(before)), {
      id: before.id,
      revision: before.revision + 1,
    });
  }),

  writing('brainfish.documents.children-follow', 'a move, then a soft delete', async (t) => {
    const parent = await newDocument(t);
    const child = await newDocument(t, { parentDocumentId: parent.id });
    const grandchild = await newDocument(t, { parentDocumentId: child.id });
    const collectionId = await newCollection(t);
    await t.ok('updateDocument', { id: parent.id, collectionId });
    t.has('the grandchild', await readDocument(t, grandchild.id), { collectionId, parentDocumentId: child.id });
    await t.ok('deleteDocument', { id: parent.id });
    for (const { id } of [parent, grandchild]) await t.refused('not_found', 'getDocument', { id });
  }),

  writing('brainfish.documents.failed-move', 'to an unknown collection, with a new title', async (t) => {
    const { id, title, collectionId, revision } = await newDocument(t);
    await t.refused('not_found', 'updateDocument', { id, title: t.name(), collectionId: randomUUID() });
    t.has('the document', await readDocument(t, id), { title, collectionId, revision });
  }),
];
