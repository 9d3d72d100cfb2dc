import type { Db } from '../../../core/store/store.ts';
import { indexText, slugFor } from '../names.ts';
import type { DocumentRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { positionsOf } from './order.ts';
import type { DocumentSummary } from './store.ts';
import { withPendingChanges } from './store.ts';

export function documentUrl({ title, url_id }: DocumentSummary): string {
  return `/doc/${slugFor(title, url_id)}`;
}

export function isPublic({ published_at, site_enabled }: DocumentSummary): boolean {
  return published_at !== null && site_enabled === 1;
}

/** Looks up what the rows do not hold, and gives the function that presents each of them. */
export async function presenterFor(
  db: Db,
  rows: DocumentSummary[],
): Promise<(row: DocumentSummary) => Schemas['DocumentSummary']> {
  const [pending, positions] = [await withPendingChanges(db, rows), await positionsOf(db, rows)];
  return (row) => ({
    id: row.id,
    url: documentUrl(row),
    urlId: row.url_id,
    title: row.title,
    summary: row.summary,
    teamId: row.team_id,
    collectionId: row.collection_id,
    parentDocumentId: row.parent_id,
    index: indexText(positions.get(row.id) ?? 0),
    revision: row.revision,
    template: row.is_template === 1,
    templateId: row.template_id,
    fullWidth: row.full_width === 1,
    siteEnabled: row.site_enabled === 1,
    isPublic: isPublic(row),
    hasPendingSuggestion: pending.has(row.id),
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    publishedAt: row.published_at,
  });
}

export async function presentDocument(db: Db, row: DocumentRow): Promise<{ data: Schemas['Document'] }> {
  const present = await presenterFor(db, [row]);
  return { data: { ...present(row), text: row.text } };
}
