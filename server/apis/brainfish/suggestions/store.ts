import { type SelectQueryBuilder, sql } from 'kysely';
import { type Db, upsert } from '../../../core/store/store.ts';
import type { Tables } from '../../../core/store/tables.ts';
import { pageOf } from '../page-query.ts';
import { bytesIn, loadPage, type Sized } from '../page-size.ts';
import type { Page } from '../replies.ts';
import type { SuggestionRow } from '../tables.ts';
import type { Query } from '../types.ts';

const excerptLength = 200;

const textColumns = ['source', 'source_id', 'reason', 'title', 'text'] as const;
const otherColumns = [
  'id',
  'kind',
  'status',
  'revision',
  'document_id',
  'base_document_id',
  'collection_id',
  'base_revision',
  'result_document_id',
  'created_at',
  'updated_at',
] as const;

export type ListedSuggestion = Pick<SuggestionRow, (typeof textColumns | typeof otherColumns)[number]>;

/** A change is hidden while its document is deleted. A new document does not depend on its base. */
function visibleTo(db: Db, teamId: string): SelectQueryBuilder<Tables, 'suggestions', object> {
  const documentIsDeleted = sql<boolean>`exists (
    select 1 from documents where documents.id = suggestions.document_id and deleted_with is not null)`;
  return db
    .selectFrom('suggestions')
    .where('team_id', '=', teamId)
    .where(({ not }) => not(documentIsDeleted));
}

export function findSuggestion(db: Db, teamId: string, id: string): Promise<SuggestionRow | undefined> {
  return visibleTo(db, teamId).selectAll().where('id', '=', id.toLowerCase()).executeTakeFirst();
}

function pageOfSizes(db: Db, teamId: string, query: Query<'listSuggestions'>): Promise<Page<Sized>> {
  const matching = visibleTo(db, teamId)
    .select(['id', query.excerpts ? sql<number>`0`.as('bytes') : bytesIn(...textColumns)])
    .where('status', '=', query.status ?? 'pending');
  const ordered = query.order === 'recent' ? matching.orderBy('updated_at', 'desc') : matching.orderBy('created_at');
  const documentId = query.documentId?.toLowerCase();
  const narrowed = documentId
    ? ordered.where((eb) => eb('document_id', '=', documentId).or('base_document_id', '=', documentId))
    : ordered;
  return pageOf(narrowed.orderBy('id'), query);
}

export async function pageOfSuggestions(
  db: Db,
  teamId: string,
  query: Query<'listSuggestions'>,
): Promise<Page<ListedSuggestion>> {
  const { rows: sizes, total } = await pageOfSizes(db, teamId, query);
  const excerpts = textColumns.map((column) =>
    sql<string>`substr(${sql.ref(column)}, 1, ${sql.lit(excerptLength)})`.as(column),
  );
  const rows = await loadPage<ListedSuggestion>(
    sizes,
    (ids) => {
      const listed = db.selectFrom('suggestions').select(otherColumns).where('id', 'in', ids);
      return (query.excerpts ? listed.select(excerpts) : listed.select(textColumns)).execute();
    },
    textColumns,
  );
  return { rows, total };
}

export async function saveSuggestion(db: Db, row: SuggestionRow): Promise<SuggestionRow> {
  await upsert(db, 'suggestions', row);
  return row;
}
