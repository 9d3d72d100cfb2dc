import { sql } from 'kysely';
import { singleFlight } from '../../../core/basics/queues.ts';
import { longReadsInAll, withFairShares } from '../../../core/store/fair-shares.ts';
import { type SqliteConnection, sqlitePool } from '../../../core/store/sqlite/driver.ts';
import { memoryStore } from '../../../core/store/sqlite/memory.ts';
import type { Db, Store } from '../../../core/store/store.ts';
import { LocalConnection, ThreadConnection, WriterConnection } from './connections.ts';
import { type DatabaseOptions, keptLogBytes } from './database.ts';
import { WriteAheadLog } from './write-ahead-log.ts';

const shortReadsInAll = 4;
// No query of a database this small takes long, and the trips to a thread would cost more than the query.
const smallDatabasePages = 1024; // Of 4 kB each.

export function openSqliteInMemory(): Store {
  return withFairShares(memoryStore(() => new LocalConnection({ path: ':memory:', access: 'write' })));
}

async function isSmall(db: Db): Promise<boolean> {
  const { rows } = await sql<{ page_count: number }>`pragma page_count`.execute(db);
  return rows.every(({ page_count }) => page_count <= smallDatabasePages);
}

/** SQLite may have followed a symbolic link, and keeps its log beside the file that it reached. */
async function logPathOf(db: Db): Promise<string> {
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list where name = 'main'`.execute(db);
  return `${rows[0]?.file}-wal`;
}

/** A file has one writer, so every lock is the same. Readers see the last commit, and never wait for it. */
export function openSqliteFile(path: string): Store {
  const readers = (size: number, connect: (options: DatabaseOptions) => SqliteConnection): Db =>
    sqlitePool({ size, begin: 'begin', connect: () => connect({ path, access: 'read' }) });
  const alone = (connect: () => SqliteConnection): Db => sqlitePool({ size: 1, begin: 'begin immediate', connect });
  // A single quick read, such as a token's or a ping, never yields, so it does not queue behind long steps.
  const direct = readers(1, (options) => new LocalConnection(options, Number.POSITIVE_INFINITY));
  const shortReads = readers(shortReadsInAll, (options) => new LocalConnection(options));
  const longReads = readers(longReadsInAll, (options) => new ThreadConnection(options));
  const writer = alone(() => new WriterConnection({ path, access: 'write' }));
  const upkeep = alone(() => new ThreadConnection({ path, access: 'upkeep' }));
  const log = new WriteAheadLog(() => logPathOf(direct));

  /** The writer pauses meanwhile, because the log starts over only if a checkpoint has reached its end. */
  const keepUp = (...steps: string[]): Promise<void> =>
    writer.connection().execute(async () => {
      for (const step of steps) await sql.raw(step).execute(upkeep);
    });
  const checkpoint = singleFlight(async () => {
    if (log.bytes > keptLogBytes) await keepUp('pragma wal_checkpoint(passive)');
  });

  const store = withFairShares({
    dialect: 'sqlite',
    direct,
    read: (queries) => shortReads.transaction().execute(queries),
    longRead: async (queries) => ((await isSmall(direct)) ? shortReads : longReads).transaction().execute(queries),
    write: (_lock, queries) =>
      writer.transaction().execute(async (db) => {
        const result = await queries(db);
        // A sync may have failed while this write waited or ran.
        log.requireIntact();
        return result;
      }),
    // The copy that it makes is as large as the store, so it goes to disk.
    vacuum: () => keepUp('pragma temp_store = file', 'vacuum', 'pragma wal_checkpoint(truncate)'),
    async ping(): Promise<void> {
      log.requireIntact();
      await sql`select 1 from meta limit 1`.execute(direct);
    },
    async close(): Promise<void> {
      // The writer goes last, because it can empty the log only when nobody reads it.
      await Promise.all([direct, shortReads, longReads, upkeep].map((pool) => pool.destroy()));
      await log.close().finally(() => writer.destroy());
    },
  });
  return {
    ...store,
    // The wait for the disk is outside the owner's queue, so that one owner's writes share a sync too.
    write: async (lock, queries, signal) => {
      const result = await store.write(lock, queries, signal);
      await log.sync();
      // A checkpoint that fails loses nothing, and the next write starts another.
      checkpoint(path).catch(() => {});
      return result;
    },
  };
}
