import { collectAnswer } from '../../../../sdk/brainfish/answer.ts';
import { HttpError, invalidField } from '../../../core/basics/errors.ts';
import { type CallerWork, readingAtLength } from '../../../core/caller.ts';
import { agentKeyRefusal, found } from '../errors.ts';
import { ok } from '../replies.ts';
import { type Hit, search } from '../search/search.ts';
import type { Context, Handler } from '../types.ts';
import { questionFor } from './rules.ts';
import { type Conversation, findConversation } from './store.ts';
import { answerEvents } from './stream.ts';
import { beginTurn, type Question } from './turns.ts';

async function reach({ db, principal }: CallerWork, id: string): Promise<Conversation> {
  return found('Conversation', await findConversation(db, principal.ownerId, id));
}

async function answer(
  caller: Context,
  { stream, ...question }: Question & { stream?: boolean | undefined },
): ReturnType<Handler<'generateAnswer'>> {
  const events = answerEvents(caller, await beginTurn(caller, question));
  if (stream !== false) return { status: 200, events };
  const data = { ...(await collectAnswer(events)), query: question.query, handoff: false };
  return ok({ now: caller.runtime.now().toISOString() }, { data });
}

export const generateAnswer: Handler<'generateAnswer'> = async ({ body }, caller) => {
  const { filter, user } = body;
  if (user && !(user.userId || user.email || user.phone))
    throw invalidField('user', 'must have a userId, an email or a phone', 'required');
  return answer(caller, { ...body, route: 'agent', collectionIds: filter?.collectionIds, widgetId: caller.agentKeyId });
};

// Only the agent route says who asks, so here those fields are as unknown as any other.
export const generateUserAnswer: Handler<'generateUserAnswer'> = ({ body }, caller) =>
  answer(caller, { ...body, route: 'user', user: undefined, widgetId: undefined });

export const generateFollowUps: Handler<'generateFollowUps'> = ({ path, body: { limit = 3 } }, caller) =>
  readingAtLength(caller, async (work) => {
    const { team_id: teamId, route, topic, citedIds, collectionIds } = await reach(work, path.conversationId);
    if (route === 'agent' && !caller.agentKeyId) throw agentKeyRefusal();
    if (topic.length === 0) throw new HttpError(422, 'The conversation has no completed answer yet');
    const hits: Hit[] = [];
    for (const text of topic) {
      hits.push(...(await search(work, { teamId, collectionIds }, { text }, citedIds.length + limit)).hits);
    }
    const related = hits.filter(({ id, title }) => title.trim() !== '' && !citedIds.includes(id));
    return ok(work, {
      data: { followUps: [...new Set(related.map(({ title }) => questionFor(title)))].slice(0, limit) },
    });
  });
