import type { BrainfishClient } from '../../../sdk/index.ts';
import type { Folder } from '../folder/pages.ts';
import { changeTo, isPublished } from '../sync/compare.ts';
import type { Entries } from '../sync/lock.ts';
import { pairPages, rekeyed } from '../sync/pairs.ts';
import { fetchInto, findChildren, forEachRequest, listed, type OnProgress, type Remote } from '../sync/remote.ts';
import { withheldTest } from './plan.ts';

interface Scope {
  client: BrainfishClient;
  collectionId: string;
  prune?: boolean;
  onProgress?: OnProgress;
}

/** Reads as much of a collection as the plan needs: its list, and each document that the list leaves in doubt. */
export async function survey(folder: Folder, saved: Entries, scope: Scope): Promise<Remote> {
  const { client, collectionId, prune, onProgress } = scope;
  const entries = rekeyed(saved, pairPages(folder.pages, saved), folder.pages);
  const remote = await listed(client, collectionId);
  // The vendor does not promise that its list has templates.
  if (folder.pages.some(({ path, template }) => template && !entries.get(path)?.document)) {
    for (const [id, row] of await listed(client, collectionId, true)) remote.set(id, row);
  }
  const fetchAll = (ids: string[]): Promise<void> =>
    forEachRequest(ids, 'compare', onProgress, (id) => fetchInto(remote, client, collectionId, id));
  const findAllChildren = (ids: string[]): Promise<void> =>
    forEachRequest(ids, 'look for children', onProgress, (id) => findChildren(remote, client, collectionId, id));
  const liveId = (path: string): string[] => {
    const id = entries.get(path)?.document?.id;
    return id && remote.has(id) ? [id] : [];
  };
  const paths = new Set(folder.pages.map(({ path }) => path));
  const isWithheld = withheldTest(folder);

  const doubtful = [...entries].flatMap(([path, { document, pending }]) => {
    const row = document && remote.get(document.id);
    if (!row) return document?.id ?? [];
    const mayBeWithdrawn = isWithheld(path) && (document.published || isPublished(row));
    if (!paths.has(path) && !prune && !mayBeWithdrawn) return [];
    // A server may lift the children of a deleted document, and give them no new stamp.
    const isOrphan = document.parentId !== null && !remote.has(document.parentId);
    return pending || isOrphan || changeTo(document, row) ? row.id : [];
  });
  await fetchAll(doubtful);

  const owned = new Set([...entries.keys()].flatMap(liveId));
  const strangers = [...remote.values()].filter(({ id }) => !owned.has(id));
  const wanted = new Set(folder.pages.filter(({ path }) => liveId(path).length === 0).map(({ title }) => title));
  for (const { document, pending } of entries.values())
    if (!document && typeof pending === 'object') wanted.add(pending.title);
  const namesakes = strangers.filter(({ title }) => wanted.has(title)).map(({ id }) => id);
  await fetchAll(namesakes);

  // The vendor does not promise to name a document's parent, but its list can be asked for a parent's children.
  const lacksParent = (id: string): boolean => remote.has(id) && remote.get(id)?.parentDocumentId === undefined;
  const unplaced = [...doubtful, ...namesakes].filter(lacksParent);
  if (unplaced.length > 0) {
    const parents = new Set(folder.pages.map(({ parent }) => parent));
    const titles = new Set(folder.pages.filter(({ path }) => parents.has(path)).map(({ title }) => title));
    const ids = new Set([...entries.values()].map(({ document }) => document?.parentId));
    for (const parent of parents) ids.add(liveId(parent ?? '')[0]);
    await findAllChildren(
      [...remote.values()].filter(({ id, title }) => ids.has(id) || titles.has(title)).map(({ id }) => id),
    );
    for (const seen of unplaced.map((id) => remote.get(id))) if (seen) seen.parentDocumentId ??= null;
  }
  if (prune && strangers.some(({ id }) => lacksParent(id))) {
    await findAllChildren([...entries.keys()].filter((path) => !paths.has(path)).flatMap(liveId));
  }
  return remote;
}
