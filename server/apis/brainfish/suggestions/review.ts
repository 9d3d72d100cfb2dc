import { invalidField } from '../../../core/basics/errors.ts';
import type { Work } from '../../../core/runtime.ts';
import type { Db } from '../../../core/store/store.ts';
import { addDocument, changeDocument, discard, restore } from '../documents/changes.ts';
import { fitsInRequest } from '../documents/rules.ts';
import { findDocument } from '../documents/store.ts';
import { subtreeOf } from '../documents/tree.ts';
import { conflict } from '../errors.ts';
import type { CollectionRow, DocumentRow, SuggestionRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { type Content, merge } from './merge.ts';
import { earlierResult, fingerprintOf, type Plan, planFor } from './plan.ts';
import { findRevision, keepRevision } from './revisions.ts';

/** The columns that a decision changes. */
type Decision = Pick<SuggestionRow, 'status'> & Partial<SuggestionRow>;

function acceptedAs({ id, revision }: DocumentRow): Decision {
  return { status: 'accepted', result_document_id: id, result_revision: revision };
}

function checkSize(content: Content): void {
  if (!fitsInRequest(content)) throw invalidField('text', 'would make the document larger than 2 MB', 'maxLength');
}

async function isDeletedAsMade(db: Db, suggestion: SuggestionRow, document: DocumentRow): Promise<boolean> {
  if (document.revision !== suggestion.result_revision || document.parent_id) return false;
  return (await subtreeOf(db, document.id)).filter(({ deleted_with }) => deleted_with === document.id).length === 1;
}

/** Brings back the document that an undo deleted, if there is one, so that no twin of it is left to restore. */
async function makeDocument(
  work: Work,
  suggestion: SuggestionRow,
  collection: CollectionRow,
  { after, isPublished }: Plan,
): Promise<DocumentRow> {
  const fields = { ...after, collectionId: collection.id, publish: isPublished };
  const earlier = await earlierResult(work.db, suggestion);
  if (earlier && (await isDeletedAsMade(work.db, suggestion, earlier))) {
    return changeDocument(work, await restore(work, earlier), { ...fields, siteEnabled: !!collection.site_enabled });
  }
  return addDocument(work, suggestion.team_id, fields);
}

async function applyTo(
  work: Work,
  suggestion: SuggestionRow,
  document: DocumentRow,
  after: Content,
): Promise<Decision> {
  const result = await changeDocument(work, document, after);
  if (suggestion.kind === 'new_document' && document.revision === suggestion.result_revision) return acceptedAs(result);
  for (const version of [document, result]) await keepRevision(work.db, version);
  // A new document that overwrites edits to its restored copy becomes a change, so that an undo puts the edits back.
  const asChange = { kind: 'change', document_id: document.id, base_document_id: null, collection_id: null } as const;
  return { ...acceptedAs(result), ...asChange, replaced_revision: document.revision };
}

export async function accept(
  work: Work,
  suggestion: SuggestionRow,
  { force, documentRevision, fingerprint }: Schemas['SuggestionAcceptance'],
): Promise<Decision> {
  const plan = await planFor(work, suggestion, force);
  const { document, collection, outcome, after } = plan;
  if (document && documentRevision !== undefined && documentRevision !== document.revision) {
    throw conflict('The document has changed since it was read');
  }
  if (fingerprint !== undefined && fingerprint !== fingerprintOf(work, suggestion, plan)) {
    throw conflict('What accepting would do has changed since the review was read');
  }
  if (outcome === 'conflict') {
    throw conflict(
      'The suggestion cannot be merged with later edits to the document. Accept with force to overwrite them',
    );
  }
  checkSize(after);
  if (document) return applyTo(work, suggestion, document, after);
  return acceptedAs(await makeDocument(work, suggestion, collection, plan));
}

/** The document before and after a change that has been decided, as far as they were kept. */
export async function decidedChange(
  db: Db,
  { status, document_id, base_revision, replaced_revision, result_revision }: SuggestionRow,
): Promise<{ before?: Content | undefined; after?: Content | undefined }> {
  if (!document_id) return {};
  return {
    before: await findRevision(db, document_id, status === 'rejected' ? base_revision : replaced_revision),
    after: await findRevision(db, document_id, result_revision),
  };
}

async function revertChange(work: Work, suggestion: SuggestionRow, document: DocumentRow): Promise<void> {
  const { before, after } = await decidedChange(work.db, suggestion);
  const reverted = before && after && (await merge(work, after, document, before));
  if (!reverted) throw conflict('The accepted passages have been edited since, and undoing would lose those edits');
  checkSize(reverted);
  await changeDocument(work, document, reverted);
}

async function withdrawDocument(work: Work, suggestion: SuggestionRow, document: DocumentRow): Promise<void> {
  const live = (await subtreeOf(work.db, document.id)).filter(({ deleted_with }) => deleted_with === null);
  if (document.revision !== suggestion.result_revision || live.length > 1) {
    throw conflict('The new document has since been edited or given children, and undoing would delete that work');
  }
  await discard(work, document, false);
}

/** Takes a decision back, and keeps every edit that was made after it. */
export async function undo(work: Work, suggestion: SuggestionRow): Promise<Decision> {
  const { team_id, kind, status, result_document_id, result_revision } = suggestion;
  if (status === 'rejected') return { status: 'pending' };
  if (!result_document_id || result_revision === null) {
    throw conflict('The suggestion was accepted by a version of brainkit that kept nothing to undo it with');
  }
  const document = await findDocument(work.db, team_id, result_document_id);
  if (!document) throw conflict('The document has been deleted');
  if (kind === 'new_document') {
    await withdrawDocument(work, suggestion, document);
    // The suggestion keeps its result, so that the next accept makes no second document.
    return { status: 'pending' };
  }
  await revertChange(work, suggestion, document);
  return { status: 'pending', result_document_id: null, replaced_revision: null, result_revision: null };
}
