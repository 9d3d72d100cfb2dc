import type { Operation } from '../../../openapi/lib/operations.ts';
import type { Flaw } from '../../engine/checks/dialect.ts';
import { eventStreamType, streamEvents } from '../../engine/http/event-stream.ts';
import { at, parseJson, textAt } from '../../engine/http/json.ts';
import type { ReplyContent } from '../../engine/http/messages.ts';

/** The vendor has two forms of the stream, and each has its own name for a piece of text. */
export function isPiece(event: unknown): boolean {
  return ['content', 'answer-text-chunk'].includes(textAt(event, 'type') ?? '');
}

/** The form with `start` frames its text. */
function frameFlaw(events: unknown[], types: string[]): Flaw | undefined {
  if (!types.includes('end')) return { problem: 'it closes with no `end` event' };
  const firstPiece = types.indexOf('content');
  const frame = types.filter((type, index) => type === 'start' || type === 'end' || index === firstPiece);
  if (frame.join() !== 'start,content,end' || types.lastIndexOf('content') > types.indexOf('end')) {
    const evidence = types.filter((type, index) => type !== types[index - 1]).join(', ');
    return { problem: 'its events are out of order', evidence };
  }
  const [start, end] = ['start', 'end'].map((type) => events[types.indexOf(type)]);
  if (at(end, 'complete') === false) return { problem: 'its `end` event says that it is not complete' };
  const differing = ['conversationId', 'id'].find(
    (name) => at(start, name) && at(end, name) && at(start, name) !== at(end, name),
  );
  return differing ? { problem: `its \`start\` and \`end\` events differ in \`${differing}\`` } : undefined;
}

/** What keeps a client from reading the stream as a whole answer. */
export function streamFlaw({ mediaType, text }: ReplyContent, events: unknown[]): Flaw | undefined {
  if (mediaType !== eventStreamType)
    return { problem: `its content type is not ${eventStreamType}`, evidence: mediaType || 'it has none' };
  if (events.length === 0)
    return { problem: text.includes('data:') ? 'no blank line ends its events' : 'it has no `data:` line' };
  if (events.some((event) => typeof event === 'string' && event !== '[DONE]'))
    return { problem: "an event's data is not JSON" };
  const pieces = events.filter(isPiece);
  if (pieces.some((piece) => textAt(piece, 'content') === undefined))
    return { problem: 'a piece of text has no `content`' };
  const types = events.map((event) => (isPiece(event) ? 'content' : (textAt(event, 'type') ?? '')));
  if (pieces.length === 0)
    return { problem: 'no event carries text', evidence: `their types are ${[...new Set(types)].join(', ')}` };
  if (types.includes('start')) return frameFlaw(events, types);
  // The other form has no `start`, and is whole when the response closes.
  return types.includes('conversation-id') ? undefined : { problem: 'it has no `start` event' };
}

/** For an answer that someone else asked for, whose request may not have been recorded. */
export function answerFlaw({ operationId }: Operation, reply: ReplyContent): Flaw | undefined {
  const stream = at(parseJson(reply.request.body ?? ''), 'stream') ?? true;
  // The vendor promises an answer without a stream only on the user route.
  if (stream === false && operationId === 'generateUserAnswer')
    return textAt(reply.json, 'data', 'answer') === undefined ? { problem: 'it has no `data.answer`' } : undefined;
  const mayBeUnstreamed = stream !== true || reply.request.body === undefined;
  return mayBeUnstreamed && reply.mediaType !== eventStreamType
    ? undefined
    : streamFlaw(reply, streamEvents(reply.text));
}
