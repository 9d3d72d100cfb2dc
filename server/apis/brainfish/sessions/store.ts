import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { DbWithDialect } from '../../../core/runtime.ts';
import type { Db, Dialect } from '../../../core/store/store.ts';
import type { Tables } from '../../../core/store/tables.ts';
import { queryKey, storedUserId } from '../answers/turns.ts';
import { pageOf } from '../page-query.ts';
import { bytesIn, loadPage } from '../page-size.ts';
import type { Page } from '../replies.ts';
import type { ConversationRow, TurnRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { rangeOfDates } from './times.ts';

const sessionColumns = [
  'id',
  'team_id',
  'source',
  'user_id',
  'external_user_id',
  'widget_id',
  'start_url',
  'turn_count',
  'answered_count',
  'last_outcome',
  'last_turn_id',
  'last_query_at',
  'feedback',
  'created_at',
] as const;

export type Session = Pick<ConversationRow, (typeof sessionColumns)[number]>;
export type Turn = Omit<TurnRow, 'query_key' | 'attachment_count'>;

const mostTurnsShown = 100;

/** By the id of a conversation, or of one of its turns. */
export async function findSession(db: Db, teamId: string, key: string): Promise<Session | undefined> {
  // Nothing else is an id, and PostgreSQL would refuse a NUL.
  if (!/^[\w-]+$/.test(key)) return undefined;
  const turn = await db
    .selectFrom('turns')
    .select('conversation_id')
    .where('id', '=', key.toLowerCase())
    .executeTakeFirst();
  return db
    .selectFrom('conversations')
    .select(sessionColumns)
    .where('id', '=', turn?.conversation_id ?? key)
    .where('team_id', '=', teamId)
    .executeTakeFirst();
}

/** Whether one of a conversation's questions holds the text. No character of it is a wildcard. */
export function asksAbout(dialect: Dialect, text: string): Expression<SqlBool> {
  const { exists, selectFrom } = expressionBuilder<Tables, 'conversations'>();
  const find = sql.raw({ sqlite: 'instr', postgres: 'strpos' }[dialect]);
  return exists(
    selectFrom('turns')
      .select('position')
      .whereRef('conversation_id', '=', 'conversations.id')
      .where(sql<number>`${find}(query_key, ${queryKey(text)})`, '>', 0),
  );
}

export function sessionPage(
  { db, dialect }: DbWithDialect,
  teamId: string,
  filter: Schemas['SessionQuery'],
): Promise<Page<Session>> {
  const { query, conversationId, userId, externalUserId, widgetIds = [], source, feedback, isAnswered } = filter;
  const { from, to } = rangeOfDates(filter, 'body');
  let rows = db
    .selectFrom('conversations')
    .select(sessionColumns)
    .where('team_id', '=', teamId)
    // A conversation with no turn has an empty `last_query_at`, so the range leaves it out.
    .where('last_query_at', '>=', from)
    .where('last_query_at', '<=', to);
  if (conversationId !== undefined) rows = rows.where('id', '=', conversationId);
  if (userId !== undefined) rows = rows.where('user_id', '=', userId.toLowerCase());
  if (externalUserId !== undefined) rows = rows.where('external_user_id', '=', storedUserId(externalUserId));
  if (widgetIds.length > 0)
    rows = rows.where(
      'widget_id',
      'in',
      widgetIds.map((id) => id.toLowerCase()),
    );
  if (source !== undefined) rows = rows.where('source', '=', source);
  if (feedback !== undefined) rows = rows.where('feedback', feedback === null ? 'is' : '=', feedback);
  if (isAnswered !== undefined) rows = rows.where('last_outcome', isAnswered ? '=' : '<>', 'answered');
  if (query) rows = rows.where(asksAbout(dialect, query));
  return pageOf(rows.orderBy('last_query_at', filter.sortOrder).orderBy('last_turn_id', filter.sortOrder), filter);
}

/** The questions of some turns, by the turns' ids. */
export async function questionsOf(db: Db, turnIds: string[]): Promise<Map<string, string>> {
  if (turnIds.length === 0) return new Map();
  const rows = await db.selectFrom('turns').select(['id', 'query']).where('id', 'in', turnIds).execute();
  return new Map(rows.map(({ id, query }) => [id, query]));
}

/** The latest turns of each session, oldest first. It refuses more than a page may hold, which one session never has. */
export async function latestTurns(db: Db, sessions: Session[]): Promise<Turn[]> {
  if (sessions.length === 0) return [];
  const turns = db
    .selectFrom('turns')
    .where(({ or, eb }) =>
      or(
        sessions.map(({ id, turn_count }) =>
          eb('conversation_id', '=', id).and('position', '>', turn_count - mostTurnsShown),
        ),
      ),
    );
  const texts = ['query', 'answer'] as const;
  const sized = await turns
    .select(['id', bytesIn(...texts)])
    .orderBy('position')
    .execute();
  const rows = turns.select(['id', 'conversation_id', 'position', 'outcome', 'feedback', 'created_at', ...texts]);
  return loadPage(sized, () => rows.execute(), texts, 'body');
}
