import type { DbWithDialect } from '../../../core/runtime.ts';
import type { Db } from '../../../core/store/store.ts';
import { shortFileSummaries } from '../catalogs/store.ts';
import { documentUrl, isPublic } from '../documents/present.ts';
import { shortSummariesOf } from '../documents/store.ts';
import { queryTerms } from '../search-index/terms.ts';
import type { Meaning, Schemas } from '../types.ts';
import { type Ranking, rankByTerms } from './lexical.ts';
import { fuse, overlap, type Ranked } from './rules.ts';
import type { Scope } from './scope.ts';
import { rankByMeaning } from './semantic.ts';

export interface SearchInput {
  text: string;
  meaning?: Meaning | undefined;
}

export type Hit = Schemas['SearchHit'] & { isSemantic?: boolean | undefined };

const fusionDepth = 50;
// A title can be as large as a body, and a search must cost the same whatever it finds.
const longestHitTitle = 1000;

async function rank(
  work: DbWithDialect,
  scope: Scope,
  terms: string[],
  meaning: Meaning | undefined,
  limit: number,
): Promise<Ranking> {
  const lexical = await rankByTerms(work, scope, terms, meaning ? fusionDepth : limit);
  if (!meaning) return lexical;
  const fused = fuse([lexical.best, await rankByMeaning(work.db, scope, meaning, fusionDepth)]);
  return { best: fused.slice(0, limit), total: Math.max(lexical.total, fused.length) };
}

/** Each source's best-ranked passage, and its first. */
async function passagesFor(db: Db, ranked: Ranked[]): Promise<Map<string, { best: string; opening: string }>> {
  const bestIds = ranked.map(({ passageId }) => passageId);
  const openings = await db
    .selectFrom('passages')
    .select(({ fn }) => fn.min('id').as('id'))
    .where(
      'source_id',
      'in',
      ranked.map(({ sourceId }) => sourceId),
    )
    .groupBy('source_id')
    .execute();
  const rows = await db
    .selectFrom('passages')
    .select(['id', 'source_id', 'text'])
    .where('id', 'in', [...bestIds, ...openings.map(({ id }) => id)])
    .orderBy('id')
    .execute();
  // A source has one or two rows here, and its opening comes first.
  const found = new Map<string, { best: string; opening: string }>();
  for (const { source_id, text } of rows)
    found.set(source_id, { opening: found.get(source_id)?.opening ?? text, best: text });
  return found;
}

async function hitsFor(db: Db, terms: string[], ranked: Ranked[]): Promise<Hit[]> {
  if (ranked.length === 0) return [];
  const ids = ranked.map(({ sourceId }) => sourceId);
  const sources = new Map<string, Omit<Hit, 'id' | 'score' | 'percent' | 'chunk'>>();
  for (const row of await shortSummariesOf(db, ids, longestHitTitle)) {
    const { id, title, collection_id: collectionId, updated_at: lastUpdated } = row;
    sources.set(id, { title, url: documentUrl(row), collectionId, isPublic: isPublic(row), lastUpdated });
  }
  const fileIds = ids.filter((id) => !sources.has(id));
  const files = fileIds.length > 0 ? await shortFileSummaries(db, fileIds, longestHitTitle) : [];
  for (const { id, title, url, catalog_id: catalogId, updated_at: lastUpdated } of files) {
    sources.set(id, { title, url, catalogId, lastUpdated });
  }
  const passages = await passagesFor(db, ranked);
  let ceiling = 1;
  return ranked.flatMap(({ sourceId: id, score: ranking, isSemantic }) => {
    const source = sources.get(id);
    const { best = '', opening = '' } = passages.get(id) ?? {};
    if (!source) return [];
    const { title } = source;
    const inBest = overlap(terms, { title, chunk: best });
    const chunk = isSemantic || inBest.addsToTitle ? best : opening;
    // BM25 gives little for a word that most passages have, which in a small team is any word.
    const { matched, total } = chunk === best ? inBest : overlap(terms, { title, chunk });
    ceiling = Math.min(ceiling, Math.max(ranking, matched / (total || 1) / 4));
    const score = Math.round(ceiling * 10_000) / 10_000;
    return { id, ...source, score, percent: Math.round(score * 100), chunk, isSemantic };
  });
}

/** The best documents and files for a query, each with its best passage. */
export async function search(
  work: DbWithDialect,
  scope: Scope,
  { text, meaning }: SearchInput,
  limit: number,
): Promise<{ hits: Hit[]; total: number }> {
  const terms = queryTerms(text);
  const { best, total } = await rank(work, scope, terms, meaning, limit);
  return { hits: await hitsFor(work.db, terms, best), total };
}
