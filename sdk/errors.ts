import * as core from './core/errors.ts';
import type { BrainfishErrorCodes } from './generated/brainfish/methods.ts';
import type { components as Brainfish } from './generated/brainfish/schema.ts';
import type { OrchestrationErrorCodes } from './generated/orchestration/methods.ts';
import type { components as Orchestration } from './generated/orchestration/schema.ts';

// The core knows no API's codes. This file gives its errors their types.

export type OrchestrationErrorCode = Orchestration['schemas']['OrchestrationErrorCode'];
export type BrainfishErrorCode = Brainfish['schemas']['BrainfishErrorCode'];
export type ErrorCode = OrchestrationErrorCode | BrainfishErrorCode;

/** The server answered with an error, or with a success that cannot be used. */
export type ApiError<Code extends ErrorCode = ErrorCode> = core.ApiError<Code | undefined>;
export const ApiError: new (...args: ConstructorParameters<typeof core.ApiError>) => ApiError = core.ApiError;

type CodesByOperation = OrchestrationErrorCodes & BrainfishErrorCodes;

/** An `ApiError` of one operation, whose `code` is one that the spec lists for it, or undefined. */
export type ErrorOf<Operation extends keyof CodesByOperation> = ApiError<CodesByOperation[Operation]>;

/** Narrows to an `ApiError`, and further to one code or one status when given. */
export function isApiError(error: unknown): error is ApiError;
export function isApiError<Code extends ErrorCode>(error: unknown, code: Code): error is ApiError & { code: Code };
export function isApiError<Status extends number>(
  error: unknown,
  status: Status,
): error is ApiError & { status: Status };
export function isApiError(error: unknown, wanted?: string | number): boolean {
  return core.isApiError(error, wanted);
}

function isErrorFrom(api: string, error: unknown, operation: string | undefined): boolean {
  return core.isApiError(error) && error.api === api && (operation === undefined || operation === error.operation);
}

/** Narrows to an `ApiError` from an orchestration client, and further to one operation's when given. */
export function isOrchestrationError(error: unknown): error is ApiError<OrchestrationErrorCode>;
export function isOrchestrationError<Operation extends keyof OrchestrationErrorCodes>(
  error: unknown,
  operation: Operation,
): error is ErrorOf<Operation> & { operation: Operation };
export function isOrchestrationError(error: unknown, operation?: string): boolean {
  return isErrorFrom('orchestration', error, operation);
}

/** Narrows to an `ApiError` from a Brainfish client, and further to one operation's when given. */
export function isBrainfishError(error: unknown): error is ApiError<BrainfishErrorCode>;
export function isBrainfishError<Operation extends keyof BrainfishErrorCodes>(
  error: unknown,
  operation: Operation,
): error is ErrorOf<Operation> & { operation: Operation };
export function isBrainfishError(error: unknown, operation?: string): boolean {
  return isErrorFrom('brainfish', error, operation);
}
