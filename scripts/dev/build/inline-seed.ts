import type { FolderPage, SeedFiles, SeedSchemas } from '../../../server/core/seed-source.ts';

type Document = SeedSchemas['SeedDocument'];
type CatalogFile = NonNullable<SeedSchemas['SeedCatalog']['files']>[number];

async function pagesIn(files: SeedFiles, folder: string): Promise<FolderPage[]> {
  const pages: FolderPage[] = [];
  for await (const page of (await files.readFolder(folder)).pages) pages.push(page);
  return pages;
}

function treeOf(pages: FolderPage[], parent?: string): Document[] {
  return pages
    .filter((page) => page.parent === parent)
    .map(({ title, text, isDraft, path }) => ({ title, text, publish: !isDraft, children: treeOf(pages, path) }));
}

async function documentsOf(files: SeedFiles, { file, folder, ...entry }: Document): Promise<Document[]> {
  if (folder) return treeOf(await pagesIn(files, folder));
  if (!file) return [entry];
  const { title, text, isDraft } = await files.readArticle(file);
  return [{ title, text, publish: !isDraft, ...entry }];
}

async function catalogFilesOf(files: SeedFiles, entry: CatalogFile): Promise<CatalogFile[]> {
  if (!entry.folder) return [entry];
  const published = (await pagesIn(files, entry.folder)).filter(({ isDraft }) => !isDraft);
  return published.map(({ path, title, text }) => ({ url: path, title, content: text }));
}

/** The demo seed with its Markdown written in, for a host that has no files. A test compares what the two load. */
export async function inlineSeed(data: SeedSchemas['Seed'], files: SeedFiles): Promise<SeedSchemas['Seed']> {
  const seed = structuredClone(data);
  for (const { collections = [], catalogs = [] } of seed.teams ?? []) {
    for (const collection of collections) {
      if ('generate' in collection) continue;
      const entries = collection.documents ?? [];
      collection.documents = (await Promise.all(entries.map((entry) => documentsOf(files, entry)))).flat();
    }
    for (const catalog of catalogs) {
      const entries = catalog.files ?? [];
      catalog.files = (await Promise.all(entries.map((entry) => catalogFilesOf(files, entry)))).flat();
    }
  }
  return seed;
}
