import { invalidField } from '../../../core/basics/errors.ts';
import type { Work } from '../../../core/runtime.ts';
import { type Db, insertAll, removeAll } from '../../../core/store/store.ts';
import { flag } from '../../../core/store/tables.ts';
import { findCollection } from '../collections/store.ts';
import { outdateSuggestions, updateDocuments } from '../document-batches.ts';
import { conflict, found } from '../errors.ts';
import { urlIdFor } from '../names.ts';
import { addToIndex, relabelInIndex, removeFromIndex, updateInIndex } from '../search-index/writer.ts';
import type { CollectionRow, DocumentRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { addToOrder, removeFromOrder } from './order.ts';
import { checkGrowth, checkPlacement, contentColumns } from './rules.ts';
import { countIn, findDocument } from './store.ts';
import { lineageOf, subtreeOf, type TreeNode } from './tree.ts';

const idsOf = (nodes: TreeNode[]): string[] => nodes.map(({ id }) => id);
const isLive = ({ deleted_with }: TreeNode): boolean => deleted_with === null;

const isSearchable = ({ published_at, is_template }: DocumentRow): boolean => published_at !== null && !is_template;

async function indexIfSearchable(db: Db, document: DocumentRow): Promise<void> {
  if (isSearchable(document)) await addToIndex(db, [{ ...document, is_cms: 1 }]);
}

async function findTemplate(db: Db, teamId: string, id: string): Promise<DocumentRow> {
  const template = found('Template', await findDocument(db, teamId, id));
  if (!template.is_template) throw invalidField('templateId', 'names a document that is not a template');
  return template;
}

async function findPlace(
  db: Db,
  teamId: string,
  { collectionId, parentDocumentId }: Schemas['DocumentMove'],
): Promise<{ collection: CollectionRow; parent: DocumentRow | undefined }> {
  const collection = found('Collection', await findCollection(db, teamId, collectionId));
  const parent = parentDocumentId
    ? found('Parent document', await findDocument(db, teamId, parentDocumentId))
    : undefined;
  if (parent && parent.collection_id !== collection.id)
    throw invalidField('parentDocumentId', 'is in another collection');
  return { collection, parent };
}

export async function addDocument(
  { db, ids, sha256, now }: Work,
  teamId: string,
  input: Schemas['DocumentCreate'],
  id: string = ids.uuid(),
  seeded: Partial<DocumentRow> = {},
): Promise<DocumentRow> {
  const { collection, parent } = await findPlace(db, teamId, input);
  if (parent) checkPlacement(id, 1, await lineageOf(db, parent.id));
  const template = input.templateId ? await findTemplate(db, teamId, input.templateId) : undefined;
  const document: DocumentRow = {
    id,
    team_id: teamId,
    collection_id: collection.id,
    parent_id: parent?.id ?? null,
    url_id: urlIdFor(sha256, id),
    ...contentColumns(input.title || template?.title || '', input.text || template?.text || ''),
    revision: 1,
    is_template: flag(input.template === true),
    template_id: template?.id ?? null,
    full_width: template?.full_width ?? 0,
    site_enabled: collection.site_enabled,
    created_at: now,
    updated_at: now,
    published_at: input.publish ? now : null,
    deleted_with: null,
    ...seeded,
  };
  if (template) checkGrowth(template, document);
  await insertAll(db, 'documents', [document]);
  await addToOrder(db, document);
  await countIn(db, collection.id, [document], 1);
  await indexIfSearchable(db, document);
  return document;
}

/** Puts a document under a parent, or at the top of a collection. Its descendants follow, also off the help site. */
async function relocate(
  { db }: Work,
  document: DocumentRow,
  { id: collection_id, site_enabled }: CollectionRow,
  parent_id: string | null,
  index?: number,
): Promise<DocumentRow> {
  const subtree = await subtreeOf(db, document.id);
  const height = subtree.reduce((most, { level }) => Math.max(most, level), 1);
  if (parent_id) checkPlacement(document.id, height, await lineageOf(db, parent_id));
  await updateDocuments(db, [document.id], { parent_id });
  const offSite = collection_id !== document.collection_id && !site_enabled && { site_enabled };
  await updateDocuments(db, idsOf(subtree), { collection_id, ...offSite });
  await relabelInIndex(db, idsOf(subtree), { collection_id });
  await countIn(db, document.collection_id, subtree.filter(isLive), -1);
  await countIn(db, collection_id, subtree.filter(isLive), 1);
  const placed = { ...document, collection_id, parent_id, ...offSite };
  await removeFromOrder(db, document.id);
  await addToOrder(db, placed, index);
  return placed;
}

export async function move(work: Work, document: DocumentRow, to: Schemas['DocumentMove']): Promise<DocumentRow> {
  const { collection, parent } = await findPlace(work.db, document.team_id, to);
  return changeDocument(work, await relocate(work, document, collection, parent?.id ?? null, to.index), {});
}

export async function changeDocument(
  work: Work,
  stored: DocumentRow,
  change: Schemas['DocumentUpdate'],
): Promise<DocumentRow> {
  const { db, now } = work;
  const { collectionId } = change;
  const named =
    collectionId === undefined
      ? undefined
      : found('Collection', await findCollection(db, stored.team_id, collectionId));
  const placed = named && named.id !== stored.collection_id ? await relocate(work, stored, named, null) : stored;
  const { title = stored.title, text = stored.text, publish = stored.published_at !== null } = change;
  const isRewritten = title !== stored.title || text !== stored.text;
  const columns = {
    ...contentColumns(title, text),
    revision: stored.revision + Number(isRewritten),
    published_at: publish ? (stored.published_at ?? now) : null,
    full_width: flag(change.fullWidth ?? !!stored.full_width),
    site_enabled: flag(change.siteEnabled ?? !!placed.site_enabled),
    updated_at: now,
  };
  await updateDocuments(db, [stored.id], columns);
  const document = { ...placed, ...columns };
  if ((publish && !stored.published_at) || document.site_enabled > stored.site_enabled) {
    await outdateSuggestions(db, ['document_id', 'base_document_id'], [stored.id]);
  }
  if (!isSearchable(document)) await removeFromIndex(db, [stored.id]);
  else if (isRewritten || !isSearchable(stored)) await updateInIndex(db, { ...document, is_cms: 1 });
  else await relabelInIndex(db, [stored.id], { updated_at: now });
  return document;
}

export async function discard({ db }: Work, document: DocumentRow, permanent: boolean): Promise<void> {
  const subtree = await subtreeOf(db, document.id);
  const live = subtree.filter(isLive);
  await removeFromIndex(db, idsOf(live));
  await countIn(db, document.collection_id, live, -1);
  if (permanent) await removeAll(db, 'documents', idsOf(subtree));
  else await updateDocuments(db, idsOf(live), { deleted_with: document.id });
}

/** Undoes one deletion. A child that was deleted earlier, on its own, stays deleted. */
export async function restore({ db }: Work, document: DocumentRow): Promise<DocumentRow> {
  if (!document.deleted_with) return document;
  if (document.parent_id && !(await findDocument(db, document.team_id, document.parent_id))) {
    throw conflict("The document's parent is deleted");
  }
  const restored = (await subtreeOf(db, document.id)).filter(({ deleted_with }) => deleted_with === document.id);
  await updateDocuments(db, idsOf(restored), { deleted_with: null });
  await outdateSuggestions(db, ['base_document_id'], idsOf(restored));
  await countIn(db, document.collection_id, restored, 1);
  for (const { id } of restored)
    await indexIfSearchable(db, found('Document', await findDocument(db, document.team_id, id)));
  return { ...document, deleted_with: null };
}
