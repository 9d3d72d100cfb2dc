import type { Database, PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { QueryResult } from 'kysely';
import type { SqliteConnection, Statement } from '../core/store/sqlite/driver.ts';
import { bindValue, valueAt } from './values.ts';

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
  // Small pages make an image smaller, and a write cheaper. With any smaller, a large seed is slow to read.
  return database.exec(
    'pragma page_size = 2048; pragma temp_store = memory; pragma foreign_keys = on; savepoint opened',
  );
}

/** A database with its prepared statements. None of their memory is JavaScript's, so it must be freed by hand. */
class Handles {
  readonly #prepared = new Map<string, Prepared>();

  constructor(
    readonly database: Database,
    readonly image: Uint8Array | undefined,
  ) {}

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

  /** Goes back to the image. False if SQLite has lost the way back, as it does when it runs out of memory. */
  rewind(): boolean {
    try {
      this.database.exec('rollback to opened; release opened; savepoint opened');
      return true;
    } catch {
      return false;
    }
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

/** The database that was closed last. It has read its schema and prepared its statements, which a new copy has not. */
let spare: Handles | undefined;

function takeSpare(image: Uint8Array | undefined): Handles | undefined {
  if (spare?.image !== image) return undefined;
  const taken = spare;
  spare = undefined;
  return taken;
}

/** A database in the memory of SQLite's wasm build. */
export class WasmConnection implements SqliteConnection {
  #handles: Handles | undefined;

  /** Empty, or a copy of what `closeAsImage` gave. */
  constructor(
    private readonly sqlite: Sqlite3Static,
    image?: Uint8Array,
  ) {
    this.#handles = takeSpare(image) ?? new Handles(openDatabase(sqlite, image), image);
    abandoned.register(this, this.#handles, this);
  }

  get isOpen(): boolean {
    return this.#handles !== undefined;
  }

  async run({ sql, parameters }: Statement): Promise<QueryResult<unknown>> {
    const handles = this.#openHandles();
    const { statement, columns } = handles.prepare(sql);
    const rows: object[] = [];
    try {
      for (const [index, value] of parameters.entries()) bindValue(this.sqlite, statement, index + 1, value);
      while (statement.step()) {
        const row: Record<string, unknown> = {};
        for (const [index, name] of columns.entries()) row[name] = valueAt(this.sqlite, statement, index);
        rows.push(row);
      }
    } finally {
      statement.reset(true);
    }
    return columns.length > 0 ? { rows } : { rows, numAffectedRows: BigInt(handles.database.changes()) };
  }

  /** Closes the database, and gives its bytes with all that was written. */
  closeAsImage(): Uint8Array {
    const handles = this.#detach();
    try {
      return this.sqlite.capi.sqlite3_js_db_export(handles.database.exec('release opened'));
    } finally {
      handles.free();
    }
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    const handles = this.#detach();
    if (!handles.rewind()) return handles.free();
    spare?.free();
    spare = handles;
  }

  #openHandles(): Handles {
    if (!this.#handles) throw new Error('The store is closed');
    return this.#handles;
  }

  /** From here on, nothing that still holds this connection can reach the database. */
  #detach(): Handles {
    const handles = this.#openHandles();
    this.#handles = undefined;
    abandoned.unregister(this);
    return handles;
  }
}
