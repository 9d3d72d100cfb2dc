import { ApiError, type Envelope, NetworkError } from './errors.ts';
import { redact } from './redact.ts';

/** Reads an API's error body. The body may be anything. */
export type Decoder = (body: Record<string, unknown>) => Envelope;

export function text(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function apiFailure(
  operation: string,
  { status, headers, ok }: Response,
  sentBody: unknown,
  decode: Decoder,
  secrets: string[],
): ApiError {
  const body = redact(sentBody ?? '', secrets, decode(Object(sentBody)).code);
  const envelope = decode(Object(body));
  const reason = ok ? 'the body is not what the operation returns' : envelope.message;
  const message = `${operation} answered ${status}${envelope.code ? ` ${envelope.code}` : ''}${reason ? `: ${reason}` : ''}`;
  const safeHeaders = new Headers(
    [...headers].map(([name, value]): [string, string] => [name, redact(value, secrets)]),
  );
  return new ApiError(message, status, safeHeaders, body, envelope);
}

/** Keeps only the message and code of what `fetch` threw, because a custom one may attach the request. */
export function networkFailure(operation: string, thrown: unknown, secrets: string[]): NetworkError {
  const { message, code } = Object(Object(thrown).cause ?? thrown);
  const reason = redact(String(message || code || thrown), secrets);
  return new NetworkError(`${operation} failed: ${reason}`, { cause: { message: reason, code: text(code) } });
}
