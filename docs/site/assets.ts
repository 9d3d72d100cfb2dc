import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { packagePath } from '../../openapi/lib/node/package-path.ts';
import { noticesOf } from '../../scripts/dev/build/licenses.ts';
import { sandboxPath } from '../../scripts/dev/build/sandbox-package.ts';
import type { SearchEntry } from './browser/search/entry.ts';

const source = (file: string): string => fileURLToPath(new URL(`browser/${file}`, import.meta.url));

// Classic scripts, because a page that was opened from disk may load no module.
const forBrowsers = { bundle: true, format: 'iife', target: 'es2022', minify: true, logLevel: 'error' } as const;

/** The styles, the script of every page, and the runner, which holds `brainkit-sandbox` and so waits for its build. */
export async function buildDocsAssets(): Promise<void> {
  const entryPoints = [
    { out: 'site', in: source('main.tsx') },
    { out: 'site', in: source('styles/site.css') },
    { out: 'runner', in: source('runner/index.ts') },
  ];
  const outdir = packagePath('dist', 'docs', 'assets');
  const { metafile } = await build({ ...forBrowsers, entryPoints, outdir, metafile: true });
  const ofSandbox = await readFile(sandboxPath('dist', 'BUNDLED-LICENSES.txt'), 'utf8');
  await writeFile(join(outdir, 'BUNDLED-LICENSES.txt'), `${noticesOf(Object.keys(metafile.inputs))}\n\n${ofSandbox}`);
}

export async function writeSearchEntries(site: string, entries: SearchEntry[]): Promise<void> {
  // A field that many operations share, such as a path's id, is listed under the first.
  const seen = new Set<string>();
  const distinct = entries.filter(({ kind, url, title, text }) => {
    const key = kind === 'field' ? `${title} ${text}` : url;
    return !seen.has(key) && seen.add(key);
  });
  await writeFile(join(site, 'assets', 'search.js'), `window.brainkitSearch = ${JSON.stringify(distinct)};\n`);
}

/** What the not-found page holds in itself, because a host shows it at any depth and its links then lead nowhere. */
export async function inlineAssets(): Promise<{ script: string; styles: string }> {
  const entryPoints = [source('not-found.ts'), source('styles/site.css')];
  const { outputFiles } = await build({ ...forBrowsers, entryPoints, outdir: 'unwritten', write: false });
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: textOf('.js'), styles: textOf('.css') };
}
