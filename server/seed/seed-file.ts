import { dirname, posix, resolve } from 'node:path';
import type { ValidateFunction } from 'ajv';
import { packagePath } from '../../openapi/package-path.ts';
import { loadSeedSchema } from '../../openapi/specs.ts';
import type { FolderPage, SeedFiles, SeedSchemas, SeedSource } from '../core/seed-source.ts';
import { compileSchema, DataFile } from '../files/data-file.ts';
import { readArticle, readFolder } from './markdown/articles.ts';

let validateSeed: ValidateFunction<SeedSchemas['Seed']> | undefined;
let demoSeed: SeedSource | undefined;

function filesBeside(seedPath: string): SeedFiles {
  const locate = (path: string): string => resolve(dirname(seedPath), path);
  return {
    readArticle: (path) => readArticle(locate(path)),
    readFolder: (folder) => {
      const inFolder = (path: string): string => posix.join(folder, path);
      const { pages, passedOver } = readFolder(locate(folder));
      async function* pagesInFolder(): AsyncIterable<FolderPage> {
        for await (const page of pages) {
          yield { ...page, path: inFolder(page.path), parent: page.parent && inFolder(page.parent) };
        }
      }
      return { pages: pagesInFolder(), passedOver: passedOver.map(inFolder) };
    },
  };
}

function read(path: string): SeedSource {
  validateSeed ??= compileSchema(loadSeedSchema());
  const file = new DataFile(path, validateSeed);
  return { data: file.data, files: filesBeside(path), errorAt: (place, problem) => file.errorAt(place, problem) };
}

/** Reads and checks a seed. With no path it is the demo data, which is read once. */
export function readSeedFile(path?: string): SeedSource {
  if (path !== undefined) return read(path);
  demoSeed ??= read(packagePath('server', 'seed', 'demo', 'seed.yaml'));
  return demoSeed;
}
