import { existsSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { loadSeedSchema } from '../../../openapi/lib/node/specs.ts';
import { UnreadableFile } from '../../core/basics/startup-error.ts';
import type { FolderPage, SeedFiles, SeedSchemas, SeedSource } from '../../core/seed-source.ts';
import { DataFile } from '../files/data-file.ts';
import { readArticle, readFolder } from './pages/articles.ts';
import { Sites } from './sites/find.ts';

let demoSeed: SeedSource | undefined;

function filesBeside(seedPath: string, top?: string): SeedFiles {
  const sites = new Sites(top);
  // A seed that was written on Windows loads anywhere.
  const withSlashes = (path: string): string => path.replaceAll('\\', '/');
  const locate = (path: string): string => {
    const found = [path, withSlashes(path)].map((each) => resolve(dirname(seedPath), each)).find(existsSync);
    if (found) return found;
    // In double quotes, the `\n` of `pages\new` is a line break.
    if (/\p{Cc}/u.test(path))
      throw new UnreadableFile(JSON.stringify(path), 'a backslash in double quotes starts an escape. Use /');
    throw new UnreadableFile(resolve(dirname(seedPath), withSlashes(path)), 'it does not exist');
  };
  return {
    readArticle: async (path) => readArticle(locate(path), sites),
    readFolder: async (folder) => {
      const inFolder = (path: string): string => posix.join(withSlashes(folder), path);
      const { pages, passedOver } = await readFolder(locate(folder), sites);
      async function* pagesInFolder(): AsyncIterable<FolderPage> {
        for await (const page of pages) {
          yield { ...page, path: inFolder(page.path), parent: page.parent && inFolder(page.parent) };
        }
      }
      return { pages: pagesInFolder(), passedOver: passedOver.map(inFolder) };
    },
  };
}

function read(path: string, top?: string): SeedSource {
  const file = new DataFile<SeedSchemas['Seed']>(path, loadSeedSchema());
  return { data: file.data, files: filesBeside(path, top), errorAt: (place, problem) => file.errorAt(place, problem) };
}

/** Reads and checks a seed. With no path it is the demo data, which is read once. */
export function readSeedFile(path?: string): SeedSource {
  if (path !== undefined) return read(path);
  // The demo data is the same wherever the kit is installed, even inside someone's site.
  demoSeed ??= read(
    packagePath('server', 'node', 'seed', 'demo', 'seed.yaml'),
    packagePath('server', 'node', 'seed', 'demo'),
  );
  return demoSeed;
}
