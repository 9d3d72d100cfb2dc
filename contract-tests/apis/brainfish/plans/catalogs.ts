import { namePrefix } from '../../../engine/context/session.ts';
import { attempt, check, judge, settled } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { type CatalogName, newFile, suiteCatalog } from '../fixtures/catalogs.ts';
import { rareWord } from '../fixtures/words.ts';
import { openCatalog, syncCatalog } from '../model/catalogs.ts';
import { createCollection } from '../model/collections.ts';
import { createDocument } from '../model/documents.ts';
import { readPage } from '../model/pages.ts';
import { audit } from '../model/reads.ts';
import { search } from '../model/search.ts';
import { type Catalog, World } from '../model/world.ts';

const createRule = 'brainfish.catalogs.create';
/** The vendor calls sets of over 1,000 files normal. */
const manyFiles = 1001;

/** No route deletes a catalog, so its create is tested by the first run alone. */
export async function createCatalog(world: World, name: CatalogName): Promise<Catalog | undefined> {
  const { t } = world;
  const step = `createCatalog (${name})`;
  return attempt(t, createRule, step, async () => {
    const { sent, created } = await suiteCatalog(t, name);
    const catalog = await openCatalog(world, name);
    await attempt(t, createRule, step, async () => {
      t.requires(created !== undefined, 'an earlier run made the catalogs, and no route deletes one');
      catalog.facts.promise({ id: catalog.id, ...sent }, { rule: createRule, step });
      world.judgeView('the response', createRule, step, catalog, created);
    });
    return catalog;
  });
}

async function listCatalogs(world: World): Promise<void> {
  const { t } = world;
  const rule = 'brainfish.lists.agree';
  await settled(t, () =>
    check(t, rule, 'listCatalogs', async () => {
      const { rows } = await readPage(t, 'listCatalogs', { limit: 100 });
      for (const catalog of world.catalogs) {
        const row = rows.find(({ id }) => id === catalog.id);
        if (row) world.judgeView('a list', rule, 'listCatalogs', catalog, row);
      }
    }),
  );
}

/** The guide does not say whether a CMS means the team's documents or its `cms` catalogs, so either will do. */
async function searchCms(world: World, word: string): Promise<void> {
  const { t } = world;
  await createDocument(world, await createCollection(world), { title: t.name(), text: `The ${word}.`, publish: true });
  await search(world, word);
  const hits = await search(world, word, { cmsOnly: true });
  judge(t, 'brainfish.search.cms-only', 'searchDocuments (cmsOnly: true)', hits.length > 0, {
    expected: "a document, or a CMS catalog's file",
    actual: 'no hit',
  });
}

export async function playCatalogs(t: Context): Promise<void> {
  const world = new World(t);
  const [word, early, late, common] = [rareWord(), rareWord(), rareWord(), rareWord()];
  const external = await createCatalog(world, 'external');
  const cms = await createCatalog(world, 'cms');
  if (!external) return t.cannotTell('its set-up failed: there is no catalog to sync');
  // URLs that differ only in letter case, or in their query, are different files.
  const at = (path: string): string => `https://example.com/${namePrefix}/${word}/${path}`;
  const edited = { ...newFile(`${word} ${early}`), url: at('page') };
  const renamed = { ...newFile(word), url: at('Page') };
  const removed = { ...newFile(word), url: at('page?v=2') };
  const alsoRemoved = newFile(word);

  if (cms)
    await syncCatalog(
      world,
      cms,
      "another catalog's URLs",
      [edited, removed].map(({ url }) => ({ ...newFile(word), url })),
    );
  await syncCatalog(world, external, 'four files', [edited, renamed, removed, alsoRemoved]);
  await searchCms(world, word);

  const changed = [
    { ...edited, content: `The ${word} now has a ${late}.` },
    { ...renamed, title: newFile().title },
  ];
  await syncCatalog(world, external, 'two changed, two removed and three new', [
    ...changed,
    newFile(),
    newFile(),
    newFile(),
  ]);
  await search(world, late);
  await search(world, early);
  await search(world, word, { cmsOnly: false });

  await syncCatalog(world, external, 'an earlier file, and a removed one', [edited, removed]);
  await search(world, early);
  await search(world, word);
  await listCatalogs(world);

  const many = Array.from({ length: manyFiles }, (_, index) => newFile(index < 30 ? common : undefined));
  await syncCatalog(world, external, `${manyFiles} files`, [...many.slice(1), { ...newFile(late), url: at('last') }]);
  await search(world, late);
  await search(world, common);
  await search(world, common, { limit: 25 });
  await audit(world, cms && [cms]);
  const isCounted = !external.facts.promised().some(([field]) => field === 'contentCount');
  judge(t, 'brainfish.catalogs.sync-replaces', 'getCatalog: contentCount', isCounted, {
    expected: 'a count',
    actual: 'none',
  });
}

export const catalogPlan = scenario({
  title: 'the life of catalogs',
  effect: 'write',
  rules: [
    createRule,
    'brainfish.catalogs.sync-replaces',
    'brainfish.catalogs.sync-counts',
    'brainfish.catalogs.searchable',
    'brainfish.search.cms-only',
    'brainfish.search.limit',
    'brainfish.search.deleted',
    'brainfish.data.kept',
  ],
  play: playCatalogs,
});
