import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';

/** In the order in which they come when several have the very name that was asked for. */
const weights = { operation: 2, tool: 1, error: 2, page: 2.5, rule: 0.6, section: 1.4, field: 0.5 };

export interface SearchEntry {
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
}

export interface Hit extends SearchEntry {
  /** The part of its text around the first match. */
  excerpt: string;
  /** The stems that matched. */
  terms: string[];
}

const mostHits = 30;
const longestQuery = 200;
const shortestMisspelling = 6;
const excerptLength = 150;
const stopWords = new Set(['a', 'an', 'the', 'how', 'do', 'i', 'to', 'of', 'is', 'what', 'my', 'can']);

/** Splits names as well as sentences, so that "mcp server" finds `updateMcpServer`. "Next.js" stays one word. */
function tokenize(text: string): string[] {
  return (
    text
      .replace(/\.(?=js\b)/g, '')
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function wordsOf(text: string): string[] {
  return tokenize(text)
    .map((word) => word.toLowerCase())
    .filter((word) => !stopWords.has(word));
}

const stemsOf = (text: string): string => wordsOf(text).map(stemmer).join(' ');

/**
 * Reads a word that the docs do not have as an unfinished one, or else as a misspelt one. It compares whole words,
 * because stems are too short to tell apart: "nextjs" would find "next", and "redis" "redirect".
 */
function wordReader(entries: SearchEntry[]): (word: string) => Query {
  const headings = new Set(
    entries.flatMap(({ title, names = [], keywords = [] }) => [title, ...names, ...keywords].flatMap(wordsOf)),
  );
  const words = new Set([...headings, ...entries.flatMap(({ text }) => wordsOf(text))]);
  const stems = new Set([...words].map(stemmer));
  const vocabulary = SearchableMap.from<boolean>([...words].map((word) => [word, headings.has(word)]));
  return (word) => {
    const stem = stemmer(word);
    const finished = [...vocabulary.atPrefix(word).keys()];
    if (stems.has(stem)) {
      const ofOtherStems = finished.filter((other) => !stemmer(other).startsWith(stem));
      return { combineWith: 'OR', queries: [word, ...ofOtherStems], prefix: true };
    }
    const near = word.length < shortestMisspelling ? [] : [...vocabulary.fuzzyGet(word, 1)];
    const respelt = near.filter(([, [isInHeading]]) => isInHeading).map(([other]) => other);
    return { combineWith: 'OR', queries: finished.length > 0 ? finished : respelt };
  };
}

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

export function searcher(entries: SearchEntry[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['title', 'names', 'keywords', 'context', 'text'],
    tokenize,
    processTerm: (term) => (stopWords.has(term.toLowerCase()) ? null : stemmer(term)),
    searchOptions: {
      boost: { title: 4, names: 3, keywords: 3, context: 0.5 },
      boostDocument: (id) => weights[entries[id]?.kind ?? 'field'],
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const kinds = Object.keys(weights);
  const readWord = wordReader(entries);

  return (typed) => {
    const query = typed.slice(0, longestQuery);
    const name = bare(query);
    const namesOf = ({ title, names = [] }: SearchEntry): string[] => [title, ...names].map(bare);
    const topic = stemsOf(query);
    const named = entries.filter(
      (entry) => namesOf(entry).includes(name) || entry.keywords?.some((keyword) => stemsOf(keyword) === topic),
    );
    named.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
    const words = wordsOf(query);
    const withEveryWord = index.search({ queries: words.map(readWord), combineWith: 'AND' });
    // A partial match guesses at no word, or almost any query would find something.
    const hasMostWords = ({ queryTerms }: SearchResult): boolean => queryTerms.length > words.length / 2;
    const results = withEveryWord.length > 0 ? withEveryWord : index.search(query, { filter: hasMostWords });
    const termsOf = new Map(results.map(({ id, terms }) => [entries[id], terms]));
    // A common word is the name of many fields, which would push the manual out of sight.
    const first = named.filter(({ kind }, place) => kind !== 'field' || place < 3);
    const found = [...new Set([...first, ...termsOf.keys()])].filter((entry) => entry !== undefined);
    return found.slice(0, mostHits).map((entry) => {
      const terms = termsOf.get(entry) ?? [];
      return { ...entry, terms, excerpt: excerptOf(entry.text, terms) };
    });
  };
}
