import { sql } from 'kysely';
import type { Store } from '../store/store.ts';

/** Puts a store's rows back. It runs `alongside` before any other query gets in. */
export type Restore = (alongside: () => void) => Promise<void>;

/** Copies every table aside, inside SQLite. */
export function copyTables(store: Store): Promise<Restore> {
  return store.write<Restore>('setup', async (db) => {
    // Parents come before children here. A search index follows its table through triggers.
    const { rows } = await sql<{ name: string }>`
      select name from sqlite_schema
      where name in (select name from pragma_table_list where schema = 'main' and type = 'table')
      order by rowid`.execute(db);
    const tables = rows.map(({ name }) => ({ live: sql.id(name), copy: sql.id(`snapshot_${name}`) }));
    for (const { live, copy } of tables) await sql`create temp table ${copy} as select * from ${live}`.execute(db);

    return (alongside) =>
      store.write('setup', async (target) => {
        for (const { live } of tables.toReversed()) await sql`delete from ${live}`.execute(target);
        for (const { live, copy } of tables) await sql`insert into ${live} select * from ${copy}`.execute(target);
        alongside();
      });
  });
}
