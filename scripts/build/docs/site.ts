import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../openapi/package-path.ts';
import { loadSpec, specNames } from '../../../openapi/specs.ts';
import { buildReference } from './reference.ts';

export async function buildDocs(): Promise<void> {
  const site = packagePath('dist', 'docs');
  await mkdir(site, { recursive: true });
  await Promise.all(specNames.map((name) => buildReference(name, site)));
  const links = specNames.map((name) => `<li><a href="${name}.html">${loadSpec(name).info.title}</a></li>`);
  await writeFile(
    join(site, 'index.html'),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>brainkit</title><h1>brainkit</h1><ul>${links.join('')}</ul></html>`,
  );
}
