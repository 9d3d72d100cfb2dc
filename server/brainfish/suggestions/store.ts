import { type SelectQueryBuilder, sql } from 'kysely';
import { type Db, upsert } from '../../db/store.ts';
import type { SuggestionRow, Tables } from '../../db/tables.ts';
import { pageOf } from '../page-query.ts';
import type { Page } from '../replies.ts';
import type { Query } from '../types.ts';

function visibleTo(db: Db, teamId: string): SelectQueryBuilder<Tables, 'suggestions', SuggestionRow> {
  const documentIsDeleted = sql<boolean>`exists (
    select 1 from documents where documents.id = suggestions.document_id and deleted_with is not null)`;
  return db
    .selectFrom('suggestions')
    .selectAll()
    .where('team_id', '=', teamId)
    .where(({ not }) => not(documentIsDeleted));
}

export function findSuggestion(db: Db, teamId: string, id: string): Promise<SuggestionRow | undefined> {
  return visibleTo(db, teamId).where('id', '=', id.toLowerCase()).executeTakeFirst();
}

export function pageOfSuggestions(
  db: Db,
  teamId: string,
  query: Query<'listSuggestions'>,
): Promise<Page<SuggestionRow>> {
  let ordered = visibleTo(db, teamId)
    .where('status', '=', query.status ?? 'pending')
    .orderBy('created_at')
    .orderBy('id');
  if (query.documentId) ordered = ordered.where('document_id', '=', query.documentId.toLowerCase());
  return pageOf(ordered, query);
}

export async function saveSuggestion(db: Db, row: SuggestionRow): Promise<SuggestionRow> {
  await upsert(db, 'suggestions', row);
  return row;
}

/** The ids of those documents that have a change waiting for review. */
export async function withPendingChanges(db: Db, documents: { id: string }[]): Promise<Set<string | null>> {
  if (documents.length === 0) return new Set();
  const rows = await db
    .selectFrom('suggestions')
    .select('document_id')
    .where(
      'document_id',
      'in',
      documents.map(({ id }) => id),
    )
    .where('status', '=', 'pending')
    .where('kind', '=', 'change')
    .execute();
  return new Set(rows.map(({ document_id }) => document_id));
}
