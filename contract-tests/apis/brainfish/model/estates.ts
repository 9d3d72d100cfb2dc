import { listAt, textAt } from '../../../engine/http/json.ts';
import type { Estate } from '../../../engine/model/doors.ts';
import { attempt } from '../../../engine/model/judging.ts';
import type { Context, TokenName } from '../builders.ts';
import { newFile } from '../fixtures/catalogs.ts';
import { draftTask, newSuggestion } from '../fixtures/suggestions.ts';
import { rareWord } from '../fixtures/words.ts';
import { openCatalog, syncCatalog } from './catalogs.ts';
import { createCollection } from './collections.ts';
import { converse, readSession } from './conversations.ts';
import { listDocuments } from './document-lists.ts';
import { createDocument } from './documents.ts';
import { audit } from './reads.ts';
import { search } from './search.ts';
import { World } from './world.ts';

export interface Property extends Estate {
  collectionId: string;
}

const writesRule = 'brainfish.auth.teams.writes';

function spellingsOf(id: string): Record<string, string> {
  return { id, ...(id !== id.toUpperCase() && id.includes('-') && { 'id in capitals': id.toUpperCase() }) };
}

/**
 * One of each kind of thing. Each has a secret that no request of an intruder's holds, and is found by `word`. The other
 * team gets no catalog, which could never be removed.
 */
export async function makeEstate(
  t: Context,
  word: string,
  caller: { as?: TokenName },
  makesSuggestions = true,
): Promise<Property> {
  const world = new World(t, caller);
  const secret = rareWord();
  const collection = await createCollection(world, { name: `${t.name()} ${secret}` });
  const text = `To tune the ${word}, turn the ${secret} dial.`;
  const document = await createDocument(world, collection, { title: `${t.name()} ${secret}`, text, publish: true });
  const ids: Estate['ids'] = {
    collection: spellingsOf(collection.id),
    document: { ...spellingsOf(document.id), urlId: document.urlId, slug: document.slug },
  };
  const marks = [secret, collection.id, document.id];
  if (!caller.as) {
    const template = await createDocument(world, collection, { title: t.name(), text, template: true });
    ids.template = { id: template.id };
    await audit(world);
    await attempt(t, writesRule, 'a catalog', async () => {
      const catalog = await openCatalog(world, 'external');
      await syncCatalog(world, catalog, 'two files', [newFile(`${word} ${secret}`), newFile(secret)]);
      ids.catalog = { id: catalog.id };
      marks.push(catalog.id);
    });
    // A cache that is keyed by the query alone now holds this team's hits.
    await search(world, word, { phrase: `How do I tune the ${word}?` });
  }
  if (!caller.as && t.session.hasKit && makesSuggestions) {
    ids.suggestion = { id: await newSuggestion(t, document.id) };
    ids.task = {
      id: (await t.setUp('generateArticleSuggestion', draftTask((await createCollection(new World(t))).id))).data
        .task_id,
    };
  }

  const route = !caller.as && t.uses('brainfishAgentKey') ? 'generateAnswer' : 'generateUserAnswer';
  const conversation = await converse(world, route, { query: `Is the ${word} a ${secret}?` });
  const session = conversation && (await readSession(world, conversation, 'brainfish.sessions.detail', 'getSession'));
  const queryId = textAt(listAt(session, 'turns'), 0, 'id');
  if (conversation) ids.conversation = { id: conversation.id, ...(queryId && { "question's id": queryId }) };

  world.lossRule = writesRule;
  world.strangerRule = writesRule;
  return {
    ids,
    marks: conversation ? [...marks, conversation.id] : marks,
    collectionId: collection.id,
    async audit(step): Promise<void> {
      world.lastStep = step;
      if (!caller.as) await audit(world);
      if (!caller.as) await listDocuments(world, collection);
      if (conversation && session) await readSession(world, conversation, writesRule, `the session, after ${step}`);
    },
  };
}
