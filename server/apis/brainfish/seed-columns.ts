import type { Place, SeedSchemas } from '../../core/seed-source.ts';
import type { Seeder } from '../../core/seeder.ts';
import { flag } from '../../core/store/tables.ts';
import { parseRealTime, realTimeProblem } from '../../core/times.ts';
import { urlIdFor } from './names.ts';
import type { DocumentRow } from './tables.ts';

// The columns that a seed may set and the API may not, so that a sandbox can be a copy of an account.

type Times = Pick<SeedSchemas['SeedDocument'], 'createdAt' | 'updatedAt' | 'publishedAt'>;
type TimeColumns = Partial<Pick<DocumentRow, 'created_at' | 'updated_at'>>;

function timeOf(seeder: Seeder, place: Place, entry: Times, field: keyof Times): string | undefined {
  if (entry[field] === undefined) return undefined;
  const time = parseRealTime(entry[field]);
  if (time === undefined) throw seeder.source.errorAt([...place, field], realTimeProblem);
  return new Date(time).toISOString();
}

/** One time stands in for the other, so that nothing is changed before it is made. */
export function timeColumns(seeder: Seeder, place: Place, entry: Times): TimeColumns {
  const [created, updated] = [timeOf(seeder, place, entry, 'createdAt'), timeOf(seeder, place, entry, 'updatedAt')];
  return created || updated ? { created_at: created ?? updated, updated_at: updated ?? created } : {};
}

export function urlIdColumn(seeder: Seeder, place: Place, id: string, given: string | undefined): { url_id: string } {
  const url_id = given ?? urlIdFor(seeder.work.sha256, id);
  seeder.claim([...place, 'urlId'], `urlId ${url_id}`);
  return { url_id };
}

export function documentColumns(
  seeder: Seeder,
  place: Place,
  entry: SeedSchemas['SeedDocument'],
  isPublished: boolean,
): Partial<DocumentRow> {
  const { revision, templateId, fullWidth, siteEnabled } = entry;
  const times = timeColumns(seeder, place, entry);
  const published_at = timeOf(seeder, place, entry, 'publishedAt') ?? times.created_at;
  return {
    ...times,
    ...(isPublished && published_at && { published_at }),
    ...(revision !== undefined && { revision }),
    ...(templateId && { template_id: templateId.toLowerCase() }),
    ...(fullWidth !== undefined && { full_width: flag(fullWidth) }),
    ...(siteEnabled !== undefined && { site_enabled: flag(siteEnabled) }),
  };
}
