import { refuseUnknownFields, serialiseBody } from '../core/arguments.ts';
import { type ApiError, isApiError } from '../core/errors.ts';
import { withHints } from '../core/hints.ts';
import { refuseUnknownOptions, requireBooleans } from '../core/input.ts';
import { checkCallOptions } from '../core/option-checks.ts';
import type { CallOptions } from '../core/options.ts';
import { spec } from '../generated/brainfish/routes.ts';
import type { components } from '../generated/brainfish/schema.ts';
import type { BrainfishClient } from './client.ts';
import { expectingCatalog, findOrCreateCatalog } from './find-catalog.ts';

type Schemas = components['schemas'];

export interface SyncCatalogInput {
  name: string;
  /** The catalog's source. One of this name with another source is never replaced. Default `external`. */
  source?: Schemas['CatalogSource'] | undefined;
  /** Every file that the catalog should hold. */
  files: Schemas['CatalogFile'][];
  /** Go on although the catalog would lose more than half of its files, or the server does not say how many it has. */
  allowShrink?: boolean | undefined;
}

const namedInMessage = 10;
const msPerMegabyte = 10_000;

function checkInput(input: SyncCatalogInput): void {
  refuseUnknownOptions('syncCatalog', input, ['name', 'source', 'files', 'allowShrink']);
  const { name, files, allowShrink } = input;
  requireBooleans('syncCatalog', { allowShrink });
  if (typeof name !== 'string' || !name.trim()) throw new TypeError('syncCatalog: name must not be blank');
  if (!Array.isArray(files)) throw new TypeError('syncCatalog: files must be an array');
  if (files.length === 0) throw new RangeError('A sync needs at least one file');
  refuseUnknownFields('syncCatalog', 'files', files, spec.routes.syncCatalogContent?.body?.files);
}

function refuseShrinking({ name, files }: SyncCatalogInput, stored: number | undefined): void {
  if (typeof stored !== 'number' || stored < 0) {
    throw new RangeError(
      `The server does not say how many files ${name} holds, so the sync might shrink it. Pass allowShrink to go on`,
    );
  }
  // A file is known by its url, so ten entries with one url may leave one file.
  const kept = new Set(files.map((file) => file?.url)).size;
  if (kept * 2 < stored) {
    throw new RangeError(
      `The sync would shrink ${name} from ${stored} files to ${kept}. Pass allowShrink if you mean it`,
    );
  }
}

function nameRejectedFiles(error: ApiError, files: Schemas['CatalogFile'][]): void {
  for (const issue of error.validationErrors) {
    const [, index] = /^files\W(\d+)/.exec(issue.field) ?? [];
    if (index !== undefined) issue.url = files[Number(index)]?.url;
  }
  const rejected = error.validationErrors.filter(({ url }) => url);
  for (const { url, field, message } of rejected.slice(0, namedInMessage)) {
    error.message += `\n  ${url}: ${field} ${message}`;
  }
}

/**
 * Makes the catalog of this name hold exactly these files, in one request, which also gets `extra`. Its time-out is the
 * client's plus 10 s per megabyte, unless the call sets one. A missing catalog is created, once even if two runs race.
 */
export async function syncCatalog(
  client: BrainfishClient,
  input: SyncCatalogInput,
  options: CallOptions = {},
): Promise<Schemas['SyncedCatalog']> {
  checkInput(input);
  checkCallOptions('syncCatalog', options);
  const { name, source, files, allowShrink } = input;
  const megabytes = (serialiseBody('syncCatalog', { files })?.length ?? 0) / 1e6;
  const findOptions = withHints({ ...options, extra: undefined }, { fresh: true });
  const { id, contentCount } = await findOrCreateCatalog(client, { name, source }, findOptions);
  if (!allowShrink) refuseShrinking(input, contentCount);
  const syncOptions = withHints(options, { extraTimeoutMs: Math.round(megabytes * msPerMegabyte) });
  try {
    const { data } = await client.syncCatalogContent({ id, files }, expectingCatalog(syncOptions));
    return data;
  } catch (error) {
    if (isApiError(error)) nameRejectedFiles(error, files);
    throw error;
  }
}
