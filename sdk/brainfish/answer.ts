import { NetworkError } from '../core/errors.ts';
import { eventDataReader } from '../core/event-stream.ts';
import type { OpenStream } from '../core/transport.ts';
import type { components } from '../generated/brainfish/schema.ts';

export type AnswerEvent = components['schemas']['AnswerEvent'];
export type Answer = components['schemas']['Answer'];

function cutShort(reason: string): NetworkError {
  return new NetworkError(`generateAnswer failed: the stream ${reason}`);
}

function toEvent(data: string): AnswerEvent | undefined {
  let event: Record<string, unknown>;
  try {
    event = Object(JSON.parse(data));
  } catch {
    // What cannot be read may be part of the answer.
    throw cutShort('holds an event that is not JSON');
  }
  // The vendor has a second name for two of the types.
  const type = event.type === 'conversation-id' ? 'start' : event.type === 'answer-text-chunk' ? 'content' : event.type;
  return /^(start|progress|content|citations|end)$/.test(String(type))
    ? ({ ...event, type } as AnswerEvent)
    : undefined;
}

/** The events of an answer, up to `end`. The time-out applies to each silence, not to the whole stream. */
export async function* answerEvents(open: () => Promise<OpenStream>): AsyncGenerator<AnswerEvent, void> {
  const { response, deadline } = await open();
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const dataIn = eventDataReader();
  try {
    while (reader) {
      const { value, done } = await deadline.run(() =>
        reader.read().catch(() => Promise.reject(cutShort('was cut off'))),
      );
      // The last event may lack its blank line.
      for (const data of dataIn(value ?? '\r\r')) {
        deadline.signal.throwIfAborted();
        const event = toEvent(data);
        if (event?.type === 'end' && event.complete === false) throw cutShort('says that the answer is not complete');
        if (event) yield event;
        if (event?.type === 'end') return;
      }
      if (done) break;
    }
    throw cutShort('ended before the answer did');
  } finally {
    await reader?.cancel().catch(() => {});
  }
}

/** Reads an answer to its end. `onEvent` sees each event on the way. */
export async function collectAnswer(
  events: AsyncIterable<AnswerEvent>,
  onEvent?: (event: AnswerEvent) => unknown,
): Promise<Answer> {
  const whole: Answer = { answer: '', conversationId: '', citations: [] };
  for await (const event of events) {
    if (event.type === 'content') whole.answer += event.content ?? '';
    else if (event.type === 'citations') whole.citations = whole.citations.concat(event.citations ?? []);
    else if (event.type !== 'progress') whole.conversationId = event.conversationId ?? whole.conversationId;
    await onEvent?.(event);
  }
  return whole;
}
