import { seedOwner, seedToken } from '../../core/auth/seed.ts';
import type { Article, Place, SeedFiles, SeedSchemas } from '../../core/seed-source.ts';
import type { Seeder } from '../../core/seeder.ts';
import { addCatalog, syncFiles } from './catalogs/changes.ts';
import { saveCatalog } from './catalogs/store.ts';
import { addCollection } from './collections/changes.ts';
import { addDocument } from './documents/changes.ts';
import { documentColumns, timeColumns, urlIdColumn } from './seed-columns.ts';
import { generateCollection, generateDocument } from './seed-generators.ts';
import { seedConversations } from './sessions/seed.ts';

interface Content {
  title: string;
  text: string;
  isDraft?: boolean;
  /** How long before the seed it was written. */
  ageMs?: number;
  /** The path that it was read from, as the seed spells it. */
  path?: string;
  /** The `path` of its parent in the same folder. */
  parent?: string | undefined;
}

interface ContentEntry {
  title?: string;
  text?: string | undefined;
  file?: string;
  folder?: string;
  generate?: number;
}

/** What an entry stands for: its own text, a file, each file of a folder, or generated documents. */
async function* contentsOf(seeder: Seeder, entry: ContentEntry, place: Place): AsyncGenerator<Content> {
  const { source: seed, report } = seeder;
  const { title, text, file, folder, generate } = entry;
  if ([text, file, folder, generate].filter((source) => source !== undefined).length > 1) {
    throw seed.errorAt(
      place,
      `gives its content twice. Keep only ${generate === undefined ? '' : 'generate, '}the text, the file or the folder`,
    );
  }
  if (folder === undefined && 'nest' in entry) throw seed.errorAt([...place, 'nest'], 'can go only with folder');
  const many = ['folder', 'generate'].find((key) => key in entry);
  const single = ['id', 'urlId', 'title', 'url', 'children'].find((key) => key in entry);
  if (many && single) throw seed.errorAt([...place, single], `cannot go with ${many}, which stands for many documents`);
  const filesFor = (key: string): SeedFiles => {
    if (!seed.files) throw seed.errorAt([...place, key], 'can be read only for a seed file. Give the text itself');
    return seed.files;
  };
  const noted = <Page extends Article>(page: Page): Page => {
    if (page.doubt) report.doubts.push(page.doubt);
    return page;
  };
  if (generate !== undefined) yield* seeder.generate(place, generate, generateDocument);
  else if (folder !== undefined) {
    const { pages, passedOver } = await filesFor('folder').readFolder(folder);
    for (const path of passedOver) report.passedOver.push(path);
    for await (const page of pages) yield noted(page);
  } else if (file === undefined) yield { title: title ?? '', text: text ?? '' };
  else yield { ...noted(await filesFor('file').readArticle(file)), path: file, ...(title && { title }) };
}

async function seedDocuments(
  seeder: Seeder,
  teamId: string,
  home: { collectionId: string; parentDocumentId: string | null },
  entries: SeedSchemas['SeedDocument'][] | undefined,
  listPlace: Place,
): Promise<void> {
  await seeder.each(listPlace, entries, async (entry, place) => {
    const { publish = true, nest = true, template, children } = entry;
    const idByPath = new Map<string | undefined, string>();
    for await (const { title, text, isDraft, ageMs = 0, path, parent } of contentsOf(seeder, entry, place)) {
      const parentDocumentId = (nest && parent && idByPath.get(parent)) || home.parentDocumentId;
      const input = { ...home, parentDocumentId, title, text, publish: publish && !isDraft, template };
      const work = { ...seeder.work, now: new Date(Date.parse(seeder.work.now) - ageMs).toISOString() };
      const id = seeder.id(place, entry.id);
      const columns = {
        ...urlIdColumn(seeder, place, id, entry.urlId),
        ...documentColumns(seeder, place, entry, input.publish),
      };
      await seeder.at(place, () => addDocument(work, teamId, input, id, columns), path);
      idByPath.set(path, id);
      if (path) seeder.report.files++;
      if (path && !input.publish) seeder.report.drafts++;
      await seedDocuments(seeder, teamId, { ...home, parentDocumentId: id }, children, [...place, 'children']);
    }
  });
}

async function seedCatalog(
  seeder: Seeder,
  teamId: string,
  entry: SeedSchemas['SeedCatalog'],
  place: Place,
): Promise<void> {
  const files: Parameters<typeof syncFiles>[2] = [];
  await seeder.each([...place, 'files'], entry.files, async (file, at) => {
    for await (const { title, text, path, isDraft } of contentsOf(seeder, { ...file, text: file.content }, at)) {
      // A catalog has no drafts, and all that it holds can be found.
      if (isDraft && path) {
        seeder.report.passedOver.push(path);
        continue;
      }
      if (path) seeder.report.files++;
      const url = file.url ?? path;
      if (!url || !title) throw seeder.source.errorAt([...at, url ? 'title' : 'url'], 'is required');
      files.push({ url, title, content: text });
    }
  });
  let catalog = await addCatalog(seeder.work, teamId, entry, seeder.id(place, entry.id));
  if (files.length > 0) ({ catalog } = await syncFiles(seeder.work, catalog, files));
  if (entry.lastSyncError) catalog = { ...catalog, status: 'failed', last_sync_error: entry.lastSyncError };
  await saveCatalog(seeder.work.db, { ...catalog, ...timeColumns(seeder, place, entry) });
}

async function seedTeam(seeder: Seeder, team: SeedSchemas['SeedTeam'], place: Place): Promise<void> {
  const ownerId = await seedOwner(seeder, place, 'team', team);
  await seeder.each([...place, 'tokens'], team.tokens, ({ token, scopes }, at) =>
    seedToken(seeder, at, token, { kind: 'brainfish', ownerId, scopes }),
  );
  await seeder.each([...place, 'agentKeys'], team.agentKeys, (key, at) =>
    seedToken(seeder, at, key, { kind: 'agent-key', ownerId }),
  );
  await seeder.eachOrGenerated(
    [...place, 'collections'],
    team.collections,
    generateCollection,
    async (collection, at) => {
      const id = seeder.id(at, collection.id);
      const columns = { ...urlIdColumn(seeder, at, id, collection.urlId), ...timeColumns(seeder, at, collection) };
      await addCollection(seeder.work, ownerId, collection, id, columns);
      const home = { collectionId: id, parentDocumentId: null };
      await seedDocuments(seeder, ownerId, home, collection.documents, [...at, 'documents']);
    },
  );
  await seeder.each([...place, 'catalogs'], team.catalogs, (catalog, at) => seedCatalog(seeder, ownerId, catalog, at));
  await seedConversations(seeder, ownerId, team.conversations, [...place, 'conversations']);
}

export function seed(seeder: Seeder): Promise<void> {
  return seeder.each(['teams'], seeder.source.data.teams, (team, place) => seedTeam(seeder, team, place));
}
