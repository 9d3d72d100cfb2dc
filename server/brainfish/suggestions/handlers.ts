import { type CallerWork, reading, writing } from '../../caller.ts';
import type { SuggestionRow } from '../../db/tables.ts';
import { findCollection } from '../collections/store.ts';
import { findDocument } from '../documents/store.ts';
import { conflict, found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { Handler, Schemas } from '../types.ts';
import { carryOut, proposeChange, proposeDocument } from './changes.ts';
import { findSuggestion, pageOfSuggestions, saveSuggestion } from './store.ts';

function present(row: SuggestionRow): Schemas['Suggestion'] {
  return {
    id: row.id,
    kind: row.kind,
    status: row.status,
    documentId: row.document_id,
    collectionId: row.collection_id ?? undefined,
    title: row.title,
    text: row.text,
    reason: row.reason,
    source: row.source,
    sourceId: row.source_id ?? undefined,
    resultDocumentId: row.result_document_id ?? undefined,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

async function reachPending({ db, principal }: CallerWork, id: string): Promise<SuggestionRow> {
  const suggestion = found('Suggestion', await findSuggestion(db, principal.ownerId, id));
  if (suggestion.status !== 'pending') throw conflict('The suggestion has already been reviewed');
  return suggestion;
}

async function saved(
  work: CallerWork,
  row: SuggestionRow,
): Promise<{ status: 200; body: Schemas['SuggestionResult'] }> {
  return ok(work, { data: present(await saveSuggestion(work.db, { ...row, updated_at: work.now })) });
}

export const suggestDocumentChanges: Handler<'suggestDocumentChanges'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const document = found('Document', await findDocument(work.db, work.principal.ownerId, path.documentId));
    return ok(work, { data: present(await proposeChange(work, document, body)) });
  });

export const suggestNewDocument: Handler<'suggestNewDocument'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const team_id = work.principal.ownerId;
    const base = found('Document', await findDocument(work.db, team_id, path.baseDocumentId));
    const collection = found(
      'Collection',
      await findCollection(work.db, team_id, body.collectionId ?? base.collection_id),
    );
    const home = { team_id, document_id: base.id, collection_id: collection.id, source_id: null };
    return ok(work, { data: present(await proposeDocument(work, home, body)) });
  });

export const updateSuggestion: Handler<'updateSuggestion'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await reachPending(work, path.suggestionId);
    const { title = stored.title, text = stored.text, reason = stored.reason } = body;
    return saved(work, {
      ...stored,
      title,
      text,
      reason,
      sets_title: body.title === undefined ? stored.sets_title : 1,
    });
  });

export const listSuggestions: Handler<'listSuggestions'> = ({ query }, caller) =>
  reading(caller, async (work) =>
    ok(work, paged(await pageOfSuggestions(work.db, work.principal.ownerId, query), query, present)),
  );

export const acceptSuggestion: Handler<'acceptSuggestion'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const suggestion = await reachPending(work, path.suggestionId);
    const document = await carryOut(work, suggestion, body.force === true);
    return saved(work, { ...suggestion, status: 'accepted', result_document_id: document.id });
  });

export const rejectSuggestion: Handler<'rejectSuggestion'> = ({ path }, caller) =>
  writing(caller, async (work) =>
    saved(work, { ...(await reachPending(work, path.suggestionId)), status: 'rejected' }),
  );
