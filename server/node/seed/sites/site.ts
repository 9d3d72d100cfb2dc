import { isAbsolute, relative, sep } from 'node:path';
import type { Dialect } from '../markdown/comments.ts';
import type { Fields } from '../markdown/front-matter.ts';

/** How a tool reads and names its pages. */
export interface Conventions extends Dialect {
  /** The names, besides `index` and `_index`, of a file that stands for its folder. */
  indexNames(folderName: string): string[];
  /** Whether an opening heading is the title. */
  titlesByHeading: boolean;
  titleFromName(name: string, file: string): string;
  /** Whether the tool builds a page whose front matter is not valid. */
  forgivesFrontMatter: boolean;
}

/** What one tool makes of the files under its root. Every path is absolute. */
export interface Site extends Conventions {
  root: string;
  /** The folders whose pages the tool decides on. */
  contentFolders: string[];
  /** The tool has no setting for its pages' folder, so the site may contain another tool's files. */
  isCatchAll: boolean;
  /** Why no page of the site can be published, when a setting may hide any of them. */
  doubt: string | undefined;
  /** Whether the tool makes no page of a file, or of anything in a folder. */
  excludes(path: string, isFolder: boolean): boolean;
  /** Whether to pass over something that the tool may publish, unless the seed names it. */
  skips(path: string): boolean;
  /** Whether a page is a draft for any reason but a mark of its own. It may throw `CannotTell`. */
  withholds(file: string, fields: Fields): boolean | Promise<boolean>;
}

/** A site that publishes all that is under its root. Each tool overrides what it does differently. */
export function siteAt(root: string): Site {
  return {
    root,
    contentFolders: [root],
    isCatchAll: false,
    doubt: undefined,
    excludes: () => false,
    skips: () => false,
    withholds: () => false,
    indexNames: () => [],
    titlesByHeading: true,
    titleFromName: (name) => name,
    forgivesFrontMatter: false,
    isMdx: false,
    hasPercentComments: false,
    isMyst: false,
  };
}

/** The names that lead from a folder down to a path. */
export function namesFrom(folder: string, path: string): string[] {
  return relative(folder, path).split(sep).filter(Boolean);
}

/** A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep, 1)[0] !== '..' && !isAbsolute(way);
}

export function holds(site: Site, path: string): boolean {
  return site.contentFolders.some((folder) => isWithin(folder, path));
}

export const capitalize = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

/** The reason for a doubt, in the words that every tool's uses. */
export function mayHide(file: string, setting: string): string {
  return `${setting} in ${file} may hide pages, and cannot be evaluated`;
}

/** Keeps each result of a function of one path. */
export function cached<Result>(compute: (path: string) => Result): (path: string) => Result {
  const results = new Map<string, Result>();
  return (path) => {
    if (!results.has(path)) results.set(path, compute(path));
    return results.get(path) as Result;
  };
}
