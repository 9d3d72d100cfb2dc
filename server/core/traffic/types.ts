import type { Refusal } from '../basics/errors.ts';
import type { RequestHeaders } from '../handlers.ts';

export type FindingKind =
  | 'invalid-request'
  | 'unknown-field'
  | 'unknown-route'
  | 'not-the-vendors'
  | 'early-retry'
  | 'pointless-retry'
  | 'duplicate-write'
  | 'lost-write'
  | 'hang'
  | 'drift'
  | 'leak';

/** One mistake, however often it was made. It holds names, and never a value. */
export interface Finding {
  side: 'client' | 'server';
  kind: FindingKind;
  /** Null for an unknown route. */
  operationId: string | null;
  /** Such as `files[].url`, with `*` for a key that may be a user's text. Null if no one field is at fault. */
  field: string | null;
  message: string;
  count: number;
}

/** One occurrence of a finding. */
export type Mistake = Omit<Finding, 'count'>;

/** `seen` and `unseen` list outcomes: a status, and its code if it has one, as in `429 rate_limit_exceeded`. */
export interface OperationCoverage {
  operationId: string;
  calls: number;
  seen: string[];
  unseen: string[];
}

export interface TrafficReport {
  findings: Finding[];
  /** Only the operations that were called. */
  operations: OperationCoverage[];
}

export interface SentRequest {
  method: string;
  /** The path and the query, with no origin or base path, such as `/v1/things?limit=5`. */
  target: string;
  /** With names in lower case. */
  headers: RequestHeaders;
  /** The recorder may have removed `Authorization`, so its absence proves nothing. */
  isSanitized?: boolean | undefined;
}

/** A request's JSON, whose value is undefined if no byte was sent, or why it could not be read. */
export type SentBody = { value: unknown } | { refusal: Refusal };

export interface SeenResponse {
  status: number;
  /** With names in lower case. Only `content-type`, `date`, `retry-after` and `x-ratelimit-reset` are read. */
  headers: RequestHeaders;
  /** The parsed JSON, if it is known. Only an error's code is read. */
  body?: unknown;
  /** A sandbox's fault made it, so what a repeat gets says nothing of whether the error could pass. */
  isInjected?: boolean | undefined;
}

/** How a request ended. Times are in milliseconds since 1970, and may have fractions. */
export interface Ending {
  startedAt: number;
  endedAt: number;
  /** What the client's clock showed at the end, if that is not `endedAt`. */
  clientTime?: number | undefined;
  /** Null if the client got none. */
  response: SeenResponse | null;
}

/** A request and its response, as a recording has them. */
export interface RecordedExchange extends SentRequest, Ending {
  /** The request's body as text. It is empty if none was sent, and undefined if the recording lacks it. */
  body: string | undefined;
}
