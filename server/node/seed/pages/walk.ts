import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, UnreadableFile } from '../../../core/basics/startup-error.ts';
import type { Sites } from '../sites/find.ts';
import { isWithin } from '../sites/site.ts';

export interface Listing {
  /** Sorted paths, relative to the folder. */
  pages: string[];
  /** Everything else. A folder that is passed over whole is one entry. */
  passedOver: string[];
}

type Filter = (path: string, isFolder: boolean) => Promise<boolean>;

export const markdownName = /\.(md|mdx|markdown|mdown|mkdn|mkd)$/i;

/** When a site's content is seeded from above, the rest of the site is not wanted: its themes, its README and so on. */
async function isBesideContent(seeded: string, path: string, sites: Sites): Promise<boolean> {
  const around = (await sites.around(dirname(path))).filter(({ isCatchAll }) => !isCatchAll);
  const folders = around.flatMap(({ contentFolders }) => contentFolders).filter(existsSync);
  const isFromAbove =
    folders.length > 0 && [...folders, ...around.map(({ root }) => root)].some((folder) => isWithin(seeded, folder));
  return isFromAbove && !folders.some((folder) => isWithin(folder, path) || isWithin(path, folder));
}

async function list(root: string, isWanted: Filter): Promise<Listing> {
  const listing: Listing = { pages: [], passedOver: [] };
  const visit = async (folder: string[], above: string[]): Promise<void> => {
    const real = realpathSync(join(root, ...folder));
    if (above.some((visited) => isWithin(real, visited))) return void listing.passedOver.push(`${folder.join('/')}/`);
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const path = [...folder, entry.name];
      const target = entry.isSymbolicLink() ? statSync(join(real, entry.name), { throwIfNoEntry: false }) : entry;
      const isFolder = target?.isDirectory() === true;
      // A broken link to a page counts as a page, so that it is refused by name.
      const isPage = markdownName.test(entry.name) && (target?.isFile() ?? true);
      if (!(isFolder || isPage) || !(await isWanted(join(root, ...path), isFolder))) {
        listing.passedOver.push(path.join('/') + (isFolder ? '/' : ''));
      } else if (isFolder) await visit(path, [...above, real]);
      else listing.pages.push(path.join('/'));
    }
  };
  await visit([], []);
  return { pages: listing.pages.sort(), passedOver: listing.passedOver.sort() };
}

/** Sorts what is under a folder into pages and the rest. Links are followed, unless they lead back up. */
export async function listFolder(root: string, sites: Sites): Promise<Listing> {
  const isCandidate: Filter = async (path) =>
    !/^(\.|node_modules$|__MACOSX$)/.test(basename(path)) &&
    !(await isBesideContent(root, path, sites)) &&
    !(await sites.of(path)).some((site) => site.skips(path));
  const isPage: Filter = async (path, isFolder) =>
    (await isCandidate(path, isFolder)) && !(await sites.of(path)).some((site) => site.excludes(path, isFolder));
  try {
    // If the site excludes the whole folder, the seed still asked for it, and gets drafts.
    for (const isWanted of [isPage, isCandidate]) {
      const listing = await list(root, isWanted);
      if (listing.pages.length > 0) return listing;
    }
    throw new Error('it holds no Markdown page');
  } catch (error) {
    throw new UnreadableFile(root, messageOf(error));
  }
}
