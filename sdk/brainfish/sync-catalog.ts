import { isApiError } from '../core/errors.ts';
import type { CallOptions } from '../core/options.ts';
import type { components } from '../generated/brainfish/schema.ts';
import type { BrainfishClient } from './client.ts';

type Schemas = components['schemas'];

export interface SyncCatalogInput {
  name: string;
  /** The source of a catalog that has to be made. Default `external`. */
  source?: Schemas['CatalogSource'];
  /** Every file that the catalog should hold. */
  files: Schemas['CatalogFile'][];
  /** Go on although the catalog would lose more than half of its files. */
  allowShrink?: boolean;
}

const namedInMessage = 10;

function nameRejectedFiles(error: unknown, files: Schemas['CatalogFile'][]): never {
  if (isApiError(error)) {
    const rejected = error.validationErrors.filter((issue) => {
      issue.url = files[Number(/^files\W(\d+)/.exec(issue.field)?.[1])]?.url;
      return issue.url;
    });
    for (const { url, field, message } of rejected.slice(0, namedInMessage)) {
      error.message += `\n  ${url}: ${field} ${message}`;
    }
  }
  throw error;
}

/** Makes the catalog of this name hold exactly these files, in one request, creating it if need be. */
export async function syncCatalog(
  client: BrainfishClient,
  { name, source = 'external', files, allowShrink }: SyncCatalogInput,
  options: CallOptions = {},
): Promise<Schemas['SyncedCatalog']> {
  if (files.length === 0) throw new RangeError('A sync needs at least one file');
  const ids: string[] = [];
  for await (const catalog of client.listCatalogs.all({}, options)) if (catalog.name === name) ids.push(catalog.id);
  if (ids.length > 1) throw new RangeError(`Several catalogs are named ${name}. Sync one by id: ${ids.join(', ')}`);
  const { data: catalog } = await (ids[0]
    ? client.getCatalog({ id: ids[0] }, options)
    : client.createCatalog({ name, source }, options));
  if (!allowShrink && files.length * 2 < (catalog.contentCount ?? 0)) {
    throw new RangeError(
      `The sync would shrink ${name} from ${catalog.contentCount} files to ${files.length}. Pass allowShrink if you mean it`,
    );
  }
  // The usual 30 s, and 10 s more for each megabyte.
  const timeoutMs = 30_000 + JSON.stringify(files).length / 100;
  const synced = await client
    .syncCatalogContent({ id: catalog.id, files }, { timeoutMs, ...options })
    .catch((error) => nameRejectedFiles(error, files));
  return synced.data;
}
