import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Success } from './attempt.ts';
import { megabyte, successLimitMb } from './body.ts';
import type { Difference } from './errors.ts';
import { apiError, maskOf, networkError, throwOnDrift, timeoutError } from './failures.ts';

// Keep-alives show that the server is working, but may not hold a call for ever.
const timeoutsBetweenEvents = 10;

/** The error for a stream that cannot be read to its end. */
export function brokenStream({ attempt }: Success, reason: string, thrown?: unknown): Error {
  return networkError(attempt.call, `the stream ${reason}`, thrown);
}

/** The error for a stream in which the server reports a failure. */
export function failedStream({ attempt: { call }, response }: Success, message: string, event: unknown): Error {
  return apiError(call, response, event, `the stream reports an error: ${maskOf(call)(message)}`);
}

/** The error for a stream whose text is in a form that the SDK does not know. `validate` hears of it too. */
export function unreadableStream(
  { attempt: { call }, response }: Success,
  event: unknown,
  difference: Difference,
): Error {
  const { operation, client } = call;
  const found = [difference];
  client.options.validate?.({
    operation,
    status: response.status,
    body: event,
    isEvent: true,
    found,
    mask: maskOf(call),
  });
  const reason = `the stream's text cannot be read: an event's ${difference.field} ${difference.message}`;
  return Object.assign(apiError(call, response, event, reason), { drift: found });
}

/**
 * The server-sent events of one response. `eventIn` gives the API's event for a message, or undefined to skip it.
 * The time-out applies to each silence, not to the whole stream. Leaving the loop closes the connection.
 */
export async function* streamEvents<Event>(
  success: Success,
  eventIn: (message: EventSourceMessage) => Event | undefined,
): AsyncGenerator<Event, void> {
  const { attempt, response } = success;
  const { call, deadline } = attempt;
  const longestGapMs = (call.settings.timeoutMs ?? 0) * timeoutsBetweenEvents;
  const reader = attempt.readerOf(response);
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const cutOff = (thrown: unknown): Promise<never> => Promise.reject(brokenStream(success, 'was cut off', thrown));
  let length = 0;
  let gapMs = 0;
  let text: string | undefined;
  try {
    do {
      const readAt = performance.now();
      text = await deadline.run(() => reader.read().catch(cutOff));
      gapMs += performance.now() - readAt;
      if (longestGapMs && gapMs > longestGapMs) throw timeoutError(call, longestGapMs);
      length += text?.length ?? 0;
      if (length > successLimitMb * megabyte) throw brokenStream(success, `is larger than ${successLimitMb} MB`);
      // The last event may lack its blank line.
      parser.feed(text ?? '\n\n');
      for (const message of messages.splice(0)) {
        deadline.throwIfEnded();
        const event = eventIn(message);
        if (!event) continue;
        gapMs = 0;
        throwOnDrift(call, response, event, true);
        yield event;
      }
    } while (text !== undefined);
  } finally {
    attempt.close();
  }
}
