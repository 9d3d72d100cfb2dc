import type { Db } from '../store/store.ts';
import type { OwnerRow } from '../store/tables.ts';

/** Finds an owner by its id or its name. */
export function findOwner(db: Db, kind: string, idOrName: string): Promise<OwnerRow | undefined> {
  return db
    .selectFrom('owners')
    .selectAll()
    .where('kind', '=', kind)
    .where((where) => where.or([where('id', '=', idOrName.toLowerCase()), where('name', '=', idOrName)]))
    .executeTakeFirst();
}

export async function addOwner(db: Db, owner: OwnerRow): Promise<OwnerRow> {
  await db.insertInto('owners').values(owner).execute();
  return owner;
}
