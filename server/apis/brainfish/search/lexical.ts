import { type RawBuilder, sql } from 'kysely';
import type { DbWithDialect } from '../../../core/runtime.ts';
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

// Weights are added up as whole millionths, so that the order of a sum cannot break a tie.
const weightUnit = 1_000_000;
// BM25's usual k1 and b: how soon repeats of a term stop counting, and how much a passage's length counts.
const saturation = 1.2;
const lengthShare = 0.75;

// Each query gives one row a source: its best passage, and that passage's weight.
// Every count in them is the team's own, so nothing that another team writes can change a result.

// FTS5's own bm25() would count every team's passages. The index has the team's id before each term.
// The order of `found` spares the next step a sort of its own.
function sqliteMatches(scope: Scope, terms: string[]): RawBuilder<Match> {
  const teamTerms = terms.map((term) => scope.teamId + term);
  const [k1, b] = [sql.lit(saturation), sql.lit(lengthShare)];
  const meanLength = sql`(select mean_length from corpus)`;
  return sql`
    with corpus as materialized (
      select passages as size, 1.0 * length / passages as mean_length from passage_totals where team_id = ${scope.teamId}),
    wanted as materialized (
      select key, term, ${sql.lit(weightUnit)} * (${k1} + 1) * ln(1 + (size - doc + 0.5) / (doc + 0.5)) as rarity
      from corpus cross join json_each(${JSON.stringify(teamTerms)}) cross join term_totals on term = value),
    found as (
      select doc, rarity, sum(iif(col = 'title_terms', ${sql.lit(titleWeight)}, 1)) as frequency
      from wanted cross join passage_terms using (term) group by doc, key order by doc, key),
    weighed as (
      select id, source_id,
        sum(cast(rarity * frequency / (frequency + ${k1} * (1 - ${b} + ${b} * length / ${meanLength})) as integer)) as weight
      from found cross join passage_labels on id = doc
      where ${inScope(scope)} group by doc)
    select source_id, id, max(weight) as weight from weighed group by source_id`;
}

// ts_rank ignores how rare a term is, so each term's rank is scaled by BM25's inverse frequency.
// The index has an x before each term. Each step is materialized, so that a term is parsed once and no sort holds lexemes.
function postgresMatches(scope: Scope, terms: string[]): RawBuilder<Match> {
  return sql`
    with wanted as materialized (
      select place, plainto_tsquery('simple', term) as query
      from unnest(${terms.map((term) => `x${term}`)}::text[]) with ordinality as terms (term, place)),
    found as materialized (
      select place, id, source_id, ts_rank(array[${sql.lit(1 / titleWeight)}, 0, 0, 1]::real[], lexemes, query, 1) as rank
      from wanted join passages on lexemes @@ query where ${inScope(scope)}),
    corpus as (select count(*) as size from passages where team_id = ${scope.teamId}),
    rarities as (select array_agg(ln(1 + (size - frequency + 0.5)::float8 / (frequency + 0.5)) order by place) as by_place
      from corpus, (select place, count(id) as frequency from wanted left join found using (place) group by place) as counts),
    weighed as (
      select id, source_id,
        sum((${sql.lit(20 * weightUnit)} * rank * ((select by_place from rarities)::float8[])[place])::bigint)::float8 as weight
      from found group by id, source_id)
    select distinct on (source_id collate "C") source_id, id, weight from weighed order by source_id collate "C", weight desc, id`;
}

/** Ranks the sources that hold any of the terms, each by its best passage. */
export async function rankByTerms(
  { db, dialect }: DbWithDialect,
  scope: Scope,
  terms: string[],
  limit: number,
): Promise<Ranking> {
  if (terms.length === 0) return { best: [], total: 0 };
  const matches = { sqlite: sqliteMatches, postgres: postgresMatches }[dialect](scope, terms);
  const { rows } = await sql<Match & { total: number | string }>`
    with matches as materialized (${matches})
    select *, (select count(*) from matches) as total from matches
    order by weight desc, source_id limit ${limit}`.execute(db);
  const best = rows.map(({ source_id, id, weight }) => ({
    sourceId: source_id,
    passageId: Number(id),
    score: weight / (weight + halfScoreWeight * weightUnit),
  }));
  return { best, total: Number(rows[0]?.total ?? 0) };
}
