import { join, posix } from 'node:path';
import { isIndexName } from '../../../server/node/seed/pages/parents.ts';
import { markdownName } from '../../../server/node/seed/pages/walk.ts';
import { namesFrom } from '../../../server/node/seed/sites/site.ts';
import type { Reference } from './links.ts';

/** A path as a file system that ignores letter case reads it. */
export const folded = (path: string): string => path.normalize('NFC').toLowerCase();

export const stemOf = (path: string): string => path.replace(markdownName, '');

/** Each way to name a page by the end of its path. An index page also goes by its folder's path. */
function endingsOf(path: string): string[] {
  const names = folded(stemOf(path)).split('/');
  const wholes = isIndexName(names.at(-1) ?? '') ? [names, names.slice(0, -1)] : [names];
  return wholes.flatMap((whole) => whole.map((_name, start) => whole.slice(start).join('/')));
}

/**
 * Gives the function that finds the page which a reference in another page leads to. `siteRoots` are the folders that a
 * path may start from, besides `root`.
 */
export function targetFinder(
  root: string,
  paths: string[],
): (from: string, reference: Reference, siteRoots: string[]) => string | undefined {
  const exact = new Set(paths);
  const byStem = new Map(paths.map((path) => [folded(stemOf(path)), path]));
  const byEnding = new Map<string, string | undefined>();
  for (const path of paths) {
    for (const ending of endingsOf(path)) byEnding.set(ending, byEnding.has(ending) ? undefined : path);
  }
  const pageAt = (path: string): string | undefined => {
    if (exact.has(path)) return path;
    const stem = folded(stemOf(path).replace(/(\.html?|\/)$/, ''));
    const stems = markdownName.test(path) ? [''] : ['', 'index', '_index', 'readme'];
    return stems.map((name) => byStem.get(posix.join(stem, name))).find(Boolean);
  };
  return (from, { path, isByName }, siteRoots) => {
    const fromRoot = (): string | undefined =>
      [...siteRoots, root].map((start) => pageAt(namesFrom(root, join(start, path)).join('/'))).find(Boolean);
    if (path.startsWith('/')) return fromRoot();
    const beside = pageAt(posix.join(posix.dirname(from), path));
    if (isByName) return beside ?? fromRoot() ?? byEnding.get(folded(stemOf(path)));
    // A site serves `a/b.md` at `a/b/`, so a link that names no file may start from there.
    return beside ?? (posix.extname(path) ? undefined : pageAt(posix.join(stemOf(from), path)));
  };
}
