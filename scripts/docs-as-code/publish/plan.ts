import { type Folder, linkedText, type Page } from '../folder/pages.ts';
import { digest } from '../sync/compare.ts';
import type { Entries, Known } from '../sync/lock.ts';
import { match } from '../sync/match.ts';
import { pairPages, rekeyed } from '../sync/pairs.ts';
import type { Remote } from '../sync/remote.ts';

/** One write. `publish` also carries any new title and text. `link` fills in addresses that came later. */
export interface Step {
  action: 'create' | 'update' | 'move' | 'publish' | 'unpublish' | 'link' | 'delete';
  path: string;
}

/** Something that takes no write. */
export interface Remark {
  action: 'rename' | 'adopt' | 'leave' | 'conflict';
  path: string;
  detail: string;
}

/** What a run does once any conflicts are overridden. */
export interface Plan {
  steps: Step[];
  remarks: Remark[];
  /** The lock file's entries before the first step. */
  entries: Entries;
}

type Documents = Map<string, Known>;

/** Tells whether a file is still in the folder, though its site no longer makes a page of it. */
export function withheldTest({ passedOver }: Folder): (path: string) => boolean {
  const names = new Set(passedOver);
  return (path) =>
    names.has(path) || [...path.matchAll(/\//g)].some(({ index }) => names.has(path.slice(0, index + 1)));
}

/** A parent is in its place before its children move, and a document has its address before the links to it are final. */
function pageSteps(pages: Page[], documents: Documents): Step[] {
  const readdressed = new Set(
    pages.filter(({ path, title }) => documents.get(path)?.title !== title).map(({ path }) => path),
  );
  const linksInto = (paths: Set<string>, { links }: Page): boolean => links.some(({ target }) => paths.has(target));
  const [withdrawals, placements, retitlings, edits]: [Step[], Step[], Step[], Step[]] = [[], [], [], []];
  for (const page of pages) {
    const { path, parent, published } = page;
    const known = documents.get(path);
    if (!known) {
      placements.push({ action: 'create', path });
      continue;
    }
    if (known.parentId !== (parent ? documents.get(parent)?.id : null)) placements.push({ action: 'move', path });
    // A draft's text is sent only once the server has said that its document is unpublished.
    if (known.published && !published) withdrawals.push({ action: 'unpublish', path });
    const action = published && !known.published ? 'publish' : 'update';
    const isEdited = known.sent !== digest(linkedText(page, (target) => documents.get(target)?.url));
    if (readdressed.has(path)) retitlings.push({ action, path });
    else if (action === 'publish' || isEdited) edits.push({ action, path });
    else if (linksInto(readdressed, page)) edits.push({ action: 'link', path });
  }
  const steps = [...placements, ...retitlings, ...edits];
  const byPath = new Map(pages.map((page) => [page.path, page]));
  const relinks: Step[] = [];
  for (const { action, path } of steps) {
    const page = byPath.get(path);
    if (action === 'move' || !page) continue;
    if (linksInto(readdressed, page)) relinks.push({ action: 'link', path });
    readdressed.delete(path);
  }
  return [...withdrawals, ...steps, ...relinks];
}

/** Those of the paths whose documents can go, children first. Any other document keeps all that is above it. */
function deletable(paths: string[], documents: Documents, remote: Remote): string[] {
  const owned = new Set([...documents.values()].map(({ id }) => id));
  const doomed = new Map(paths.map((path) => [documents.get(path)?.id, path]));
  const doomedAbove = (parentId: string | null | undefined): string[] => {
    const above = new Set<string>();
    let path = doomed.get(parentId ?? '');
    for (; path && !above.has(path); path = doomed.get(documents.get(path)?.parentId ?? '')) above.add(path);
    return [...above];
  };
  const strangers = [...remote.values()].filter(({ id }) => !owned.has(id));
  const kept = new Set(strangers.flatMap(({ parentDocumentId }) => doomedAbove(parentDocumentId)));
  const depthOf = (path: string): number => doomedAbove(documents.get(path)?.parentId).length;
  return paths.filter((path) => !kept.has(path)).sort((a, b) => depthOf(b) - depthOf(a));
}

/** A pure function of the folder, the lock file and the collection. */
export function plan(folder: Folder, saved: Entries, remote: Remote, { prune = false } = {}): Plan {
  const { pages } = folder;
  const pairs = pairPages(pages, saved);
  const before = rekeyed(saved, pairs, pages);
  const { documents, conflicts, adopted } = match(pages, before, remote);
  const sources = new Map(pages.map(({ path, text }) => [path, digest(text)]));
  const fileless = [...documents.keys()].filter((path) => !sources.has(path));
  const deleted = new Set(prune ? deletable(fileless, documents, remote) : []);
  const isWithheld = withheldTest(folder);
  const withdrawn = new Set(
    fileless.filter((path) => !deleted.has(path) && isWithheld(path) && documents.get(path)?.published),
  );
  const left = new Set(fileless.filter((path) => !deleted.has(path) && !withdrawn.has(path)));

  const entries: Entries = new Map();
  for (const [path, document] of documents) {
    const entry = before.get(path);
    const source = sources.get(path) ?? entry?.source ?? '';
    // Someone's edit to a document that is left alone must still be a conflict for a later run.
    if (entry && left.has(path) && conflicts.has(path)) entries.set(path, entry);
    else entries.set(path, { source, document, exported: source === entry?.source ? entry.exported : undefined });
  }
  const remarks: Remark[] = [];
  const remark = (action: Remark['action'], path: string, detail: string): unknown =>
    remarks.push({ action, path, detail });
  for (const [from, { path }] of pairs) if (from !== path && documents.has(path)) remark('rename', path, `was ${from}`);
  for (const path of adopted) if (!conflicts.has(path)) remark('adopt', path, 'an equal document is already there');
  for (const path of left) {
    remark('leave', path, prune ? "someone else's document is under it" : 'it has no page; --prune would delete it');
  }
  for (const [path, detail] of conflicts) {
    if (sources.has(path) || deleted.has(path) || withdrawn.has(path)) remark('conflict', path, detail);
  }
  const stepsFor = (action: Step['action'], paths: Set<string>): Step[] => [...paths].map((path) => ({ action, path }));
  const steps = [...stepsFor('unpublish', withdrawn), ...pageSteps(pages, documents), ...stepsFor('delete', deleted)];
  return { steps, remarks, entries };
}
