import { settle } from '../../../engine/context/polling.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { sandboxed, writing } from '../builders.ts';
import { newCollection, secondCollection, sharedCollection } from '../fixtures/collections.ts';
import { listedIds, newDocument, readDocument } from '../fixtures/documents.ts';
import { draftTask, newSuggestion } from '../fixtures/suggestions.ts';

export const suggestionCases: Case[] = [
  writing(
    'brainfish.suggestions.change',
    'with the defaults, and with every field',
    async (t) => {
      const { id: documentId, urlId, title, text } = await newDocument(t);
      const plain = await t.ok('suggestDocumentChanges', { documentId: urlId, text: 'Better.' });
      t.has('the suggestion', plain.data, { documentId, text: 'Better.', reason: '', source: 'mcp_client' });
      const fields = {
        documentId,
        text: 'Best.',
        title: 'Renamed',
        reason: 'Asked for.',
        source: 'tickets',
        sourceId: '42',
      };
      t.has('the suggestion', (await t.ok('suggestDocumentChanges', fields)).data, fields);
      await settle(t);
      t.has('the document', await readDocument(t, documentId), { title, text });
    },
    ['kit'],
  ),

  writing(
    'brainfish.suggestions.new-document',
    'with no reason given',
    async (t) => {
      const { id, collectionId } = await newDocument(t, { collectionId: await newCollection(t) });
      const fields = { title: t.name(), text: 'New words.' };
      const { data } = await t.ok('suggestNewDocument', { baseDocumentId: id, ...fields });
      t.has('the suggestion', data, { ...fields, source: 'mcp_client' });
      t.that('its reason', data.reason !== '', 'a generated one', data.reason);
      await settle(t);
      t.equal('the documents of the collection', await listedIds(t, { collectionId }), [id]);
    },
    ['kit'],
  ),

  writing(
    'brainfish.suggestions.update',
    'the text, then the title and the reason',
    async (t) => {
      const suggestionId = await newSuggestion(t);
      await t.ok('updateSuggestion', { suggestionId, text: 'Edited.' });
      const { data } = await t.ok('updateSuggestion', { suggestionId, title: 'Renamed', reason: 'Clearer.' });
      t.has('the suggestion', data, { id: suggestionId, text: 'Edited.', title: 'Renamed', reason: 'Clearer.' });
    },
    ['kit'],
  ),

  writing('brainfish.suggestions.task', 'two different contents', async (t) => {
    const collectionId = await sharedCollection(t);
    const task = draftTask(collectionId);
    // They differ only at the end of a long text.
    const send = async (end: string): Promise<string> =>
      (
        await t.ok('generateArticleSuggestion', {
          ...task,
          content: `${task.content}${' More words.'.repeat(200)} ${end}`,
        })
      ).data.task_id;
    const [first, second] = [await send('One.'), await send('Two.')];
    t.that('the task ids', Boolean(first && second) && first !== second, 'two different ids', [first, second]);
  }),

  writing('brainfish.suggestions.duplicate', 'the same content for another collection', async (t) => {
    const task = draftTask(await sharedCollection(t));
    await t.setUp('generateArticleSuggestion', task);
    await t.refused('conflict', 'generateArticleSuggestion', { ...task, collection_id: await secondCollection(t) });
  }),

  sandboxed('brainfish.suggestions.window-ends', 'just before five minutes, and just after', async (t) => {
    const task = draftTask(await sharedCollection(t));
    // A wait for the rate limit would add to the five minutes.
    await t.sandbox.set({ rateLimit: null });
    await t.ok('generateArticleSuggestion', task, { unpaced: true });
    await t.sandbox.advance(285);
    await t.refused('conflict', 'generateArticleSuggestion', task, { unpaced: true });
    await t.sandbox.advance(16);
    await t.ok('generateArticleSuggestion', task, { unpaced: true });
  }),
];
