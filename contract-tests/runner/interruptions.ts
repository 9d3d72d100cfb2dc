import type { Reply } from './http.ts';

export interface Mismatch {
  what: string;
  expected: unknown;
  actual: unknown;
}

/** Ends a case: the target broke the rule. */
export class Broken extends Error {
  constructor(
    readonly mismatch: Mismatch,
    readonly reply: Pick<Reply, 'request'> | undefined,
  ) {
    super(mismatch.what);
  }
}

/** Ends a case with no verdict. The message says what to provide. */
export class NotTested extends Error {}

/** Ends the run with no verdict. */
export class CannotRun extends Error {}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // fetch says only "fetch failed", and keeps the reason in its cause.
  return (error.cause instanceof Error && messageOf(error.cause)) || error.message || String(Object(error).code ?? '');
}
