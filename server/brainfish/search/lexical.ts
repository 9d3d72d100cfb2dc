import { type RawBuilder, sql } from 'kysely';
import { type Db, dialectOf } from '../../db/store.ts';
import type { Ranked } from './rules.ts';
import { inScope, type Scope } from './scope.ts';

export interface Ranking {
  best: Ranked[];
  /** How many sources match in all. */
  total: number;
}

interface Match {
  source_id: string;
  id: number | string;
  weight: number;
}

const titleWeight = 4;
// The weight that scores one half.
const halfScoreWeight = 3;

// Each query gives one row a source: its best passage, and that passage's weight.

function sqliteMatches(scope: Scope, terms: string[]): RawBuilder<Match> {
  // A term is letters and digits only, and the quotes make even NEAR a plain word.
  const anyTerm = terms.map((term) => `"${term}"`).join(' OR ');
  return sql`
    with weighed as materialized (
      select passages.id, source_id, -bm25(passage_index, ${sql.lit(titleWeight)}, 1) as weight
      from passage_index cross join passages indexed by passage_labels on passages.id = passage_index.rowid
      where passage_index match ${anyTerm} and ${inScope(scope)})
    select source_id, id, max(weight) as weight from weighed group by source_id`;
}

// ts_rank ignores how rare a term is, so each term's rank is scaled by BM25's inverse frequency.
// The index has an x before each term.
function postgresMatches(scope: Scope, terms: string[]): RawBuilder<Match> {
  return sql`
    with found as materialized (
      select id, source_id, term, count(*) over (partition by term) as frequency,
        ts_rank(array[${sql.lit(1 / titleWeight)}, 0, 0, 1]::real[], lexemes, plainto_tsquery('simple', term), 1) as rank
      from unnest(${terms.map((term) => `x${term}`)}::text[]) as term join passages on lexemes @@ plainto_tsquery('simple', term)
      where ${inScope(scope)}),
    corpus as (select count(*) as size from passages where team_id = ${scope.teamId})
    select distinct on (source_id) source_id, id,
      sum(20 * rank * ln(1 + (size - frequency + 0.5) / (frequency + 0.5)))::float8 as weight
    from found, corpus group by source_id, id order by source_id, weight desc, id`;
}

/** Ranks the sources that hold any of the terms, each by its best passage. */
export async function rankByTerms(db: Db, scope: Scope, terms: string[], limit: number): Promise<Ranking> {
  if (terms.length === 0) return { best: [], total: 0 };
  const matches = { sqlite: sqliteMatches, postgres: postgresMatches }[dialectOf(db)](scope, terms);
  const { rows } = await sql<Match & { total: number | string }>`
    with matches as materialized (${matches})
    select *, (select count(*) from matches) as total from matches
    order by weight desc, source_id limit ${limit}`.execute(db);
  const best = rows.map(({ source_id, id, weight }) => ({
    sourceId: source_id,
    passageId: Number(id),
    score: weight / (weight + halfScoreWeight),
  }));
  return { best, total: Number(rows[0]?.total ?? 0) };
}
