import type { BrainfishSchemas } from '../../../../sdk/index.ts';
import { poll } from '../../../engine/context/polling.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type ArgumentsOf, type Context, sandboxed, writing } from '../builders.ts';
import { newCollection } from '../fixtures/collections.ts';
import { idsOf, listedIds, newArticle, newDocument, readDocument } from '../fixtures/documents.ts';
import { draftTask, newSuggestion } from '../fixtures/suggestions.ts';

const taskSeconds = 8;

async function queued(t: Context, query: ArgumentsOf<'listSuggestions'>): Promise<string[]> {
  return idsOf((await t.ok('listSuggestions', query)).data);
}

async function completed(
  t: Context,
  request: ArgumentsOf<'generateArticleSuggestion'>,
): Promise<BrainfishSchemas['Task']> {
  const { task_id } = (await t.ok('generateArticleSuggestion', request)).data;
  const { data } = await poll(
    t,
    () => t.ok('getTask', { task_id }),
    (task) => task.data.status !== 'queued',
    taskSeconds,
  );
  t.has('the task', data, { status: 'completed' });
  return data;
}

export const kitCases: Case[] = [
  writing(
    'brainfish.kit.accept',
    'a change',
    async (t) => {
      const { id: documentId } = await newDocument(t);
      const suggestionId = await newSuggestion(t, documentId);
      t.equal('the queue', await queued(t, { documentId }), [suggestionId]);
      const { data } = await t.ok('acceptSuggestion', { suggestionId });
      t.has('the suggestion', data, { status: 'accepted', resultDocumentId: documentId });
      t.has('the document', await readDocument(t, documentId), { text: data.text, hasPendingSuggestion: false });
      await t.refused('conflict', 'acceptSuggestion', { suggestionId });
    },
    ['kit'],
  ),
  writing(
    'brainfish.kit.accept',
    'a change to a document that was edited since',
    async (t) => {
      const { id } = await newDocument(t);
      const suggestionId = await newSuggestion(t, id);
      await t.setUp('updateDocument', { id, text: 'A newer edit.' });
      await t.refused('conflict', 'acceptSuggestion', { suggestionId });
      const { data } = await t.ok('acceptSuggestion', { suggestionId, force: true });
      t.has('the document', await readDocument(t, id), { text: data.text });
    },
    ['kit'],
  ),
  writing(
    'brainfish.kit.accept',
    'a new document',
    async (t) => {
      const { id: baseDocumentId, collectionId } = await newDocument(t);
      const fields = { title: t.name(), text: 'New words.' };
      const { id: suggestionId, title } = (await t.setUp('suggestNewDocument', { baseDocumentId, ...fields })).data;
      t.requireOwn('suggestNewDocument', title, fields.title);
      const { resultDocumentId = 'none' } = (await t.ok('acceptSuggestion', { suggestionId })).data;
      t.has('the new document', await readDocument(t, resultDocumentId), {
        ...fields,
        collectionId,
        publishedAt: null,
      });
    },
    ['kit'],
  ),

  writing(
    'brainfish.kit.undo',
    'a change',
    async (t) => {
      const { id, text } = await newDocument(t);
      const suggestionId = await newSuggestion(t, id);
      const { after, fingerprint } = (await t.ok('getSuggestionReview', { suggestionId })).data;
      await t.ok('acceptSuggestion', { suggestionId, fingerprint });
      t.has('the document', await readDocument(t, id), after);
      await t.ok('undoSuggestion', { suggestionId });
      t.has('the document after the undo', await readDocument(t, id), { text, hasPendingSuggestion: true });
    },
    ['kit'],
  ),

  writing(
    'brainfish.kit.reject',
    'a change',
    async (t) => {
      const { id: documentId, text } = await newDocument(t);
      const suggestionId = await newSuggestion(t, documentId);
      await t.ok('rejectSuggestion', { suggestionId });
      t.equal('the queue', await queued(t, { documentId }), []);
      t.equal('the rejected ones', await queued(t, { documentId, status: 'rejected' }), [suggestionId]);
      await t.ok('undoSuggestion', { suggestionId });
      t.equal('the queue after the undo', await queued(t, { documentId }), [suggestionId]);
      t.has('the document', await readDocument(t, documentId), { text });
    },
    ['kit'],
  ),

  writing(
    'brainfish.kit.restore',
    'after a soft delete, and after a permanent one',
    async (t) => {
      const { id, text } = await newDocument(t);
      const child = await newDocument(t, { parentDocumentId: id });
      await t.setUp('deleteDocument', { id });
      t.has('the restored document', (await t.ok('restoreDocument', { id })).data, { id, text });
      await t.ok('getDocument', { id: child.id });
      await t.setUp('deleteDocument', { id });
      await t.ok('deleteDocument', { id, permanent: true });
      await t.refused('not_found', 'restoreDocument', { id });
    },
    ['kit'],
  ),

  writing(
    'brainfish.kit.tasks',
    'drafts',
    async (t) => {
      const collectionId = await newCollection(t);
      const { documentIds } = await completed(t, draftTask(collectionId));
      t.same('the documents of the collection', await listedIds(t, { collectionId }), documentIds);
      const draft = await readDocument(t, documentIds[0] ?? 'none');
      t.has('the draft', draft, { publishedAt: null });
      t.contains('its text', draft.text, 'amber dial');
    },
    ['kit'],
  ),
  sandboxed(
    'brainfish.kit.tasks',
    'a suggestion for the article that the content is about',
    async (t) => {
      const { id: documentId, word, text, collectionId } = await newArticle(t);
      const content = `To tune the ${word} at night, turn the amber dial three times.`;
      const { suggestionIds } = await completed(t, { content, collection_id: collectionId });
      t.that('the suggestions', suggestionIds.length > 0, 'at least one', suggestionIds);
      t.same("the article's queue", await queued(t, { documentId }), suggestionIds);
      t.has('the article', await readDocument(t, documentId), { text });
    },
    ['kit'],
  ),
];
