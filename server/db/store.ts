import { type Insertable, type Kysely, PostgresAdapter } from 'kysely';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';

export function dialectOf(db: Db): Dialect {
  return db.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';
}

export interface Store {
  /** For a single query, which needs no transaction. */
  direct: Db;
  /** Runs queries that see one consistent state. */
  read<Result>(queries: (db: Db) => Promise<Result>): Promise<Result>;
  /** Runs one transaction. Transactions that name the same lock never overlap. */
  write<Result>(lock: string, queries: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

// Keeps a statement under the databases' limits on parameters.
const rowsPerStatement = 200;

export function* batches<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < rowsPerStatement) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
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
