import { isDeepStrictEqual } from 'node:util';
import { at, listAt, textAt, type Values } from '../../../engine/http/json.ts';
import { attempt, check, judge, settled } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { sharedCollection } from '../fixtures/collections.ts';
import { anyTime } from '../fixtures/sessions.ts';
import { rareWord } from '../fixtures/words.ts';
import { createCollection } from '../model/collections.ts';
import { converse, findSessions, readSession } from '../model/conversations.ts';
import { createDocument, deleteDocument } from '../model/documents.ts';
import { judgeOrder, readPage } from '../model/pages.ts';
import { search } from '../model/search.ts';
import { type Conversation, stepName, World } from '../model/world.ts';
import type { RuleId } from '../rules.ts';

const detail = 'brainfish.sessions.detail';

async function followUps(t: Context, { id: conversationId }: Conversation): Promise<void> {
  const rule = 'brainfish.answers.follow-ups';
  await check(t, rule, 'generateFollowUps', async () => {
    const count = async (limit?: number): Promise<number> =>
      (await t.ok('generateFollowUps', { conversationId, limit })).data.followUps.length;
    const [most, usual, least] = [await count(10), await count(), await count(1)];
    const holds = most <= 10 && usual <= 3 && least === Math.min(usual, 1);
    t.that('the numbers for a limit of 10, none and 1', holds, 'at most 10, at most 3, and 1', [most, usual, least]);
    t.requires(most > 1, 'the knowledge base gives too few follow-ups to show a limit');
  });
}

/** Gives the answer's text. */
function unstreamed(
  t: Context,
  question: { query: string; collectionIds?: string[] },
  earlier?: Conversation,
): Promise<string | undefined> {
  const sent = { ...question, conversationId: earlier?.id, stream: false };
  return check(t, 'brainfish.answers.unstreamed', stepName('generateUserAnswer', sent), async () => {
    const { mediaType, json } = await t.accepted('generateUserAnswer', sent);
    earlier?.questions.push(question.query);
    t.equal('the content type', mediaType, 'application/json');
    const answer = textAt(json, 'data', 'answer') ?? '';
    t.that('data.answer', answer.trim() !== '', 'some text', answer);
    t.agrees('the answer', at(json, 'data'), { answer, ...(earlier && { conversationId: earlier.id }) });
    return answer;
  });
}

async function timelineAndInsights(world: World, { id }: Conversation, queryId: string | undefined): Promise<void> {
  const { t } = world;
  const [timeline, insights] = ['brainfish.sessions.timeline', 'brainfish.sessions.insights-kept'] as const;
  await check(t, timeline, 'getSessionTimeline', async () => {
    const { rows } = await readPage(t, 'getSessionTimeline', { id });
    t.requires(
      rows.length > 1 && rows.every(({ createdAt }) => createdAt),
      'the timeline has fewer than two events with a time',
    );
    judgeOrder(t, timeline, 'getSessionTimeline', rows, 'createdAt', 'ASC');
    // The events of the visit around a conversation may come beside its own, whatever was asked for.
    const events = async (query: Values): Promise<Values[]> =>
      (await readPage(t, 'getSessionTimeline', { id, ...query })).rows.filter(
        ({ conversationId }) => conversationId !== '',
      );
    const isOthers = ({ conversationId }: Values): boolean =>
      world.conversations.some((other) => other.id !== id && other.id === conversationId);
    t.equal(
      "the number of other conversations' events",
      (await events({ includeSessionContext: false, limit: 1000 })).filter(isOthers).length,
      0,
    );
    t.that('the events with a limit of 1', (await events({ limit: 1 })).length <= 1, 'one', 'more');
    const name = String(rows.at(-1)?.name);
    const names = (await events({ eventNames: ['no_such_event', name] })).map((row) => row.name);
    const isFiltered =
      names.every((one) => one === name) && (names.length > 0 || (await events({ eventNames: [name] })).length === 0);
    t.that('the events of two names', isFiltered, name, names);
  });
  await check(t, insights, 'generateSessionInsights', async () => {
    const asked = { id: queryId ?? id };
    const [first, second] = [
      await t.ok('generateSessionInsights', asked),
      await t.ok('generateSessionInsights', asked),
    ];
    t.agrees('the second answer', second, { cached: true });
    t.that('the second insights', isDeepStrictEqual(second.data, first.data), 'the first ones', 'others');
    t.agrees('the forced answer', await t.ok('generateSessionInsights', { ...asked, force: true }), { cached: false });
  });
}

async function sessions(
  world: World,
  long: Conversation,
  short: Conversation | undefined,
  word: string,
): Promise<void> {
  const { t } = world;
  const session = await readSession(world, long, detail, 'getSession');
  const rules = [
    'brainfish.sessions.search',
    'brainfish.sessions.timeline',
    'brainfish.sessions.insights-kept',
    'brainfish.analytics.threads',
  ];
  await attempt(t, rules, 'a session', async () => {
    await t.requireAvailable('getSession');
    t.requires(session !== undefined, 'the conversation did not show as a session in time');
    const queryId = textAt(listAt(session, 'turns').at(-1), 'id') ?? textAt(session, 'searchQueryIds', 0);
    if (queryId)
      await check(t, detail, "getSession by a question's id", async () => {
        t.agrees('the session', (await t.ok('getSession', { id: queryId })).data, {
          conversationId: long.id,
          turnCount: long.questions.length,
        });
      });
    const [row] = (await findSessions(world, 'by conversationId', { conversationId: long.id }, [long])) ?? [];
    if (row)
      await check(t, 'brainfish.sessions.search', 'searchSessions: a row', async () =>
        t.agrees('the row', row, {
          conversationId: long.id,
          turnCount: long.questions.length,
          lastQuery: long.questions.at(-1),
        }),
      );
    await findSessions(
      world,
      'by part of a first question, in capitals',
      { query: word.slice(2, -2).toUpperCase() },
      world.conversations,
    );
    if (short) await findSessions(world, 'by two filters', { conversationId: short.id, query: rareWord() }, []);
    await timelineAndInsights(world, long, queryId);
    await settled(t, () =>
      check(t, 'brainfish.analytics.threads', 'getAnalyticsThreads (searchQuery)', async () => {
        const { rows } = await readPage(t, 'getAnalyticsThreads', { dateRange: anyTime, searchQuery: rareWord() });
        t.equal('the number of threads with a word that nobody used', rows.length, 0);
      }),
    );
  });
}

export async function playConversations(t: Context): Promise<void> {
  const world = new World(t);
  const [word, secret] = [rareWord(), 'turquoise'];
  const home = await createCollection(world);
  const text = `To tune the ${word}, turn the ${secret} dial twice, until ${'🐟日本語'.repeat(12)} shows.`;
  const article = await createDocument(world, home, { title: t.name(), text, publish: true });
  await search(world, word);
  const query = `How do I tune the ${word}?`;
  const judgeQuote = (
    name: string,
    answer: string | undefined,
    isDue: boolean,
    rule: RuleId = 'brainfish.answers.sourced',
  ): void => {
    const mismatch = { expected: `an answer ${isDue ? 'with' : 'without'} "${secret}"`, actual: answer };
    if (answer !== undefined) judge(t, rule, name, answer.toLowerCase().includes(secret) === isDue, mismatch);
  };

  const long = await settled(t, async () => {
    const asked = await converse(world, 'generateAnswer', { query });
    judgeQuote('a question that only a new article answers', asked?.answer, true);
    return asked;
  });
  const wasQuoted = t.isStaged || long?.answer.toLowerCase().includes(secret);
  if (long) await followUps(t, long);
  if (long) await converse(world, 'generateAnswer', { query: 'And what then? Which dial is tuned twice? 🐟' }, long);

  const short = await converse(world, 'generateUserAnswer', {
    query,
    collectionIds: [await sharedCollection(t), home.id],
  });
  judgeQuote("collectionIds with the article's collection", short?.answer, true);
  const elsewhere = { query, collectionIds: [await sharedCollection(t)] };
  await unstreamed(t, { query: 'And after that?' }, short);
  judgeQuote(
    'collectionIds with another collection',
    (await converse(world, 'generateUserAnswer', elsewhere))?.answer,
    false,
  );
  if (long) await sessions(world, long, short, word);
  judgeQuote('collectionIds with another collection, and stream: false', await unstreamed(t, elsewhere), false);

  // An article that was never quoted cannot stop being quoted.
  if (!wasQuoted) return;
  await deleteDocument(world, article);
  await settled(t, async () => {
    const asked = await converse(world, 'generateAnswer', { query });
    judgeQuote('an answer from a deleted article', asked?.answer, false, 'brainfish.search.deleted');
  });
}

export const conversationPlan = scenario({
  title: 'conversations, and their sessions',
  effect: 'write',
  needs: [['brainfishAgentKey']],
  rules: [
    'brainfish.answers.stream',
    'brainfish.answers.sourced',
    'brainfish.answers.conversation',
    'brainfish.answers.follow-ups',
    'brainfish.answers.user-route',
    'brainfish.answers.unstreamed',
    detail,
    'brainfish.sessions.search',
    'brainfish.sessions.timeline',
    'brainfish.sessions.insights-kept',
    'brainfish.search.deleted',
  ],
  play: playConversations,
});
