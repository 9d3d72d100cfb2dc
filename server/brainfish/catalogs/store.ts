import { batches, type Db, upsert } from '../../db/store.ts';
import type { CatalogFileRow, CatalogRow } from '../../db/tables.ts';
import { pageOf } from '../page-query.ts';
import type { Page } from '../replies.ts';
import type { Query } from '../types.ts';

export type FileSummary = Omit<CatalogFileRow, 'content'>;

const summaryColumns = ['id', 'catalog_id', 'fingerprint', 'updated_at', 'url', 'title'] as const;

export function findCatalog(db: Db, teamId: string, by: 'id' | 'slug', key: string): Promise<CatalogRow | undefined> {
  return db.selectFrom('catalogs').selectAll().where('team_id', '=', teamId).where(by, '=', key).executeTakeFirst();
}

export function pageOfCatalogs(db: Db, teamId: string, query: Query<'listCatalogs'>): Promise<Page<CatalogRow>> {
  let ordered = db.selectFrom('catalogs').selectAll().where('team_id', '=', teamId).orderBy('created_at').orderBy('id');
  if (query.source) ordered = ordered.where('source', '=', query.source);
  if (query.status) ordered = ordered.where('status', '=', query.status);
  return pageOf(ordered, query);
}

export async function saveCatalog(db: Db, row: CatalogRow): Promise<CatalogRow> {
  await upsert(db, 'catalogs', row);
  return row;
}

export function fileSummaries(db: Db, by: 'id' | 'catalog_id', keys: string[]): Promise<FileSummary[]> {
  return db.selectFrom('catalog_files').select(summaryColumns).where(by, 'in', keys).execute();
}

export async function insertFiles(db: Db, files: CatalogFileRow[]): Promise<void> {
  for (const batch of batches(files)) await db.insertInto('catalog_files').values(batch).execute();
}

export async function removeFiles(db: Db, ids: string[]): Promise<void> {
  for (const batch of batches(ids)) await db.deleteFrom('catalog_files').where('id', 'in', batch).execute();
}
