import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { posix } from 'node:path';
import { isIndexName } from '../../../server/node/seed/pages/parents.ts';
import { markdownName } from '../../../server/node/seed/pages/walk.ts';
import { inside, replaceInside, textInside } from '../folder/files.ts';
import { linkedText, type Page, readPages } from '../folder/pages.ts';
import { stemOf } from '../folder/targets.ts';
import { digest, knownFrom } from '../sync/compare.ts';
import type { Entries, Known, LockFile, Target } from '../sync/lock.ts';
import { type Matches, match } from '../sync/match.ts';
import { pairPages, rekeyed } from '../sync/pairs.ts';
import type { Remote, Seen } from '../sync/remote.ts';
import { type Branch, treeOf } from './download.ts';
import { namer } from './names.ts';
import { fileText, withFileLinks } from './page-file.ts';

/** A collection's folder before the export. Everything is by path. */
interface Local extends Matches {
  root: string;
  pages: Map<string, Page>;
  entries: Entries;
  /** What each file that is tied to a document holds, if it is there. */
  texts: Map<string, string | undefined>;
}

/** Where a document's file goes. */
interface Place {
  document: Seen;
  path: string;
  parent: string | undefined;
  order: number;
  /** Its file holds something that the server does not, and is left as it is. */
  isKept: boolean;
}

export interface Mirrored {
  written: number;
  removed: number;
  /** The files that differ from their documents, and were left as they are. */
  conflicts: string[];
  warnings: string[];
}

async function readLocal(lock: LockFile, remote: Remote): Promise<Local> {
  const { root } = lock;
  const { pages } = await readPages(root);
  const entries = rekeyed(lock.entries, pairPages(pages, lock.entries), pages);
  const matches = match(pages, entries, remote);
  const paths = [...entries.keys(), ...matches.adopted].filter((path) => markdownName.test(path));
  const texts = new Map(paths.map((path) => [path, textInside(root, path)]));
  return { ...matches, root, pages: new Map(pages.map((page) => [page.path, page])), entries, texts };
}

/** Whether a file can go without loss: it is as the last export left it, or holds no more than its document has held. */
async function isExpendable(local: Local, path: string, order: number, template = false): Promise<boolean> {
  const { entries, documents } = local;
  const [text, page] = [local.texts.get(path), local.pages.get(path)];
  if (text === undefined || digest(text) === entries.get(path)?.exported) return true;
  if (!page || text !== (await fileText({ ...page, order, template }))) return false;
  const versions: ((path: string) => Known | undefined)[] = [
    (at) => entries.get(at)?.document,
    (at) => documents.get(at),
  ];
  return versions.some((documentAt) => {
    const { title, published, sent } = documentAt(path) ?? {};
    return (
      title === page.title &&
      published === page.published &&
      sent === digest(linkedText(page, (at) => documentAt(at)?.url))
    );
  });
}

/** A document keeps its file's name until it gets another parent. */
async function placesFor(local: Local, remote: Remote): Promise<Place[]> {
  const oldPaths = new Map(
    [...local.documents].filter(([path]) => local.texts.has(path)).map(([path, { id }]) => [id, path]),
  );
  const newName = namer(local.root, [...local.entries.keys()]);
  const places: Place[] = [];
  const visit = async (siblings: Branch[], above?: Place): Promise<void> => {
    const parent = above?.path;
    const folder = parent && !isIndexName(posix.parse(parent).name) ? stemOf(parent) : posix.dirname(parent ?? '');
    const hasParentMoved = parent !== oldPaths.get(above?.document.id ?? '');
    for (const [index, { document, children }] of siblings.entries()) {
      const [old = '', order] = [oldPaths.get(document.id), index + 1];
      const isKept = !(await isExpendable(local, old, order, document.template));
      const hasSameParent = local.entries.get(old)?.document?.parentId === document.parentDocumentId && !hasParentMoved;
      const stays =
        old && (isKept || hasSameParent || (local.pages.has(old) && local.pages.get(old)?.parent === parent));
      const place = { document, path: stays ? old : `${newName(folder, document.title)}.md`, parent, order, isKept };
      places.push(place);
      await visit(children, place);
    }
  };
  await visit(treeOf(remote));
  return places;
}

function remove(root: string, path: string, seen: string): void {
  replaceInside(root, path, seen, undefined);
  for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
    const full = inside(root, folder);
    if (existsSync(full) && readdirSync(full).length === 0) rmdirSync(full);
  }
}

/** Brings a collection's folder and its lock file up to date, except for the files that someone has edited. */
export async function mirror(lock: LockFile, target: Target, remote: Remote): Promise<Mirrored> {
  const local = await readLocal(lock, remote);
  const { root, texts, conflicts } = local;
  const places = await placesFor(local, remote);
  const result: Mirrored = { written: 0, removed: 0, conflicts: [], warnings: [] };
  const entries: Entries = new Map();
  const keep = (path: string): void => {
    const [entry, document, conflict] = [local.entries.get(path), local.documents.get(path), conflicts.get(path)];
    if (conflict) result.conflicts.push(`${path}: ${conflict}.`);
    // With its old entry, the conflict stops `publish` too.
    if (document && !conflict) entries.set(path, { source: entry?.source ?? '', document, exported: entry?.exported });
    else if (entry) entries.set(path, entry);
  };

  // Files go before others come, so that a run that stops never leaves a document with two.
  const paths = new Set(places.map(({ path }) => path));
  for (const [path, text] of texts) {
    if (paths.has(path) || text === undefined) continue;
    if (local.documents.has(path) || digest(text) === local.entries.get(path)?.exported) {
      remove(root, path, text);
      result.removed++;
    } else keep(path);
  }
  const linkable = new Map(
    places.filter(({ document }) => document.publishedAt).map(({ document, path }) => [document.urlId, path]),
  );
  const digests = new Map<string, string>();
  for (const { document, path, order } of places.filter(({ isKept }) => !isKept)) {
    const { title, text = '', template = false, publishedAt } = document;
    const file = await fileText({
      title,
      text: withFileLinks(text, path, linkable),
      published: !!publishedAt,
      template,
      order,
    });
    digests.set(path, digest(file));
    if (file === texts.get(path)) continue;
    replaceInside(root, path, texts.get(path), file);
    result.written++;
  }

  // The lock file records what `publish` would send, so the folder is read as `publish` will read it.
  const pages = new Map((await readPages(root)).pages.map((page) => [page.path, page]));
  const urls = new Map(places.map(({ path, document }) => [path, document.url]));
  for (const { document, path, parent, isKept } of places) {
    const page = pages.get(path);
    const isInPlace = page?.parent === parent && (parent !== undefined || !document.parentDocumentId);
    const isAlike = isKept || (page?.title === document.title && page.published === !!document.publishedAt);
    if (!conflicts.has(path) || !isKept) {
      if (!isInPlace || !isAlike)
        result.warnings.push(`${path} does not read back as its document, so publish would change that.`);
    }
    if (isKept) keep(path);
    else {
      const sent = page && digest(linkedText(page, (at) => urls.get(at)));
      entries.set(path, {
        source: digest(page?.text ?? ''),
        document: knownFrom(document, { sent }),
        exported: digests.get(path),
      });
    }
  }
  lock.entries = entries;
  lock.save(target);
  return result;
}
