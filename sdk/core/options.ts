import { longestTimerMs } from './abort.ts';
import type { Difference } from './errors.ts';
import type { Hooks } from './hooks.ts';
import type { Values } from './values.ts';

export interface RetryOptions {
  /** How many times a request is sent at most, the first included. Default 3. */
  attempts?: number | undefined;
  /** The wait before the first retry. It doubles each time, with ±25% jitter. Default 1,000. */
  baseDelayMs?: number | undefined;
  /** When the server asks for a longer wait than this, its error is thrown instead. Default 90,000. */
  maxWaitMs?: number | undefined;
  /** `false` never repeats a write that may have landed, even one that the spec marks safe. Default true. */
  safeWrites?: boolean | undefined;
}

/** An object, a `Headers`, a `Map` or a list of pairs. A header whose value is `undefined` or `null` is left out. */
export type HeadersInput = Record<string, string | null | undefined> | Iterable<readonly string[]> | Headers;

/** Settings that a client has, and that one call can override. */
export interface SharedOptions {
  /** The limit for one attempt, or `false` for none. Waits between attempts do not count. Default 30,000. */
  timeoutMs?: number | false | undefined;
  /** `false` sends each request once. */
  retry?: RetryOptions | false | undefined;
  /** Extra request headers. */
  headers?: HeadersInput | undefined;
  /** `false` sends at once, whatever the rate-limit headers say. On one call, it also throws a 429. Default true. */
  pacing?: boolean | undefined;
  /**
   * Further options for `fetch`, such as `cache` or a proxy's `dispatcher`. A call's are merged over the client's:
   * objects by field, while a list is replaced.
   *
   * The client's `cache` and `revalidate` apply only to reads. Writes, answers, the reads of `syncCatalog` and
   * `applyMcpServers`, and any call of `raw` but a GET get `no-store` and 0 in their place.
   */
  fetchOptions?: object | undefined;
}

/** Fields that are sent although the spec does not know them. */
export interface Extra {
  body?: Values | undefined;
  query?: Values | undefined;
}

export interface CallOptions extends SharedOptions {
  /** Aborting rejects the call with the signal's reason, and nothing more is sent. */
  signal?: AbortSignal | undefined;
  /**
   * Sends fields that are newer than the SDK. They are joined to the arguments, objects by field and lists by position,
   * and cannot replace a value that the arguments give. `applyMcpServers` sends them with each create and update.
   */
  extra?: Extra | undefined;
}

/** A credential, or a function that is asked for it before each attempt. */
export type Credential = string | (() => string | Promise<string>);

/** A body, or one event of a stream, as it came. */
export interface ReceivedBody {
  operation: string;
  status: number;
  body: unknown;
  isEvent: boolean;
  /** Differences that no schema shows, which the SDK has found and will fail the call for. */
  found?: Difference[] | undefined;
  /** Hides the call's credentials and write-only values in a text. */
  mask(text: string): string;
}

/** Gives the differences from the spec, and a sentence that lists them, when they should fail the call. */
export type ResponseCheck = (received: ReceivedBody) => { differences: Difference[]; summary: string } | undefined;

/** The parts of a response that the SDK reads, which every library's `fetch` gives. */
interface ResponseLike {
  status: number;
  headers: { get(name: string): string | null };
  text(): Promise<string>;
}

/** `Sent` is the class of the requests that `fetch` takes. */
export interface ClientOptions<Sent = Request> extends SharedOptions, Hooks {
  token: Credential;
  /** Defaults to the vendor's host. In a browser it may be relative. */
  baseUrl?: string | undefined;
  /** It is given a `Request`, and `fetchOptions`. Default: the global one. */
  fetch?: ((request: Sent, init?: object) => Promise<ResponseLike>) | undefined;
  /** The `Request` class that `fetch` understands, when that is another library's. */
  Request?: (new (url: string, init: never) => Sent) | undefined;
  /** `checkResponses()` from `brainkit-sdk/validate`. */
  validate?: ResponseCheck | undefined;
}

/** The options of one call, with the client's and the defaults filled in. */
export interface CallSettings {
  timeoutMs: number | undefined;
  attempts: number;
  baseDelayMs: number;
  maxWaitMs: number;
  safeWrites: boolean;
}

function amount(name: string, value: number): number {
  if (typeof value === 'boolean' || !(value >= 0)) throw new TypeError(`${name} must be a number, 0 or more`);
  return Math.min(value, longestTimerMs);
}

function timeoutFor(client: SharedOptions, call: CallOptions, extraMs: number): number | undefined {
  const chosen = call.timeoutMs ?? client.timeoutMs ?? 30_000;
  if (chosen === false || chosen === 0) return undefined;
  const extra = call.timeoutMs === undefined ? extraMs : 0;
  return Math.min(amount('timeoutMs', chosen) + extra, longestTimerMs);
}

export function settingsFor(client: SharedOptions, call: CallOptions, extraTimeoutMs = 0): CallSettings {
  const ofCall = call.retry || {};
  const ofClient = client.retry || {};
  const retry = call.retry ?? client.retry;
  return {
    timeoutMs: timeoutFor(client, call, extraTimeoutMs),
    attempts: retry === false ? 1 : amount('attempts', ofCall.attempts ?? ofClient.attempts ?? 3),
    baseDelayMs: amount('baseDelayMs', ofCall.baseDelayMs ?? ofClient.baseDelayMs ?? 1000),
    maxWaitMs: amount('maxWaitMs', ofCall.maxWaitMs ?? ofClient.maxWaitMs ?? 90_000),
    safeWrites: ofCall.safeWrites ?? ofClient.safeWrites ?? true,
  };
}
