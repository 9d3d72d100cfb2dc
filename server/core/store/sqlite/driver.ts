import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { type Release, Semaphore } from '../../basics/queues.ts';
import type { Db } from '../store.ts';
import type { Tables } from '../tables.ts';

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

/** One connection to SQLite, on this thread or another. */
export interface SqliteConnection {
  readonly isOpen: boolean;
  run(statement: Statement): Promise<QueryResult<unknown>>;
  /** Rolls back what is under way. Later statements fail. */
  close(): Promise<void>;
}

/** How a transaction ends, by the statement that begins it. */
const endings = {
  begin: { commit: 'commit', rollback: ['rollback'] },
  // A writer takes its lock up front, which makes another process wait where a later upgrade would fail.
  'begin immediate': { commit: 'commit', rollback: ['rollback'] },
  // A savepoint works alone, and also inside a transaction that is already open.
  'savepoint write': { commit: 'release write', rollback: ['rollback to write', 'release write'] },
};

export interface PoolOptions {
  size: number;
  begin: keyof typeof endings;
  connect(): SqliteConnection;
}

class Lease implements DatabaseConnection {
  constructor(
    readonly connection: SqliteConnection,
    readonly release: Release,
  ) {}

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.connection.run({ sql, parameters }) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error('The store does not stream queries');
  }
}

class PoolDriver implements Driver {
  readonly #slots: Semaphore;
  readonly #all = new Set<SqliteConnection>();
  #idle: SqliteConnection[] = [];
  #isClosed = false;

  constructor(private readonly options: PoolOptions) {
    this.#slots = new Semaphore(options.size);
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Lease> {
    const release = await this.#slots.acquire();
    try {
      if (this.#isClosed) throw new Error('The store is closed');
      this.#idle = this.#idle.filter(({ isOpen }) => isOpen);
      const connection = this.#idle.pop() ?? this.options.connect();
      this.#all.add(connection);
      return new Lease(connection, release);
    } catch (error) {
      release();
      throw error;
    }
  }

  async releaseConnection({ connection, release }: Lease): Promise<void> {
    this.#idle.push(connection);
    release();
  }

  async beginTransaction(lease: Lease): Promise<void> {
    await lease.executeQuery(CompiledQuery.raw(this.options.begin));
  }

  async commitTransaction(lease: Lease): Promise<void> {
    await lease.executeQuery(CompiledQuery.raw(endings[this.options.begin].commit));
  }

  async rollbackTransaction(lease: Lease): Promise<void> {
    for (const step of endings[this.options.begin].rollback) {
      if (lease.connection.isOpen) await lease.executeQuery(CompiledQuery.raw(step));
    }
  }

  async destroy(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#all, (connection) => connection.close()));
  }
}

/** Queries on a pool of connections, each opened when it is first needed. */
export function sqlitePool(options: PoolOptions): Db {
  const driver = new PoolDriver(options);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  // Kysely's own `destroy` passes over a driver that it has not used yet, which could then still open connections.
  return Object.assign(db, { destroy: () => driver.destroy() });
}
