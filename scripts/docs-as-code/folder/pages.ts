import { existsSync, realpathSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { deepestLevel, fitsInRequest } from '../../../server/apis/brainfish/documents/rules.ts';
import { UnreadableFile } from '../../../server/core/basics/startup-error.ts';
import { flagOf, textOf } from '../../../server/node/seed/markdown/drafts.ts';
import { outlineFolder, readPage } from '../../../server/node/seed/pages/articles.ts';
import { markdownName } from '../../../server/node/seed/pages/walk.ts';
import { Sites } from '../../../server/node/seed/sites/find.ts';
import { type Reference, referencesIn, withAddresses } from './links.ts';
import { targetFinder } from './targets.ts';

export interface Page {
  /** Relative to the folder, with `/`. */
  path: string;
  /** The `path` of the page above it. */
  parent: string | undefined;
  title: string;
  text: string;
  published: boolean;
  template: boolean;
  /** Its place among its siblings, if its front matter gives one. */
  order: number | undefined;
  /** Its links to published pages. `target` is that page's `path`. */
  links: (Reference & { target: string })[];
}

export interface Folder {
  /** Each page comes after its parent, and siblings are in order. */
  pages: Page[];
  passedOver: string[];
  /** What rules out publishing the folder. */
  faults: string[];
  /** The links that cannot become links between documents. */
  warnings: string[];
}

const orderFields = ['order', 'sidebar_position', 'nav_order', 'weight'];

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The text of a page's document. A link to a page that has no document yet stays as it was written. */
export function linkedText({ text, links }: Page, urlOf: (path: string) => string | undefined): string {
  return withAddresses(text, links, ({ target }) => urlOf(target));
}

async function read(
  root: string,
  path: string,
  parent: string | undefined,
  sites: Sites,
): Promise<Page & { doubt?: string }> {
  const file = join(root, path);
  const { article, fields } = await readPage(file, sites);
  if (!markdownName.test(realpathSync(file))) throw new UnreadableFile(file, 'it links to a file that is not Markdown');
  if (!fitsInRequest(article)) throw new UnreadableFile(file, 'it is larger than the 2 MB that a document holds');
  const { isDraft, ...content } = article;
  const order = orderFields.map((name) => Number(textOf(fields[name]))).find(Number.isFinite);
  return {
    path,
    parent,
    ...content,
    published: !isDraft,
    template: flagOf(fields.template) === true,
    order,
    links: [],
  };
}

function inTreeOrder(pages: Page[], faults: string[]): Page[] {
  const paths = new Set(pages.map(({ path }) => path));
  const rank = ({ order }: Page): number => order ?? Number.MAX_VALUE;
  const ranked = pages.toSorted((a, b) => rank(a) - rank(b));
  const children = groupBy(ranked, ({ parent }) => (parent && paths.has(parent) ? parent : undefined));
  const below = (parent: string | undefined, level: number): Page[] =>
    (children.get(parent) ?? []).flatMap((page) => {
      if (level === deepestLevel + 1) faults.push(`${page.path} is nested more than ${deepestLevel} levels deep.`);
      return [page, ...below(page.path, level + 1)];
    });
  return below(undefined, 1);
}

/** Fills in each page's links, and names those that lead to no published page. */
async function link(root: string, pages: Page[], sites: Sites): Promise<string[]> {
  const targetOf = targetFinder(
    root,
    pages.map(({ path }) => path),
  );
  const drafts = new Set(pages.filter(({ published }) => !published).map(({ path }) => path));
  const warnings = new Set<string>();
  for (const { path, text, links } of pages) {
    const around = await sites.of(join(root, path));
    const isMdx = around[0].isMdx || /\.mdx$/i.test(path);
    const isVault = around.some((site) => site.hasPercentComments);
    const siteRoots = around.flatMap(({ contentFolders }) => contentFolders);
    for (const reference of referencesIn(text, { isMdx, isVault })) {
      const target = targetOf(path, reference, siteRoots);
      const warn = (what: string): unknown => warnings.add(`${path} links to ${reference.path}, ${what}.`);
      const isFile = !markdownName.test(reference.path) && /^\.(?!html?$)[a-z]\w*$/i.test(extname(reference.path));
      if (target && !drafts.has(target)) links.push({ ...reference, target });
      else if (target) warn('which is a draft');
      else if (isFile) warn('a local file, and the API takes no uploads');
      // This is already a document's address.
      else if (reference.path.startsWith('/doc/')) continue;
      else if (reference.path.startsWith('/') || existsSync(join(root, dirname(path), reference.path)))
        warn('which is no page of this folder');
      else warn('which is missing');
    }
  }
  return [...warnings];
}

/** Reads a folder as a seed does, but goes on after a fault, so that all of them can be listed. */
export async function readPages(root: string): Promise<Folder> {
  const sites = new Sites();
  const faults: string[] = [];
  const noteFault = (error: unknown): undefined => {
    if (!(error instanceof UnreadableFile)) throw error;
    faults.push(error.message);
  };
  const { parents = [], passedOver = [] } = (await outlineFolder(root, sites).catch(noteFault)) ?? {};
  const readable: Page[] = [];
  for (const [path, parent] of parents) {
    const page = await read(root, path, parent, sites).catch(noteFault);
    if (page?.doubt) faults.push(`Cannot tell whether a page is a draft: ${page.doubt}`);
    if (page) readable.push(page);
  }
  const pages = inTreeOrder(readable, faults);
  return { pages, passedOver, faults: [...new Set(faults)], warnings: await link(root, pages, sites) };
}
