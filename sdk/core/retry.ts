import { sleep, throwIfAborted } from './abort.ts';
import type { Pass } from './allowance.ts';
import { Attempt, type Success } from './attempt.ts';
import type { Call } from './call.ts';
import { isApiError, isTimeoutError, type RequestError } from './errors.ts';
import { isErrorOf } from './failures.ts';
import { notify, type RequestEvent, type RetryReason } from './hooks.ts';
import type { CallSettings } from './options.ts';
import { requestedWaitMs } from './rate-limit.ts';

/** These ask for the same request at another address. A 302 or a 303 may follow a write that was applied. */
const movedStatuses = [301, 307, 308];

/** False only when the server surely did not act: it refused the request, or never got it. */
function mayHaveLanded(error: RequestError, attempt: Attempt): boolean {
  if (!isApiError(error)) return attempt.mayHaveArrived;
  const { status, code } = error;
  const isRefusal = (status >= 400 && status < 500) || (status === 503 && code !== undefined);
  return !isRefusal && !movedStatuses.includes(status);
}

/** Why another attempt is worth making, if it is. */
function retryReason(error: RequestError, attempt: Attempt): RetryReason | undefined {
  const { route, options, hints, settings, client } = attempt.call;
  const isRepeatable = (route.retrySafe || hints.repeatable) && (route.readOnly || settings.safeWrites);
  if (!isApiError(error)) {
    if (attempt.stoppedByHost || (attempt.mayHaveArrived && !isRepeatable)) return undefined;
    return isTimeoutError(error) ? 'timeout' : 'network';
  }
  if (error.status === 429) return options.pacing === false ? undefined : 'rate-limit';
  const waitingMayCure = error.status >= 500 && !client.spec.neverRetried.includes(error.code ?? '');
  return waitingMayCure && isRepeatable ? 'server-error' : undefined;
}

/** The wait after this many failures, when the server names none. */
export function backoffMs(failures: number, { baseDelayMs, maxWaitMs }: CallSettings): number {
  const jitter = 0.75 + Math.random() / 2;
  const doublings = Math.min(failures - 1, 30);
  return Math.round(Math.min(baseDelayMs * 2 ** doublings * jitter, maxWaitMs));
}

async function waitForPacer(call: Call, attempt: number, hasProbed: boolean): Promise<Pass | undefined> {
  const { client, operation, options, settings } = call;
  const isPaced = options.pacing ?? client.options.pacing ?? true;
  if (!isPaced) return client.pacer?.enter();
  return client.pacer?.enterInOrder({
    maxWaitMs: settings.maxWaitMs,
    signal: options.signal,
    hasProbed,
    onWait: (delayMs) => notify(client.options.onWait, { operation, attempt, reason: 'pacing', delayMs }),
  });
}

function finalError(error: RequestError, outcomeUnknown: boolean): RequestError {
  error.outcomeUnknown = outcomeUnknown;
  if (outcomeUnknown) error.message += '. The outcome is unknown: the change may have been applied';
  return error;
}

/** Makes attempts until one succeeds, or until another would be unsafe, useless or one too many. */
export async function sendWithRetries(call: Call): Promise<Success> {
  const { client, operation, route, settings } = call;
  const { signal } = call.options;
  let reason: RequestEvent['reason'] = 'first';
  let failures = 0;
  let queuedMs = 0;
  let outcomeUnknown = false;
  let hasProbed = false;
  for (let number = 1; ; number++) {
    throwIfAborted(signal);
    const pass: Pass | undefined = await waitForPacer(call, number, hasProbed);
    const attempt: Attempt = new Attempt(call, { attempt: number, reason }, pass);
    try {
      return await attempt.run().finally(() => client.pacer?.leave());
    } catch (error) {
      throwIfAborted(signal);
      // A token function may fail with an error of its own, even one from another client.
      if (!isErrorOf(call, error)) throw error;
      outcomeUnknown ||= !route.readOnly && mayHaveLanded(error, attempt);
      const pacedMs = client.pacer?.waitMs() ?? 0;
      hasProbed = pass?.isProbe === true && isApiError(error, 429) && pacedMs <= settings.maxWaitMs;
      if (hasProbed) {
        // The pacer chose to risk this 429, so the call spends no attempt, and waits in the queue as it would have.
        reason = 'rate-limit';
        notify(client.options.onRetry, { operation, attempt: number, reason, delayMs: pacedMs, error });
        continue;
      }
      const nextReason = retryReason(error, attempt);
      if (!nextReason || failures + 1 >= settings.attempts) throw finalError(error, outcomeUnknown);
      const askedMs = attempt.response && requestedWaitMs(attempt.response);
      const delayMs = askedMs ?? backoffMs(failures + 1, settings);
      if (delayMs > settings.maxWaitMs) throw finalError(error, outcomeUnknown);
      // Queueing behind the client's own calls spends no attempt, for up to `maxWaitMs` in all.
      const isQueueing = attempt.lostToOwnCalls && delayMs > 0 && queuedMs + delayMs <= settings.maxWaitMs;
      if (isQueueing) queuedMs += delayMs;
      else failures++;
      reason = nextReason;
      const waitReason = askedMs === undefined ? 'backoff' : 'retry-after';
      notify(client.options.onRetry, { operation, attempt: number, reason, delayMs, error });
      notify(client.options.onWait, { operation, attempt: number + 1, reason: waitReason, delayMs });
      await sleep(delayMs, signal);
    }
  }
}
