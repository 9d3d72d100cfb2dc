import type { Work } from '../../../core/runtime.ts';
import { flag } from '../../../core/store/tables.ts';
import { truncate } from '../names.ts';
import type { DocumentRow, SuggestionRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { keepRevision } from './revisions.ts';
import { saveSuggestion } from './store.ts';

const undecided = {
  status: 'pending',
  revision: 1,
  result_document_id: null,
  replaced_revision: null,
  result_revision: null,
} as const;

type Proposal = Omit<SuggestionRow, keyof typeof undecided | 'id' | 'created_at' | 'updated_at'>;

function enqueue({ db, ids, now }: Work, proposal: Proposal): Promise<SuggestionRow> {
  return saveSuggestion(db, { id: ids.uuid(), ...proposal, ...undecided, created_at: now, updated_at: now });
}

export async function proposeChange(
  work: Work,
  document: DocumentRow,
  { text, title, reason = '', source = '', sourceId }: Schemas['ChangeSuggestionCreate'],
): Promise<SuggestionRow> {
  await keepRevision(work.db, document);
  return enqueue(work, {
    team_id: document.team_id,
    kind: 'change',
    document_id: document.id,
    base_document_id: null,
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
  home: Pick<SuggestionRow, 'team_id' | 'base_document_id' | 'collection_id' | 'source_id'>,
  { title, text, reason, source = '' }: Schemas['DocumentSuggestionCreate'],
): Promise<SuggestionRow> {
  return enqueue(work, {
    ...home,
    kind: 'new_document',
    document_id: null,
    base_revision: null,
    sets_title: 1,
    title,
    text,
    reason: reason ?? `Suggests a new document: ${truncate(title, 200)}`,
    source,
  });
}
