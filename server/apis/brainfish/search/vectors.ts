import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../core/store/store.ts';

interface WaitingPassage {
  id: number;
  team_id: string;
  title: string;
  text: string;
}

// Two ranges, because an index cannot serve "not equal".
function waiting(team: RawBuilder<unknown>, model: string): RawBuilder<WaitingPassage> {
  const range = (side: '<' | '>'): RawBuilder<WaitingPassage> =>
    sql`select id, team_id, title, text from passages
      where team_id = ${team} and embedding_model ${sql.raw(side)} ${model}`;
  return sql`${range('<')} union all ${range('>')}`;
}

/** The teams that have a passage with no vector from this model. */
export async function teamsWaiting(db: Db, model: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from owners where kind = 'team' and exists (${waiting(sql`owners.id`, model)})`.execute(db);
  return rows.map(({ id }) => id);
}

export async function passagesWaiting(db: Db, teamId: string, model: string, limit: number): Promise<WaitingPassage[]> {
  return (await sql<WaitingPassage>`${waiting(sql`${teamId}`, model)} limit ${limit}`.execute(db)).rows;
}

/** It matches the whole passage, because the id may have passed to another in the meantime. */
export async function saveVector(
  db: Db,
  passage: WaitingPassage,
  model: string,
  vector: Float32Array | undefined,
): Promise<void> {
  await db
    .updateTable('passages')
    .set({ embedding: vector ? new Uint8Array(vector.buffer) : null, embedding_model: model })
    .where((where) => where.and(passage))
    .execute();
}
