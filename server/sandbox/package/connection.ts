import type { BindableValue, Database, PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { QueryResult } from 'kysely';
import type { SqliteConnection, Statement } from '../../store/sqlite/driver.ts';
import { textOf } from './bytes.ts';

interface Prepared {
  statement: PreparedStatement;
  columns: string[];
}

const cachedStatements = 500;

/** A database in the memory of SQLite's wasm build. */
export class WasmConnection implements SqliteConnection {
  readonly #database: Database;
  readonly #prepared = new Map<string, Prepared>();

  /** Empty, or a copy of another's `image()`. */
  constructor(
    private readonly sqlite: Sqlite3Static,
    image?: Uint8Array,
  ) {
    const { capi, oo1, wasm } = sqlite;
    this.#database = new oo1.DB(':memory:');
    if (image) {
      const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
      const copy = wasm.allocFromTypedArray(image);
      this.#database.checkRc(capi.sqlite3_deserialize(this.#database, 'main', copy, image.length, image.length, flags));
    }
    this.#database.exec('pragma temp_store = memory; pragma foreign_keys = on');
  }

  get isOpen(): boolean {
    return this.#database.isOpen();
  }

  image(): Uint8Array {
    return this.sqlite.capi.sqlite3_js_db_export(this.#database);
  }

  async run({ sql, parameters }: Statement): Promise<QueryResult<unknown>> {
    const { statement, columns } = this.#prepare(sql);
    const rows: object[] = [];
    try {
      if (parameters.length > 0) statement.bind(parameters as BindableValue[]);
      while (statement.step()) {
        rows.push(Object.fromEntries(columns.map((name, index) => [name, this.#valueAt(statement, index)])));
      }
    } finally {
      statement.reset(true);
    }
    return columns.length > 0 ? { rows } : { rows, numAffectedRows: BigInt(this.#database.changes()) };
  }

  async close(): Promise<void> {
    this.#database.close();
  }

  /** Text is read as bytes, because SQLite's own decoder drops a leading U+FEFF. */
  #valueAt(statement: PreparedStatement, index: number): unknown {
    const { capi } = this.sqlite;
    if (capi.sqlite3_column_type(statement, index) !== capi.SQLITE_TEXT) return statement.get(index);
    return textOf(statement.getBlob(index) ?? new Uint8Array());
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      if (this.#prepared.size >= cachedStatements) {
        for (const { statement } of this.#prepared.values()) statement.finalize();
        this.#prepared.clear();
      }
      const statement = this.#database.prepare(sql);
      prepared = { statement, columns: statement.columnCount > 0 ? statement.getColumnNames() : [] };
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }
}
