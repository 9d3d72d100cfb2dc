import { reading, writing } from '../../../core/caller.ts';
import { insertAll } from '../../../core/store/store.ts';
import { flag } from '../../../core/store/tables.ts';
import { findCollection } from '../collections/store.ts';
import { conflict, found } from '../errors.ts';
import { ok } from '../replies.ts';
import type { TaskRow } from '../tables.ts';
import type { Handler } from '../types.ts';
import { findTask, wasSubmitted } from './store.ts';

const duplicateWindowMs = 5 * 60_000;

export const generateArticleSuggestion: Handler<'generateArticleSuggestion'> = async ({ body }, caller) => {
  const reply = await writing(caller, async (work) => {
    const { db, now } = work;
    const team_id = work.principal.ownerId;
    const collection = body.collection_id
      ? found('Collection', await findCollection(db, team_id, body.collection_id))
      : undefined;
    const task: TaskRow = {
      id: work.ids.uuid(),
      team_id,
      status: 'queued',
      content: body.content,
      content_hash: work.sha256(body.content),
      collection_id: collection?.id ?? null,
      new_article: flag(body.new_article === true),
      document_ids: '[]',
      suggestion_ids: '[]',
      error: null,
      created_at: now,
    };
    if (await wasSubmitted(db, task, duplicateWindowMs)) {
      throw conflict('The same content was submitted less than five minutes ago');
    }
    await insertAll(db, 'tasks', [task]);
    return ok(work, {
      data: { task_id: task.id, status: task.status },
      message: 'The content is queued for analysis.',
    });
  });
  void caller.background.runTasks(caller.principal.ownerId);
  return reply;
};

export const getTask: Handler<'getTask'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const task = found('Task', await findTask(work.db, work.principal.ownerId, path.task_id));
    const documentIds: string[] = JSON.parse(task.document_ids);
    const suggestionIds: string[] = JSON.parse(task.suggestion_ids);
    const { id: task_id, status, error, created_at: createdAt } = task;
    return ok(work, { data: { task_id, status, documentIds, suggestionIds, error: error ?? undefined, createdAt } });
  });
