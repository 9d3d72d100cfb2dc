// Values pass through SQLite's C API. The JavaScript one drops a text's leading U+FEFF, and costs more for each value.

import type { PreparedStatement, Sqlite3Static, SqlValue } from '@sqlite.org/sqlite-wasm';
import { textOf } from './bytes.ts';

const utf8 = new TextEncoder();
const mostBytesPerUnit = 3;
// A longer text is measured first, since the wasm's memory never shrinks.
const longestUnmeasured = 10_000;

/** The first parameter is at position 1. */
export function bindValue(
  { capi, wasm }: Sqlite3Static,
  statement: PreparedStatement,
  position: number,
  value: unknown,
): void {
  if (typeof value !== 'string' || value.length > longestUnmeasured) {
    statement.bind(position, value as SqlValue);
    return;
  }
  const room = value.length * mostBytesPerUnit + 1;
  const start = wasm.alloc(room);
  const { written } = utf8.encodeInto(value, wasm.heap8u().subarray(start, start + room));
  const code = wasm.exports.sqlite3_bind_text(statement.pointer, position, start, written, capi.SQLITE_WASM_DEALLOC);
  if (code !== capi.SQLITE_OK) throw new Error(capi.sqlite3_errstr(code));
}

/** The first column is at index 0. */
export function valueAt({ capi, wasm }: Sqlite3Static, statement: PreparedStatement, index: number): unknown {
  const [c, { pointer }] = [wasm.exports, statement];
  const type = c.sqlite3_column_type(pointer, index);
  if (type === capi.SQLITE_NULL) return null;
  if (type === capi.SQLITE_INTEGER || type === capi.SQLITE_FLOAT) return c.sqlite3_column_double(pointer, index);
  const start = c.sqlite3_column_blob(pointer, index);
  const end = start + c.sqlite3_column_bytes(pointer, index);
  return type === capi.SQLITE_TEXT ? textOf(wasm.heap8u().subarray(start, end)) : wasm.heap8u().slice(start, end);
}
