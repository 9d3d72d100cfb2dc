import MiniSearch from 'minisearch';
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
const excerptLength = 150;
const stopWords = new Set(['a', 'an', 'the', 'how', 'do', 'i', 'to', 'of', 'is', 'what', 'my', 'can']);

/** Splits names as well as sentences, so that "mcp server" finds `updateMcpServer`. */
function tokenize(text: string): string[] {
  return text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').match(/[\p{L}\p{N}]+/gu) ?? [];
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
    fields: ['title', 'names', 'context', 'text'],
    tokenize,
    processTerm: (term) => (stopWords.has(term.toLowerCase()) ? null : stemmer(term)),
    searchOptions: {
      boost: { title: 4, names: 3, context: 0.5 },
      boostDocument: (id) => weights[entries[id]?.kind ?? 'field'],
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const kinds = Object.keys(weights);

  return (typed) => {
    const query = typed.slice(0, longestQuery);
    const name = bare(query);
    const namesOf = ({ title, names = [] }: SearchEntry): string[] => [title, ...names].map(bare);
    const named = entries.filter((entry) => namesOf(entry).includes(name));
    named.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
    const withEveryWord = index.search(query, { combineWith: 'AND' });
    const results = withEveryWord.length > 0 ? withEveryWord : index.search(query);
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
