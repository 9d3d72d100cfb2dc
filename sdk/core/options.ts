export interface RetryOptions {
  /** How many times a request is sent at most, the first included. Default 3. */
  attempts?: number;
  /** The wait before the first retry. It doubles each time, with jitter. Default 1,000. */
  baseDelayMs?: number;
  /** When the server asks for a longer wait than this, its error is thrown instead. Default 90,000. */
  maxWaitMs?: number;
  /** `false` never repeats a write that may have landed, even one that the spec marks safe. Default true. */
  safeWrites?: boolean;
}

/** Settings that a client has, and that one call can override. */
export interface SharedOptions {
  /** The limit for one attempt, or `false` for none. Waits between attempts do not count. Default 30,000. */
  timeoutMs?: number | false;
  /** `false` sends each request once. */
  retry?: RetryOptions | false;
  /** Extra request headers. */
  headers?: Record<string, string>;
}

export interface CallOptions extends SharedOptions {
  /** Aborting rejects the call with the signal's reason, and nothing more is sent. */
  signal?: AbortSignal;
}

/** A credential, or a function that is asked for it before each attempt. */
export type Credential = string | (() => string | Promise<string>);

export interface ClientOptions extends SharedOptions {
  token: Credential;
  /** Defaults to the vendor's host. In a browser it may be relative. */
  baseUrl?: string;
  fetch?: (request: Request) => Promise<Response>;
}

export interface CallSettings extends Required<RetryOptions> {
  /** 0 is no limit. */
  timeoutMs: number;
}

// Timers overflow past this, and then fire at once.
const longestTimerMs = 2 ** 31 - 1;

function amount(name: string, value: number): number {
  if (!(value >= 0)) throw new TypeError(`${name} must be a number, 0 or more`);
  return Math.min(value, longestTimerMs);
}

export function settingsFor(client: SharedOptions, call: SharedOptions): CallSettings {
  const [own, shared] = [call.retry || {}, client.retry || {}];
  return {
    timeoutMs: amount('timeoutMs', +(call.timeoutMs ?? client.timeoutMs ?? 30_000)),
    attempts: (call.retry ?? client.retry) === false ? 1 : amount('attempts', own.attempts ?? shared.attempts ?? 3),
    baseDelayMs: amount('baseDelayMs', own.baseDelayMs ?? shared.baseDelayMs ?? 1000),
    maxWaitMs: amount('maxWaitMs', own.maxWaitMs ?? shared.maxWaitMs ?? 90_000),
    safeWrites: own.safeWrites ?? shared.safeWrites ?? true,
  };
}
