import type { Call } from './call.ts';
import { safeCause } from './cause.ts';
import { ApiError, NetworkError, type RequestError, TimeoutError } from './errors.ts';
import { type Mask, maskFor } from './mask.ts';
import { credentialsIn, redactHeaders, redactJson, valuesOfFields } from './redact.ts';
import { fieldsOf, shorten } from './values.ts';

// The errors of a call. Each names its operation, and holds nothing secret that the call sent.

export function maskOf({ client, parts, sentHeaders }: Call): Mask {
  return maskFor([...sentHeaders.flatMap(credentialsIn), ...valuesOfFields(parts.body, client.spec.writeOnlyFields)]);
}

function adopt<Failure extends RequestError>(call: Call, error: Failure): Failure {
  error.api = call.client.spec.name;
  error.operation = call.operation;
  call.errors.push(error);
  return error;
}

export function isErrorOf(call: Call, error: unknown): error is RequestError {
  return call.errors.includes(error);
}

/** Whether a 404 says that the server lacks the operation, and not the thing that the call names. */
function lacksOperation({ route, client }: Call, sentBody: unknown): boolean {
  if (!route.kitOnly) return false;
  const { message } = client.decodeError(fieldsOf(sentBody));
  // A 404 that was passed through is not in the API's envelope.
  return message === undefined ? !route.passthrough : !client.kitNotFound.test(message);
}

/** `reason` says why the answer is of no use. Without one, the body is the server's own error. */
export function apiError(call: Call, { status, headers }: Response, sentBody: unknown, reason?: string): ApiError {
  const { operation, route, client } = call;
  const mask = maskOf(call);
  // A code that the spec lists is no secret, even where a secret happens to be part of it.
  const codes = new Set(Object.values(client.spec.routes).flatMap((other) => other.codes));
  const masks = {
    value: (text: string): string => (codes.has(text) ? text : mask(text)),
    key: mask,
    secretFields: client.spec.writeOnlyFields,
  };
  const body = redactJson(sentBody, masks);
  // The envelope is found by its keys, which must stay whole even if a variable's value is "code". It shows none of them.
  const withKeys = (): unknown => redactJson(sentBody, { ...masks, key: (text) => text });
  const envelope = reason === undefined ? client.decodeError(fieldsOf(withKeys())) : {};
  const { code, message = reason } = envelope;
  const summary = `${operation} answered ${status}${code ? ` ${code}` : ''}${message ? `: ${message}` : ''}`;
  const error = new ApiError(shorten(summary), status, redactHeaders(headers, mask), body, envelope);
  if (status === 404 && lacksOperation(call, sentBody)) {
    error.message += ". Only brainkit's reference server has this operation, and baseUrl seems to lead to another";
  }
  if (code && !route.codes.includes(code)) error.unknownCode = code;
  return adopt(call, error);
}

/** Throws if the client's `validate` option refuses a body, or an event. An error that drifts is still that error. */
export function throwOnDrift(call: Call, response: Response, body: unknown, isEvent = false): void {
  const { operation, client } = call;
  // Built on first use, because most responses have no drift to describe.
  let built: Mask | undefined;
  const mask: Mask = (text) => {
    built ??= maskOf(call);
    return built(text);
  };
  const drift = client.options.validate?.({ operation, status: response.status, body, isEvent, mask });
  if (!drift) return;
  const error = apiError(call, response, body, response.ok ? '' : undefined);
  error.drift = drift.differences;
  error.message += `. ${drift.summary}`;
  throw error;
}

/** `thrown` is what `fetch` or a body threw, if the failure began there. */
export function networkError(call: Call, reason: string, thrown?: unknown): NetworkError {
  const mask = maskOf(call);
  const options = thrown === undefined ? {} : { cause: safeCause(thrown, mask) };
  return adopt(call, new NetworkError(`${call.operation} failed: ${shorten(mask(reason))}`, options));
}

/** For a `fetch` that refused the request because of the caller's set-up. */
export function setUpError(call: Call, problem: string, thrown: unknown): TypeError {
  const mask = maskOf(call);
  return new TypeError(`${call.operation} was not sent: ${shorten(mask(problem))}`, { cause: safeCause(thrown, mask) });
}

export function timeoutError(call: Call, ms = call.settings.timeoutMs): TimeoutError {
  return adopt(call, new TimeoutError(`${call.operation} timed out after ${ms} ms`));
}
