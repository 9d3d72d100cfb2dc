import type { Insertable, Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';

/** Work that is given a signal may leave its queue, and reject, when the signal aborts. */
export interface Store {
  dialect: Dialect;
  /** For a single quick read, which needs no transaction. */
  direct: Db;
  /** Runs quick queries that see one consistent state. The reads of one group or team share a few connections. */
  read<Result>(queries: (db: Db) => Promise<Result>, owner?: string, signal?: AbortSignal): Promise<Result>;
  /** The same for queries whose cost grows with the owner's data, such as a search. They never hold up quick ones. */
  longRead<Result>(queries: (db: Db) => Promise<Result>, owner: string, signal?: AbortSignal): Promise<Result>;
  /** Runs one transaction. Transactions that name the same lock never overlap. */
  write<Result>(lock: string, queries: (db: Db) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  /** Rewrites at least these tables, so that the database's files keep no trace of their old rows. */
  vacuum(tables: string[]): Promise<void>;
  /** Resolves when the database answers, however busy it is. */
  ping(): Promise<void>;
  /** Does not wait for work under way, which fails and is rolled back. */
  close(): Promise<void>;
}

/** Gives a value under the new key. `owner` names it, for an error. */
export type Reseal = (sealed: string, owner: string) => string;

/** The values that one API stores encrypted. */
export interface SealedValues {
  tables: string[];
  /** Rewrites every value, with one row in memory at a time. */
  resealAll(db: Db, reseal: Reseal): Promise<void>;
}

/** Checks the signal when the transaction has begun, which is after every wait for a connection or a lock. */
export function unlessAborted<Result>(
  signal: AbortSignal | undefined,
  queries: (db: Db) => Promise<Result>,
): (db: Db) => Promise<Result> {
  return async (db) => {
    signal?.throwIfAborted();
    return queries(db);
  };
}

// These keep a statement under the databases' limits on parameters, and short enough to let other work in after it.
const rowsPerStatement = 200;
const textPerStatement = 100_000;

/** Cuts items into groups for one statement each. Give the length of an item's text where it can be long. */
export function* batches<Item>(items: Iterable<Item>, lengthOf: (item: Item) => number = () => 0): Generator<Item[]> {
  let batch: Item[] = [];
  let length = 0;
  for (const item of items) {
    length += lengthOf(item);
    if (batch.push(item) < rowsPerStatement && length < textPerStatement) continue;
    yield batch;
    batch = [];
    length = 0;
  }
  if (batch.length > 0) yield batch;
}

export async function insertAll<Name extends keyof Tables>(
  db: Db,
  table: Name,
  rows: Insertable<Tables[Name]>[],
  lengthOf?: (row: Insertable<Tables[Name]>) => number,
): Promise<void> {
  for (const batch of batches(rows, lengthOf)) await db.insertInto(table).values(batch).execute();
}

type KeyedById = { [Name in keyof Tables]: Tables[Name] extends { id: string } ? Name : never }[keyof Tables];

/** Inserts a row, or replaces the one that has its id. */
export async function upsert<Name extends KeyedById>(
  db: Db,
  table: Name,
  row: Insertable<Tables[Name]>,
): Promise<void> {
  // Kysely cannot type an update of a table that is only known as a type parameter.
  await db
    .insertInto(table)
    .values(row)
    .onConflict((conflict) => conflict.column('id' as never).doUpdateSet(row as never))
    .execute();
}

export async function removeAll(db: Db, table: KeyedById, ids: string[]): Promise<void> {
  for (const batch of batches(ids)) await db.deleteFrom(table).where('id', 'in', batch).execute();
}
