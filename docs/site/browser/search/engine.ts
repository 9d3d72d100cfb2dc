import MiniSearch from 'minisearch';
import { queryReader, type Reading } from './query.ts';
import { stemsOf } from './words.ts';

/** In the order in which they come when several have the very name that was asked for. */
const weights = {
  operation: 1.1,
  tool: 0.55,
  error: 0.75,
  command: 1,
  page: 1.2,
  rule: 0.4,
  section: 1,
  flag: 0.7,
  field: 0.4,
  project: 0.5,
};

export interface SearchEntry {
  /** `project` is for the changelog and the contributors' pages. */
  kind: keyof typeof weights;
  /** From the site's root. */
  url: string;
  title: string;
  /** Where it is, or what else tells it from its neighbours. */
  context: string;
  /** What it is called besides its title. */
  names?: readonly string[];
  /** Other words for its topic. */
  keywords?: readonly string[];
  text: string;
  /** Searched like its text, but never shown. */
  details?: readonly string[];
}

export interface Hit extends SearchEntry {
  /** The part of its text around the first match. */
  excerpt: string;
  /** The stems that matched. */
  terms: string[];
}

const mostHits = 30;
const longestQuery = 200;
const excerptLength = 150;
/** What a hit keeps of its score for each better hit on its page, so that one page does not fill the top. */
const repeatFactor = 0.5;
/** How much an entry gains if the query and its title say the same. */
const titleBonus = 2;
/** What a word counts for if it is not in the entry, but elsewhere on its page. */
const onPageCredit = 0.4;
/** How much an error gains if the query has its status. */
const statusFactor = 10;

/** A name as people paste it: in any case, with quotes or the brackets of a call. */
function bare(name: string): string {
  return name.toLowerCase().replace(/^[\s`'"]+|[\s`'"()]+$/g, '');
}

function excerptOf(text: string, terms: string[]): string {
  const places = terms.map((term) => text.toLowerCase().indexOf(term)).filter((place) => place >= 0);
  const first = places.length > 0 ? Math.min(...places) : 0;
  const start = first < excerptLength / 2 ? 0 : text.lastIndexOf(' ', first - excerptLength / 4) + 1;
  return `${start > 0 ? '…' : ''}${text.slice(start, start + excerptLength)}${text.length > start + excerptLength ? '…' : ''}`;
}

interface Match {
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

const pageOf = ({ url }: SearchEntry): string => url.replace(/#.*/, '');
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Gives a function that finds the entries with any of a query's words. Each word counts once, by its best reading. */
function matcher(entries: SearchEntry[]): (words: Reading[][]) => Match[] {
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

function weighed(match: Match): Match {
  const { entry, score, terms, coverage, likeness } = match;
  const hasStatus = entry.kind === 'error' && terms.some((term) => /^\d+$/.test(term) && entry.names?.includes(term));
  const fit = coverage ** 1.5 * (1 + titleBonus * likeness) * (hasStatus ? statusFactor : 1);
  return { ...match, score: score * fit * weights[entry.kind] };
}

function ranked(matches: Match[]): Match[] {
  const byScore = (a: Match, b: Match): number => b.score - a.score;
  const earlierOnPage = new Map<string, number>();
  const spread = matches
    .map(weighed)
    .sort(byScore)
    .map((match) => {
      const earlier = earlierOnPage.get(pageOf(match.entry)) ?? 0;
      earlierOnPage.set(pageOf(match.entry), earlier + 1);
      return { ...match, score: match.score * repeatFactor ** Math.min(earlier, 2) };
    });
  // The changelog and the contributors' pages speak of everything, so they come last unless their heading was asked for.
  const isAside = ({ entry, likeness }: Match): number => Number(entry.kind === 'project' && likeness < 0.5);
  return spread.sort((a, b) => isAside(a) - isAside(b) || byScore(a, b));
}

export function searcher(entries: SearchEntry[]): (query: string) => Hit[] {
  const kinds = Object.keys(weights);
  const match = matcher(entries);
  const read = queryReader(
    entries.flatMap(({ title, names = [], keywords = [] }) => [title, ...names, ...keywords]),
    entries.flatMap(({ text, details = [] }) => [text, ...details]),
  );

  return (typed) => {
    const query = typed.slice(0, longestQuery);
    const name = bare(query);
    const topic = stemsOf(query).join(' ');
    const isNamed = ({ kind, title, names = [], keywords = [] }: SearchEntry): boolean =>
      (kind !== 'project' && [title, ...names].map(bare).includes(name)) ||
      keywords.some((keyword) => stemsOf(keyword).join(' ') === topic);
    // Several errors are called "Forbidden" by their status, and one by its own code.
    const lacksTitle = ({ title }: SearchEntry): number => Number(bare(title) !== name.replaceAll(' ', '_'));
    const named = entries
      .filter(isNamed)
      .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || lacksTitle(a) - lacksTitle(b));
    // A common word is the name of many fields, which would push the manual out of sight.
    const first = named.filter(({ kind }, place) => kind !== 'field' || place < 2);
    const termsOf = new Map(ranked(match(read(query))).map(({ entry, terms }) => [entry, terms]));
    return [...new Set([...first, ...termsOf.keys()])].slice(0, mostHits).map((entry) => {
      const terms = termsOf.get(entry) ?? [];
      return { ...entry, terms, excerpt: excerptOf(entry.text, terms) };
    });
  };
}
