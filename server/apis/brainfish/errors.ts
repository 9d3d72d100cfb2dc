import type { DocumentedError, Operation } from '../../../openapi/lib/operations.ts';
import { errorStatuses } from '../../../sdk/generated/brainfish/error-statuses.ts';
import {
  type FieldIssue,
  HttpError,
  InvalidRequest,
  invalidField,
  mostIssues,
  type Refusal,
} from '../../core/basics/errors.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { Reply } from '../../core/handlers.ts';
import type { Runtime } from '../../core/runtime.ts';
import { spentWindow } from './rate-limit.ts';
import type { Schemas } from './types.ts';

type ErrorCode = Schemas['BrainfishErrorCode'];

const codes: Record<number, ErrorCode> = {
  ...Object.fromEntries(
    Object.entries(errorStatuses).flatMap(([code, statuses]) => statuses.map((status) => [status, code])),
  ),
  // A wrong method reaches no operation, so no operation lists it.
  405: 'not_found',
  // The other code of a 422 is for an `InvalidRequest`.
  422: 'unprocessable_entity',
};

type Resource =
  'Document' | 'Parent document' | 'Template' | 'Collection' | 'Catalog' | 'Suggestion' | 'Task' | 'Conversation';

/** The row, or the 404 for its kind. */
export function found<Row>(resource: Resource, row: Row | undefined): Row {
  if (row === undefined) throw new HttpError(404, `${resource} not found`);
  return row;
}

export function agentKeyRefusal(): HttpError {
  return new HttpError(401, 'Missing or invalid agent-key header', undefined, { 'WWW-Authenticate': 'Bearer' });
}

export function conflict(message: string): HttpError {
  return new HttpError(409, message);
}

function describe(refusal: Refusal): { status: number } & Omit<Schemas['BrainfishError'], 'timestamp' | 'requestId'> {
  if (refusal instanceof HttpError) {
    return { status: refusal.status, error: codes[refusal.status] ?? 'internal_error', message: refusal.message };
  }
  // A malformed id names nothing, like an unknown one.
  const issues = refusal.issues.filter(({ place, keyword }) => place !== 'path' || keyword === 'encoding');
  if (issues.length === 0) return { status: 404, error: 'not_found', message: 'Id not found' };
  return {
    status: 422,
    error: 'validation_failed',
    message: new InvalidRequest(issues).message,
    validationErrors: issues
      .slice(0, mostIssues)
      .map(({ field, problem, keyword }) => ({ field, message: problem, code: keyword })),
  };
}

export function renderError(refusal: Refusal, { requestId }: Exchange, runtime: Runtime): Reply {
  const { status, ...envelope } = describe(refusal);
  return { status, body: { ...envelope, timestamp: runtime.now().toISOString(), requestId } };
}

export function refusalLike({ status, value }: DocumentedError, issue: FieldIssue | undefined): Refusal {
  const { message, validationErrors: [shown] = [] } = value as Schemas['BrainfishError'];
  if (!shown) return new HttpError(status, message);
  // An id in the path can be wrong only in the way that the example shows.
  if (!issue || (issue.place === 'path' && issue.field === shown.field))
    return invalidField(shown.field, shown.message, shown.code);
  return invalidField(issue.field, issue.problem, issue.keyword);
}

export function headersLike(
  { status, headers }: Reply,
  _operation: Operation,
  runtime: Runtime,
): Record<string, string> {
  return status === 429 ? spentWindow(runtime, Number(headers?.['Retry-After']) || 0) : {};
}
