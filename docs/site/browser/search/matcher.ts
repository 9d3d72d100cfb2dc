import MiniSearch from 'minisearch';
import { pageOf, type SearchEntry } from './entry.ts';
import type { Reading } from './query.ts';
import { stemsOf } from './words.ts';

export interface Match {
  entry: SearchEntry;
  score: number;
  terms: string[];
  /** How much of the query it has, from 0 to 1. A rare word counts for more, and one that matches nothing does not count. */
  coverage: number;
  /** How nearly the query says the same as its title or one of its keywords, from 0 to 1. */
  likeness: number;
}

interface Found extends Reading {
  score: number;
}

/** What a word counts for if it is not in the entry, but elsewhere on its page. */
const onPageCredit = 0.4;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Gives a function that finds the entries with any of a query's words. Each word counts once, by its best reading. */
export function matcher(entries: SearchEntry[]): (words: Reading[][]) => Match[] {
  const index = new MiniSearch({
    fields: ['title', 'names', 'keywords', 'context', 'text'],
    tokenize: stemsOf,
    searchOptions: {
      tokenize: (stem) => [stem],
      boost: { title: 2, names: 1, keywords: 1.3, context: 0.7 },
      bm25: { k: 1.2, b: 0.4, d: 0.5 },
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id, text: [entry.text, ...(entry.details ?? [])].join(' ') })));

  const bestReadings = (readings: Reading[]): Map<number, Found> => {
    const found = readings.flatMap(({ stems, weight }) =>
      index
        .search({ queries: stems, combineWith: 'AND' })
        // MiniSearch adds up the stems' scores, and multiplies that by their number.
        .map(({ id, score }) => ({ id, stems, weight, score: (weight * score) / stems.length ** 2 })),
    );
    return new Map(found.sort((a, b) => a.score - b.score).map((best) => [best.id, best]));
  };
  const titlesOf = entries.map(({ title, keywords = [] }) => [title, ...keywords].map(stemsOf));
  return (query) => {
    const words = query
      .map(bestReadings)
      .filter(({ size }) => size > 0)
      .map((found) => ({
        found,
        pages: new Set(entries.filter((_, id) => found.has(id)).map(pageOf)),
        topScore: Math.max(...[...found.values()].map(({ score }) => score)),
        rarity: Math.log(1 + entries.length / found.size),
      }));
    const shareOf = (credit: (word: (typeof words)[number]) => number): number =>
      sum(words.map((word) => word.rarity * credit(word))) / sum(words.map(({ rarity }) => rarity));
    return entries.flatMap((entry, id) => {
      const best = words.flatMap(({ found }) => found.get(id) ?? []);
      if (best.length === 0) return [];
      const terms = best.flatMap(({ stems }) => stems);
      const likenessTo = (title: string[]): number =>
        (title.filter((stem) => terms.includes(stem)).length / (title.length || 1)) *
        shareOf(({ found }) => {
          const { stems = [], weight = 0 } = found.get(id) ?? {};
          return stems.some((stem) => title.includes(stem)) ? weight : 0;
        });
      return {
        entry,
        terms,
        // MiniSearch weighs a word by its rarity in each field, where even a common word is rare among titles.
        score: shareOf(({ found, topScore }) => (found.get(id)?.score ?? 0) / topScore),
        coverage: shareOf(({ found, pages }) => (found.has(id) ? 1 : Number(pages.has(pageOf(entry))) * onPageCredit)),
        likeness: Math.max(...(titlesOf[id] ?? []).map(likenessTo)),
      };
    });
  };
}
