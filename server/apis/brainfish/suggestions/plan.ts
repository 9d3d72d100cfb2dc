import type { Work } from '../../../core/runtime.ts';
import type { Db } from '../../../core/store/store.ts';
import { chosenOrFirst } from '../collections/store.ts';
import { findAnyDocument, findDocument } from '../documents/store.ts';
import { found } from '../errors.ts';
import type { CollectionRow, DocumentRow, SuggestionRow } from '../tables.ts';
import { type Content, merge } from './merge.ts';
import { findRevision } from './revisions.ts';

/** The document to change, or the collection for a new one. */
type Target = { document: DocumentRow; collection?: undefined } | { document?: undefined; collection: CollectionRow };

/** What accepting a suggestion would do now. A review shows it, and an accept carries it out. */
export type Plan = Target & {
  /** With `conflict`, `after` is what a forced accept writes. */
  outcome: 'applies' | 'merges' | 'conflict';
  after: Content;
  isPublished: boolean;
};

/** The document, deleted or not, that an accept of this new document made before it was undone. */
export async function earlierResult(db: Db, suggestion: SuggestionRow): Promise<DocumentRow | undefined> {
  const { team_id, result_document_id } = suggestion;
  return result_document_id ? findAnyDocument(db, team_id, result_document_id) : undefined;
}

async function planNewDocument({ db }: Work, suggestion: SuggestionRow, force: boolean): Promise<Plan> {
  const { team_id, base_document_id, collection_id, result_revision, title, text } = suggestion;
  const after = { title, text };
  const document = await earlierResult(db, suggestion);
  if (document && !document.deleted_with) {
    const outcome = force || document.revision === result_revision ? 'applies' : 'conflict';
    return { document, outcome, after, isPublished: document.published_at !== null };
  }
  const base = base_document_id ? await findDocument(db, team_id, base_document_id) : undefined;
  // When the collection that it was meant for is gone, nobody has chosen to publish it in another.
  const isPublished = !!base?.published_at && collection_id !== null;
  const collection = found('Collection', await chosenOrFirst(db, team_id, collection_id));
  return { collection, outcome: 'applies', after, isPublished };
}

export async function planFor(work: Work, suggestion: SuggestionRow, force = false): Promise<Plan> {
  const { db } = work;
  const { team_id, document_id, base_revision, sets_title, title, text } = suggestion;
  if (!document_id) return planNewDocument(work, suggestion, force);
  const document = found('Document', await findDocument(db, team_id, document_id));
  const over = (content: Content): Content => ({ title: sets_title ? title : content.title, text });
  const overwrite = { document, after: over(document), isPublished: document.published_at !== null };
  if (force || document.revision === base_revision) return { ...overwrite, outcome: 'applies' };
  const base = await findRevision(db, document.id, base_revision);
  const merged = base && (await merge(work, base, document, over(base)));
  if (!merged) return { ...overwrite, outcome: 'conflict' };
  const keepsAnEdit = merged.title !== overwrite.after.title || merged.text !== text;
  return { ...overwrite, outcome: keepsAnEdit ? 'merges' : 'applies', after: merged };
}

/** Changes with what an accept would write, with what it would replace, and with who could then read it. */
export function fingerprintOf({ sha256 }: Work, suggestion: SuggestionRow, plan: Plan): string {
  const { document, collection, after, isPublished } = plan;
  const place = document
    ? [document.id, document.revision, document.collection_id, document.site_enabled]
    : [suggestion.collection_id, collection.id, collection.site_enabled];
  const effect = [suggestion.id, suggestion.revision, place, isPublished, after.title, after.text];
  return sha256(JSON.stringify(effect)).slice(0, 16);
}
