import { type Db, insertAll } from '../../../core/store/store.ts';
import type { DocumentRow } from '../tables.ts';

type Placed = Pick<DocumentRow, 'id' | 'collection_id' | 'parent_id'>;

async function positionAtEnd(db: Db, containerId: string): Promise<number> {
  const { last } = await db
    .selectFrom('document_order')
    .select(({ fn }) => fn.max<number | null>('position').as('last'))
    .where('container_id', '=', containerId)
    .executeTakeFirstOrThrow();
  return (last ?? -1) + 1;
}

/** Frees the position of the live document at an index. Undefined when there are not that many. */
async function makeRoom(db: Db, containerId: string, index: number): Promise<number | undefined> {
  const taken = await db
    .selectFrom('document_order')
    .innerJoin('documents', 'documents.id', 'document_id')
    .select('position')
    .where('container_id', '=', containerId)
    .where('deleted_with', 'is', null)
    .orderBy('position')
    .limit(1)
    .offset(index)
    .executeTakeFirst();
  if (!taken) return undefined;
  await db
    .updateTable('document_order')
    .set((row) => ({ position: row('position', '+', 1) }))
    .where('container_id', '=', containerId)
    .where('position', '>=', taken.position)
    .execute();
  return taken.position;
}

/** Gives a document that has no place one among its siblings: at an index, or else last. */
export async function addToOrder(db: Db, { id, collection_id, parent_id }: Placed, index?: number): Promise<void> {
  const container_id = parent_id ?? collection_id;
  const end = await positionAtEnd(db, container_id);
  const freed = index !== undefined && index < end ? await makeRoom(db, container_id, index) : undefined;
  await insertAll(db, 'document_order', [{ document_id: id, container_id, position: freed ?? end }]);
}

export async function removeFromOrder(db: Db, id: string): Promise<void> {
  await db.deleteFrom('document_order').where('document_id', '=', id).execute();
}

export async function positionsOf(db: Db, documents: { id: string }[]): Promise<Map<string, number>> {
  if (documents.length === 0) return new Map();
  const ids = documents.map(({ id }) => id);
  const rows = await db.selectFrom('document_order').selectAll().where('document_id', 'in', ids).execute();
  return new Map(rows.map(({ document_id, position }) => [document_id, position]));
}
