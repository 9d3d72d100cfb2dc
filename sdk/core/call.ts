import { type RequestParts, serialiseBody, splitArguments } from './arguments.ts';
import type { ApiOptions, Connection } from './connection.ts';
import type { Envelope } from './errors.ts';
import { mergeFetchOptions, uncached } from './fetch-options.ts';
import type { HeaderValues } from './headers.ts';
import { type Hints, hintsOf } from './hints.ts';
import { checkCallOptions } from './option-checks.ts';
import { type CallOptions, type CallSettings, settingsFor } from './options.ts';
import type { Pacer } from './pacer.ts';
import type { ApiSpec, Route } from './route.ts';
import type { Values } from './values.ts';

/** What the calls of one client share. */
export interface ClientContext extends Connection {
  spec: ApiSpec;
  /** Reads the API's error body, whose fields may hold anything. */
  decodeError(body: Values): Envelope;
  /** The messages of the reference server's own 404s, on the operations that only it has. */
  kitNotFound: RegExp;
  options: ApiOptions;
  pacer?: Pacer;
}

/** One call of a method, which may take several attempts. */
export interface Call {
  client: ClientContext;
  operation: string;
  route: Route;
  parts: RequestParts;
  /** The body, serialised once for all attempts. */
  json: string | undefined;
  options: CallOptions;
  /** The call's, merged over the client's. */
  fetchOptions: object | undefined;
  hints: Hints;
  settings: CallSettings;
  /** The headers of each attempt so far. No error may show their credentials. */
  sentHeaders: HeaderValues[];
  /** The errors that were made for this call, as against those that the caller's own functions throw. */
  errors: unknown[];
}

/** Throws a `TypeError` for a call that cannot be sent. */
export function prepareCall(
  client: ClientContext,
  operation: string,
  route: Route,
  args: Values,
  options: CallOptions,
): Call {
  checkCallOptions(operation, options);
  const missing = route.credentials?.find((name) => !client.options[name]);
  if (missing && !route.credentialsAreOptional) {
    throw new TypeError(`${operation} needs the client's ${missing} option`);
  }
  const parts = splitArguments(operation, route, args, options.extra);
  const json = serialiseBody(operation, parts.body, client.spec.writeOnlyFields);
  const hints = hintsOf(options);
  const settings = settingsFor(client.options, options, hints.extraTimeoutMs);
  const { fetchOptions: ofClient } = client.options;
  // An answer leaves a trace too, and a cached one would hand one user's conversation to the next.
  const isCacheable = route.readOnly && route.retrySafe && !hints.fresh;
  const fetchOptions = mergeFetchOptions(isCacheable ? ofClient : uncached(ofClient), options.fetchOptions);
  return { client, operation, route, parts, json, options, fetchOptions, hints, settings, sentHeaders: [], errors: [] };
}
