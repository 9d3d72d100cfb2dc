import type { Work } from '../../../core/runtime.ts';
import { batches, type Db, insertAll, removeAll } from '../../../core/store/store.ts';
import { flag } from '../../../core/store/tables.ts';
import { conflict } from '../errors.ts';
import { addToIndex, removeFromIndex } from '../search-index/writer.ts';
import type { CatalogFileRow, CatalogRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { checkConfigurations, checkUniqueUrls } from './rules.ts';
import { fileIdsByUrl, findCatalog, fingerprintsOf, saveCatalog } from './store.ts';

export async function addCatalog(
  { db, ids, now }: Work,
  teamId: string,
  { name, source, slug, configurations = {} }: Schemas['CatalogCreate'],
  id: string = ids.uuid(),
): Promise<CatalogRow> {
  checkConfigurations(configurations);
  if (slug && (await findCatalog(db, teamId, 'slug', slug))) throw conflict('A catalog with this slug already exists');
  return saveCatalog(db, {
    id,
    team_id: teamId,
    name,
    slug: slug ?? null,
    source,
    status: 'inprogress',
    configurations: JSON.stringify(configurations),
    last_sync_error: null,
    content_count: 0,
    created_at: now,
    updated_at: now,
  });
}

export interface SyncOutcome {
  catalog: CatalogRow;
  created: number;
  updated: number;
  removed: number;
}

async function discardFiles(db: Db, ids: string[]): Promise<void> {
  await removeFromIndex(db, ids);
  await removeAll(db, 'catalog_files', ids);
}

/** Writes those of the files that are new or changed, and gives them. */
async function writeChanged(
  { db, ids, sha256, now }: Work,
  catalog: CatalogRow,
  files: Schemas['CatalogFile'][],
  storedIds: Map<string, string>,
): Promise<CatalogFileRow[]> {
  const fingerprints = await fingerprintsOf(
    db,
    files.flatMap(({ url }) => storedIds.get(url) ?? []),
  );
  const changed = files.flatMap(({ url, title, content }) => {
    const id = storedIds.get(url) ?? ids.uuid();
    const fingerprint = sha256(`${title}\0${content}`);
    if (fingerprints.get(id) === fingerprint) return [];
    return { id, catalog_id: catalog.id, fingerprint, url, title, content, updated_at: now };
  });
  await discardFiles(
    db,
    changed.flatMap(({ url }) => storedIds.get(url) ?? []),
  );
  await insertAll(db, 'catalog_files', changed);
  const labels = { team_id: catalog.team_id, collection_id: null, is_cms: flag(catalog.source === 'cms') };
  await addToIndex(
    db,
    changed.map((file) => ({ ...file, ...labels, text: file.content })),
  );
  return changed;
}

/** Makes the catalog hold exactly these files. An unchanged file is not touched. */
export async function syncFiles(
  work: Work,
  catalog: CatalogRow,
  files: Schemas['CatalogFile'][],
): Promise<SyncOutcome> {
  const { db, now } = work;
  checkUniqueUrls(files);
  const storedIds = await fileIdsByUrl(db, catalog.id);
  const leftOut = new Map(storedIds);
  for (const { url } of files) leftOut.delete(url);
  await discardFiles(db, [...leftOut.values()]);

  const counts = { created: 0, updated: 0, removed: leftOut.size };
  // A batch at a time, so that other requests are served in between.
  for (const batch of batches(files, ({ url, title, content }) => url.length + title.length + content.length)) {
    for (const { url } of await writeChanged(work, catalog, batch, storedIds)) {
      counts[storedIds.has(url) ? 'updated' : 'created']++;
    }
  }
  const state = { status: 'completed', last_sync_error: null, content_count: files.length, updated_at: now } as const;
  return { catalog: await saveCatalog(db, { ...catalog, ...state }), ...counts };
}
