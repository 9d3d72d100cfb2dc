import { existsSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { messageOf } from '../../../core/basics/startup-error.ts';
import { CannotTell } from '../markdown/drafts.ts';
import { plainSite } from './plain.ts';
import { cached, holds, isWithin, type Site, siteAt } from './site.ts';
import { type Tool, tools } from './tools.ts';

/** A repository often keeps its config in one of these, and its pages in `../docs`. */
const siteFolders = ['website', 'site', 'www'];

/** A site whose settings are not known holds all that is under its root, and publishes none of it. */
function siteInDoubt(root: string, { usualFolders = [] }: Tool, doubt: string): Site {
  const folders = usualFolders.map((name) => join(root, name)).filter(existsSync);
  const isElsewhere = (path: string): boolean =>
    !folders.some((folder) => isWithin(folder, path) || isWithin(path, folder));
  const skips = (path: string): boolean => folders.length > 0 && isElsewhere(path) && !isElsewhere(dirname(path));
  const mayReachOut =
    siteFolders.includes(basename(root)) && usualFolders.includes('docs') && !existsSync(join(root, 'docs'));
  const contentFolders = mayReachOut ? [root, join(root, '../docs')] : [root];
  return { ...siteAt(root), contentFolders, doubt, skips, forgivesFrontMatter: true };
}

async function open(tool: Tool, root: string, outer: Site[]): Promise<Site | undefined> {
  const sign = tool.signs.find((name) => existsSync(join(root, name)) && (tool.isMeant?.(root, name, outer) ?? true));
  if (!sign) return undefined;
  try {
    return await tool.open(root, join(root, sign));
  } catch (error) {
    const doubt =
      error instanceof CannotTell ? error.message : `${join(root, sign)} cannot be evaluated: ${messageOf(error)}`;
    return siteInDoubt(root, tool, doubt);
  }
}

async function sitesRootedAt(root: string, outer: Site[]): Promise<Site[]> {
  const sites: Site[] = [];
  for (const tool of existsSync(root) ? tools : []) {
    const site = await open(tool, root, [...sites, ...outer]);
    if (site) sites.push(site);
  }
  return sites;
}

/** Finds the sites that files are in, however far up their roots are. Each config is read once. */
export class Sites {
  /** Stands in for a site where there is none. */
  readonly plain: Site;

  /** Nothing above `top` is looked at. */
  constructor(readonly top?: string) {
    this.plain = plainSite(top ?? parse(process.cwd()).root);
  }

  /** The sites that may hold what is in a folder, nearest first. */
  readonly around: (folder: string) => Promise<Site[]> = cached(async (folder) => {
    // A package is no part of the site that installed it.
    const isTop = folder === this.top || folder === dirname(folder) || basename(folder) === 'node_modules';
    const outer = isTop ? [] : await this.around(dirname(folder));
    const beside = await Promise.all(siteFolders.map((name) => sitesRootedAt(join(folder, name), outer)));
    const reachOut = ({ root, contentFolders }: Site): boolean =>
      contentFolders.some((content) => !isWithin(root, content));
    return [...(await sitesRootedAt(folder, outer)), ...beside.flat().filter(reachOut), ...outer];
  });

  /** The sites that decide on a file or a folder. The first gives its conventions. */
  async of(path: string): Promise<[Site, ...Site[]]> {
    const holders = (await this.around(dirname(path))).filter((site) => holds(site, path));
    const owners = holders.filter(({ isCatchAll }) => !isCatchAll);
    // A repository's `_config.yml` is not about the MkDocs site in it. But a vault's notes keep their comments and lists.
    const counts = (site: Site): boolean =>
      site.hasPercentComments || !owners.some(({ root }) => isWithin(site.root, root));
    const others = holders.filter((site) => site.isCatchAll && counts(site));
    const [first = this.plain, ...rest] = [
      ...owners,
      ...others.sort((a, b) => Number(b.titlesByHeading) - Number(a.titlesByHeading)),
    ];
    return [first, ...rest];
  }
}
