import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { httpMethods } from '../../../openapi/document.ts';
import { loadSpec, type SpecName } from '../../../openapi/specs.ts';
import { originNotes } from '../../generate/methods.ts';
import { redocly } from '../redocly.ts';

const remoteLogos = /https:\/\/cdn\.redoc\.ly\/redoc\/logo-[\w-]+\.svg/g;

/** Builds one API's reference as a single page that loads nothing else. */
export async function buildReference(name: SpecName, site: string): Promise<void> {
  const spec = loadSpec(name);
  for (const item of Object.values(spec.paths)) {
    for (const operation of httpMethods.flatMap((method) => item[method] ?? [])) {
      operation.description += `\n\n_${originNotes[operation['x-origin']]}_`;
    }
  }
  const annotated = join(site, `${name}.annotated.json`);
  const page = join(site, `${name}.html`);
  await writeFile(annotated, JSON.stringify(spec));
  await redocly('build-docs', annotated, `--output=${page}`, '--inlineBundle');
  await rm(annotated);
  await writeFile(page, (await readFile(page, 'utf8')).replaceAll(remoteLogos, 'data:,'));
}
