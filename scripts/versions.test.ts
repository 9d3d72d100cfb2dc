import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../openapi/lib/node/package-path.ts';
import { loadSpec, specNames } from '../openapi/lib/node/specs.ts';
import manifest from '../package.json' with { type: 'json' };

const read = (...path: string[]) => readFileSync(packagePath(...path), 'utf8');
const folders = ['', 'sdk', 'server/in-process'];

test.each(folders)("the package in ./%s has the kit's version, in the lock file too", (folder) => {
  expect(JSON.parse(read(folder, 'package.json')).version).toBe(manifest.version);
  expect(JSON.parse(read('package-lock.json')).packages[folder].version).toBe(manifest.version);
});

test.each(specNames)("the %s spec has the kit's version", (name) => {
  expect(loadSpec(name).info.version).toBe(manifest.version);
});

test("the tarballs that the docs name have the kit's version", () => {
  const manual = readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' }).map((file) => `docs/${file}`);
  const pages = [...manual, ...folders.map((folder) => `${folder}/README.md`)].filter((file) => file.endsWith('.md'));
  const named = pages.flatMap((page) => read(page).match(/(?<=brainkit[a-z-]*-)\d[\d.]*(?=\.tgz)/g) ?? []);
  expect([...new Set(named)]).toEqual([manifest.version]);
});
