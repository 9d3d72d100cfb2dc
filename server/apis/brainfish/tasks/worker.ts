import { type Runtime, type Work, workOn } from '../../../core/runtime.ts';
import { chosenOrFirst } from '../collections/store.ts';
import { addDocument } from '../documents/changes.ts';
import { fitsInRequest } from '../documents/rules.ts';
import { findDocument } from '../documents/store.ts';
import { truncate } from '../names.ts';
import { isRelevant } from '../search/rules.ts';
import { search } from '../search/search.ts';
import { proposeChange, proposeDocument } from '../suggestions/changes.ts';
import type { DocumentRow, TaskRow } from '../tables.ts';
import { type Topic, topicsOf, withTopic } from './rules.ts';
import { findTask, finishTask, queuedTasks } from './store.ts';

const source = 'knowledge_discovery';

async function documentAbout(work: Work, teamId: string, topic: Topic): Promise<DocumentRow | undefined> {
  const query = truncate(`${topic.title}\n${topic.text}`, 2000);
  const [best] = (await search(work, { teamId, documentsOnly: true }, { text: query }, 1)).hits;
  return best && isRelevant(query, best) ? findDocument(work.db, teamId, best.id) : undefined;
}

async function suggest(work: Work, task: TaskRow, collection_id: string): Promise<string[]> {
  const { id: sourceId, team_id } = task;
  const ids: string[] = [];
  // One suggestion a document, so that it is reviewed once.
  const changes = new Map<string, { document: DocumentRow; text: string }>();
  for (const topic of topicsOf(task.content)) {
    const document = await documentAbout(work, team_id, topic);
    const text = document && withTopic(changes.get(document.id)?.text ?? document.text, topic);
    if (document && text !== undefined && (text === document.text || fitsInRequest({ ...document, text }))) {
      changes.set(document.id, { document, text });
    } else {
      const home = { team_id, base_document_id: null, collection_id, source_id: sourceId };
      const reason = document ? 'The document on this topic has no room for it' : 'No document covers this topic';
      ids.push((await proposeDocument(work, home, { ...topic, source, reason })).id);
    }
  }
  for (const { document, text } of changes.values()) {
    const reason = 'The submitted content adds to this document';
    if (text !== document.text) ids.push((await proposeChange(work, document, { text, reason, source, sourceId })).id);
  }
  return ids;
}

async function run(work: Work, task: TaskRow): Promise<Partial<TaskRow>> {
  const home = await chosenOrFirst(work.db, task.team_id, task.collection_id);
  if (!home) return { status: 'failed', error: 'There is no collection for the articles to go in' };
  if (!task.new_article)
    return { status: 'completed', suggestion_ids: JSON.stringify(await suggest(work, task, home.id)) };
  const ids: string[] = [];
  for (const topic of topicsOf(task.content)) {
    ids.push((await addDocument(work, task.team_id, { ...topic, collectionId: home.id })).id);
  }
  return { status: 'completed', document_ids: JSON.stringify(ids) };
}

/** Each task is one transaction, so it happens once, whichever server takes it and whenever one stops. */
export async function runQueuedTasks(runtime: Runtime, teamId: string, stopping: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of await runtime.store.read((db) => queuedTasks(db, teamId), teamId)) {
    if (stopping.aborted) return;
    const attempt = runtime.store.write(teamId, async (db) => {
      const task = await findTask(db, teamId, id);
      if (task?.status === 'queued') await finishTask(db, id, await run(workOn(db, runtime), task));
    });
    // One that fails stays queued for the next sweep, and must not hold up those behind it.
    await attempt.catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}
