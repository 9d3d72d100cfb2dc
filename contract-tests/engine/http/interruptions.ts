import type { Exchange } from './messages.ts';

export interface Mismatch {
  what: string;
  expected: unknown;
  actual: unknown;
  /** The same for mismatches that one fault would explain. Reports show each cause once. */
  cause?: string;
}

/** Ends a case: the target broke the rule. */
export class Broken extends Error {
  constructor(
    readonly mismatch: Mismatch,
    readonly reply: Exchange | undefined,
  ) {
    super(mismatch.what);
  }
}

/** Ends a case with no verdict. The message says what to provide. */
export class NotTested extends Error {}

/** Ends a case that calls an operation which the target does not have, or which the user left out. */
export class Unavailable extends NotTested {
  constructor(
    readonly operationId: string,
    readonly why: 'not served' | 'excluded',
    label = operationId,
  ) {
    super(`${label} is ${why}`);
  }
}

/** Ends the run with no verdict. */
export class CannotRun extends Error {}

/** Thrown at a case that does more than it declared. It is a mistake in the case, never in the target. */
export class Overstep extends Error {}

/** A script that trips over a response has met a body of the wrong shape. */
export function asBroken(error: unknown, lastReply: Exchange | undefined): Broken {
  if (error instanceof CannotRun || error instanceof Overstep || error instanceof NotTested) throw error;
  if (error instanceof Broken) return error;
  return new Broken(
    { what: 'the response', expected: 'one that the case accepts', actual: messageOf(error) },
    lastReply,
  );
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // fetch says only "fetch failed", and keeps the reason in its cause.
  return (error.cause instanceof Error && messageOf(error.cause)) || error.message || String(Object(error).code ?? '');
}
