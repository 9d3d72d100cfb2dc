import { sql } from 'kysely';
import type { Db } from '../../db/store.ts';
import type { Ranked } from './rules.ts';
import { inScope, type Scope } from './scope.ts';

export interface Ranking {
  best: Ranked[];
  /** How many sources match in all. */
  total: number;
}

const titleWeight = 4;
// The BM25 weight that scores one half.
const halfScoreWeight = 3;

/** Ranks the sources that hold any of the terms, each by its best passage. */
export async function rankByTerms(db: Db, scope: Scope, terms: string[], limit: number): Promise<Ranking> {
  if (terms.length === 0) return { best: [], total: 0 };
  // A term is letters and digits only, and the quotes make even NEAR a plain word.
  const anyTerm = terms.map((term) => `"${term}"`).join(' OR ');
  const { rows } = await sql<{ source_id: string; id: number; weight: number; total: number }>`
    with matches as materialized (
      select passages.id, source_id, -bm25(passage_index, ${sql.lit(titleWeight)}, 1) as weight
      from passage_index cross join passages on passages.id = passage_index.rowid
      where passage_index match ${anyTerm} and ${inScope(scope)})
    select source_id, id, max(weight) as weight, count(*) over () as total
    from matches group by source_id order by weight desc, source_id limit ${limit}`.execute(db);
  return {
    best: rows.map(({ source_id, id, weight }) => ({
      sourceId: source_id,
      passageId: id,
      score: weight / (weight + halfScoreWeight),
    })),
    total: Number(rows[0]?.total ?? 0),
  };
}
