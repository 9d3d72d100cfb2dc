import { sql } from 'kysely';
import type { DbWithDialect } from '../../../core/runtime.ts';
import { pageOf } from '../page-query.ts';
import type { Page } from '../replies.ts';
import { asksAbout } from '../sessions/store.ts';
import { rangeOfMilliseconds } from '../sessions/times.ts';
import type { ConversationRow } from '../tables.ts';
import type { Schemas } from '../types.ts';

type Status = NonNullable<Schemas['AnalyticsThread']['resolutionStatus']>;

const threadColumns = [
  'first_turn_id',
  'source',
  'has_attributes',
  'turn_count',
  'answered_count',
  'created_at',
] as const;

export type Thread = Pick<ConversationRow, (typeof threadColumns)[number]> & { status: Status };

const resolution = sql<Status>`case
  when last_outcome = 'incomplete' then 'technical_issue'
  when answered_count = turn_count then 'answered'
  when answered_count = 0 then 'unable_to_help'
  else 'partial' end`;

export async function threadPage(
  { db, dialect }: DbWithDialect,
  teamId: string,
  filter: Schemas['ThreadQuery'],
): Promise<Page<Thread>> {
  const { sources = [], status = [], feedback = [], actions = [], searchQuery } = filter;
  // An answer here never takes an action.
  if (actions.length > 0) return { rows: [], total: 0 };
  const { from, to } = rangeOfMilliseconds(filter.dateRange);
  let rows = db
    .selectFrom('conversations')
    .select([...threadColumns, resolution.as('status')])
    .where('team_id', '=', teamId)
    .where('created_at', '>=', from)
    .where('created_at', '<=', to)
    .where('first_turn_id', '<>', '');
  if (sources.length > 0) rows = rows.where('source', 'in', sources);
  if (status.length > 0) rows = rows.where(resolution, 'in', [...new Set(status)]);
  if (feedback.length > 0) rows = rows.where('feedback', 'in', [...new Set(feedback)]);
  if (searchQuery) rows = rows.where(asksAbout(dialect, searchQuery));
  return pageOf(rows.orderBy('created_at', 'desc').orderBy('first_turn_id', 'desc'), filter);
}
