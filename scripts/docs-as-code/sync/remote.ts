import { type BrainfishClient, type BrainfishSchemas, isApiError } from '../../../sdk/index.ts';

type Document = BrainfishSchemas['Document'];

/** A document as far as it has been read. The vendor promises few fields, and a row of a list has no text. */
export type Seen = Partial<Document> & Pick<Document, 'id' | 'url' | 'title'>;

/** The live documents of a collection, by id. */
export type Remote = Map<string, Seen>;

/** Called before each step of a stage. `requests` is about how many the stage still needs. */
export type OnProgress = (progress: { doing: string; done: number; total: number; requests: number }) => void;

export function isLiveIn(collectionId: string, document: Seen): boolean {
  return !document.deletedAt && !document.archivedAt && (document.collectionId ?? collectionId) === collectionId;
}

/** The list is read in the order of creation, which no edit can shift under its pages. */
export async function listed(client: BrainfishClient, collectionId: string, template?: true): Promise<Remote> {
  const remote: Remote = new Map();
  for await (const row of client.listDocuments.all({ collectionId, template, sort: 'createdAt', direction: 'ASC' })) {
    if (isLiveIn(collectionId, row)) remote.set(row.id, row);
  }
  return remote;
}

export async function childrenOf(
  client: BrainfishClient,
  collectionId: string,
  parentDocumentId: string,
): Promise<string[]> {
  const ids: string[] = [];
  for await (const row of client.listDocuments.all({ collectionId, parentDocumentId }))
    if (!row.deletedAt) ids.push(row.id);
  return ids;
}

/** Reads a whole document into `remote`, or takes it out if it is gone. The vendor's list may leave out a live one. */
export async function fetchInto(
  remote: Remote,
  client: BrainfishClient,
  collectionId: string,
  id: string,
): Promise<void> {
  try {
    const { data } = await client.getDocument({ id });
    if (isLiveIn(collectionId, data)) remote.set(id, { ...remote.get(id), ...data });
    else remote.delete(id);
  } catch (error) {
    if (remote.has(id) || !isApiError(error, 404)) throw error;
  }
}

/** Asks which documents are under a parent, and records that in `remote`. */
export async function findChildren(
  remote: Remote,
  client: BrainfishClient,
  collectionId: string,
  parentId: string,
): Promise<void> {
  for (const id of await childrenOf(client, collectionId, parentId)) {
    const child = remote.get(id);
    if (child) child.parentDocumentId = parentId;
  }
}

/** Runs a step of one request for each item. */
export async function forEachRequest<Item>(
  items: Item[],
  doing: string,
  onProgress: OnProgress | undefined,
  step: (item: Item) => Promise<void>,
): Promise<void> {
  for (const [done, item] of items.entries()) {
    onProgress?.({ doing, done, total: items.length, requests: items.length - done });
    await step(item);
  }
}

/** Siblings in the order of their `index`. Without one, they stay in the order of the list. */
export function byIndex({ index: a = '' }: { index?: string }, { index: b = '' }: { index?: string }): number {
  return Number(a > b) - Number(a < b);
}
