import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hugoSites, mkdocsSites, pathsIn } from '../../test/support/generated-sites.ts';
import { folderOf, sorted } from '../../test/support/markdown.ts';
import { readArticle } from './pages/articles.ts';

const seed = 1;

const tools = [
  { name: 'hugo', version: 'version', build: ['--destination', 'built'], sites: hugoSites, count: 40 },
  {
    name: 'mkdocs',
    version: '--version',
    build: ['build', '--quiet', '--site-dir', 'built'],
    sites: mkdocsSites,
    count: 20,
  },
];

function pagesBuiltIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'));
  return [...new Set(files.flatMap((name) => pathsIn(readFileSync(join(folder, name), 'utf8'))))].sort();
}

for (const { name, version, build, sites, count } of tools) {
  describe.skipIf(spawnSync(name, [version]).error)(`the reader publishes exactly what ${name} builds`, () => {
    test.each(fc.sample(sites, { seed, numRuns: count, unbiased: true }))('site %#', async (files) => {
      // A site with no pages has no output folder of its own.
      const root = folderOf({ ...files, 'built/.keep': '' });
      const { published, doubted } = await sorted(root);
      await promisify(execFile)(name, build, { cwd: root });
      const built = pagesBuiltIn(join(root, 'built'));
      expect({ published, doubted }).toEqual({ published: built, doubted: [] });

      // The answer is the same however far down the seed starts.
      const pages = Object.keys(files).filter((path) => path.includes('/') && path.endsWith('.md'));
      for (const page of pages)
        expect([page, (await readArticle(join(root, page))).isDraft]).toEqual([page, !built.includes(page)]);
      const folder = dirname(pages.findLast((page) => !page.includes('/.')));
      const below = (await sorted(root, folder)).published.map((path) => `${folder}/${path}`);
      expect(below).toEqual(built.filter((path) => path.startsWith(`${folder}/`)));
    });
  });
}
