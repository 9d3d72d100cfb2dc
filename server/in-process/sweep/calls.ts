import { isReadOnly, type Operation } from '../../../openapi/lib/operations.ts';
import { fieldsOf, textOf, type Values, valueAt } from '../../../sdk/core/values.ts';
import type { Contract } from '../../core/contract.ts';
import type { Call } from '../../core/core.ts';
import type { Reply } from '../../core/handlers.ts';
import { queryOf } from '../../core/query.ts';
import { credentialHeaders, credentialsIn, isRecognizable } from '../../core/traffic/credentials.ts';

/** A page of a list, as it was answered. */
export interface Page {
  /** The same for the pages of one list. */
  list: string;
  offset: number;
  total: number;
  ids: unknown[];
}

/** One call of a job's, as the sandbox saw it. It holds users' text, so no part but `operation` may be shown. */
export interface JobCall {
  contract: Contract;
  operation: Operation;
  /** How many calls of the same operation came before it. */
  position: number;
  pathValues: string[];
  /** The query's parameters and the body's fields. */
  sent: Values;
  credentials: string[];
  /** The values that it stored as secrets. */
  secrets: string[];
  /** The operation and all that was sent to it. Two calls with the same are the same request. */
  request: string;
  /** The operation and the names of what was sent. Calls with the same most likely come from one line of code. */
  form: string;
  /** The name or the slug that it gave to something. */
  names: string[];
  /** Whether the sandbox carried it out, whatever the job was told. */
  isApplied: boolean;
  /** A timer of the job's was running, which may have been the call's time limit. */
  mayTimeOut?: boolean;
  createdId?: string | undefined;
  page?: Page | undefined;
  isStream?: boolean;
}

/** People also keep a region or a queue's name among their secrets. A value that short turns up anywhere. */
export const looksSecret = (value: string): boolean => value.length >= 16;

export function jobCall({ contract, operation, path, exchange }: Call, body: unknown, position: number): JobCall {
  const query = queryOf(operation, exchange.request.target);
  const pathValues = Object.values(path);
  const fields = fieldsOf(body);
  const sent = { ...query, ...fields };
  return {
    contract,
    operation,
    position,
    pathValues,
    sent,
    credentials: credentialsIn(exchange.request.headers, credentialHeaders(contract.spec)).filter(isRecognizable),
    secrets: Object.values(fieldsOf(fields.set ?? fields.secrets))
      .map(String)
      .filter(looksSecret),
    request: JSON.stringify([operation.operationId, pathValues, query, body]),
    form: [operation.operationId, ...Object.keys(sent).sort()].join(' '),
    names: [fields.name, fields.slug].flatMap((name) => textOf(name) ?? []),
    isApplied: false,
  };
}

export function isCreate(operation: Operation): boolean {
  return operation.method === 'post' && !operation['x-retry-safe'] && !isReadOnly(operation);
}

function pageOf({ operation, pathValues, sent }: JobCall, body: unknown): Page | undefined {
  const paging = operation['x-paging'];
  const items = paging && valueAt(body, paging.items);
  if (!paging || !Array.isArray(items)) return undefined;
  const { [paging.offset]: offset = 0, [paging.limit]: _limit, ...filters } = sent;
  return {
    list: JSON.stringify([operation.operationId, pathValues, filters]),
    offset: Number(offset),
    total: Number(valueAt(body, paging.total)),
    ids: items.map((item) => valueAt(item, paging.id)),
  };
}

export function noteApplied(call: JobCall, { body, events }: Reply): void {
  call.isApplied = true;
  call.isStream = events !== undefined;
  call.page = pageOf(call, body);
  if (!isCreate(call.operation)) return;
  const made: Values = fieldsOf(fieldsOf(body).data ?? body);
  call.createdId = textOf(made.id ?? made.task_id);
}

/** Whether the job sent the same request again later. */
export function isSentAgain(call: JobCall, calls: JobCall[]): boolean {
  return calls.some(({ request, position }) => position > call.position && request === call.request);
}

export function appliedWrites(calls: JobCall[]): JobCall[] {
  return calls.filter(({ isApplied, operation }) => isApplied && !isReadOnly(operation));
}
