import type { Db } from './store.ts';
import type { Tables } from './tables.ts';

type MetaName = Tables['meta']['name'];

export async function readMeta(db: Db, name: MetaName): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function writeMeta(db: Db, name: MetaName, value: string): Promise<void> {
  await db
    .insertInto('meta')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
