import { posix } from 'node:path';

/** Notion ends a page's name with its id. */
export function splitNotionId(name: string): { title: string; id?: string } {
  const [, title, id] = /^(.+) ([0-9a-f]{32})$/.exec(name) ?? [];
  return title && id ? { title, id } : { title: name };
}

/** `index`, `_index`, and Hugo's `_index.fr`. */
export function isIndexName(name: string): boolean {
  return /^_?index(\.[a-z]{2}(-[a-z]+)?)?$/i.test(name);
}

const loosely = (path: string): string => path.normalize('NFC').toLowerCase();

/** What else a page's folder may be called. Notion leaves the id off, or shortens it where two pages share a title. */
function looseFolderNames(name: string): string[] {
  const { title, id } = splitNotionId(name);
  return id ? [name, title, `${title} ${id.slice(0, 4)}-${id.slice(-4)}`] : [name];
}

/**
 * Gives each page's parent: the page that stands for its folder, or else for the nearest folder above. `indexNames` has
 * the other names that such a page may have in each folder.
 */
export function parentsOf(pages: string[], indexNames: Map<string, string[]>): Map<string, string | undefined> {
  const namesakes = new Map<string, string>();
  const looseNamesakes = new Map<string, string[]>();
  const indexes = new Map<string, string>();
  const rank = (page: string): number => {
    const { name } = posix.parse(page);
    return /^_?index$/i.test(name) ? 0 : isIndexName(name) ? 1 : 2;
  };
  for (const page of pages) {
    const { dir, name } = posix.parse(page);
    if (!namesakes.has(posix.join(dir, name))) namesakes.set(posix.join(dir, name), page);
    for (const folder of looseFolderNames(name).map((each) => loosely(posix.join(dir, each)))) {
      looseNamesakes.set(folder, [...(looseNamesakes.get(folder) ?? []), page]);
    }
    const rival = indexes.get(dir);
    const standsForFolder = isIndexName(name) || indexNames.get(dir)?.includes(name.toLowerCase());
    if (standsForFolder && (!rival || rank(page) < rank(rival))) indexes.set(dir, page);
  }

  const namesakeOf = (folder: string): string | undefined => {
    const [only, another] = looseNamesakes.get(loosely(folder)) ?? [];
    return namesakes.get(folder) ?? (another ? undefined : only);
  };
  const parentIn = (folder: string, page: string): string | undefined => {
    const head = namesakeOf(folder) ?? indexes.get(folder);
    if (head && head !== page) return head;
    return folder === '' ? undefined : parentIn(posix.parse(folder).dir, page);
  };
  return new Map(pages.map((page) => [page, parentIn(posix.parse(page).dir, page)]));
}
