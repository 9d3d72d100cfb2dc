import type { RequestError } from './errors.ts';
import type { RateLimit } from './rate-limit.ts';

export type RetryReason = 'rate-limit' | 'server-error' | 'network' | 'timeout';

interface CallEvent {
  operation: string;
  /** Counts from 1. */
  attempt: number;
}

export interface RequestEvent extends CallEvent {
  /** Why the request is sent: it is the first, or the one before failed in this way. */
  reason: 'first' | RetryReason;
  method: string;
  url: string;
}

export interface ResponseEvent extends RequestEvent {
  status: number;
  /** From sending the request until its headers came. */
  durationMs: number;
  requestId: string | undefined;
  rateLimit: RateLimit | undefined;
}

/** `attempt` is the one that failed. */
export interface RetryEvent extends CallEvent {
  reason: RetryReason;
  delayMs: number;
  error: RequestError;
}

/** `attempt` is the one that is held back. */
export interface WaitEvent extends CallEvent {
  /** The client keeps to the rate limit, the server asked for the wait, or the SDK chose it after a failure. */
  reason: 'pacing' | 'retry-after' | 'backoff';
  /** For `pacing` it is the time until the window ends, and undefined until a response has told that. */
  delayMs: number | undefined;
}

export type Hook<Event> = ((event: Event) => unknown) | undefined;

/** No event holds a credential or a write-only value. A hook is not awaited, and what it throws is ignored. */
export interface Hooks {
  /** Called before each attempt is sent. */
  onRequest?: Hook<RequestEvent>;
  /** Called when the headers arrive, with any status. */
  onResponse?: Hook<ResponseEvent>;
  /** Called when an attempt failed, and another will follow. */
  onRetry?: Hook<RetryEvent>;
  /** Called before any wait. */
  onWait?: Hook<WaitEvent>;
}

export async function notify<Event>(hook: Hook<Event>, event: Event): Promise<void> {
  try {
    await hook?.(event);
  } catch {
    // A broken logger must not change the result of a call.
  }
}
