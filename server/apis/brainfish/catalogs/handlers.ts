import { type CallerWork, reading, writing } from '../../../core/caller.ts';
import { found } from '../errors.ts';
import { ok, paged } from '../replies.ts';
import type { CatalogRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { addCatalog, syncFiles } from './changes.ts';
import { findCatalog, pageOfCatalogs } from './store.ts';

function present(row: CatalogRow): Schemas['Catalog'] & { contentCount: number } {
  return {
    id: row.id,
    teamId: row.team_id,
    name: row.name,
    slug: row.slug ?? undefined,
    source: row.source,
    status: row.status,
    configurations: JSON.parse(row.configurations),
    lastSyncError: row.last_sync_error,
    contentCount: row.content_count,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

async function reach({ db, principal }: CallerWork, id: string): Promise<CatalogRow> {
  return found('Catalog', await findCatalog(db, principal.ownerId, 'id', id.toLowerCase()));
}

export const listCatalogs: Handler<'listCatalogs'> = ({ query }, caller) =>
  reading(caller, async (work) =>
    ok(work, paged(await pageOfCatalogs(work.db, work.principal.ownerId, query), query, present)),
  );

export const createCatalog: Handler<'createCatalog'> = ({ body }, caller) =>
  writing(caller, async (work) => ok(work, { data: present(await addCatalog(work, work.principal.ownerId, body)) }));

export const getCatalog: Handler<'getCatalog'> = ({ path }, caller) =>
  reading(caller, async (work) => ok(work, { data: present(await reach(work, path.id)) }));

export const syncCatalogContent: Handler<'syncCatalogContent'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const { catalog, ...counts } = await syncFiles(work, await reach(work, path.id), body.files);
    return ok(work, { data: { ...present(catalog), ...counts } });
  });
