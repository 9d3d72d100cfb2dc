import { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  type PostgresPoolClient,
  sql,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Db, Store } from '../../core/store/store.ts';
import type { Tables } from '../../core/store/tables.ts';

interface PoolLimits {
  max: number;
  /** With it, a database that has gone silent gives errors rather than requests that never end. */
  queryTimeoutMs: number;
}

// Tokens and /health have connections of their own, which no amount of slow work can take.
const lookups: PoolLimits = { max: 3, queryTimeoutMs: 10_000 };
const transactions: PoolLimits = { max: 10, queryTimeoutMs: 120_000 };
const connectTimeoutMs = 10_000;
const goodbyeMs = 100;

// Set for each transaction, because a pooler refuses start-up parameters and shares sessions between clients.
// With the timeouts, the locks of a server that has vanished are freed. Compiling a search takes longer than running it.
const transactionSettings = `
  set local idle_in_transaction_session_timeout = ${transactions.queryTimeoutMs};
  set local statement_timeout = ${transactions.queryTimeoutMs};
  set local jit = off`;

class TransactionDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    // A read sees one snapshot. A write must see what the last holder of its lock committed.
    const mode = accessMode === 'read only' ? 'repeatable read, read only' : 'read committed';
    await connection.executeQuery(CompiledQuery.raw(`begin isolation level ${mode}; ${transactionSettings}`));
  }
}

/** pg would put a connection back in the pool while it still waits for the answer that timed out. */
function endingOnSilence(client: pg.PoolClient): PostgresPoolClient {
  let isBroken = false;
  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
    client.query(text, values).catch((error) => {
      if (!(error instanceof pg.DatabaseError) && !isBroken) {
        isBroken = true;
        client.release(true);
      }
      throw error;
    });
  // Kysely's other form of `query` is for cursors, which the store does not use.
  return { query, release: () => void (isBroken || client.release()) } as unknown as PostgresPoolClient;
}

function openPool(connectionString: string, { max, queryTimeoutMs }: PoolLimits): Db {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString,
    max,
    connectionTimeoutMillis: connectTimeoutMs,
    query_timeout: queryTimeoutMs,
    keepAlive: true,
    stream: () => {
      const socket: Socket = new Socket().once('close', () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // A lost connection fails its query and leaves the pool. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const guarded: PostgresPool = {
    connect: async () => endingOnSilence(await pool.connect()),
    async end(): Promise<void> {
      // A busy or silent connection never says goodbye. Cutting it rolls its transaction back.
      await Promise.race([pool.end(), setTimeout(goodbyeMs, undefined, { ref: false })]);
      for (const socket of sockets) socket.destroy();
    },
  };
  const createDriver = (): PostgresDriver => new TransactionDriver({ pool: guarded });
  return new Kysely<Tables>({ dialect: Object.assign(new PostgresDialect({ pool: guarded }), { createDriver }) });
}

export function openPostgres(connectionString: string): Store {
  const direct = openPool(connectionString, lookups);
  const db = openPool(connectionString, transactions);
  const read: Store['read'] = (queries) => db.transaction().setAccessMode('read only').execute(queries);
  return {
    dialect: 'postgres',
    direct,
    read,
    longRead: read,
    write: (lock, queries) =>
      db.transaction().execute(async (transaction: Db) => {
        await sql`select pg_advisory_xact_lock(hashtextextended(${`brainkit ${lock}`}, 0))`.execute(transaction);
        return queries(transaction);
      }),
    vacuum: async (tables) =>
      void (await sql`vacuum full ${sql.join(tables.map((name) => sql.table(name)))}`.execute(db)),
    ping: async () => void (await sql`select 1`.execute(direct)),
    close: async () => void (await Promise.all([direct.destroy(), db.destroy()])),
  };
}
