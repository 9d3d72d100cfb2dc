import { isApiError } from '../core/errors.ts';
import { withHints } from '../core/hints.ts';
import type { CallOptions } from '../core/options.ts';
import { fieldsOf, type Values } from '../core/values.ts';
import type { components } from '../generated/brainfish/schema.ts';
import type { BrainfishClient } from './client.ts';

type Catalog = components['schemas']['Catalog'];

export interface CatalogKey {
  name: string;
  source: components['schemas']['CatalogSource'] | undefined;
}

const defaultSource = 'external';

function problemWith({ data }: Values): string | undefined {
  const { id } = fieldsOf(data);
  return typeof id === 'string' && id !== '' ? undefined : 'the catalog has no id';
}

/** The caller's options, for a call that must answer with a catalog. */
export function expectingCatalog(options: CallOptions): CallOptions {
  return withHints(options, { problemWith });
}

/** FNV-1a. It only has to tell names apart, in a runtime that may have no crypto. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** Names need not be unique, but slugs must. Two first runs ask for the same slug, so only one makes a catalog. */
function slugFor({ name, source = defaultSource }: CatalogKey): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [source, ...words.join('-').slice(0, 60).split('-').filter(Boolean), hashOf(name)].join('-');
}

async function findCatalog(
  client: BrainfishClient,
  { name, source }: CatalogKey,
  options: CallOptions,
): Promise<Catalog | undefined> {
  const named: Catalog[] = [];
  for await (const catalog of client.listCatalogs.all({}, options)) if (catalog.name === name) named.push(catalog);
  if (named.length === 0) return undefined;
  const candidates = source === undefined ? named : named.filter((catalog) => catalog.source === source);
  if (candidates.length > 1) {
    const ids = candidates.map(({ id }) => id).join(', ');
    throw new RangeError(`Several catalogs are named ${name}. Sync one by id: ${ids}`);
  }
  const [listed] = candidates;
  if (listed?.source !== (source ?? defaultSource)) {
    const sources = named.map((catalog) => (typeof catalog.source === 'string' ? catalog.source : 'not stated'));
    throw new RangeError(
      `The source of the catalog named ${name} is ${sources.join(' or ')}, not ${source ?? defaultSource}. ` +
        'Pass that source to replace its files, or choose another name',
    );
  }
  const { data } = await client.getCatalog({ id: listed.id }, expectingCatalog(options));
  return { ...listed, contentCount: data.contentCount ?? listed.contentCount };
}

/** The one catalog of this name and source, with its `contentCount` if that can be known. */
export async function findOrCreateCatalog(
  client: BrainfishClient,
  key: CatalogKey,
  options: CallOptions,
): Promise<Catalog> {
  const found = await findCatalog(client, key, options);
  if (found) return found;
  const { name, source = defaultSource } = key;
  try {
    const { data } = await client.createCatalog({ name, source, slug: slugFor(key) }, expectingCatalog(options));
    return { ...data, contentCount: 0 };
  } catch (error) {
    // The vendor says that a slug is unique, but not with which status it refuses one.
    const mayBeTaken = isApiError(error, 409) || isApiError(error, 422);
    const madeMeanwhile = mayBeTaken ? await findCatalog(client, key, options) : undefined;
    if (!madeMeanwhile) throw error;
    return madeMeanwhile;
  }
}
