import type { Db } from '../../db/store.ts';
import { fileSummaries } from '../catalogs/store.ts';
import { documentUrl, isPublic } from '../documents/present.ts';
import { summariesOf } from '../documents/store.ts';
import type { Schemas } from '../types.ts';
import { type Ranking, rankByTerms } from './lexical.ts';
import { fuse, type Ranked } from './rules.ts';
import type { Scope } from './scope.ts';
import { type Meaning, rankByMeaning } from './semantic.ts';
import { queryTerms } from './terms.ts';

export interface SearchInput {
  text: string;
  meaning?: Meaning | undefined;
}

export type Hit = Schemas['SearchHit'] & { isSemantic?: boolean | undefined };

const fusionDepth = 50;

async function rank(db: Db, scope: Scope, { text, meaning }: SearchInput, limit: number): Promise<Ranking> {
  const lexical = await rankByTerms(db, scope, queryTerms(text), meaning ? fusionDepth : limit);
  if (!meaning) return lexical;
  const fused = fuse([lexical.best, await rankByMeaning(db, scope, meaning, fusionDepth)]);
  return { best: fused.slice(0, limit), total: Math.max(lexical.total, fused.length) };
}

async function hitsFor(db: Db, ranked: Ranked[]): Promise<Hit[]> {
  if (ranked.length === 0) return [];
  const ids = ranked.map(({ sourceId }) => sourceId);
  const sources = new Map<string, Omit<Hit, 'id' | 'score' | 'percent' | 'chunk'>>();
  for (const row of await summariesOf(db, ids)) {
    const { id, title, collection_id: collectionId, updated_at: lastUpdated } = row;
    sources.set(id, { title, url: documentUrl(row), collectionId, isPublic: isPublic(row), lastUpdated });
  }
  for (const { id, title, url, catalog_id: catalogId, updated_at: lastUpdated } of await fileSummaries(db, 'id', ids)) {
    sources.set(id, { title, url, catalogId, lastUpdated });
  }
  const passages = await db
    .selectFrom('passages')
    .select(['source_id', 'text'])
    .where(
      'id',
      'in',
      ranked.map(({ passageId }) => passageId),
    )
    .execute();
  const chunks = new Map(passages.map(({ source_id, text }) => [source_id, text]));
  return ranked.flatMap(({ sourceId: id, score, isSemantic }) => {
    const source = sources.get(id);
    const rounded = Math.round(score * 10_000) / 10_000;
    return source
      ? { id, ...source, score: rounded, percent: Math.round(rounded * 100), chunk: chunks.get(id) ?? '', isSemantic }
      : [];
  });
}

/** The best documents and files for a query, each with its best passage. */
export async function search(
  db: Db,
  scope: Scope,
  input: SearchInput,
  limit: number,
): Promise<{ hits: Hit[]; total: number }> {
  const { best, total } = await rank(db, scope, input, limit);
  return { hits: await hitsFor(db, best), total };
}
