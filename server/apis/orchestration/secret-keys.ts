import type { Db } from '../../core/store/store.ts';

/** The names of an orchestration's secrets, which its servers may refer to. */
export async function listSecretKeys(db: Db, orchestrationId: string): Promise<string[]> {
  const rows = await db.selectFrom('secrets').select('key').where('orchestration_id', '=', orchestrationId).execute();
  return rows.map(({ key }) => key).sort();
}
