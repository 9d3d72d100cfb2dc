import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { type Known, Markdown } from '../markdown.ts';
import type { Page } from '../page.ts';

const read = (file: string): string => readFileSync(packagePath(file), 'utf8');

export function writtenPage(path: string, file: string, known: Known): Page {
  return new Markdown(known, path).page(read(file));
}

/** The README, then the manual in the order that the README links to it. */
export function manualPages(known: Known): Page[] {
  const readme = read('README.md');
  const files = readdirSync(packagePath('docs')).filter((file) => file.endsWith('.md'));
  files.sort((a, b) => readme.lastIndexOf(`docs/${a}`) - readme.lastIndexOf(`docs/${b}`));
  return [
    writtenPage('index', 'README.md', known),
    ...files.map((file) => writtenPage(basename(file, '.md'), `docs/${file}`, known)),
  ];
}
