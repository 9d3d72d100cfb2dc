import { type Case, reading, sandboxed, writing } from '../../runner/case.ts';
import { streamEvents } from '../../runner/event-stream.ts';
import { at, CutShort } from '../../runner/http.ts';
import type { Probe } from '../../runner/probe.ts';
import {
  type Answered,
  ask,
  expectFound,
  newArticle,
  newCollection,
  sharedConversation,
  unknownConversation,
} from './fixtures.ts';

const needs = ['brainfishAgentKey' as const];

function citedIds({ events }: Answered): unknown[] {
  return events.flatMap((event) => at(event, 'citations') ?? []).map((citation) => at(citation, 'id'));
}

/** Starts an answer that the sandbox cuts in the middle, and gives its conversation. */
async function unansweredConversation(t: Probe): Promise<string> {
  if (t.session.options.prism?.upstream) t.cannotTell('Prism buffers a stream, and passes on none that was cut');
  await t.sandbox.dropOnce('generateAnswer');
  const call = { operationId: 'generateAnswer', args: { query: 'How do I reset my password?' }, unstoppable: true };
  const outcome = await t.send(call).catch((error: unknown) => {
    if (error instanceof CutShort) return error;
    throw error;
  });
  if (t.isStaged) return unknownConversation();
  const conversationId = outcome instanceof CutShort && at(streamEvents(outcome.received), 0, 'conversationId');
  return typeof conversationId === 'string'
    ? conversationId
    : t.cannotTell('the sandbox did not cut the answer after its start');
}

export const answerCases: Case[] = [
  reading(
    'brainfish.answers.stream',
    'one question',
    async (t) => {
      const { events, text, conversationId } = await ask(t, { query: 'How do I reset my password?' });
      t.has('the first event', events[0], { type: 'start' });
      t.has('the last event', events.at(-1), { type: 'end', complete: true, conversationId });
      t.that('the content', text.trim() !== '', 'some text', text);
    },
    needs,
  ),

  writing(
    'brainfish.answers.sourced',
    'a question that only a new article answers',
    async (t) => {
      const { id, word } = await newArticle(t);
      await expectFound(t, { query: word }, [id]);
      t.contains('the answer', (await ask(t, { query: `How do I tune the ${word}?` })).text.toLowerCase(), 'amber');
    },
    needs,
  ),

  reading(
    'brainfish.answers.conversation',
    'a second question, and a fresh one',
    async (t) => {
      const conversationId = await sharedConversation(t);
      t.has('the continued answer', await ask(t, { query: 'And then?', conversationId }), { conversationId });
      const fresh = await ask(t, { query: 'How do I reset my password?' });
      t.that(
        'the id of a fresh conversation',
        fresh.conversationId !== conversationId,
        'a new one',
        fresh.conversationId,
      );
    },
    needs,
  ),

  reading(
    'brainfish.answers.follow-ups',
    'the default, and a limit of one',
    async (t) => {
      const { conversationId } = await ask(t, { query: 'How do I reset my password?' });
      const { followUps } = (await t.ok('generateFollowUps', { conversationId })).data;
      t.that('the default follow-ups', followUps.length <= 3, 'at most 3', followUps);
      if (followUps.length < 2 && !t.isStaged)
        t.cannotTell('the knowledge base gives too few follow-ups to show a limit');
      t.equal(
        'the number with a limit of 1',
        (await t.ok('generateFollowUps', { conversationId, limit: 1 })).data.followUps.length,
        1,
      );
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
      const { id, word } = await newArticle(t);
      const query = `How do I tune the ${word}?`;
      await expectFound(t, { query }, [id]);
      t.contains('the citations', citedIds(await ask(t, { query })), id);
      const filtered = await ask(t, { query, filter: { collectionIds: [await newCollection(t)] } });
      t.equal('the citations from an empty collection', citedIds(filtered), []);
      t.lacks('the answer from an empty collection', filtered.text, 'amber');
    },
    needs,
  ),
];
