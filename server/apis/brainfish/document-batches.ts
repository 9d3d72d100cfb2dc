import type { Updateable } from 'kysely';
import { batches, type Db } from '../../core/store/store.ts';
import type { DocumentRow } from './tables.ts';

// Writes to many rows at once, which a change to a document's tree and a change to a collection both make.

export async function updateDocuments(db: Db, ids: string[], change: Updateable<DocumentRow>): Promise<void> {
  for (const batch of batches(ids)) await db.updateTable('documents').set(change).where('id', 'in', batch).execute();
}

/**
 * For when more people would read what these suggestions write. Their revisions rise, so that an accept which names the
 * revision that it reviewed is refused.
 */
export async function outdateSuggestions(
  db: Db,
  columns: ('document_id' | 'base_document_id' | 'collection_id')[],
  ids: string[],
): Promise<void> {
  const pending = db
    .updateTable('suggestions')
    .set((eb) => ({ revision: eb('revision', '+', 1) }))
    .where('status', '=', 'pending');
  for (const column of columns) {
    for (const batch of batches(ids)) await pending.where(column, 'in', batch).execute();
  }
}
