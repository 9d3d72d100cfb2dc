import { sleep, throwIfAborted } from './abort.ts';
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
    if (attempt.mayHaveArrived && !isRepeatable) return undefined;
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

async function waitForPacer({ client, operation, options, settings }: Call, attempt: number): Promise<void> {
  const isPaced = options.pacing ?? client.options.pacing ?? true;
  if (!isPaced) return client.pacer?.enter();
  await client.pacer?.enterInOrder(settings.maxWaitMs, options.signal, (delayMs) =>
    notify(client.options.onWait, { operation, attempt, reason: 'pacing', delayMs }),
  );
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
  for (let number = 1; ; number++) {
    throwIfAborted(signal);
    await waitForPacer(call, number);
    const attempt: Attempt = new Attempt(call, { attempt: number, reason });
    try {
      return await attempt.run().finally(() => client.pacer?.leave());
    } catch (error) {
      throwIfAborted(signal);
      // A token function may fail with an error of its own, even one from another client.
      if (!isErrorOf(call, error)) throw error;
      outcomeUnknown ||= !route.readOnly && mayHaveLanded(error, attempt);
      const nextReason = retryReason(error, attempt);
      const askedMs = attempt.response && requestedWaitMs(attempt.response);
      const delayMs = askedMs ?? backoffMs(failures + 1, settings);
      if (!nextReason || failures + 1 >= settings.attempts || delayMs > settings.maxWaitMs) {
        throw finalError(error, outcomeUnknown);
      }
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
