import type { Db } from '../../../core/store/store.ts';

export async function removeSecrets(db: Db, orchestrationId: string, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await db.deleteFrom('secrets').where('orchestration_id', '=', orchestrationId).where('key', 'in', keys).execute();
}

/** The sealed values of some keys. */
export async function sealedSecrets(db: Db, orchestrationId: string, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .selectFrom('secrets')
    .selectAll()
    .where('orchestration_id', '=', orchestrationId)
    .where('key', 'in', keys)
    .execute();
  return new Map(rows.map(({ key, sealed_value }) => [key, sealed_value]));
}
