import { parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { messageOf } from '../../../core/basics/startup-error.ts';
import type { Statement } from '../../../core/store/sqlite/driver.ts';
import { Database } from './database.ts';

// The program of a thread that holds one connection. It answers the statements in order.

export type ThreadRequest = Statement | 'close';
export type ThreadReply = { result: QueryResult<unknown> } | { failure: { message: string; code: unknown } };

let database: Database | undefined;

function replyTo(statement: Statement): ThreadReply {
  try {
    database ??= new Database(workerData);
    return { result: database.run(statement) };
  } catch (error) {
    // libsql's errors lose their message when they are cloned.
    return { failure: { message: messageOf(error), code: Object(error).code } };
  }
}

parentPort?.on('message', (request: ThreadRequest) => {
  if (request !== 'close') return parentPort?.postMessage(replyTo(request));
  database?.close();
  parentPort?.close();
});
