import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Db, Store } from './store.ts';
import type { Tables } from './tables.ts';

// With these, a database that has gone silent gives errors rather than requests that never end.
const connectTimeoutMs = 10_000;
const queryTimeoutMs = 120_000;

/** Runs jobs of one name one after another. */
function turnTaker(): <Result>(name: string, job: () => Promise<Result>) => Promise<Result> {
  const lastJobs = new Map<string, Promise<unknown>>();
  return (name, job) => {
    const result = (lastJobs.get(name) ?? Promise.resolve()).then(job);
    const done: Promise<unknown> = result
      .catch(() => {})
      .then(() => lastJobs.get(name) === done && lastJobs.delete(name));
    lastJobs.set(name, done);
    return result;
  };
}

export function openPostgres(connectionString: string): Store {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: connectTimeoutMs,
    query_timeout: queryTimeoutMs,
    idle_in_transaction_session_timeout: queryTimeoutMs,
    keepAlive: true,
  });
  // A lost connection fails its query and leaves the pool. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  // Writers queue here first, so that those waiting for one lock do not use up the pool.
  const inTurn = turnTaker();
  return {
    direct: db,
    read: (queries) =>
      db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(queries),
    write: (lock, queries) =>
      inTurn(lock, () =>
        db
          .transaction()
          .setIsolationLevel('read committed')
          .execute(async (transaction: Db) => {
            await sql`select pg_advisory_xact_lock(hashtextextended(${`brainkit ${lock}`}, 0))`.execute(transaction);
            return queries(transaction);
          }),
      ),
    close: () => db.destroy(),
  };
}
