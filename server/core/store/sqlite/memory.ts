import type { Store } from '../store.ts';
import { type SqliteConnection, sqlitePool } from './driver.ts';

/** A database in memory has one connection, so a read waits for the write that is under way. */
export function memoryStore(connect: () => SqliteConnection): Store {
  // A sandbox keeps a transaction open from one reset to the next, and the writes nest inside it.
  const db = sqlitePool({ size: 1, begin: 'savepoint write', connect });
  const read: Store['read'] = (queries) => db.connection().execute(queries);
  return {
    dialect: 'sqlite',
    direct: db,
    read,
    longRead: read,
    write: (_lock, queries) => db.transaction().execute(queries),
    vacuum: async () => {},
    // Memory cannot go away, and a query would wait behind a long write.
    ping: async () => {},
    close: () => db.destroy(),
  };
}
