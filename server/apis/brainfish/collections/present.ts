import { indexText, slugFor } from '../names.ts';
import type { CollectionRow } from '../tables.ts';
import type { Schemas } from '../types.ts';

export function presentCollection(row: CollectionRow): Schemas['Collection'] {
  return {
    id: row.id,
    url: `/collection/${slugFor(row.name, row.url_id)}`,
    urlId: row.url_id,
    name: row.name,
    description: row.description ?? undefined,
    icon: row.icon ?? undefined,
    color: row.color ?? undefined,
    index: indexText(row.position),
    permission: row.permission,
    sharing: row.sharing === 1,
    siteEnabled: row.site_enabled === 1,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}
