import { sql } from 'kysely';
import { longReadsInAll } from '../../../core/store/fair-shares.ts';
import { type SqliteConnection, sqlitePool } from '../../../core/store/sqlite/driver.ts';
import { memoryStore } from '../../../core/store/sqlite/memory.ts';
import type { Db, Store } from '../../../core/store/store.ts';
import { LocalConnection, ThreadConnection } from './connections.ts';
import type { DatabaseOptions } from './database.ts';

const shortReadsInAll = 4;

export function openSqliteInMemory(): Store {
  return memoryStore(() => new LocalConnection({ path: ':memory:', access: 'write' }));
}

/** A file has one writer, so every lock is the same. Readers see the last commit, and never wait for it. */
export function openSqliteFile(path: string): Store {
  const readers = (size: number, connect: (options: DatabaseOptions) => SqliteConnection): Db =>
    sqlitePool({ size, begin: 'begin', connect: () => connect({ path, access: 'read' }) });
  // A single quick read, such as a token's or a ping, never yields, so it does not queue behind long steps.
  const direct = readers(1, (options) => new LocalConnection(options, Number.POSITIVE_INFINITY));
  const shortReads = readers(shortReadsInAll, (options) => new LocalConnection(options));
  const longReads = readers(longReadsInAll, (options) => new ThreadConnection(options));
  const writer = sqlitePool({
    size: 1,
    begin: 'begin immediate',
    connect: () => new ThreadConnection({ path, access: 'write' }),
  });
  return {
    dialect: 'sqlite',
    direct,
    read: (queries) => shortReads.transaction().execute(queries),
    longRead: (queries) => longReads.transaction().execute(queries),
    write: (_lock, queries) => writer.transaction().execute(queries),
    async vacuum(): Promise<void> {
      // The copy that it makes is as large as the store, so it goes to disk.
      const steps = [
        'pragma temp_store = file',
        'vacuum',
        'pragma temp_store = memory',
        'pragma wal_checkpoint(truncate)',
      ];
      for (const step of steps) await sql.raw(step).execute(writer);
    },
    ping: async () => void (await sql`select 1 from meta limit 1`.execute(direct)),
    async close(): Promise<void> {
      // The writer goes last, because it can empty the log only when nobody reads it.
      await Promise.all([direct, shortReads, longReads].map((pool) => pool.destroy()));
      await writer.destroy();
    },
  };
}
