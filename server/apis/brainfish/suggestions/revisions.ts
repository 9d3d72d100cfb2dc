import type { Db } from '../../../core/store/store.ts';
import type { DocumentRow } from '../tables.ts';
import type { Content } from './merge.ts';

// A document's earlier text is kept while a suggestion needs it: to merge from, or to undo its accept.
// A rejected suggestion still needs it, because a rejection can be undone.

export async function keepRevision(db: Db, { id, revision, title, text }: DocumentRow): Promise<void> {
  await db
    .insertInto('document_revisions')
    .values({ document_id: id, revision, title, text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findRevision(db: Db, documentId: string, revision: number | null): Promise<Content | undefined> {
  if (revision === null) return undefined;
  return db
    .selectFrom('document_revisions')
    .select(['title', 'text'])
    .where('document_id', '=', documentId)
    .where('revision', '=', revision)
    .executeTakeFirst();
}

export async function dropUnusedRevisions(db: Db, documentId: string): Promise<void> {
  await db
    .deleteFrom('document_revisions')
    .where('document_id', '=', documentId)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('suggestions')
            .select('id')
            .where('suggestions.document_id', '=', documentId)
            .where((eb) =>
              eb('document_revisions.revision', 'in', [
                eb.ref('base_revision'),
                eb.ref('replaced_revision'),
                eb.ref('result_revision'),
              ]),
            ),
        ),
      ),
    )
    .execute();
}
