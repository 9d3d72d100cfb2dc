import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import express from 'express';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { listen, localUrl } from '../../../server/node/express/listen.ts';

export const onSite = (file: string) => packagePath('dist', 'docs', file);

/** The pages that brainkit lays out itself, as paths from the site's root. */
export function sitePages() {
  return readdirSync(onSite(''), { recursive: true })
    .map((file) => String(file).replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html') && !/-api\.html$|^examples\/(?!.*\.\w+\.html$)/.test(file));
}

/** Serves a folder under a sub-path, as a static host does. Resolves to the site's root, with its slash. */
export async function hostStatically(folder = onSite('')) {
  const app = express()
    .use('/team/kit', express.static(folder))
    .use((_request, response) => response.status(404).sendFile('404.html', { root: folder }));
  const host = createServer(app);
  onTestFinished(() => host.close().closeAllConnections());
  return `${localUrl(await listen(host, { host: '127.0.0.1', port: 0 }))}/team/kit/`;
}
