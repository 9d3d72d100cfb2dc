import type { Values } from '../../../../sdk/core/values.ts';
import { ignores, insteadOf } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import type { Behaviour } from '../../proxy/proxy.ts';
import { rewritesResponse } from '../../proxy/rewrites.ts';

const streamsAnswer = 'generateAnswer|generateUserAnswer';

function rewritesStream(write: (events: Values[]) => string, contentType = 'text/event-stream'): Behaviour {
  return rewritesResponse((response) => {
    if (!response.headers['content-type']?.startsWith('text/event-stream')) return response;
    const events: Values[] = (response.text.match(/(?<=^data: )[^\n]+/gm) ?? []).map((data) => JSON.parse(data));
    return { ...response, headers: { ...response.headers, 'content-type': contentType }, text: write(events) };
  });
}

function rewritesEvents(rewrite: (events: Values[]) => Values[]): Behaviour {
  return rewritesStream((events) =>
    rewrite(events)
      .map((event) => `data: ${JSON.stringify(event)}\n\n`)
      .join(''),
  );
}

function inSecondForm(event: Values): Values[] {
  if (event.type === 'start') return [{ type: 'conversation-id', conversationId: event.conversationId }];
  if (event.type === 'content') return [{ type: 'answer-text-chunk', content: event.content }];
  return event.type === 'citations' ? [event] : [];
}

function inOnePiece(events: Values[]): Values[] {
  const ofType = (type: string): Values[] => events.filter((event) => event.type === type);
  const content = ofType('content')
    .map((event) => event.content)
    .join('');
  return [...ofType('start'), { type: 'content', content }, ...ofType('end')];
}

export const answerLiberties: Liberty[] = [
  liberty(
    'an answer streams as conversation-id, answer-text-chunk and citations, with no end',
    "The tests of the vendor's client stream this form, and the OpenAPI document says that both answer routes stream alike.",
    streamsAnswer,
    rewritesEvents((events) => events.flatMap(inSecondForm)),
  ),
  liberty(
    'an answer comes in one piece, with no progress and no citations',
    'The OpenAPI document has no citations event, and does not say how many events of each type there are.',
    streamsAnswer,
    rewritesEvents(inOnePiece),
  ),
  liberty(
    'the stream has CRLF, comments, ids, a charset, no space after the colon, and events of an unknown type',
    "The OpenAPI document says text/event-stream, which allows this framing. The vendor's client meets types that the document lacks.",
    streamsAnswer,
    rewritesStream((events) => {
      const frames = events
        .flatMap((event) => (event.type === 'progress' ? [event, { type: 'heartbeat' }] : [event]))
        .map((event, index) => `id:${index}\r\ndata:${JSON.stringify(event)}\r\n\r\n: keep-alive\r\n\r\n`);
      return `retry:3000\r\n\r\n${frames.join('')}`;
    }, 'text/event-stream; charset=utf-8'),
  ),
  liberty(
    'an unknown conversationId starts a new conversation',
    'The OpenAPI document lists no 404 for an answer, and the 404 of the Brainfish guide is for documents, collections and catalogs.',
    streamsAnswer,
    insteadOf(404, ignores('conversationId')),
  ),
];
