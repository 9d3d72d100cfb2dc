import type { Db } from '../../core/store/store.ts';
import type { Tables } from '../../core/store/tables.ts';

export type GroupTable = 'agents' | 'orchestrations';

// Kysely cannot type a query of a table that is only known as a type parameter.

export function findRow<Name extends GroupTable>(db: Db, table: Name, id: string): Promise<Tables[Name] | undefined> {
  return db.selectFrom<GroupTable>(table).selectAll().where('id', '=', id.toLowerCase()).executeTakeFirst() as never;
}

/** Oldest first. */
export function listRows<Name extends GroupTable>(db: Db, table: Name, groupId: string): Promise<Tables[Name][]> {
  const rows = db.selectFrom<GroupTable>(table).selectAll().where('group_id', '=', groupId);
  return rows.orderBy('created_at').orderBy('id').execute() as never;
}
