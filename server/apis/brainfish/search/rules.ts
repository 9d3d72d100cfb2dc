import { truncate } from '../names.ts';
import { indexTerms, queryTerms } from '../search-index/terms.ts';

// Words that fit a question on any subject, so that sharing one says little.
const genericTerms = new Set(
  indexTerms(`add all back best change create day find first get give go good help know let like make many more need new
  not now one other out people see set show start still take team tell thing time try up use user way work`),
);

export interface Excerpt {
  title: string;
  chunk: string;
  isSemantic?: boolean | undefined;
}

interface Overlap {
  /** How much of the query an excerpt has. A term in the title counts twice. */
  matched: number;
  /** How much there is to have. */
  total: number;
  /** Whether the passage has a term that its title lacks. If not, it ranked first only for being short. */
  addsToTitle: boolean;
}

export function overlap(terms: string[], { title, chunk }: Excerpt): Overlap {
  const inTitle = new Set(indexTerms(truncate(title, 300)));
  const inChunk = new Set(indexTerms(chunk));
  const sums = { matched: 0, total: 0, addsToTitle: terms.some((term) => inChunk.has(term) && !inTitle.has(term)) };
  for (const term of terms) {
    const weight = genericTerms.has(term) ? 0.25 : 1;
    sums.total += weight;
    sums.matched += weight * (inTitle.has(term) ? 2 : Number(inChunk.has(term)));
  }
  return sums;
}

/** Whether a hit is about the query, and does not just share a word with it. */
export function isRelevant(query: string, hit: Excerpt): boolean {
  const { matched, total } = overlap(queryTerms(query), hit);
  return hit.isSemantic === true || matched >= Math.min(total / 2, Math.max(2, 1 + total / 5));
}

export interface Ranked {
  sourceId: string;
  passageId: number;
  /** From 0 to 1. */
  score: number;
  isSemantic?: boolean;
}

export function byScore(a: Ranked, b: Ranked): number {
  return b.score - a.score || (a.sourceId < b.sourceId ? -1 : 1);
}

const fusionDamping = 60;

/** Reciprocal rank fusion, scaled so that the first of every ranking scores 1. */
export function fuse(rankings: Ranked[][]): Ranked[] {
  const fused = new Map<string, Ranked>();
  for (const ranking of rankings) {
    for (const [place, entry] of ranking.entries()) {
      const earlier = fused.get(entry.sourceId);
      const share = fusionDamping / (fusionDamping + place) / rankings.length;
      fused.set(entry.sourceId, { ...entry, ...earlier, score: (earlier?.score ?? 0) + share });
    }
  }
  return [...fused.values()].sort(byScore);
}
