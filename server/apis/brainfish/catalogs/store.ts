import { sql } from 'kysely';
import { type Db, upsert } from '../../../core/store/store.ts';
import { pageOf } from '../page-query.ts';
import { bytesIn, loadPage } from '../page-size.ts';
import type { Page } from '../replies.ts';
import type { CatalogFileRow, CatalogRow } from '../tables.ts';
import type { Query } from '../types.ts';

export type FileSummary = Omit<CatalogFileRow, 'content' | 'fingerprint'>;

export function findCatalog(db: Db, teamId: string, by: 'id' | 'slug', key: string): Promise<CatalogRow | undefined> {
  return db.selectFrom('catalogs').selectAll().where('team_id', '=', teamId).where(by, '=', key).executeTakeFirst();
}

export async function pageOfCatalogs(db: Db, teamId: string, query: Query<'listCatalogs'>): Promise<Page<CatalogRow>> {
  let ordered = db
    .selectFrom('catalogs')
    .select(['id', bytesIn('last_sync_error', 'configurations')])
    .where('team_id', '=', teamId)
    .orderBy('created_at')
    .orderBy('id');
  if (query.source) ordered = ordered.where('source', '=', query.source);
  if (query.status) ordered = ordered.where('status', '=', query.status);
  const { rows, total } = await pageOf(ordered, query);
  const load = (ids: string[]): Promise<CatalogRow[]> =>
    db.selectFrom('catalogs').selectAll().where('id', 'in', ids).execute();
  return { rows: await loadPage(rows, load, ['last_sync_error']), total };
}

export async function saveCatalog(db: Db, row: CatalogRow): Promise<CatalogRow> {
  await upsert(db, 'catalogs', row);
  return row;
}

/** Summaries whose titles are cut to a length. A URL cannot be cut, so the files must fit in a page. */
export async function shortFileSummaries(db: Db, ids: string[], longestTitle: number): Promise<FileSummary[]> {
  const files = db.selectFrom('catalog_files').where('id', 'in', ids);
  const sizes = await files.select(['id', bytesIn('url')]).execute();
  const title = sql<string>`substr(title, 1, ${sql.lit(longestTitle)})`.as('title');
  const load = (): Promise<FileSummary[]> => files.select(['id', 'catalog_id', 'updated_at', 'url', title]).execute();
  return loadPage(sizes, load, ['url'], 'body');
}

export async function fileIdsByUrl(db: Db, catalogId: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom('catalog_files').select(['url', 'id']).where('catalog_id', '=', catalogId).execute();
  return new Map(rows.map(({ url, id }) => [url, id]));
}

export async function fingerprintsOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await db.selectFrom('catalog_files').select(['id', 'fingerprint']).where('id', 'in', ids).execute();
  return new Map(rows.map(({ id, fingerprint }) => [id, fingerprint]));
}
