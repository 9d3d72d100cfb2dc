import type { BindableValue, Database, PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { QueryResult } from 'kysely';
import type { SqliteConnection, Statement } from '../core/store/sqlite/driver.ts';
import { textOf } from './bytes.ts';

interface Prepared {
  statement: PreparedStatement;
  columns: string[];
}

const cachedStatements = 500;

function openDatabase({ capi, oo1, wasm }: Sqlite3Static, image: Uint8Array | undefined): Database {
  const database = new oo1.DB(':memory:');
  if (image) {
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
    const copy = wasm.allocFromTypedArray(image);
    database.checkRc(capi.sqlite3_deserialize(database, 'main', copy, image.length, image.length, flags));
  }
  // Without this, SQLite plans a statement again whenever its limit is bound.
  capi.sqlite3_db_config(database, capi.SQLITE_DBCONFIG_ENABLE_QPSG, 1, 0);
  return database.exec('pragma temp_store = memory; pragma foreign_keys = on');
}

/** Reads through SQLite's C API. The JavaScript one drops a text's leading U+FEFF, and costs more for each value. */
function valueAt({ capi, wasm }: Sqlite3Static, statement: PreparedStatement, index: number): unknown {
  const [c, { pointer }] = [wasm.exports, statement];
  const type = c.sqlite3_column_type(pointer, index);
  if (type === capi.SQLITE_NULL) return null;
  if (type === capi.SQLITE_INTEGER || type === capi.SQLITE_FLOAT) return c.sqlite3_column_double(pointer, index);
  const start = c.sqlite3_column_blob(pointer, index);
  const end = start + c.sqlite3_column_bytes(pointer, index);
  return type === capi.SQLITE_TEXT ? textOf(wasm.heap8u().subarray(start, end)) : wasm.heap8u().slice(start, end);
}

/** A database with its prepared statements. None of their memory is JavaScript's, so it must be freed by hand. */
class Handles {
  readonly #prepared = new Map<string, Prepared>();

  constructor(readonly database: Database) {}

  prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      if (this.#prepared.size >= cachedStatements) this.#finalizeStatements();
      const statement = this.database.prepare(sql);
      prepared = { statement, columns: statement.columnCount > 0 ? statement.getColumnNames() : [] };
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }

  free(): void {
    // SQLite keeps a closed database whole for as long as one of its statements lives.
    this.#finalizeStatements();
    this.database.close();
  }

  #finalizeStatements(): void {
    for (const { statement } of this.#prepared.values()) statement.finalize();
    this.#prepared.clear();
  }
}

/** Frees the database of a sandbox that was let go without a `close()`. */
const abandoned = new FinalizationRegistry<Handles>((handles) => handles.free());

/** A database in the memory of SQLite's wasm build. */
export class WasmConnection implements SqliteConnection {
  #handles: Handles;

  /** Empty, or a copy of an `image()`. */
  constructor(
    private readonly sqlite: Sqlite3Static,
    image?: Uint8Array,
  ) {
    this.#handles = this.#open(image);
  }

  get isOpen(): boolean {
    return this.#handles.database.isOpen();
  }

  image(): Uint8Array {
    return this.sqlite.capi.sqlite3_js_db_export(this.#handles.database);
  }

  replaceWith(image: Uint8Array): void {
    if (!this.isOpen) return;
    this.#free();
    this.#handles = this.#open(image);
  }

  async run({ sql, parameters }: Statement): Promise<QueryResult<unknown>> {
    const { statement, columns } = this.#handles.prepare(sql);
    const rows: object[] = [];
    try {
      if (parameters.length > 0) statement.bind(parameters as BindableValue[]);
      while (statement.step()) {
        const row: Record<string, unknown> = {};
        for (const [index, name] of columns.entries()) row[name] = valueAt(this.sqlite, statement, index);
        rows.push(row);
      }
    } finally {
      statement.reset(true);
    }
    return columns.length > 0 ? { rows } : { rows, numAffectedRows: BigInt(this.#handles.database.changes()) };
  }

  async close(): Promise<void> {
    this.#free();
  }

  #open(image: Uint8Array | undefined): Handles {
    const handles = new Handles(openDatabase(this.sqlite, image));
    abandoned.register(this, handles, handles);
    return handles;
  }

  #free(): void {
    abandoned.unregister(this.#handles);
    this.#handles.free();
  }
}
