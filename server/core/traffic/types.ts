import type { components } from '../../../sdk/generated/sandbox/schema.ts';
import type { Refusal } from '../basics/errors.ts';
import type { RequestHeaders } from '../handlers.ts';

export type Finding = components['schemas']['Finding'];
export type FindingKind = Finding['kind'];
export type OperationCoverage = components['schemas']['OperationCoverage'];
export type TrafficReport = components['schemas']['TrafficReport'];

/** One occurrence of a finding. */
export type Mistake = Omit<Finding, 'count'>;

/** The headers that say how long to wait. */
export const waitHeaders = ['retry-after', 'x-ratelimit-reset', 'date'];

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
  /** With names in lower case. Only `content-type` and the `waitHeaders` are read. */
  headers: RequestHeaders;
  /** The parsed JSON, or undefined if it is not known. Only an error's code is read. */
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
