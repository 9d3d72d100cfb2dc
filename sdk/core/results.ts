import { abortReason, onAbort } from './abort.ts';
import type { Success } from './attempt.ts';
import type { Call } from './call.ts';
import { type RateLimit, rateLimitOf } from './rate-limit.ts';
import { sendWithRetries } from './retry.ts';

export interface WithResponse<Data> {
  /** What the call itself gives. */
  data: Data;
  /** Its body has been read, or belongs to `data`. */
  response: Response;
  requestId: string | undefined;
  rateLimit: RateLimit | undefined;
}

/** A call's result. Await it for the body. */
export interface ApiPromise<Data> extends Promise<Data> {
  withResponse(): Promise<WithResponse<Data>>;
}

/** A stream's events. The request is sent when the first is asked for, and `return()` ends it at once. */
export interface ApiStream<Event> extends AsyncGenerator<Event, void> {
  /** Sends the request now, and resolves when the headers have come. Read `data`, or abort the call. */
  withResponse(): Promise<WithResponse<AsyncGenerator<Event, void>>>;
}

function describe<Data>(data: Data, { response }: Success): WithResponse<Data> {
  const { headers } = response;
  const requestId = headers.get('x-request-id') ?? undefined;
  return { data, response, requestId, rateLimit: rateLimitOf(headers) };
}

export function apiPromise(success: Promise<Success>): ApiPromise<unknown> {
  const data = success.then((outcome) => outcome.data);
  // It awaits `data`, so that a failure which the caller handles here does not also go unhandled there.
  const withResponse = async (): Promise<WithResponse<unknown>> => describe(await data, await success);
  return Object.assign(data, { withResponse });
}

export function apiStream(prepare: () => Call, read: (success: Success) => AsyncIterable<unknown>): ApiStream<unknown> {
  const controller = new AbortController();
  let stopFollowing: (() => void) | undefined;
  let isLeft = false;
  async function send(): Promise<Success> {
    const call = prepare();
    const { signal } = call.options;
    if (signal?.aborted) throw abortReason(signal);
    stopFollowing = onAbort(signal, (reason) => controller.abort(reason));
    try {
      return await sendWithRetries({ ...call, options: { ...call.options, signal: controller.signal } });
    } catch (error) {
      stopFollowing();
      throw error;
    }
  }
  let sent: Promise<Success> | undefined;
  const open = (): Promise<Success> => {
    sent ??= send();
    return sent;
  };
  async function* readEvents(): AsyncGenerator<unknown, void> {
    try {
      yield* read(await open());
    } catch (error) {
      if (!isLeft) throw error;
    } finally {
      stopFollowing?.();
    }
  }
  const events = readEvents();
  const finish = events.return.bind(events);
  return Object.assign(events, {
    withResponse: async () => describe(events, await open()),
    // A generator's own `return` waits for the event that is being read, which may be minutes away.
    return(): Promise<IteratorResult<unknown, void>> {
      isLeft = true;
      stopFollowing?.();
      controller.abort();
      return finish();
    },
  });
}
