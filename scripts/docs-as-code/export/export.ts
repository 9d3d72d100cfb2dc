import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BrainfishClient } from '../../../sdk/index.ts';
import { StartupError } from '../../../server/core/basics/startup-error.ts';
import { largestMegabytes } from '../../../server/node/files/text-file.ts';
import { inside, textInside } from '../folder/files.ts';
import { LockFile, lockName } from '../sync/lock.ts';
import type { OnProgress } from '../sync/remote.ts';
import { Downloader, treeOf } from './download.ts';
import { type Mirrored, mirror } from './mirror.ts';
import { namer, safeName } from './names.ts';
import {
  hasUsableUrlId,
  SeedFile,
  seedCatalog,
  seedCollection,
  seedName,
  seedProblem,
  type Team,
} from './seed-file.ts';

export interface ExportOptions {
  client: BrainfishClient;
  url: string;
  collectionId?: string;
  onProgress?: OnProgress;
}

export interface ExportReport extends Pick<Mirrored, 'conflicts' | 'warnings'> {
  folders: { name: string; documents: number; written: number; removed: number }[];
  /** How many documents had to be fetched. */
  fetched: number;
}

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const list: Item[] = [];
  for await (const item of items) list.push(item);
  return list;
}

/** Which collection each folder holds, by its lock file. `spare` has the folders with none. */
function findFolders(root: string, url: string): { names: Map<string, string>; spare: Set<string> } {
  if (textInside(root, lockName) !== undefined) {
    throw new StartupError(`${root} is one collection's folder. Export into the folder above it.`);
  }
  const [names, spare] = [new Map<string, string>(), new Set<string>()];
  for (const entry of existsSync(root) ? readdirSync(root, { withFileTypes: true }) : []) {
    if (!entry.isDirectory()) continue;
    const lock = new LockFile(join(root, entry.name));
    const { collectionId = '' } = lock.savedTarget ?? {};
    lock.check({ url, collectionId });
    if (names.has(collectionId))
      throw new StartupError(`${names.get(collectionId)}/ and ${entry.name}/ hold the same collection.`);
    if (collectionId) names.set(collectionId, entry.name);
    else spare.add(entry.name);
  }
  return { names, spare };
}

function seedWarnings(team: Team, bytes: number): string[] {
  const problem = seedProblem(team);
  return [
    ...(problem ? [`A sandbox will refuse ${seedName}: ${problem}.`] : []),
    ...(bytes > largestMegabytes * 2 ** 20
      ? [`${seedName} is past the ${largestMegabytes} MB of a seed file. Give it to a sandbox as an object.`]
      : []),
  ];
}

/** Writes a folder of Markdown for each collection, and a seed. It only reads from the server. */
export async function exportAccount(
  path: string,
  { client, url, collectionId, onProgress }: ExportOptions,
): Promise<ExportReport> {
  const root = resolve(path);
  const seed = new SeedFile(root, url);
  const { names, spare } = findFolders(root, url);
  const downloader = new Downloader(root, client, seed.documents(), onProgress);
  const { teamId, teamName } = (await client.validateToken()).user;
  if (seed.team && seed.team.id !== teamId)
    throw new StartupError(`${root} holds an export of another team. Use another folder.`);
  const collections = collectionId
    ? [(await client.getCollection({ id: collectionId })).data]
    : await all(client.listCollections.all({ sortBy: 'index', direction: 'ASC' }));

  const report: ExportReport = { folders: [], fetched: 0, conflicts: [], warnings: [] };
  const seeded = new Map(collectionId ? seed.team?.collections.map((each) => [each.id, each]) : []);
  const newName = namer(root, []);
  for (const collection of collections) {
    const target = { url, collectionId: collection.id };
    const plain = safeName(collection.name);
    const name = names.get(collection.id) ?? (spare.delete(plain) ? plain : newName('.', collection.name));
    const lock = new LockFile(inside(root, name));
    const remote = await downloader.collection(
      collection.id,
      [...lock.entries.values()].flatMap(({ document }) => document?.id ?? []),
    );
    const { conflicts, warnings, ...counts } = await mirror(lock, target, remote);
    seeded.set(collection.id, seedCollection(collection, treeOf(remote)));
    report.folders.push({ name, documents: remote.size, ...counts });
    report.conflicts.push(...conflicts.map((line) => `${name}/${line}`));
    report.warnings.push(...warnings.map((line) => `${name}/${line}`));
    if (![...remote.values()].every(hasUsableUrlId))
      report.warnings.push(`Some documents of ${name}/ get other addresses in a sandbox.`);
  }
  for (const [id, name] of collectionId ? [] : names) {
    if (!seeded.has(id)) report.warnings.push(`The collection of ${name}/ is gone. The folder was left as it is.`);
  }
  const catalogs = collectionId ? seed.team?.catalogs : (await all(client.listCatalogs.all())).map(seedCatalog);
  const team = { id: teamId, name: teamName || 'Exported team', collections: [...seeded.values()], catalogs };
  report.warnings.push(...seedWarnings(team, seed.save(team)));
  downloader.finish();
  return { ...report, fetched: downloader.fetched };
}
