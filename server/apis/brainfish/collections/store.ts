import { type Db, removeAll } from '../../../core/store/store.ts';
import { updateDocuments } from '../document-batches.ts';
import { lookUp } from '../names.ts';
import { pageOf } from '../page-query.ts';
import { bytesIn, loadPage } from '../page-size.ts';
import type { Page } from '../replies.ts';
import { removeFromIndex } from '../search-index/writer.ts';
import type { CollectionRow } from '../tables.ts';
import type { Query } from '../types.ts';

const textColumns = ['icon', 'name', 'description'] as const;
const textBytes = bytesIn(...textColumns);
const sortColumns = { updatedAt: 'updated_at', index: 'position', name: 'name_key' } as const;

export function findCollection(db: Db, teamId: string, key: string): Promise<CollectionRow | undefined> {
  return db
    .selectFrom('collections')
    .selectAll()
    .where('team_id', '=', teamId)
    .where(...lookUp(key))
    .executeTakeFirst();
}

export async function pageOfCollections(
  db: Db,
  teamId: string,
  query: Query<'listCollections'>,
): Promise<Page<CollectionRow>> {
  const direction = query.direction === 'ASC' ? 'asc' : 'desc';
  const ordered = db
    .selectFrom('collections')
    .select(['id', textBytes])
    .where('team_id', '=', teamId)
    .orderBy(sortColumns[query.sortBy ?? 'updatedAt'], direction)
    .orderBy('id', direction);
  const { rows, total } = await pageOf(ordered, query);
  const load = (ids: string[]): Promise<CollectionRow[]> =>
    db.selectFrom('collections').selectAll().where('id', 'in', ids).execute();
  return { rows: await loadPage(rows, load, textColumns), total };
}

/** The collection with this id, or the team's first when nobody has chosen one. */
export async function chosenOrFirst(db: Db, teamId: string, id: string | null): Promise<CollectionRow | undefined> {
  if (id) return findCollection(db, teamId, id);
  return (await pageOfCollections(db, teamId, { sortBy: 'index', direction: 'ASC', limit: 1 })).rows[0];
}

async function documentIdsIn(db: Db, collectionId: string): Promise<string[]> {
  const rows = await db.selectFrom('documents').select('id').where('collection_id', '=', collectionId).execute();
  return rows.map(({ id }) => id);
}

/** Its documents go with it, and so do the changes that were suggested to them. */
export async function removeCollection(db: Db, id: string): Promise<void> {
  // In batches, because a cascade would be one statement as long as the collection is large.
  const documentIds = await documentIdsIn(db, id);
  await removeFromIndex(db, documentIds);
  await removeAll(db, 'documents', documentIds);
  await removeAll(db, 'collections', [id]);
}

export async function takeOffSite(db: Db, collectionId: string): Promise<void> {
  await updateDocuments(db, await documentIdsIn(db, collectionId), { site_enabled: 0 });
}
