import { type Caller, type CallerWork, reading, writing } from '../../../core/caller.ts';
import { findCollection } from '../collections/store.ts';
import { fitsInRequest } from '../documents/rules.ts';
import { findDocument } from '../documents/store.ts';
import { conflict, found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { SuggestionRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { proposeChange, proposeDocument } from './changes.ts';
import { fingerprintOf, planFor } from './plan.ts';
import { accept, decidedChange, undo } from './review.ts';
import { dropUnusedRevisions } from './revisions.ts';
import { findSuggestion, type ListedSuggestion, pageOfSuggestions, saveSuggestion } from './store.ts';

function present(row: ListedSuggestion): Schemas['Suggestion'] {
  return {
    id: row.id,
    kind: row.kind,
    status: row.status,
    revision: row.revision,
    documentId: row.document_id ?? row.base_document_id,
    baseRevision: row.base_revision ?? undefined,
    collectionId: row.collection_id ?? undefined,
    title: row.title,
    text: row.text,
    reason: row.reason,
    source: row.source,
    sourceId: row.source_id ?? undefined,
    resultDocumentId: (row.status === 'accepted' && row.result_document_id) || undefined,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

async function reach({ db, principal }: CallerWork, id: string): Promise<SuggestionRow> {
  return found('Suggestion', await findSuggestion(db, principal.ownerId, id));
}

/** Changes a suggestion that has the expected status and, if one is named, the revision that the caller read. */
function revise(
  caller: Caller,
  expected: { suggestionId: string; status: 'pending' | 'decided'; suggestionRevision?: number | undefined },
  change: (work: CallerWork, stored: SuggestionRow) => Promise<Partial<SuggestionRow>>,
): Promise<{ status: 200; body: Schemas['SuggestionResult'] }> {
  return writing(caller, async (work) => {
    const stored = await reach(work, expected.suggestionId);
    const isPending = stored.status === 'pending';
    if (isPending !== (expected.status === 'pending')) {
      throw conflict(
        isPending
          ? 'Only an accepted or rejected suggestion can be undone'
          : 'The suggestion has already been reviewed',
      );
    }
    if ((expected.suggestionRevision ?? stored.revision) !== stored.revision) {
      throw conflict('The suggestion has changed since it was read');
    }
    const row = { ...stored, ...(await change(work, stored)), revision: stored.revision + 1, updated_at: work.now };
    await saveSuggestion(work.db, row);
    if (row.document_id) await dropUnusedRevisions(work.db, row.document_id);
    return ok(work, { data: present(row) });
  });
}

async function reviewOf(work: CallerWork, row: SuggestionRow): Promise<Schemas['SuggestionReview']> {
  const { db } = work;
  const suggestion = present(row);
  if (row.status !== 'pending') {
    const { before, after = { title: row.title, text: row.text } } = await decidedChange(db, row);
    return { suggestion, before, after };
  }
  const plan = await planFor(work, row);
  const { document, outcome, after, isPublished } = plan;
  return {
    suggestion,
    outcome: fitsInRequest(after) ? outcome : 'too_large',
    documentRevision: document?.revision,
    isPublished,
    fingerprint: fingerprintOf(work, row, plan),
    before: document && { title: document.title, text: document.text },
    after,
  };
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
    const home = { team_id, base_document_id: base.id, collection_id: collection.id, source_id: null };
    return ok(work, { data: present(await proposeDocument(work, home, body)) });
  });

export const updateSuggestion: Handler<'updateSuggestion'> = ({ path, body }, caller) =>
  revise(caller, { ...path, status: 'pending' }, async (_work, stored) => {
    const { title = stored.title, text = stored.text, reason = stored.reason } = body;
    return { title, text, reason, sets_title: body.title === undefined ? stored.sets_title : 1 };
  });

export const listSuggestions: Handler<'listSuggestions'> = ({ query }, caller) =>
  reading(caller, async (work) =>
    ok(work, paged(await pageOfSuggestions(work.db, work.principal.ownerId, query), query, present)),
  );

export const getSuggestionReview: Handler<'getSuggestionReview'> = ({ path }, caller) =>
  reading(caller, async (work) => ok(work, { data: await reviewOf(work, await reach(work, path.suggestionId)) }));

export const acceptSuggestion: Handler<'acceptSuggestion'> = ({ path, body }, caller) =>
  revise(caller, { ...body, ...path, status: 'pending' }, (work, stored) => accept(work, stored, body));

export const rejectSuggestion: Handler<'rejectSuggestion'> = ({ path, body }, caller) =>
  revise(caller, { ...body, ...path, status: 'pending' }, async () => ({ status: 'rejected' }));

export const undoSuggestion: Handler<'undoSuggestion'> = ({ path, body }, caller) =>
  revise(caller, { ...body, ...path, status: 'decided' }, undo);
