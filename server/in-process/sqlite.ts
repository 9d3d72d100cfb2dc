import initSqlite, { type Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { unpack } from './bytes.ts';
import { sqliteWasm } from './embedded.js';

/** Its types leave out Emscripten's options. */
type Init = (options: { wasmBinary: Uint8Array; locateFile(name: string): string }) => Promise<Sqlite3Static>;

// These would touch the page's storage, start a worker, or warn that they cannot.
const fileSystems = { kvvfs: true, opfs: true, 'opfs-sahpool': true, 'opfs-wl': true };

let loading: Promise<Sqlite3Static> | undefined;

function load(): Promise<Sqlite3Static> {
  // SQLite takes its configuration from this global, and then deletes it.
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: fileSystems } } });
  return (initSqlite as Init)({ wasmBinary: unpack(sqliteWasm), locateFile: (name) => name });
}

/** One instance holds the databases of every sandbox. */
export function loadSqlite(): Promise<Sqlite3Static> {
  loading ??= load();
  return loading;
}
