import { isRecord } from './values.ts';

// A registered symbol, because `instanceof` fails between two copies of the SDK.
const kind = Symbol.for('brainkit.error');

/** The base of every failure of a request that was sent, or tried. */
export class RequestError extends Error {
  /** The API whose client made the call. */
  api = '';
  /** The method that failed. */
  operation = '';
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
  url?: string | undefined;
}

/** One way in which a response differs from the spec. */
export interface Difference {
  /** Such as `data[2].title`, or `body` or `status` for the whole. */
  field: string;
  message: string;
}

/** What an API's error body says. */
export interface Envelope {
  code?: string | undefined;
  message?: string | undefined;
  requestId?: string | undefined;
  validationErrors?: ValidationError[] | undefined;
}

/** The server answered with an error, or with a success that cannot be used. */
export class ApiError<Code extends string | undefined = string | undefined> extends RequestError {
  readonly status: number;
  /** As the server sent it, and undefined when the body has none. The type lists the codes that the spec does. */
  readonly code: Code;
  /** The code again, when the spec does not list it for this operation: the server is newer than the SDK. */
  unknownCode: string | undefined;
  readonly headers: Headers;
  /**
   * The body as it came, parsed if it is JSON, with any echoed credential or write-only value masked.
   * It has the whole of a message that `message` cuts at 2,000 characters, but nothing past 32 levels of nesting.
   */
  readonly body: unknown;
  readonly requestId: string | undefined;
  /** The refused fields, when the server lists them. */
  readonly validationErrors: ValidationError[];
  /** How the response differs from the spec. The `validate` option fills it, as does an answer whose text is lost. */
  drift: Difference[] = [];

  constructor(message: string, status: number, headers: Headers, body: unknown, envelope: Envelope) {
    super('ApiError', message);
    this.status = status;
    this.code = envelope.code as Code;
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
  return isRecord(error) && kind in error ? error[kind] : undefined;
}

/** With `wanted`, the error must also have that code or that status. */
export function isApiError(error: unknown): error is ApiError;
export function isApiError(error: unknown, wanted?: string | number): boolean;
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
