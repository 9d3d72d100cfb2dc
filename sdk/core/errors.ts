import type { components as Brainfish } from '../generated/brainfish/schema.ts';
import type { components as Orchestration } from '../generated/orchestration/schema.ts';

export type ErrorCode = Orchestration['schemas']['OrchestrationErrorCode'] | Brainfish['schemas']['BrainfishErrorCode'];

// A registered symbol, because `instanceof` fails between two copies of the SDK.
const kind = Symbol.for('brainkit.error');

/** The base of every failure of a request that was sent, or tried. */
export class RequestError extends Error {
  /** A write may have been applied although the call failed. Read before you repeat it. */
  outcomeUnknown = false;

  constructor(name: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = name;
    Object.defineProperty(this, kind, { value: name });
  }
}

export interface ValidationError {
  field: string;
  message: string;
  code: string;
  /** The file that the field belongs to. Only `syncCatalog` sets it. */
  url?: string;
}

/** What an API's envelope says. */
export interface Envelope {
  code?: string | undefined;
  message?: string | undefined;
  requestId?: string | undefined;
  validationErrors?: ValidationError[] | undefined;
}

/** The server answered with an error, or with a success that cannot be read. */
export class ApiError extends RequestError {
  readonly status: number;
  /** Absent when the envelope has none, as with a string `detail`. A newer server may send a code not listed here. */
  readonly code: ErrorCode | undefined;
  readonly headers: Headers;
  /** The body as it came, parsed if it is JSON, with any echoed credential or write-only value masked. */
  readonly body: unknown;
  readonly requestId: string | undefined;
  /** The refused fields, when the server lists them. */
  readonly validationErrors: ValidationError[];

  constructor(message: string, status: number, headers: Headers, body: unknown, envelope: Envelope) {
    super('ApiError', message);
    this.status = status;
    this.code = envelope.code as ErrorCode | undefined;
    this.headers = headers;
    this.body = body;
    this.requestId = envelope.requestId ?? headers.get('x-request-id') ?? undefined;
    this.validationErrors = envelope.validationErrors ?? [];
  }
}

/** The connection could not be made or was lost, or a stream ended early. */
export class NetworkError extends RequestError {
  constructor(message: string, options?: ErrorOptions) {
    super('NetworkError', message, options);
  }
}

/** An attempt took longer than `timeoutMs`. */
export class TimeoutError extends RequestError {
  constructor(message: string) {
    super('TimeoutError', message);
  }
}

function kindOf(error: unknown): unknown {
  return Object(error)[kind];
}

/** Narrows to an `ApiError`, and further to one code or one status when given. */
export function isApiError(error: unknown): error is ApiError;
export function isApiError<Code extends ErrorCode>(error: unknown, code: Code): error is ApiError & { code: Code };
export function isApiError<Status extends number>(
  error: unknown,
  status: Status,
): error is ApiError & { status: Status };
export function isApiError(error: unknown, wanted?: string | number): boolean {
  if (kindOf(error) !== 'ApiError') return false;
  const { code, status } = error as ApiError;
  return wanted === undefined || wanted === code || wanted === status;
}

export function isNetworkError(error: unknown): error is NetworkError {
  return kindOf(error) === 'NetworkError';
}

export function isTimeoutError(error: unknown): error is TimeoutError {
  return kindOf(error) === 'TimeoutError';
}
