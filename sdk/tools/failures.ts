import { isApiError, isNetworkError, isTimeoutError, type RequestError, type ValidationError } from '../core/errors.ts';
import { requestedWaitMs } from '../core/rate-limit.ts';
import type { ToolSpec } from '../core/tool.ts';
import { fieldsOf } from '../core/values.ts';
import type { BrainfishErrorCode } from '../errors.ts';
import { UnreadableResult } from './call.ts';

/** A failed call, as the model is told of it. */
export type ToolFailure = {
  /** Brainfish's code, or `internal_error` for a failure that has none, such as a time-out. */
  error: BrainfishErrorCode;
  message: string;
  /** The arguments to correct. */
  validationErrors?: ValidationError[];
  /** The wait that the API asks for. */
  retryAfterSeconds?: number;
  /** A write may have been applied although the call failed. */
  outcomeUnknown?: true;
  /** What was thrown, for the application's log. It is not enumerable, so the failure's JSON leaves it out. */
  cause?: unknown;
};

export function invalidArguments(validationErrors: ValidationError[]): ToolFailure {
  const message = validationErrors.map((issue) => `${issue.field} ${issue.message}`).join('; ');
  return { error: 'validation_failed', message, validationErrors };
}

/** The code for a failure whose body has none, such as a gateway's page or a lost connection. */
export function fallbackCode(error: unknown): BrainfishErrorCode {
  return isApiError(error, 429) ? 'rate_limit_exceeded' : 'internal_error';
}

/** The client has masked the credentials in each of these fields. */
function failedRequest(error: RequestError): ToolFailure {
  const { message, outcomeUnknown } = error;
  const failure: ToolFailure = { error: fallbackCode(error), message, ...(outcomeUnknown && { outcomeUnknown }) };
  if (!isApiError(error)) return failure;
  const { code, status, validationErrors } = error;
  const waitMs = requestedWaitMs(error);
  return {
    ...failure,
    ...(code && { error: code as BrainfishErrorCode }),
    ...(status === 401 && { message: `${message}. Only the application can change its credentials, so do not retry` }),
    ...(validationErrors.length > 0 && { validationErrors }),
    ...(waitMs !== undefined && { retryAfterSeconds: Math.ceil(waitMs / 1000) }),
  };
}

function describe(error: unknown, { operationId, annotations }: ToolSpec): ToolFailure {
  if (isApiError(error) || isNetworkError(error) || isTimeoutError(error)) return failedRequest(error);
  if (error instanceof UnreadableResult) {
    if (annotations.readOnlyHint) return { error: 'internal_error', message: error.message };
    const message = `${error.message}. The change may have been applied`;
    return { error: 'internal_error', message, outcomeUnknown: true };
  }
  if (fieldsOf(error).message === `${operationId} needs the client's agentKey option`) {
    const message = 'This tool needs an agent key, and the application has none. Use another tool';
    return { error: 'authentication_required', message };
  }
  // Nothing has masked the message of an error from the application's own code, such as a token function.
  return { error: 'internal_error', message: 'The application could not make the call. Other arguments will not help' };
}

export function failureOf(error: unknown, tool: ToolSpec): ToolFailure {
  return Object.defineProperty(describe(error, tool), 'cause', { value: error });
}
