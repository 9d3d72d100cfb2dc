import type { Db } from '../../../core/store/store.ts';
import { lookUp } from '../names.ts';
import type { TaskRow } from '../tables.ts';

export async function findTask(db: Db, teamId: string, id: string): Promise<TaskRow | undefined> {
  const [column, , key] = lookUp(id);
  if (column !== 'id') return undefined;
  return db.selectFrom('tasks').selectAll().where('id', '=', key).where('team_id', '=', teamId).executeTakeFirst();
}

export async function wasSubmitted(db: Db, task: TaskRow, windowMs: number): Promise<boolean> {
  // Both ways, because a sandbox's clock can go back, and another server's can be ahead.
  const shifted = (ms: number): string => new Date(Date.parse(task.created_at) + ms).toISOString();
  const earlier = await db
    .selectFrom('tasks')
    .select('id')
    .where('team_id', '=', task.team_id)
    .where('content_hash', '=', task.content_hash)
    .where('created_at', '>', shifted(-windowMs))
    .where('created_at', '<', shifted(windowMs))
    .limit(1)
    .execute();
  return earlier.length > 0;
}

export async function teamsWithQueuedTasks(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('tasks').select('team_id').distinct().where('status', '=', 'queued').execute();
  return rows.map(({ team_id }) => team_id);
}

export function queuedTasks(db: Db, teamId: string): Promise<Pick<TaskRow, 'id'>[]> {
  return db
    .selectFrom('tasks')
    .select('id')
    .where('status', '=', 'queued')
    .where('team_id', '=', teamId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

/** Its content is dropped: what mattered in it is now in the drafts or the suggestions. */
export async function finishTask(db: Db, id: string, outcome: Partial<TaskRow>): Promise<void> {
  await db
    .updateTable('tasks')
    .set({ ...outcome, content: '' })
    .where('id', '=', id)
    .execute();
}
