import { sql } from 'kysely';
import type { Db } from '../../../core/store/store.ts';
import { truncate } from '../names.ts';
import type { TurnRow } from '../tables.ts';
import type { Query, Schemas } from '../types.ts';
import type { Session } from './store.ts';
import type { TimeRange } from './times.ts';

type Filter = Query<'getSessionTimeline'>;
type TimelineEvent = Schemas['TimelineEvent'];
type TurnFacts = Pick<TurnRow, 'id' | 'outcome' | 'feedback' | 'attachment_count' | 'created_at' | 'query'>;

interface EventKind {
  name: string;
  /** A turn has this event when that column has one of those values. */
  when: ['outcome', TurnRow['outcome'][]] | ['feedback', NonNullable<TurnRow['feedback']>[]];
  properties?(turn: TurnFacts): Record<string, string>;
}

// This keeps the longest timeline to a few megabytes.
const longestQuoted = 1000;

/** In the order that they happen. */
const turnEvents: EventKind[] = [
  {
    name: 'question_asked',
    when: ['outcome', ['answered', 'unanswered', 'incomplete']],
    properties: (turn) => ({ query: truncate(turn.query, longestQuoted), attachments: String(turn.attachment_count) }),
  },
  { name: 'answer_given', when: ['outcome', ['answered']] },
  { name: 'answer_not_found', when: ['outcome', ['unanswered']] },
  {
    name: 'feedback_given',
    when: ['feedback', ['positive', 'negative']],
    properties: ({ feedback }) => ({ feedback: String(feedback) }),
  },
];

/** The server never learns these facts about a visitor, so a filter on any of them matches no event. */
const unknownFacts = ['country', 'city', 'region', 'os', 'browser', 'device', 'referrerType'] as const;

function eventOf(session: Session, name: string, turn?: TurnFacts): Omit<TimelineEvent, 'properties'> {
  const page = session.start_url === null ? undefined : new URL(session.start_url);
  return {
    id: `${turn?.id ?? session.id}:${name}`,
    name,
    createdAt: turn?.created_at ?? session.created_at,
    userId: session.external_user_id ?? session.user_id ?? '',
    sessionId: '',
    // An agent key is a credential here.
    widgetKey: '',
    conversationId: session.id,
    searchQueryId: turn?.id ?? '',
    path: page?.pathname ?? '',
    origin: page?.origin ?? '',
  };
}

/** The first turns that have an event of these kinds. */
async function turnsWith(
  db: Db,
  session: Session,
  kinds: EventKind[],
  { from, to }: TimeRange,
  limit: number,
): Promise<TurnFacts[]> {
  if (kinds.length === 0) return [];
  return db
    .selectFrom('turns')
    .select(['id', 'outcome', 'feedback', 'attachment_count', 'created_at', 'query'])
    .where('conversation_id', '=', session.id)
    .where('created_at', '>=', from)
    .where('created_at', '<=', to)
    .where(({ or, eb }) => or(kinds.map(({ when: [column, values] }) => eb(sql.ref<string>(column), 'in', values))))
    .orderBy('position')
    .limit(limit)
    .execute();
}

export async function timelineOf(db: Db, session: Session, filter: Filter, range: TimeRange): Promise<TimelineEvent[]> {
  const { eventNames = [], includeSessionContext, limit = 0 } = filter;
  if (unknownFacts.some((fact) => filter[fact]?.length)) return [];
  const names = eventNames.map((name) => name.trim());
  const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);

  const events: TimelineEvent[] = [];
  const beganInRange = session.created_at >= range.from && session.created_at <= range.to;
  if (includeSessionContext && session.start_url !== null && beganInRange && isWanted('screen_view')) {
    events.push({ ...eventOf(session, 'screen_view'), properties: {} });
  }
  const kinds = turnEvents.filter(({ name }) => isWanted(name));
  for (const turn of await turnsWith(db, session, kinds, range, limit)) {
    for (const {
      name,
      when: [column, values],
      properties,
    } of kinds) {
      if (!values.some((value) => value === turn[column])) continue;
      events.push({ ...eventOf(session, name, turn), properties: properties?.(turn) ?? {} });
    }
  }
  return events.slice(0, limit);
}
