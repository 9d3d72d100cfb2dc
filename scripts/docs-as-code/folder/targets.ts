import { posix } from 'node:path';
import { markdownName } from '../../../server/node/seed/pages/walk.ts';
import type { Reference } from './links.ts';

/** A path as a file system that ignores letter case reads it. */
export const folded = (path: string): string => path.normalize('NFC').toLowerCase();

export const stemOf = (path: string): string => path.replace(markdownName, '');

/** Gives the function that finds the page which a reference in another page leads to. */
export function targetFinder(paths: string[]): (from: string, reference: Reference) => string | undefined {
  const exact = new Set(paths);
  const byStem = new Map(paths.map((path) => [folded(stemOf(path)), path]));
  const byName = new Map<string, string | undefined>();
  for (const path of paths) {
    const name = folded(posix.basename(stemOf(path)));
    byName.set(name, byName.has(name) ? undefined : path);
  }
  const pageAt = (path: string): string | undefined => {
    if (exact.has(path)) return path;
    const stem = folded(stemOf(path).replace(/(\.html?|\/)$/, ''));
    const stems = markdownName.test(path) ? [''] : ['', 'index', '_index', 'readme'];
    return stems.map((name) => byStem.get(posix.join(stem, name))).find(Boolean);
  };
  return (from, { path, isByName }) => {
    const fromRoot = posix.join('.', path);
    if (path.startsWith('/')) return pageAt(fromRoot);
    const beside = pageAt(posix.join(posix.dirname(from), path));
    if (isByName) return beside ?? pageAt(fromRoot) ?? byName.get(folded(stemOf(path)));
    // A site serves `a/b.md` at `a/b/`, so a link that names no file may start from there.
    return beside ?? (posix.extname(path) ? undefined : pageAt(posix.join(stemOf(from), path)));
  };
}
