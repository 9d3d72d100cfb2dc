import type { Compilable, CompiledQuery } from 'kysely';
import { type Db, type Dialect, dialectOf } from './store.ts';

/** A query by one key, whose SQL is built once. Building it costs about as much as SQLite takes to run it. */
export function prepared<Row>(
  build: (db: Db, key: string) => Compilable<Row>,
): (db: Db, key: string) => Promise<Row[]> {
  const compiled: Partial<Record<Dialect, CompiledQuery<Row>>> = {};
  return async (db, key) => {
    const dialect = dialectOf(db);
    const query = compiled[dialect] ?? build(db, key).compile();
    compiled[dialect] = query;
    return (
      await db
        .getExecutor()
        .provideConnection((connection) => connection.executeQuery<Row>({ ...query, parameters: [key] }))
    ).rows;
  };
}
