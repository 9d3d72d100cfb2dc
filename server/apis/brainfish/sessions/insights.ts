import type { Work } from '../../../core/runtime.ts';
import { type Db, upsert } from '../../../core/store/store.ts';
import { mostSources } from '../answers/rules.ts';
import { search } from '../search/search.ts';
import type { Schemas } from '../types.ts';
import { insightsFor, lastUnanswered } from './rules.ts';
import { latestTurns, type Session } from './store.ts';

type Insights = Schemas['SessionInsights'];

const keptForMs = 24 * 60 * 60 * 1000;

export async function keptInsights({ db, now }: Work, id: string): Promise<Insights | undefined> {
  const row = await db
    .selectFrom('session_insights')
    .select('insights')
    .where('id', '=', id)
    .where('created_at', '>', new Date(Date.parse(now) - keptForMs).toISOString())
    .executeTakeFirst();
  return row && JSON.parse(row.insights);
}

export function keepInsights(db: Db, id: string, insights: Insights, now: string): Promise<void> {
  return upsert(db, 'session_insights', { id, created_at: now, insights: JSON.stringify(insights) });
}

export async function diagnose(work: Work, session: Session): Promise<Insights> {
  const turns = await latestTurns(work.db, [session]);
  const text = lastUnanswered(turns)?.query;
  const found = text === undefined ? undefined : await search(work, { teamId: session.team_id }, { text }, mostSources);
  return insightsFor(session, turns, found?.hits ?? []);
}
