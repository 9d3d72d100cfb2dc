import type { EventSourceMessage } from 'eventsource-parser';
import type { Success } from '../core/attempt.ts';
import type { Difference } from '../core/errors.ts';
import { brokenStream, failedStream, streamEvents, unreadableStream } from '../core/event-stream.ts';
import { fieldsOf, isRecord, parseJson, textOf, type Values } from '../core/values.ts';
import type { components } from '../generated/brainfish/schema.ts';

export type AnswerEvent = components['schemas']['AnswerEvent'];
export type Answer = components['schemas']['Answer'];

/** The vendor has a second name for two of the types. */
const typesByName = new Map<unknown, AnswerEvent['type']>([
  ['start', 'start'],
  ['conversation-id', 'start'],
  ['progress', 'progress'],
  ['content', 'content'],
  ['answer-text-chunk', 'content'],
  ['citations', 'citations'],
  ['end', 'end'],
]);

/** The vendor publishes no shape for a failure, so its words are looked for in the usual fields. */
function failureMessage(sent: unknown): string {
  const { message, error, content } = fieldsOf(sent);
  return [sent, message, fieldsOf(error).message, error, content].map(textOf).find(Boolean) ?? 'it gives no reason';
}

function hasUsableContent({ type, content = '', citations = [] }: Values): boolean {
  if (type === 'citations') return citations === null || Array.isArray(citations);
  return type !== 'content' || content === null || typeof content === 'string';
}

const keepAliveNames = /^(ping|pong|keep[-_]?alive|heartbeat|\[DONE]|)$/i;
const fieldsWithoutText = /^(type|id|timestamp|role|model)$|(Id|_id|At|_at)$/;

/** Whether a field that the SDK does not read may hold some of the answer. */
function hasOtherText(event: Values): boolean {
  return Object.entries(event).some(([field, value]) => {
    if (fieldsWithoutText.test(field)) return false;
    return typeof value === 'string' ? value !== '' : Object.keys(value ?? {}).length > 0;
  });
}

/** What is wrong with a message, should it turn out to hold text that the SDK did not read. */
function lossIn(message: EventSourceMessage, sent: unknown, event: AnswerEvent | undefined): Difference | undefined {
  if (event) {
    const mayHoldText = (event.type === 'content' || event.type === 'end') && hasOtherText(event);
    return mayHoldText ? { field: 'content', message: 'is missing' } : undefined;
  }
  const names = [message.event, isRecord(sent) ? sent.type : message.data.trim()];
  if (names.some((name) => typeof name === 'string' && keepAliveNames.test(name))) return undefined;
  return { field: isRecord(sent) ? 'type' : 'body', message: 'is not in the spec' };
}

/** Undefined for a message that is none of our events, such as a keep-alive or a newer type. */
function eventIn(message: EventSourceMessage, sent: unknown, success: Success): AnswerEvent | undefined {
  const { type: name, error } = fieldsOf(sent);
  const reportsFailure = message.event === 'error' || name === 'error' || (name === undefined && error);
  if (reportsFailure) throw failedStream(success, failureMessage(sent), sent);
  if (!message.data.trimStart().startsWith('{')) return undefined;
  // What cannot be read may be part of the answer.
  if (!isRecord(sent)) throw brokenStream(success, 'holds an event that is not JSON');
  const type = typesByName.get(name);
  return type && ({ ...sent, type } as AnswerEvent);
}

/** The events of an answer, in either of the vendor's forms. Both come out as the first, from `start` to `end`. */
export async function* answerEvents(success: Success): AsyncGenerator<AnswerEvent, void> {
  const names = new Set<unknown>();
  let ids: { conversationId?: string } = {};
  let hasText = false;
  // Unknown events are skipped, so long as the answer has text without them.
  let suspect: { sent: unknown; loss: Difference } | undefined;
  const throwIfTextIsLost = (): void => {
    if (suspect && !hasText) throw unreadableStream(success, suspect.sent, suspect.loss);
  };
  const events = streamEvents(success, (message) => {
    const sent = parseJson(message.data);
    const event = eventIn(message, sent, success);
    if (event) names.add(fieldsOf(sent).type);
    const loss = lossIn(message, sent, event);
    const lacksContent = event?.type === 'content' && (event.content ?? null) === null;
    if (loss && lacksContent) throw unreadableStream(success, sent, loss);
    suspect ??= loss && { sent, loss };
    return event;
  });
  for await (const event of events) {
    if (!hasUsableContent(event)) throw brokenStream(success, `holds a ${event.type} event that cannot be read`);
    if (event.type === 'start' && event.conversationId) ids = { conversationId: event.conversationId };
    if (event.type === 'end' && event.complete === false)
      throw brokenStream(success, 'says that the answer is not complete');
    if (event.type === 'content' && event.content?.trim()) hasText = true;
    if (event.type === 'end') throwIfTextIsLost();
    yield event;
    if (event.type === 'end') return;
  }
  throwIfTextIsLost();
  // The second form has no `end`. A broken connection has thrown by now, so the response closed cleanly.
  const isSecondForm = !names.has('start') && (names.has('conversation-id') || names.has('answer-text-chunk'));
  if (!isSecondForm) throw brokenStream(success, 'ended before the answer did');
  yield { type: 'end', ...ids, complete: true };
}

/** Reads an answer to its end. `onEvent` sees each event on the way. */
export async function collectAnswer(
  events: AsyncIterable<AnswerEvent>,
  onEvent?: (event: AnswerEvent) => unknown,
): Promise<Answer> {
  const whole: Answer = { answer: '', conversationId: '', citations: [] };
  for await (const event of events) {
    if (event.type === 'content') whole.answer += event.content ?? '';
    else if (event.type === 'citations') for (const citation of event.citations ?? []) whole.citations.push(citation);
    else if (event.type !== 'progress') whole.conversationId = event.conversationId ?? whole.conversationId;
    await onEvent?.(event);
  }
  return whole;
}
