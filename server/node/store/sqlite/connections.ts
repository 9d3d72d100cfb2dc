import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { packagePath } from '../../../../openapi/lib/node/package-path.ts';
import type { SqliteConnection, Statement } from '../../../core/store/sqlite/driver.ts';
import { yieldToEventLoop } from '../../basics/event-loop.ts';
import { setTimeout } from '../../basics/real-timers.ts';
import { Database, type DatabaseOptions, longestLockWaitMs } from './database.ts';
import type { ThreadReply, ThreadRequest } from './thread.ts';

const closedError = (): Error => new Error('The store is closed');

/** Runs statements on this thread, which is quickest when each is short. */
export class LocalConnection implements SqliteConnection {
  isOpen = true;
  readonly #database: Database;
  #pausedAt = performance.now();

  constructor(
    options: DatabaseOptions,
    private readonly longestBlockMs = 20,
  ) {
    this.#database = new Database(options);
  }

  async run(statement: Statement): Promise<QueryResult<unknown>> {
    // An await alone lets no request or signal in, and libsql frees a result only between passes of the event loop.
    if (performance.now() - this.#pausedAt > this.longestBlockMs) {
      await yieldToEventLoop();
      this.#pausedAt = performance.now();
    }
    if (!this.isOpen) throw closedError();
    return this.#database.run(statement);
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#database.close();
  }
}

const lockRetryMs = 10;

/** Waits for another process's write lock without blocking the thread. */
export class WriterConnection extends LocalConnection {
  override async run(statement: Statement): Promise<QueryResult<unknown>> {
    for (let waitedMs = 0; ; waitedMs += lockRetryMs) {
      try {
        return await super.run(statement);
      } catch (error) {
        const isLockedOut = statement.sql === 'begin immediate' && String(Object(error).code).startsWith('SQLITE_BUSY');
        if (!isLockedOut || waitedMs >= longestLockWaitMs) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, lockRetryMs));
    }
  }
}

/** Runs statements on a thread of its own, so that a long one, or a wait for the disk or a lock, holds up nothing else. */
export class ThreadConnection implements SqliteConnection {
  isOpen = true;
  readonly #thread: Worker;
  readonly #exited: Promise<unknown>;
  /** Oldest first, as the thread answers. */
  readonly #pending: { resolve(result: QueryResult<unknown>): void; reject(error: unknown): void }[] = [];

  constructor(options: DatabaseOptions) {
    this.#thread = new Worker(packagePath('dist', 'lib', 'sqlite-thread.js'), { workerData: options, execArgv: [] })
      .on('message', (reply: ThreadReply) => {
        const caller = this.#pending.shift();
        if ('result' in reply) caller?.resolve(reply.result);
        else caller?.reject(Object.assign(new Error(reply.failure.message), { code: reply.failure.code }));
      })
      .on('error', (error) => this.#end(error))
      .on('exit', () => this.#end(closedError()));
    this.#exited = new Promise((resolve) => this.#thread.once('exit', resolve));
  }

  run(statement: Statement): Promise<QueryResult<unknown>> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw closedError();
      this.#send(statement);
      this.#pending.push({ resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.isOpen = false;
    this.#send('close');
    await this.#exited;
  }

  #send(request: ThreadRequest): void {
    this.#thread.postMessage(request);
  }

  #end(cause: Error): void {
    this.isOpen = false;
    for (const { reject } of this.#pending.splice(0)) reject(cause);
  }
}
