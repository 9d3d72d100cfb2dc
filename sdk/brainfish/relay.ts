import { createParser } from 'eventsource-parser';
import { errorLimitMb, readText, type TextReader, textReader } from '../core/body.ts';
import {
  ApiError,
  isApiError,
  isNetworkError,
  isTimeoutError,
  NetworkError,
  type RequestError,
  TimeoutError,
} from '../core/errors.ts';
import { describeThrown, isNetworkFailure } from '../core/fetch-errors.ts';
import { type Hook, notify } from '../core/hooks.ts';
import { refuseUnknownOptions, requireFunctions } from '../core/input.ts';
import { fieldsOf, isRecord, parseJson, shorten, textOf, type Values } from '../core/values.ts';
import type { AnswerEvent } from './answer.ts';
import { decodeEnvelope } from './envelope.ts';

// An answer's way from an app's server to its page: server-sent events, of which the last is `end` or `error`.

export interface AnswerResponseOptions {
  /** Hears of the whole error, of which the page is told only a part. */
  onError?: Hook<unknown>;
}

const streamHeaders = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Compression and nginx would each hold the events back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/** Only an `ApiError`'s words are passed on. They are masked, where another's may hold a secret or a private address. */
function errorEvent(error: unknown): Values {
  if (!isApiError(error) && !isNetworkError(error) && !isTimeoutError(error)) {
    const message = "The answer failed on the server. answerResponse's onError option is told why";
    return { type: 'error', name: 'ApiError', status: 500, message };
  }
  const { name, api, operation } = error;
  const event = { type: 'error', name, api, operation };
  if (!isApiError(error)) {
    return { ...event, message: `${operation} ${isTimeoutError(error) ? 'timed out' : 'lost its connection'}` };
  }
  const { status, code, unknownCode, message, requestId, validationErrors, headers } = error;
  const retryAfter = headers.get('retry-after');
  return { ...event, status, error: code, unknownCode, message, requestId, validationErrors, retryAfter };
}

function errorFrom(event: Values): RequestError {
  const { name, status, retryAfter } = event;
  const envelope = decodeEnvelope(event);
  const { message = 'The answer failed on the server' } = envelope;
  const origin = { api: textOf(event.api) ?? '', operation: textOf(event.operation) ?? '' };
  if (name === 'NetworkError') return Object.assign(new NetworkError(message), origin);
  if (name === 'TimeoutError') return Object.assign(new TimeoutError(message), origin);
  const headers = new Headers(typeof retryAfter === 'string' ? { 'retry-after': retryAfter } : {});
  const error = new ApiError(message, typeof status === 'number' ? status : 500, headers, undefined, envelope);
  return Object.assign(error, origin, { unknownCode: textOf(event.unknownCode) });
}

/** A route handler's response that relays an answer to `readAnswer`. If the page closes, the answer's call ends. */
export function answerResponse(events: AsyncIterable<AnswerEvent>, options: AnswerResponseOptions = {}): Response {
  refuseUnknownOptions('answerResponse', options, ['onError']);
  const { onError } = options;
  requireFunctions('answerResponse', { onError });
  if (!events?.[Symbol.asyncIterator]) throw new TypeError('answerResponse takes the events of a streamed answer');
  const iterator = events[Symbol.asyncIterator]();
  const encoder = new TextEncoder();
  const encode = (event: object): Uint8Array => encoder.encode(`data: ${JSON.stringify(event)}\n\n`);
  let isCancelled = false;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      try {
        const { done, value } = await iterator.next();
        if (done) controller.close();
        else controller.enqueue(encode(value));
      } catch (error) {
        if (isCancelled) return;
        notify(onError, error);
        controller.enqueue(encode(errorEvent(error)));
        controller.close();
      }
    },
    async cancel(): Promise<void> {
      isCancelled = true;
      await iterator.return?.();
    },
  });
  return new Response(body, { headers: streamHeaders });
}

/** For what is no relayed answer, such as the app's own 401, or its sign-in page. */
async function refusalIn({ ok, status, headers }: Response, reader: TextReader): Promise<ApiError> {
  const body = parseJson((await readText(reader, errorLimitMb).catch(() => '')) ?? '');
  const envelope = decodeEnvelope(fieldsOf(body));
  const reason = ok ? 'the body is not a stream from answerResponse' : (envelope.message ?? envelope.code);
  const message = `The answer's route answered ${status}${reason ? `: ${reason}` : ''}`;
  return new ApiError(shorten(message), status, headers, body, envelope);
}

/** An abort is the page's own doing, and keeps its reason. */
function cutOff(thrown: unknown): never {
  throw isNetworkFailure(describeThrown(thrown))
    ? new NetworkError('The answer was cut off', { cause: thrown })
    : thrown;
}

/** The events that `answerResponse` relays. It throws unless the answer is whole. Leaving the loop closes the connection. */
export async function* readAnswer(response: Response): AsyncGenerator<AnswerEvent, void> {
  if (!fieldsOf(response).headers || response.bodyUsed) {
    throw new TypeError('readAnswer takes a Response that has not been read');
  }
  const reader = textReader(response);
  const sent: unknown[] = [];
  const parser = createParser({ onEvent: ({ data }) => sent.push(parseJson(data)) });
  try {
    const isStream = /event-stream/i.test(response.headers.get('content-type') ?? '');
    if (!response.ok || !isStream) throw await refusalIn(response, reader);
    for (;;) {
      const text = await reader.read().catch(cutOff);
      if (text === undefined) throw new NetworkError('The stream ended before the answer did');
      parser.feed(text);
      for (const event of sent.splice(0)) {
        if (!isRecord(event)) throw new NetworkError('The stream holds an event that is not JSON');
        if (event.type === 'error') throw errorFrom(event);
        yield event as AnswerEvent;
        if (event.type === 'end') return;
      }
    }
  } finally {
    reader.cancel();
  }
}
