import { type DocumentRow, flag, type SuggestionRow } from '../../db/tables.ts';
import type { Work } from '../../runtime.ts';
import { addDocument, changeDocument } from '../documents/changes.ts';
import { findDocument } from '../documents/store.ts';
import { conflict, found } from '../errors.ts';
import { truncate } from '../names.ts';
import type { Schemas } from '../types.ts';
import { saveSuggestion } from './store.ts';

type Proposal = Omit<SuggestionRow, 'id' | 'status' | 'result_document_id' | 'created_at' | 'updated_at'>;

function enqueue({ db, ids, now }: Work, proposal: Proposal): Promise<SuggestionRow> {
  const state = { status: 'pending', result_document_id: null, created_at: now, updated_at: now } as const;
  return saveSuggestion(db, { id: ids.uuid(), ...proposal, ...state });
}

export function proposeChange(
  work: Work,
  document: DocumentRow,
  { text, title, reason = '', source = '', sourceId }: Schemas['ChangeSuggestionCreate'],
): Promise<SuggestionRow> {
  return enqueue(work, {
    team_id: document.team_id,
    kind: 'change',
    document_id: document.id,
    base_revision: document.revision,
    collection_id: null,
    sets_title: flag(title !== undefined),
    title: title ?? document.title,
    text,
    reason,
    source,
    source_id: sourceId ?? null,
  });
}

export function proposeDocument(
  work: Work,
  home: Pick<SuggestionRow, 'team_id' | 'document_id' | 'collection_id' | 'source_id'>,
  { title, text, reason, source = '' }: Schemas['DocumentSuggestionCreate'],
): Promise<SuggestionRow> {
  return enqueue(work, {
    ...home,
    kind: 'new_document',
    base_revision: null,
    sets_title: 1,
    title,
    text,
    reason: reason ?? `Suggests a new document: ${truncate(title, 200)}`,
    source,
  });
}

/** Carries a suggestion out, and gives the document that it changed or made. */
export async function carryOut(work: Work, suggestion: SuggestionRow, force: boolean): Promise<DocumentRow> {
  const { team_id, document_id, collection_id, title, text } = suggestion;
  const base = document_id ? await findDocument(work.db, team_id, document_id) : undefined;
  if (collection_id) {
    return addDocument(work, team_id, { collectionId: collection_id, title, text, publish: !!base?.published_at });
  }
  const document = found('Document', base);
  if (document.revision !== suggestion.base_revision && !force) {
    throw conflict('The document has changed since the suggestion was made. Accept with force to overwrite it');
  }
  return changeDocument(work, document, suggestion.sets_title ? { title, text } : { text });
}
