import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { transform } from 'esbuild';
import type { OpenApiDocument } from '../../openapi/lib/document.ts';
import { loadSpec, type SpecName, specNames } from '../../openapi/lib/node/specs.ts';
import { listOperations, type Operation } from '../../openapi/lib/operations.ts';
import { redocly } from '../../scripts/dev/build/redocly.ts';
import { originNotes } from '../../scripts/dev/generate/methods.ts';
import { fenced } from './markdown.ts';
import { paths } from './page.ts';
import { samplesOf } from './samples/examples.ts';

const remoteLogos = /https:\/\/cdn\.redoc\.ly\/redoc\/logo-[\w-]+\.svg/g;
const inlinedScript = /(?<=<script type="module">).*(?=const __redoc_definition =)/s;
// Redoc's script makes these styles again when it starts.
const inlinedStyles = /<style data-styled=.*?<\/style>/s;

/**
 * Redoc has one sample a language, whichever example is chosen. So where there are several examples, its panel keeps
 * only the payload, which does follow the choice, and the description has each example's curl command under its title.
 */
function annotations(api: SpecName, spec: OpenApiDocument, operation: Operation): object {
  const samples = samplesOf(api, spec, operation);
  const tool = operation['x-mcp-tool'];
  const notes = [
    originNotes[operation['x-origin']],
    tool && `MCP tool: \`${tool}\`.`,
    `[The page for ${operation.operationId}](${paths.operation(operation.operationId)}.html) has a sample of each example, its rules and the remedies for its errors.`,
  ];
  const description = `${operation.description}\n\n${notes.filter(Boolean).join(' ')}`;
  const [only, second] = samples;
  if (!only || second) {
    const shown = samples.flatMap(({ title, curl }) => [`**Example: ${title}**`, fenced('sh', curl)]);
    return { description: [description, ...shown].join('\n\n') };
  }
  // Redoc shows only the labels that it knows.
  const codeSamples = [
    { lang: 'JavaScript', label: 'JavaScript', source: only.sdk },
    { lang: 'Shell', label: 'curl', source: only.curl },
  ];
  return { description, 'x-codeSamples': codeSamples.filter(({ source }) => source) };
}

/** Writes one API's page, and returns the copy of Redoc that Redocly had put in it. */
async function buildReference(api: SpecName, site: string): Promise<string> {
  const spec = loadSpec(api);
  spec.info.description = `[Back to the brainkit docs](index.html)\n\n${spec.info.description}`;
  for (const operation of listOperations(spec))
    Object.assign(spec.paths[operation.path]?.[operation.method] ?? {}, annotations(api, spec, operation));
  const annotated = join(site, `${api}.annotated.json`);
  const page = join(site, `${paths.reference(api)}.html`);
  await writeFile(annotated, JSON.stringify(spec));
  await redocly('build-docs', annotated, `--output=${page}`, '--inlineBundle');
  await rm(annotated);
  const html = (await readFile(page, 'utf8')).replaceAll(remoteLogos, 'data:,');
  const [redoc] = inlinedScript.exec(html) ?? [];
  if (!redoc) throw new Error(`Redoc's script was not found in ${page}`);
  const withoutScript = html.replace(inlinedScript, 'const { hydrate } = Redoc;');
  await writeFile(page, withoutScript.replace(inlinedStyles, '<script src="assets/redoc.js"></script>'));
  return redoc;
}

/** Builds a reference for each API. They share one copy of Redoc, and load nothing else. */
export async function buildReferences(site: string): Promise<void> {
  const [redoc = ''] = await Promise.all(specNames.map((api) => buildReference(api, site)));
  // A classic script, because a page that was opened from disk may load no module.
  const { code } = await transform(redoc, { format: 'iife', globalName: 'Redoc', minify: true, charset: 'utf8' });
  await writeFile(join(site, 'assets', 'redoc.js'), code);
}
