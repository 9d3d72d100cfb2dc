import { loadSeedSchema } from '../../../openapi/lib/node/specs.ts';
import type { BrainfishSchemas } from '../../../sdk/index.ts';
import { apis } from '../../../server/apis/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { firstError } from '../../../server/core/first-error.ts';
import { fieldName } from '../../../server/core/schema-issues.ts';
import type { SeedSchemas } from '../../../server/core/seed-source.ts';
import { inside, replaceInside, textInside } from '../folder/files.ts';
import { digest } from '../sync/compare.ts';
import type { Seen } from '../sync/remote.ts';
import type { Branch } from './download.ts';

export const seedName = 'seed.json';

type Collection = SeedSchemas['SeedCollection'];
export type Team = Omit<SeedSchemas['SeedTeam'], 'collections'> & { collections: Collection[] };

/** The fields that have a value. */
function pick<Source extends object, Name extends keyof Source>(
  source: Source,
  ...names: Name[]
): { [Key in Name]?: NonNullable<Source[Key]> } {
  return Object.fromEntries(names.flatMap((name) => (source[name] == null ? [] : [[name, source[name]]]))) as never;
}

/** Why a sandbox would refuse a team, if it would. The vendor's schemas are looser than a seed's. */
export function seedProblem(team: object): string | undefined {
  const error = firstError(loadSeedSchema(), { teams: [team] });
  return error && `${fieldName(error.path)} ${error.problem}`;
}

/** A sandbox finds a document only by a `urlId` of this form. */
export const hasUsableUrlId = ({ urlId = '' }: { urlId?: string }): boolean => /^[0-9A-Za-z]{10}$/.test(urlId);

function seedDocument({ document, children }: Branch): SeedSchemas['SeedDocument'] {
  return {
    ...pick(
      document,
      'id',
      'title',
      'text',
      'templateId',
      'fullWidth',
      'revision',
      'createdAt',
      'updatedAt',
      'publishedAt',
    ),
    ...(hasUsableUrlId(document) && { urlId: document.urlId }),
    publish: !!document.publishedAt,
    template: document.template ?? false,
    // A row of the list has only `isPublic`, which is newer than a `siteEnabled` from an earlier export.
    siteEnabled: (document.publishedAt ? document.isPublic : undefined) ?? document.siteEnabled,
    ...(children.length > 0 && { children: children.map(seedDocument) }),
  };
}

export function seedCollection(collection: BrainfishSchemas['Collection'], tree: Branch[]): Collection {
  return {
    name: collection.name,
    ...pick(collection, 'id', 'description', 'icon', 'sharing', 'siteEnabled', 'createdAt', 'updatedAt'),
    ...(hasUsableUrlId(collection) && { urlId: collection.urlId }),
    ...(/^#[\da-f]{6}$/i.test(collection.color ?? '') && { color: collection.color }),
    permission: collection.permission,
    documents: tree.map(seedDocument),
  };
}

/** Its `configurations` are left out, since they may hold credentials. A source that a sandbox lacks becomes `external`. */
export function seedCatalog(catalog: BrainfishSchemas['Catalog']): SeedSchemas['SeedCatalog'] {
  const { name, source } = catalog;
  const isKnownSource = !seedProblem({ name: 'Any', catalogs: [{ name: 'Any', source }] });
  const seeded = (isKnownSource ? source : 'external') as SeedSchemas['SeedCatalog']['source'];
  return { name, source: seeded, ...pick(catalog, 'id', 'slug', 'createdAt', 'updatedAt') };
}

function documentsIn(entries: SeedSchemas['SeedDocument'][] = [], parentDocumentId: string | null = null): Seen[] {
  return entries.flatMap(({ id = '', title = '', children, ...rest }) => [
    { id, title, url: '', parentDocumentId, ...rest },
    ...documentsIn(children, id),
  ]);
}

/** An export's seed. It is also what the next export knows of each document. */
export class SeedFile {
  /** As the last export left it. */
  readonly team: Team | undefined;
  readonly #text: string | undefined;

  constructor(
    readonly root: string,
    readonly url: string,
  ) {
    this.#text = textInside(root, seedName);
    if (this.#text === undefined) return;
    const { exported, ...seed } = Object(parsedOrNothing(this.#text));
    const file = inside(root, seedName);
    if (exported?.digest !== digest(JSON.stringify(seed))) {
      throw new StartupError(`${file} has been edited, or is no export's. Move it away, and run the command again.`);
    }
    if (exported.url !== url)
      throw new StartupError(`${file} belongs to another host, ${exported.url}. Use another folder.`);
    this.team = seed.teams[0];
  }

  documents(): Seen[] {
    return this.team?.collections.flatMap(({ documents }) => documentsIn(documents)) ?? [];
  }

  /** Gives the file's size in bytes. */
  save(team: Team): number {
    const seed = apis.reduce<SeedSchemas['Seed']>((grown, api) => api.withDemoCredentials?.(grown) ?? grown, {
      teams: [team],
    });
    const exported = { url: this.url, digest: digest(JSON.stringify(seed)) };
    const text = `${JSON.stringify({ exported, ...seed }, null, 1)}\n`;
    if (text !== this.#text) replaceInside(this.root, seedName, this.#text, text);
    return Buffer.byteLength(text);
  }
}

function parsedOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
