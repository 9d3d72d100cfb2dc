import { truncate } from '../names.ts';
import { indexTerms, queryTerms } from './terms.ts';

const longestPassage = 900;
// A heading starts a new passage only after this much, so that a run of headings is not a run of passages.
const shortestSection = 120;

function passageEnd(window: string, isLast: boolean): number {
  const heading = window.slice(shortestSection).search(/\n#{1,6} /);
  if (heading >= 0) return shortestSection + heading;
  if (isLast) return window.length;
  const breaks = ['\n\n', '\n\r\n', '. ', '\n', ' '].map((mark) => window.lastIndexOf(mark) + 1);
  return breaks.find((end) => end > longestPassage / 3) ?? truncate(window, longestPassage).length;
}

/** Cuts Markdown at headings, else at paragraphs, sentences or words. Empty text is one empty passage. */
export function passagesOf(text: string): string[] {
  const passages: string[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + longestPassage);
    const end = passageEnd(window, start + longestPassage >= text.length);
    const passage = window.slice(0, end).trim();
    if (passage) passages.push(passage);
    start += end;
  }
  return passages.length > 0 ? passages : [''];
}

/** Whether a hit is about the query, and does not just share a word with it. */
export function isRelevant(query: string, hit: { title: string; chunk: string; isSemantic?: boolean }): boolean {
  if (hit.isSemantic) return true;
  const wanted = queryTerms(query);
  const inTitle = new Set(indexTerms(truncate(hit.title, 300)));
  const inChunk = new Set(indexTerms(hit.chunk));
  const weight = wanted.reduce((sum, term) => sum + (inTitle.has(term) ? 1.5 : Number(inChunk.has(term))), 0);
  return weight >= Math.min(wanted.length / 2, 1 + wanted.length / 5);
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
