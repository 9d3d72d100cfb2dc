import { createHash } from 'node:crypto';
import { type CatalogFileRow, type CatalogRow, flag } from '../../db/tables.ts';
import type { Work } from '../../runtime.ts';
import { conflict } from '../errors.ts';
import { addToIndex, removeFromIndex } from '../search/index-writer.ts';
import type { Schemas } from '../types.ts';
import { checkConfigurations, checkUniqueUrls } from './rules.ts';
import { fileSummaries, findCatalog, insertFiles, removeFiles, saveCatalog } from './store.ts';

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

/** Makes the catalog hold exactly these files. An unchanged file is not touched. */
export async function syncFiles(
  { db, ids, now }: Work,
  catalog: CatalogRow,
  files: Schemas['CatalogFile'][],
): Promise<SyncOutcome> {
  checkUniqueUrls(files);
  const leftOut = new Map((await fileSummaries(db, 'catalog_id', [catalog.id])).map((file) => [file.url, file]));
  const written: CatalogFileRow[] = [];
  const replacedIds: string[] = [];
  for (const { url, title, content } of files) {
    const stored = leftOut.get(url);
    leftOut.delete(url);
    const fingerprint = createHash('sha256').update(`${title}\0`).update(content).digest('hex');
    if (stored?.fingerprint === fingerprint) continue;
    if (stored) replacedIds.push(stored.id);
    written.push({
      id: stored?.id ?? ids.uuid(),
      catalog_id: catalog.id,
      fingerprint,
      url,
      title,
      content,
      updated_at: now,
    });
  }

  const staleIds = [...replacedIds, ...Array.from(leftOut.values(), ({ id }) => id)];
  await removeFromIndex(db, staleIds);
  await removeFiles(db, staleIds);
  await insertFiles(db, written);
  const labels = { team_id: catalog.team_id, collection_id: null, is_cms: flag(catalog.source === 'cms') };
  await addToIndex(
    db,
    written.map((file) => ({ ...file, ...labels, text: file.content })),
  );

  const state = { status: 'completed', last_sync_error: null, content_count: files.length, updated_at: now } as const;
  return {
    catalog: await saveCatalog(db, { ...catalog, ...state }),
    created: written.length - replacedIds.length,
    updated: replacedIds.length,
    removed: leftOut.size,
  };
}
