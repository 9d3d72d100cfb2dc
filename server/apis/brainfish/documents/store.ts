import { sql } from 'kysely';
import type { Db } from '../../../core/store/store.ts';
import { lookUp } from '../names.ts';
import { countRows, rowsInRange } from '../page-query.ts';
import { bytesIn, loadPage } from '../page-size.ts';
import type { Page } from '../replies.ts';
import type { DocumentRow } from '../tables.ts';
import type { Query } from '../types.ts';

export type DocumentSummary = Omit<DocumentRow, 'text' | 'title_key'>;

const summaryColumns = [
  'id',
  'team_id',
  'collection_id',
  'parent_id',
  'url_id',
  'revision',
  'is_template',
  'template_id',
  'full_width',
  'site_enabled',
  'created_at',
  'updated_at',
  'published_at',
  'deleted_with',
  'summary',
  'title',
] as const;

const sortKeys = {
  createdAt: sql`created_at`,
  updatedAt: sql`updated_at`,
  publishedAt: sql`coalesce(published_at, '')`,
  title: sql`title_key`,
};

/** Finds a document, deleted or not. */
export function findAnyDocument(db: Db, teamId: string, key: string): Promise<DocumentRow | undefined> {
  return db
    .selectFrom('documents')
    .selectAll()
    .where(...lookUp(key))
    .where('team_id', '=', teamId)
    .executeTakeFirst();
}

export async function findDocument(db: Db, teamId: string, key: string): Promise<DocumentRow | undefined> {
  const row = await findAnyDocument(db, teamId, key);
  return row?.deleted_with ? undefined : row;
}

function summariesOf(db: Db, ids: string[]): Promise<DocumentSummary[]> {
  return db.selectFrom('documents').select(summaryColumns).where('id', 'in', ids).execute();
}

/** Summaries whose titles are cut to a length. */
export function shortSummariesOf(db: Db, ids: string[], longestTitle: number): Promise<DocumentSummary[]> {
  return db
    .selectFrom('documents')
    .select(summaryColumns.filter((column) => column !== 'title'))
    .select(sql<string>`substr(title, 1, ${sql.lit(longestTitle)})`.as('title'))
    .where('id', 'in', ids)
    .execute();
}

async function keptTotal(db: Db, teamId: string, { collectionId, template }: Query<'listDocuments'>): Promise<number> {
  let query = db
    .selectFrom('collections')
    .select(({ fn }) => [fn.sum('document_count').as('documents'), fn.sum('template_count').as('templates')])
    .where('team_id', '=', teamId);
  if (collectionId) query = query.where('id', '=', collectionId.toLowerCase());
  const { documents, templates } = await query.executeTakeFirstOrThrow();
  return (template === true ? 0 : Number(documents)) + (template === false ? 0 : Number(templates));
}

export async function pageOfDocuments(
  db: Db,
  teamId: string,
  query: Query<'listDocuments'>,
): Promise<Page<DocumentSummary>> {
  const { collectionId, parentDocumentId, template } = query;
  const direction = query.direction === 'ASC' ? 'asc' : 'desc';
  // Appending nothing to a column keeps SQLite off its index, and on that of the narrowest filter.
  const team = collectionId || parentDocumentId ? sql<string>`team_id || ''` : 'team_id';
  const collection = parentDocumentId ? sql<string>`collection_id || ''` : 'collection_id';
  let ordered = db
    .selectFrom('documents')
    .select(['id', bytesIn('title')])
    .where(team, '=', teamId)
    .where('deleted_with', 'is', null)
    .orderBy(sortKeys[query.sort ?? 'updatedAt'], direction)
    .orderBy('id', direction);
  if (collectionId) ordered = ordered.where(collection, '=', collectionId.toLowerCase());
  if (parentDocumentId) ordered = ordered.where('parent_id', '=', parentDocumentId.toLowerCase());
  if (template !== undefined) ordered = ordered.where('is_template', '=', sql.lit(template ? 1 : 0));
  const total = parentDocumentId ? await countRows(ordered) : await keptTotal(db, teamId, query);
  const page = total > 0 ? await rowsInRange(ordered, query) : [];
  return { rows: await loadPage(page, (ids) => summariesOf(db, ids), ['title']), total };
}

/** Adds live documents to a collection's counts, or takes them off. */
export async function countIn(
  db: Db,
  collectionId: string,
  documents: Pick<DocumentRow, 'is_template'>[],
  sign: 1 | -1,
): Promise<void> {
  const templates = documents.filter(({ is_template }) => is_template).length;
  await db
    .updateTable('collections')
    .set((column) => ({
      document_count: column('document_count', '+', sign * (documents.length - templates)),
      template_count: column('template_count', '+', sign * templates),
    }))
    .where('id', '=', collectionId)
    .execute();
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
