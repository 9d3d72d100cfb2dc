import { type CallerWork, reading, readingAtLength } from '../../../core/caller.ts';
import { writingConversations } from '../answers/turns.ts';
import { found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { Handler } from '../types.ts';
import { diagnose, keepInsights, keptInsights } from './insights.ts';
import { presentSession, presentSummary, presentTurn } from './present.ts';
import { findSession, latestTurns, questionsOf, type Session, sessionPage } from './store.ts';
import { timelineOf } from './timeline.ts';
import { rangeOfDates } from './times.ts';

async function reach({ db, principal }: CallerWork, key: string): Promise<Session> {
  return found('Conversation', await findSession(db, principal.ownerId, key));
}

export const searchSessions: Handler<'searchSessions'> = ({ body }, caller) =>
  readingAtLength(caller, async (work) => {
    const page = await sessionPage(work, work.principal.ownerId, body);
    const questions = await questionsOf(
      work.db,
      page.rows.map(({ last_turn_id }) => last_turn_id),
    );
    const turns = body.includeTurns ? await latestTurns(work.db, page.rows) : undefined;
    return ok(
      work,
      paged(page, body, (session) => ({
        ...presentSummary(session, questions.get(session.last_turn_id) ?? ''),
        ...(turns && { turns: turns.filter((turn) => turn.conversation_id === session.id).map(presentTurn) }),
      })),
    );
  });

export const getSession: Handler<'getSession'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const session = await reach(work, path.id);
    return ok(work, { data: presentSession(session, await latestTurns(work.db, [session])) });
  });

export const getSessionTimeline: Handler<'getSessionTimeline'> = ({ path, query }, caller) =>
  readingAtLength(caller, async (work) => {
    const range = rangeOfDates(query, 'query');
    const session = await findSession(work.db, work.principal.ownerId, path.id);
    return ok(work, { data: session ? await timelineOf(work.db, session, query, range) : [] });
  });

export const generateSessionInsights: Handler<'generateSessionInsights'> = async ({ path, body }, caller) => {
  const { id, now, ...result } = await readingAtLength(caller, async (work) => {
    const session = await reach(work, path.id);
    const kept = body.force ? undefined : await keptInsights(work, session.id);
    return { id: session.id, now: work.now, data: kept ?? (await diagnose(work, session)), cached: Boolean(kept) };
  });
  if (!result.cached) await writingConversations(caller, (db) => keepInsights(db, id, result.data, now));
  return ok({ now }, result);
};
