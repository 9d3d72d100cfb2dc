import { at } from '../../../engine/http/json.ts';
import { check, judge } from '../../../engine/model/judging.ts';
import { type CatalogName, catalogToSync, suiteCatalog } from '../fixtures/catalogs.ts';
import { readBack } from './reads.ts';
import { Catalog, type CatalogFile, type World } from './world.ts';

/** One of the suite's catalogs. If an earlier run made it, nothing is known of it until it is read. */
export async function openCatalog(world: World, name: CatalogName): Promise<Catalog> {
  const catalog = new Catalog(await catalogToSync(world.t, name));
  const { source } = (await suiteCatalog(world.t, name)).sent;
  catalog.facts.adopt({ source });
  world.catalogs.push(catalog);
  return catalog;
}

/** The vendor does not say whether a file that is sent again unchanged counts as updated. */
function judgeCounts(world: World, step: string, before: CatalogFile[], files: CatalogFile[], shown: unknown): void {
  const former = new Map(before.map((file) => [file.url, file]));
  const kept = files.filter(({ url }) => former.has(url));
  const changed = kept.filter(({ url, content }) => former.get(url)?.content !== content);
  const ranges = {
    contentCount: [files.length],
    created: [files.length - kept.length],
    updated: [changed.length, kept.length],
    removed: [before.length - kept.length],
  };
  for (const [field, [least = 0, most = least]] of Object.entries(ranges)) {
    const actual = at(shown, field);
    if (actual === undefined) continue;
    const expected = least === most ? least : `${least} to ${most}`;
    const holds = Number(actual) >= least && Number(actual) <= most;
    judge(world.t, 'brainfish.catalogs.sync-counts', `${step}: ${field}`, holds, {
      expected,
      actual,
      cause: `the count ${field}`,
    });
  }
}

/** `change` says how the files differ from the last ones. */
export async function syncCatalog(world: World, catalog: Catalog, change: string, files: CatalogFile[]): Promise<void> {
  const { t } = world;
  const origin = world.begin(catalog, 'brainfish.catalogs.sync-replaces', `syncCatalogContent (${change})`);
  await check(t, origin.rule, origin.step, async () => {
    const { data } = await t.ok('syncCatalogContent', { id: catalog.id, files });
    if (catalog.files) judgeCounts(world, origin.step, catalog.files, files, data);
    catalog.formerFiles = [...(catalog.files ?? []), ...catalog.formerFiles];
    catalog.files = files;
    catalog.facts.promise({ contentCount: files.length }, origin);
  });
  await readBack(world, catalog);
}
