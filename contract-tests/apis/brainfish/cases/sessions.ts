import { eventually } from '../../../engine/context/polling.ts';
import { at, listAt } from '../../../engine/http/json.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type ArgumentsOf, type Context, reading, sandboxed, writing } from '../builders.ts';
import { commonQuestion } from '../fixtures/answers.ts';
import { anyTime, sharedSession, sharedVisitor } from '../fixtures/sessions.ts';
import { unknownConversation } from '../fixtures/words.ts';

// A list may hold other people's questions, so these cases compare only its ids, times and counts.

const needs = ['brainfishAgentKey' as const];

/** One field of each item of a list, where the item has it. */
function column(list: unknown[], field: string): unknown[] {
  return list.map((item) => at(item, field)).filter((value) => value !== undefined && value !== null);
}

async function foundSessions(t: Context, filter: ArgumentsOf<'searchSessions'>): Promise<unknown[]> {
  return column(listAt(await t.ok('searchSessions', filter), 'data'), 'conversationId');
}

/** The case is moot on a target that lacks the operation. */
function about(operationId: string, testCase: Case): Case {
  return { ...testCase, operationId };
}

export const sessionCases: Case[] = [
  sandboxed(
    'brainfish.sessions.insights-expire',
    'an hour before, an hour after, and forced',
    async (t) => {
      const { id } = await t.prepare(() => sharedSession(t));
      await t.setUp('generateSessionInsights', { id, force: true });
      await t.sandbox.advance(23 * 3600);
      t.has('the answer after 23 hours', await t.ok('generateSessionInsights', { id }), { cached: true });
      await t.sandbox.advance(2 * 3600);
      t.has('the answer after 25 hours', await t.ok('generateSessionInsights', { id }), { cached: false });
      t.has('the forced answer', await t.ok('generateSessionInsights', { id, force: true }), { cached: false });
    },
    needs,
  ),

  about(
    'searchSessions',
    writing(
      'brainfish.sessions.filters',
      "a new user's two conversations",
      async (t) => {
        const { userId: externalUserId, word, ids } = await sharedVisitor(t);
        const expectFound = async (filter: ArgumentsOf<'searchSessions'>, expected: string[]): Promise<void> =>
          t.equal(
            `the sessions for ${JSON.stringify(filter)}`,
            await foundSessions(t, { externalUserId, ...filter }),
            expected,
          );
        await eventually(t, () => expectFound({}, ids.toReversed()));
        await expectFound({ sortOrder: 'asc', limit: 1, offset: 1 }, [ids[1]]);
        await expectFound({ query: word, isAnswered: false, feedback: null }, [ids[1]]);
        await expectFound({ source: 'api' }, [ids[0]]);
        await expectFound({ feedback: 'positive' }, []);
        await expectFound({ toDate: '1999-01-01T00:00:00Z' }, []);
      },
      needs,
    ),
  ),

  about(
    'searchSessions',
    writing(
      'brainfish.sessions.turns',
      'with and without includeTurns',
      async (t) => {
        const { id: conversationId } = await t.prepare(() => sharedSession(t));
        const turnsWith = async (options: { includeTurns?: true }): Promise<unknown[]> =>
          column(listAt(await t.ok('searchSessions', { conversationId, ...options }), 'data', 0, 'turns'), 'query');
        t.equal(
          'whether the turns have the question',
          (await turnsWith({ includeTurns: true })).includes(commonQuestion),
          true,
        );
        t.equal('the number of turns by default', (await turnsWith({})).length, 0);
      },
      needs,
    ),
  ),

  about(
    'getSessionTimeline',
    reading(
      'brainfish.sessions.events',
      'an unknown id',
      async (t) => {
        const { data } = await t.ok('getSessionTimeline', { id: unknownConversation() });
        t.equal('the number of events', data?.length, 0);
      },
      needs,
    ),
  ),

  about(
    'getAnalyticsThreads',
    writing(
      'brainfish.analytics.outcomes',
      'a question with no answer',
      async (t) => {
        const { word: searchQuery } = await sharedVisitor(t);
        const threads = async (filter: Partial<ArgumentsOf<'getAnalyticsThreads'>>): Promise<unknown[]> =>
          listAt(await t.ok('getAnalyticsThreads', { dateRange: anyTime, searchQuery, ...filter }), 'data');
        await eventually(t, async () =>
          t.equal('the outcomes', column(await threads({ sources: ['email'] }), 'resolutionStatus'), [
            'unable_to_help',
          ]),
        );
        t.equal('the number of answered threads', (await threads({ status: ['answered', 'partial'] })).length, 0);
      },
      needs,
    ),
  ),

  about(
    'getSession',
    writing(
      'brainfish.sessions.private',
      "another team's token",
      async (t) => {
        const { id } = await t.prepare(() => sharedSession(t));
        const outsider = { as: 'brainfishOutsider' } as const;
        await t.refused('not_found', 'getSession', { id }, outsider);
        await t.refused('not_found', 'generateSessionInsights', { id }, outsider);
      },
      [...needs, 'brainfishOutsider'],
    ),
  ),
];
