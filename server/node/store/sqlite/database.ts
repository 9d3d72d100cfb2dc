import type { QueryResult } from 'kysely';
import Libsql from 'libsql';
import type { Statement } from '../../../core/store/sqlite/driver.ts';

export interface DatabaseOptions {
  /** A file, or `:memory:`. */
  path: string;
  /** `upkeep` is for checkpoints and vacuums, which wait for locks and for the disk. */
  access: 'read' | 'write' | 'upkeep';
}

interface Prepared {
  native: Libsql.Statement;
  /** Undefined for a statement that gives no rows. After a table is altered, those of a `select *` are out of date. */
  columns: string[] | undefined;
}

const cachedStatements = 500;
// A write may have to wait out another process's largest sync.
export const longestLockWaitMs = 300_000;
// A reader waits only while the log is recovered. The writer waits between its tries, where it blocks no thread.
const busyTimeoutsMs = { read: 10_000, write: 0, upkeep: longestLockWaitMs };
/** A log that has grown past this size is checkpointed, and then cut back to it. */
export const keptLogBytes = 4 * 2 ** 20;

// libsql frees a closed database only in a full garbage collection, and V8 cannot see that memory to know that one is due.
// So an untouched buffer of about a sandbox's size is held until then, which V8 does count.
const ballast = new FinalizationRegistry<ArrayBuffer>(() => {});
const ballastBytes = 4 * 2 ** 20;

// libsql takes bytes only as a Buffer.
const bindable = (value: unknown): unknown => (value instanceof Uint8Array ? Buffer.from(value) : value);

/** libsql makes a list much more quickly than an object, for which it converts each column's name again. */
function rowOf(columns: string[], values: unknown): object {
  const row: Record<string, unknown> = {};
  for (const [index, name] of columns.entries()) row[name] = (values as unknown[])[index];
  return row;
}

/** A libsql connection. Each statement blocks the thread that runs it. */
export class Database {
  readonly #native: Libsql.Database;
  readonly #statements = new Map<string, Prepared>();

  constructor(private readonly options: DatabaseOptions) {
    this.#native = new Libsql(options.path);
    // The writer neither syncs its commits nor checkpoints them. The store does both, on other threads.
    this.#native.exec(`
      pragma busy_timeout = ${busyTimeoutsMs.read};
      pragma journal_mode = wal;
      pragma busy_timeout = ${busyTimeoutsMs[options.access]};
      pragma journal_size_limit = ${keptLogBytes};
      pragma synchronous = ${options.access === 'write' ? 'normal' : 'full'};
      pragma wal_autocheckpoint = 0;
      pragma temp_store = memory;
      pragma foreign_keys = on;
      pragma query_only = ${options.access === 'read'}`);
  }

  run({ sql, parameters }: Statement): QueryResult<unknown> {
    // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
    if (sql === 'rollback' && !this.#native.inTransaction) return this.#clearFailure();
    const { native, columns } = this.#prepare(sql);
    const values = parameters.map(bindable);
    if (columns) return { rows: native.all(values).map((row) => rowOf(columns, row)) };
    return { rows: [], numAffectedRows: BigInt(native.run(values).changes) };
  }

  close(): void {
    if (this.#native.inTransaction) this.#native.exec('rollback');
    this.#statements.clear();
    // Leaves the whole store in one file, unless another process is using it.
    if (this.options.access === 'write') this.#native.exec('pragma wal_checkpoint(truncate)');
    this.#native.close();
    if (this.options.path === ':memory:') ballast.register(this.#native, new ArrayBuffer(ballastBytes));
  }

  #prepare(sql: string): Prepared {
    let statement = this.#statements.get(sql);
    if (!statement) {
      if (this.#statements.size >= cachedStatements) this.#statements.clear();
      const native = this.#native.prepare(sql);
      statement = {
        native,
        columns: native.reader
          ? native
              .raw()
              .columns()
              .map(({ name }) => name)
          : undefined,
      };
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  // After its own rollback SQLite can keep the write lock, and hand the same error to the next statement.
  #clearFailure(): QueryResult<unknown> {
    try {
      this.run({ sql: 'select 1 from meta limit 1', parameters: [] });
    } catch {
      // The caller already has that error.
    }
    return { rows: [] };
  }
}
