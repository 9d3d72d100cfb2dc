import { basename, join, parse, posix } from 'node:path';
import { messageOf, UnreadableFile } from '../../../core/basics/startup-error.ts';
import type { Article, Folder, FolderPage } from '../../../core/seed-source.ts';
import { readTextFile } from '../../files/text-file.ts';
import { type Dialect, withoutComments } from '../markdown/comments.ts';
import { flagOf, hasStrayMark } from '../markdown/drafts.ts';
import { type Fields, splitFrontMatter, splitLeniently } from '../markdown/front-matter.ts';
import { openingHeading } from '../markdown/heading.ts';
import { Sites } from '../sites/find.ts';
import type { Conventions } from '../sites/site.ts';
import { isIndexName, parentsOf, splitNotionId } from './parents.ts';
import { decidersOf, verdictOn } from './verdict.ts';
import { listFolder } from './walk.ts';

function titleOfFile(file: string, conventions: Conventions): string {
  const { name, dir } = parse(file);
  const usesFolderName = isIndexName(name) && conventions.titlesByHeading;
  return conventions.titleFromName(splitNotionId(usesFolderName ? basename(dir) : name).title, file).normalize('NFC');
}

/** The title is the front matter's, else an opening heading's, else the file's name. Neither stays in the text. */
async function titled(
  fields: Fields,
  body: string,
  file: string,
  conventions: Conventions,
): Promise<Pick<Article, 'title' | 'text'>> {
  const isText = Object(fields.title) !== fields.title;
  if (!isText && !conventions.forgivesFrontMatter)
    throw new Error('its `title` must be text. Quote one that starts with [ or {');
  const title = isText ? String(fields.title ?? '').trim() : '';
  if (title) return { title, text: body };
  const byName = titleOfFile(file, conventions);
  const heading = await openingHeading(body);
  if (heading && (conventions.titlesByHeading || heading.title === byName))
    return { title: heading.title, text: heading.rest };
  return { title: byName, text: body };
}

async function visibleText(body: string, dialect: Partial<Dialect>): Promise<string> {
  return (await withoutComments(body, dialect)).replace(/^\s*\n/, '');
}

/** Whether a title and a text would be read as something else, in a page that lacks `verbatim: true`. */
export async function needsVerbatim(title: string, text: string): Promise<boolean> {
  const visible = await visibleText(text, {}).catch(() => undefined);
  return title === '' || title !== title.trim() || visible !== text || hasStrayMark(text);
}

/** One file and its front matter, decided on from the root of its site. */
export async function readPage(file: string, sites: Sites): Promise<{ article: Article; fields: Fields }> {
  const content = readTextFile(file);
  try {
    const deciders = await decidersOf(file, sites);
    const [{ site }] = deciders;
    const { fields, body, problem } = await (site.forgivesFrontMatter ? splitLeniently : splitFrontMatter)(content);
    const isMdx = site.isMdx || /\.mdx$/i.test(file);
    const hasPercentComments = deciders.some((each) => each.site.hasPercentComments);
    const isMyst = deciders.some((each) => each.site.isMyst);
    const isVerbatim = flagOf(fields.verbatim) === true && typeof fields.title === 'string';
    const visible = isVerbatim ? '' : await visibleText(body, { isMdx, hasPercentComments, isMyst });
    const { title, text } = isVerbatim
      ? { title: String(fields.title), text: body }
      : await titled(fields, visible, file, site);
    if (`${title}${content}`.includes('\0')) throw new Error('it holds a NUL character');
    const flaw = problem ?? (hasStrayMark(visible) ? 'it is marked as a draft outside its front matter' : undefined);
    return { article: { title, text, ...(await verdictOn(fields, deciders, flaw && `${file}: ${flaw}`)) }, fields };
  } catch (error) {
    throw new UnreadableFile(file, error instanceof RangeError ? 'it is nested too deeply' : messageOf(error));
  }
}

export async function readArticle(file: string, sites = new Sites()): Promise<Article> {
  return (await readPage(file, sites)).article;
}

/** The parent of each page of a folder, by paths relative to it. Each page comes after its parent. */
export async function outlineFolder(
  folder: string,
  sites: Sites,
): Promise<{ parents: Map<string, string | undefined>; passedOver: string[] }> {
  const { pages, passedOver } = await listFolder(folder, sites);
  const indexNames = new Map<string, string[]>();
  for (const page of pages) {
    const { dir } = posix.parse(page);
    if (!indexNames.has(dir))
      indexNames.set(dir, (await sites.of(join(folder, page)))[0].indexNames(posix.basename(dir)));
  }
  const unordered = parentsOf(pages, indexNames);
  const parents = new Map<string, string | undefined>();
  const addWithAncestors = (path: string | undefined): void => {
    if (path === undefined || parents.has(path)) return;
    addWithAncestors(unordered.get(path));
    parents.set(path, unordered.get(path));
  };
  pages.forEach(addWithAncestors);
  return { parents, passedOver };
}

/** The pages of a folder. Each is read only when it is asked for. */
export async function readFolder(folder: string, sites = new Sites()): Promise<Folder> {
  const { parents, passedOver } = await outlineFolder(folder, sites);
  async function* inOrder(): AsyncGenerator<FolderPage> {
    for (const [path, parent] of parents) yield { path, parent, ...(await readArticle(join(folder, path), sites)) };
  }
  return { pages: inOrder(), passedOver };
}
