import { refuseUnknownOptions, requireBooleans, requireFunctions, requirePlainObject } from './input.ts';
import type { CallOptions, ClientOptions, RetryOptions, SharedOptions } from './options.ts';
import type { ApiSpec } from './route.ts';
import { isRecord } from './values.ts';

const sharedNames = ['timeoutMs', 'retry', 'headers', 'pacing', 'fetchOptions'] satisfies (keyof SharedOptions)[];
const retryNames = ['attempts', 'baseDelayMs', 'maxWaitMs', 'safeWrites'] satisfies (keyof RetryOptions)[];
const callNames = [...sharedNames, 'signal', 'extra'] satisfies (keyof CallOptions)[];
const functionNames = ['fetch', 'Request', 'validate', 'onRequest', 'onResponse', 'onRetry', 'onWait'] as const;
const clientNames = ['token', 'baseUrl', ...sharedNames, ...functionNames] satisfies (keyof ClientOptions)[];

function checkFetchOptions(owner: string, fetchOptions: unknown): void {
  requirePlainObject(owner, 'fetchOptions', fetchOptions);
  const taken = ['baseUrl', 'method', 'headers', 'body', 'signal', 'redirect'].find((name) => name in fetchOptions);
  if (taken) throw new TypeError(`${owner}: fetchOptions cannot set ${taken}: the SDK does`);
}

function checkSharedOptions(owner: string, { retry, pacing, headers, fetchOptions }: SharedOptions): void {
  checkFetchOptions(owner, fetchOptions ?? {});
  requireBooleans(owner, { pacing });
  if (headers && !(Symbol.iterator in Object(headers))) requirePlainObject(owner, 'headers', headers);
  if (isRecord(retry)) {
    refuseUnknownOptions(owner, retry, retryNames, 'retry');
    requireBooleans(owner, { 'retry.safeWrites': retry.safeWrites });
  } else if (typeof (retry ?? false) !== 'boolean') {
    // Other SDKs take a count here. Read as "not set", 0 would retry.
    throw new TypeError(`${owner}: retry must be false or an object, such as { attempts: 3 }`);
  }
}

export function checkCallOptions(owner: string, options: CallOptions): void {
  refuseUnknownOptions(owner, options, callNames);
  checkSharedOptions(owner, options);
  const { signal, extra } = options;
  if (signal && !signal.addEventListener) throw new TypeError(`${owner}: signal must be an AbortSignal`);
  if (extra === undefined) return;
  refuseUnknownOptions(owner, extra, ['body', 'query'], 'extra');
  for (const [part, fields] of Object.entries(extra)) {
    if (fields !== undefined) requirePlainObject(owner, `extra.${part}`, fields);
  }
}

/** An ignored `url` would send the token and the calls to the vendor's host. */
export function checkClientOptions(spec: ApiSpec, options: ClientOptions): void {
  const owner = `The ${spec.name} client`;
  refuseUnknownOptions(owner, options, [...clientNames, ...Object.keys(spec.credentialHeaders)]);
  checkSharedOptions(owner, options);
  requireFunctions(owner, Object.fromEntries(functionNames.map((name) => [name, options[name]])));
  for (const name of ['fetch', 'Request'] as const) {
    if ((options[name] ?? globalThis[name]) === undefined) {
      throw new TypeError(`This runtime has no ${name}. Load a polyfill first, or pass the fetch and Request options`);
    }
  }
}
