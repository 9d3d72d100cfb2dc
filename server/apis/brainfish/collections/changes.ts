import type { Work } from '../../../core/runtime.ts';
import { upsert } from '../../../core/store/store.ts';
import { flag } from '../../../core/store/tables.ts';
import { outdateSuggestions } from '../document-batches.ts';
import { sortKey, urlIdFor } from '../names.ts';
import type { CollectionRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { pageOfCollections, takeOffSite } from './store.ts';

export async function changeCollection(
  { db, now }: Work,
  stored: CollectionRow,
  change: Schemas['CollectionUpdate'],
): Promise<CollectionRow> {
  const { name = stored.name, description = stored.description, icon = stored.icon, color = stored.color } = change;
  const { permission = stored.permission, sharing = !!stored.sharing, siteEnabled = !!stored.site_enabled } = change;
  const row = {
    ...stored,
    name,
    name_key: sortKey(name),
    description,
    icon,
    color,
    permission,
    sharing: flag(sharing),
    site_enabled: flag(siteEnabled),
    updated_at: now,
  };
  await upsert(db, 'collections', row);
  if (stored.site_enabled && !siteEnabled) await takeOffSite(db, stored.id);
  if (!stored.site_enabled && siteEnabled) await outdateSuggestions(db, ['collection_id'], [stored.id]);
  return row;
}

export async function addCollection(
  work: Work,
  teamId: string,
  input: Schemas['CollectionUpdate'],
  id: string = work.ids.uuid(),
  seeded: Partial<CollectionRow> = {},
): Promise<CollectionRow> {
  const [last] = (await pageOfCollections(work.db, teamId, { sortBy: 'index', direction: 'DESC', limit: 1 })).rows;
  const blank: CollectionRow = {
    id,
    team_id: teamId,
    url_id: urlIdFor(work.sha256, id),
    name: '',
    name_key: '',
    description: null,
    icon: null,
    color: null,
    permission: 'read_write',
    sharing: 0,
    site_enabled: 0,
    position: (last?.position ?? 0) + 1,
    created_at: work.now,
    updated_at: work.now,
    ...seeded,
  };
  return changeCollection({ ...work, now: blank.updated_at }, blank, input);
}
