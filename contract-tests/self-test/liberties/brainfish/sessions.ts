import { sessionOperations } from '../../../apis/brainfish/dialect.ts';
import { failsWith } from '../../mutations/brainfish/behaviours.ts';
import { misstates, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { atPaths, objectsIn, only, rewritesSuccess, together } from '../../proxy/rewrites.ts';

const all = sessionOperations.join('|');

export const sessionLiberties: Liberty[] = [
  liberty(
    'sessions, events, insights and threads have no fields at all',
    "The vendor's OpenAPI document requires none of them.",
    all,
    together(misstates('', only('data')), misstates('data', only())),
  ),
  liberty(
    'a new conversation does not show as a session during the run',
    'The vendor does not say how soon one shows.',
    'getSession',
    when(({ headers }) => headers.authorization === 'Bearer bf_api_demo', failsWith(404, 'not_found')),
  ),
  liberty(
    "events have other names, a database's format of time, and the visit's page views before them",
    "The vendor's OpenAPI document fixes neither the names nor the format, and its timeline includes page views.",
    'getSessionTimeline',
    rewritesSuccess((body) => {
      const view = { id: 'view', name: 'screen_view', conversationId: '', createdAt: '2020-01-01T00:00:00.000Z' };
      const data = [view, ...objectsIn(body.data)].map((event) => ({
        ...event,
        name: `Widget ${event.name}`,
        createdAt: String(event.createdAt).replace('T', ' ').replace('Z', ''),
      }));
      return { ...body, data };
    }),
  ),
  liberty(
    "a row's id is not its conversation's, and a thread has no status or score yet",
    "The vendor's OpenAPI document does not say what a row's id is, and lets a status and a score be null.",
    'searchSessions|getAnalyticsThreads',
    together(
      atPaths(
        /search$/,
        misstates('data', ({ id }) => ({ id: `row-${id}` })),
      ),
      atPaths(/threads$/, misstates('data', { resolutionStatus: null, conversationScore: null })),
    ),
  ),
];
