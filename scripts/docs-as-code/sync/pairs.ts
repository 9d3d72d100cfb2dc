import { posix } from 'node:path';
import { isIndexName } from '../../../server/node/seed/pages/parents.ts';
import { groupBy, type Page } from '../folder/pages.ts';
import { digest } from './compare.ts';
import type { Entries } from './lock.ts';

interface Marks {
  path: string;
  title: string | undefined;
  source: string;
}

const noText = digest('');
const nameOf = (path: string): string => posix.parse(path).name;
const lastTwoNames = (path: string): string => path.split('/').slice(-2).join('/');

/** What may show that a page is an entry's, surest first. A clue counts only if one page and one entry have it. */
const clues: ((marks: Marks, pagePaths: Set<string>) => unknown[] | false)[] = [
  ({ path, title, source }) => [path, title, source],
  ({ path, title, source }) => [lastTwoNames(path), title, source],
  ({ path, title, source }) => [nameOf(path), title, source],
  ({ title, source }) => [title, source],
  ({ path, title }) => [path, title],
  ({ source }) => source !== noText && [source],
  // Files that swap or shift their names each leave a path to another page.
  ({ path, title }, pagePaths) => pagePaths.has(path) && [title],
  ({ path }) => [path],
  ({ path, title }) => [lastTwoNames(path), title],
  ({ path, title }) => [nameOf(path), title],
  ({ title }) => [title],
  ({ path }) => !isIndexName(nameOf(path)) && !/^readme$/i.test(nameOf(path)) && [nameOf(path)],
];

/** Finds the page of each entry, wherever it has been renamed or moved to. The result is by the entry's path. */
export function pairPages(pages: Page[], entries: Entries): Map<string, Page> {
  const pairs = new Map<string, Page>();
  const newer = new Set(pages.map((page) => ({ path: page.path, title: page.title, source: digest(page.text), page })));
  const older = new Set<Marks>();
  for (const [path, { source, document, pending }] of entries) {
    older.add({ path, source, title: (typeof pending === 'object' ? pending : document)?.title });
  }
  const pagePaths = new Set(pages.map(({ path }) => path));
  for (const clue of clues) {
    const keyOf = (marks: Marks): string => JSON.stringify(clue(marks, pagePaths));
    const pagesByKey = groupBy(newer, keyOf);
    for (const [key, [entry, rivalEntry]] of groupBy(older, keyOf)) {
      const [match, rivalPage] = pagesByKey.get(key) ?? [];
      if (key === 'false' || !entry || !match || rivalEntry || rivalPage) continue;
      pairs.set(entry.path, match.page);
      older.delete(entry);
      newer.delete(match);
    }
  }
  return pairs;
}

/** The entries under their pages' present paths. One with no page keeps its path, unless another page now has that. */
export function rekeyed(entries: Entries, pairs: Map<string, Page>, pages: Page[]): Entries {
  const taken = new Set(pages.map(({ path }) => path));
  return new Map(
    [...entries].map(([path, entry]) => [
      pairs.get(path)?.path ?? (taken.has(path) ? `${path}#${entry.document?.id ?? entry.source}` : path),
      entry,
    ]),
  );
}
