import { expectTypeOf, test } from 'vitest';
import { ApiError, type ErrorCode, type ErrorOf, isBrainfishError, isOrchestrationError } from './index.ts';

declare const error: unknown;

test("a switch over one operation's codes can be exhaustive", () => {
  if (!isBrainfishError(error, 'validateToken')) return;
  switch (error.code) {
    case 'authentication_required':
    case 'rate_limit_exceeded':
    case 'internal_error':
    case undefined:
      return;
    default:
      expectTypeOf(error.code).toBeNever();
      expectTypeOf(error.unknownCode).toEqualTypeOf<string | undefined>();
  }
});

test('codes belong to their operation and their API', () => {
  expectTypeOf<'reserved_name'>().toExtend<ErrorOf<'createMcpServer'>['code']>();
  expectTypeOf<'reserved_name'>().not.toExtend<ErrorOf<'deleteMcpServer'>['code']>();
  if (isOrchestrationError(error)) expectTypeOf<'not_found'>().not.toExtend<typeof error.code>();
  if (isBrainfishError(error)) expectTypeOf<'not_found'>().toExtend<typeof error.code>();
  // @ts-expect-error the other API's operation
  isBrainfishError(error, 'createMcpServer');
});

test('instanceof knows every code', () => {
  if (error instanceof ApiError) expectTypeOf(error.code).toEqualTypeOf<ErrorCode | undefined>();
});
