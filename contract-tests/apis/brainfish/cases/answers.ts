import { eventually } from '../../../engine/context/polling.ts';
import { namePrefix } from '../../../engine/context/session.ts';
import { streamEvents } from '../../../engine/http/event-stream.ts';
import { at, textAt, type Values } from '../../../engine/http/json.ts';
import { CutShort } from '../../../engine/http/transport.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, reading, sandboxed, writing } from '../builders.ts';
import { type Answered, ask, commonQuestion } from '../fixtures/answers.ts';
import { secondCollection } from '../fixtures/collections.ts';
import { sharedArticle } from '../fixtures/documents.ts';
import { unknownConversation } from '../fixtures/words.ts';

const needs = ['brainfishAgentKey' as const];

function citedIds({ events }: Answered): unknown[] {
  return events.flatMap((event) => at(event, 'citations') ?? []).map((citation) => at(citation, 'id'));
}

/** Starts an answer that the sandbox cuts in the middle, and gives its conversation. */
async function unansweredConversation(t: Context): Promise<string> {
  await t.sandbox.dropOnce('generateAnswer');
  const call = { operationId: 'generateAnswer', args: { query: commonQuestion }, unstoppable: true };
  const outcome = await t.send(call).catch((error: unknown) => {
    if (error instanceof CutShort) return error;
    throw error;
  });
  const conversationId = textAt(streamEvents(outcome instanceof CutShort ? outcome.received : ''), 0, 'conversationId');
  t.requires(conversationId !== undefined, 'the sandbox did not cut the answer after its start');
  return conversationId ?? unknownConversation();
}

async function expectUnstreamed(t: Context, operationId: string, question: Values): Promise<void> {
  const { mediaType, json } = await t.accepted(operationId, { ...question, stream: false });
  t.equal('the content type', mediaType, 'application/json');
  const text = textAt(json, 'data', 'answer') ?? '';
  t.that('data.answer', text.trim() !== '', 'some text', text);
}

export const answerCases: Case[] = [
  writing(
    'brainfish.answers.options',
    'all of them at once',
    async (t) => {
      await expectUnstreamed(t, 'generateAnswer', {
        query: commonQuestion,
        channelType: 'email',
        user: { userId: namePrefix, properties: { plan: 'test' } },
        attachments: [{ type: 'image', url: 'https://example.com/screen.png' }],
      });
    },
    needs,
  ),

  writing(
    'brainfish.answers.keyless-follow-ups',
    'after an answer on the user route',
    async (t) => {
      const { conversationId } = await t.prepare(() => ask(t, { query: commonQuestion }, 'generateUserAnswer'));
      await t.ok('generateFollowUps', { conversationId }, { headers: { 'agent-key': undefined } });
    },
    needs,
  ),

  {
    ...writing('brainfish.answers.citations', 'on the user route', async (t) => {
      await t.requireAvailable('generateUserAnswer');
      const { id, word, collectionId } = await sharedArticle(t);
      const citedFrom = async (collection: string): Promise<unknown[]> =>
        citedIds(
          await ask(t, { query: `How do I tune the ${word}?`, collectionIds: [collection] }, 'generateUserAnswer'),
        );
      await eventually(t, async () => t.contains('the citations', await citedFrom(collectionId), id));
      t.equal('the citations from an empty collection', await citedFrom(await secondCollection(t)), []);
    }),
    operationId: 'generateUserAnswer',
  },

  reading(
    'brainfish.answers.follow-ups',
    'an unknown conversation',
    async (t) => {
      const reply = await t.send({ operationId: 'generateFollowUps', args: { conversationId: unknownConversation() } });
      t.answered('generateFollowUps', reply, [404, 422].includes(reply.status), '404 or 422');
    },
    needs,
  ),

  sandboxed(
    'brainfish.answers.too-early',
    'after an answer that was cut',
    async (t) => {
      await t.refused('unprocessable_entity', 'generateFollowUps', { conversationId: await unansweredConversation(t) });
    },
    needs,
  ),

  writing(
    'brainfish.answers.citations',
    'with and without a filter',
    async (t) => {
      const { id, word } = await sharedArticle(t);
      const query = `How do I tune the ${word}?`;
      await eventually(t, async () => t.contains('the citations', citedIds(await ask(t, { query })), id));
      const filtered = await ask(t, { query, filter: { collectionIds: [await secondCollection(t)] } });
      t.equal('the citations from an empty collection', citedIds(filtered), []);
      t.lacks('the answer from an empty collection', filtered.text, 'amber');
    },
    needs,
  ),
];
