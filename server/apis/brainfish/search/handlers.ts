import { readingAtLength } from '../../../core/caller.ts';
import { ok } from '../replies.ts';
import type { Handler } from '../types.ts';
import { search } from './search.ts';

const daysIn = { day: 1, week: 7, month: 30, year: 365 };

export const searchDocuments: Handler<'searchDocuments'> = async ({ body }, caller) => {
  const { query, collectionId, collectionIds = [], dateFilter, cmsOnly, limit = 0 } = body;
  const meaning = await caller.background.embedder?.meaningOf(caller.principal.ownerId, query);
  return readingAtLength(caller, async (work) => {
    const scope = {
      teamId: work.principal.ownerId,
      collectionIds: collectionId ? [collectionId, ...collectionIds] : collectionIds,
      changedSince: dateFilter && new Date(Date.parse(work.now) - daysIn[dateFilter] * 86_400_000).toISOString(),
      cmsOnly,
    };
    const { hits, total } = await search(work, scope, { text: query, meaning }, limit);
    const data = hits.map(({ isSemantic: _, ...hit }) => hit);
    return ok(work, { data, pagination: { limit, total }, query, mode: meaning ? 'hybrid' : 'lexical' } as const);
  });
};
