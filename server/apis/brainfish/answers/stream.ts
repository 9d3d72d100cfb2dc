import { readingAtLength } from '../../../core/caller.ts';
import { truncate } from '../names.ts';
import { type Hit, search } from '../search/search.ts';
import type { Context, Schemas } from '../types.ts';
import { composeAnswer, mostSources, piecesOf, refersBack, sourcesFor } from './rules.ts';
import type { Conversation } from './store.ts';
import { completeTurn, type OpenTurn } from './turns.ts';

// More than are quoted, so that copies of one passage do not take every place.
const mostCandidates = 9;
const mostCitedKept = 100;

async function findSources(caller: Context, conversation: Conversation, query: string): Promise<Hit[]> {
  const input = { text: query, meaning: await caller.background.embedder?.meaningOf(conversation.team_id, query) };
  const { team_id: teamId, collectionIds, lastSourceIds: sourceIds } = conversation;
  return readingAtLength(caller, async (work) => {
    const candidates = await search(work, { teamId, collectionIds }, input, mostCandidates);
    const anywhere = sourcesFor(query, candidates.hits).slice(0, mostSources);
    if (sourceIds.length === 0 || (anywhere.length > 0 && !refersBack(query))) return anywhere;
    // "How long does it last?" is about what the last answer was about.
    const { hits } = await search(work, { teamId, collectionIds, sourceIds }, input, 1);
    const inContext = refersBack(query) && anywhere.length === 0 ? hits : sourcesFor(query, hits);
    return inContext.length > 0 ? inContext : anywhere;
  });
}

export async function* answerEvents(caller: Context, turn: OpenTurn): AsyncGenerator<Schemas['AnswerEvent']> {
  const { conversation, query } = turn;
  const ids = { id: turn.id, conversationId: conversation.id };
  yield { type: 'start', ...ids };
  yield { type: 'progress', content: 'Searching the knowledge base' };
  const sources = await findSources(caller, conversation, query);
  const answer = composeAnswer(sources);
  for (const content of piecesOf(answer)) yield { type: 'content', content };
  yield { type: 'citations', citations: sources.map(({ id, title, url }) => ({ id, title, url })) };

  // Only an answer that was sent whole counts, and it is stored before `end` promises that.
  const lastSourceIds = sources.map(({ id }) => id);
  const [{ title = '', chunk = '' } = {}] = sources;
  const topic = [`${query} ${truncate(title, 200)}`, chunk];
  const citedIds = [...new Set([...lastSourceIds, ...conversation.citedIds])].slice(0, mostCitedKept);
  await completeTurn(caller, turn, answer, { ...conversation, topic, lastSourceIds, citedIds });
  yield { type: 'end', ...ids, complete: true };
}
