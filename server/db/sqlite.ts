import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

const cachedStatements = 500;
const busyTimeoutMs = 10_000;

function withStatementCache(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql: string): SqliteStatement {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size >= cachedStatements) statements.clear();
        const native = database.prepare(sql) as SqliteStatement;
        // `reader` is a native call on each read, and never changes.
        statement = Object.defineProperty(native, 'reader', { value: native.reader });
        statements.set(sql, statement);
      }
      return statement;
    },
    close(): void {
      statements.clear();
      database.exec('pragma wal_checkpoint(truncate)');
      database.close();
    },
  };
}

class WriteFirstDriver extends SqliteDriver {
  constructor(private readonly database: Libsql.Database) {
    super({ database: withStatementCache(database) });
  }

  // Taking the write lock up front makes another process wait, where a later upgrade would fail.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) return super.rollbackTransaction(connection);
    // It can then keep the write lock, and hand the same error to the next statement. Let that be this one.
    await connection.executeQuery(CompiledQuery.raw('select 1 from meta limit 1')).catch(() => {});
  }
}

/** Opens a database file, or `:memory:`. Its one connection serves one caller at a time, so every lock is the same. */
export function openSqlite(path: string): Store {
  const database = new Libsql(path);
  database.exec(`
    pragma busy_timeout = ${busyTimeoutMs};
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma temp_store = memory;
    pragma foreign_keys = on`);
  const driver = new WriteFirstDriver(database);
  const dialect = Object.assign(new SqliteDialect({ database: database as SqliteDatabase }), {
    createDriver: () => driver,
  });
  const db = new Kysely<Tables>({ dialect });
  return {
    direct: db,
    read: (queries) => db.connection().execute(queries),
    write: (_lock, queries) => db.transaction().execute(queries),
    close: () => db.destroy(),
  };
}
