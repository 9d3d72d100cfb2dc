import { pageOf, type SearchEntry, weights } from './entry.ts';
import { type Match, matcher } from './matcher.ts';
import { queryReader } from './query.ts';
import { stemsOf } from './words.ts';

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
