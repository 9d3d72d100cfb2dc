import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { html } from '../../../server/core/html.ts';
import { codeBlock } from '../code-blocks.ts';
import type { Page } from '../page.ts';

/** Each file in `docs/examples/`, as a path from the site's root. */
function exampleFiles(): string[] {
  return readdirSync(packagePath('docs', 'examples'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(packagePath('docs'), join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !/\/(node_modules\/|\.)/.test(path))
    .sort();
}

/** A page that shows each file, because a host serves a `.ts` file as a video to download. */
export function exampleFilePages(): Page[] {
  const files = exampleFiles();
  return files.map((path) => {
    const folder = path.replace(/^(examples\/[^/]+\/).*/, '$1');
    const others = files
      .filter((other) => other !== path && other.startsWith(folder))
      .map((other) => html`<li><a href="${other}.html">${other.slice(folder.length)}</a></li>`);
    const title = path.replace('examples/', '');
    const body = html`<article><h1>${title}</h1>
${codeBlock(extname(path).slice(1), readFileSync(packagePath('docs', path), 'utf8'))}
<p><a href="${path}" download>Download this file</a></p>
${others.length > 0 && html`<h2>The rest of this example</h2><ul>${others}</ul>`}</article>`;
    return { path, title, body, markdown: '', contents: [], searchEntries: [] };
  });
}
