import { isReadOnly, type Operation } from '../../../openapi/lib/operations.ts';
import { fieldsOf, textOf, type Values } from '../../../sdk/core/values.ts';
import type { Call } from '../../core/core.ts';
import type { Reply } from '../../core/handlers.ts';
import { queryOf } from '../../core/query.ts';

/** One call of a job's, as the sandbox saw it. It holds users' text, so no part but `operation` may be shown. */
export interface JobCall {
  operation: Operation;
  /** How many calls of the same operation came before it. */
  position: number;
  pathValues: string[];
  /** The operation and all that was sent to it. Two calls with the same are the same request. */
  request: string;
  /** The operation and the names of what was sent. Calls with the same most likely come from one line of code. */
  form: string;
  /** The name or the slug that it gave to something. */
  names: string[];
  /** Whether the sandbox carried it out, whatever the job was told. */
  isApplied: boolean;
  createdId?: string | undefined;
}

export function jobCall({ operation, path, exchange }: Call, body: unknown, position: number): JobCall {
  const query = queryOf(operation, exchange.request.target);
  const pathValues = Object.values(path);
  const fields = fieldsOf(body);
  return {
    operation,
    position,
    pathValues,
    request: JSON.stringify([operation.operationId, pathValues, query, body]),
    form: [operation.operationId, ...Object.keys({ ...query, ...fields }).sort()].join(' '),
    names: [fields.name, fields.slug].flatMap((name) => textOf(name) ?? []),
    isApplied: false,
  };
}

export function isCreate(operation: Operation): boolean {
  return operation.method === 'post' && !operation['x-retry-safe'] && !isReadOnly(operation);
}

export function noteApplied(call: JobCall, { body }: Reply): void {
  call.isApplied = true;
  if (!isCreate(call.operation)) return;
  const made: Values = fieldsOf(fieldsOf(body).data ?? body);
  call.createdId = textOf(made.id ?? made.task_id);
}

export function appliedWrites(calls: JobCall[]): JobCall[] {
  return calls.filter(({ isApplied, operation }) => isApplied && !isReadOnly(operation));
}
