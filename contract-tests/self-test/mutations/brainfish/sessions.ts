import { anyTime, hour } from '../../../apis/brainfish/fixtures/sessions.ts';
import { listAt } from '../../../engine/http/json.ts';
import { ignores, misreads, misstates, reshapes, stateful, when } from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { failsWith, mutation } from './behaviours.ts';

const insights = 'generateSessionInsights';

const countsBackwards = misstates('', (body) => ({
  data: listAt(body, 'data').map((event, index) => ({
    ...Object(event),
    createdAt: new Date(Date.now() - index * hour),
  })),
}));

const keepsForEver = stateful<true>((asked) =>
  misstates('', (_body, { url }) => {
    const cached = asked.has(url);
    asked.set(url, true);
    return { cached };
  }),
);

export const sessionMutations: Mutation[] = [
  mutation(
    'brainfish.sessions.detail',
    'a session lacks its questions',
    'getSession',
    misstates('data', { turns: [{ query: '' }] }),
  ),
  mutation('brainfish.sessions.search', 'conversationId is ignored', 'searchSessions', ignores('conversationId')),
  mutation(
    'brainfish.sessions.search',
    'a query matches only whole words',
    'searchSessions',
    misreads(({ query }) => ({ query: ` ${query} ` })),
  ),
  mutation('brainfish.sessions.timeline', 'the newest event comes first', 'getSessionTimeline', countsBackwards),
  mutation('brainfish.sessions.insights-kept', 'nothing is kept', insights, (_request, forward) =>
    forward({ text: '{"force":true}' }),
  ),
  mutation('brainfish.sessions.insights-expire', 'force is ignored', insights, ignores('force')),
  mutation(
    'brainfish.sessions.insights-kept',
    "a question's id is not known",
    insights,
    when(({ url }) => url.includes('-'), failsWith(404, 'not_found')),
  ),
  mutation('brainfish.sessions.insights-expire', 'insights are kept for ever', insights, keepsForEver),
  mutation(
    'brainfish.analytics.threads',
    'dateRange is ignored',
    'getAnalyticsThreads',
    misreads({ dateRange: anyTime }),
  ),
  mutation(
    'brainfish.analytics.threads',
    'the oldest thread comes first',
    'getAnalyticsThreads',
    misstates('', (body) => ({ data: listAt(body, 'data').toReversed() })),
  ),
  mutation(
    'brainfish.sessions.not-found',
    'an unknown session is empty',
    'getSession',
    reshapes(404, () => [200, { data: {} }]),
  ),
  mutation('brainfish.responses.shape', 'turnCount is text', 'getSession', misstates('data', { turnCount: '1' })),
];
