import { randomUUID } from 'node:crypto';
import type { Case } from '../../../engine/suite/case.ts';
import { writing } from '../builders.ts';
import { secondCollection } from '../fixtures/collections.ts';
import { expectDocument, expectGone, newDocument, sharedArticle } from '../fixtures/documents.ts';

const untidyMarkdown = '\ufeff# Title  \r\n\r\n\t* a\\*b <b>&amp;</b>\n\n\n```js\n"x"\n```\ne\u0301 é\u2028 \n\n';

/** What the reference server does where the vendor's texts leave it open. */
export const documentCases: Case[] = [
  writing('brainfish.documents.verbatim', 'line ends, escapes and Unicode', async (t) => {
    const { id } = await newDocument(t, { text: untidyMarkdown });
    await expectDocument(t, 'the created document', id, { text: untidyMarkdown });
  }),

  writing('brainfish.documents.revisions', 'a rename with new text', async (t) => {
    const before = await newDocument(t);
    await t.ok('updateDocument', { id: before.id, title: t.name(), text: 'Second words.' });
    const after = { id: before.id, revision: Number(before.revision) + 1 };
    await expectDocument(t, 'the document under its old slug', before.url.replace('/doc/', ''), after);
  }),

  writing('brainfish.documents.children-follow', 'a move, then a soft delete', async (t) => {
    const parent = await newDocument(t);
    const child = await newDocument(t, { parentDocumentId: parent.id });
    const grandchild = await newDocument(t, { parentDocumentId: child.id });
    const collectionId = await secondCollection(t);
    await t.ok('updateDocument', { id: parent.id, collectionId });
    await expectDocument(t, 'the grandchild', grandchild.id, { collectionId, parentDocumentId: child.id });
    await t.ok('deleteDocument', { id: parent.id });
    for (const { id } of [parent, grandchild]) await expectGone(t, id);
  }),

  writing('brainfish.documents.failed-move', 'to an unknown collection', async (t) => {
    await t.refused('not_found', 'updateDocument', { id: (await sharedArticle(t)).id, collectionId: randomUUID() });
  }),
];
