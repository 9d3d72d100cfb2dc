import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import express, { Router } from 'express';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import { sampleUrl } from '../../../openapi/lib/samples.ts';
import { HttpError } from '../../core/basics/errors.ts';
import type { Store } from '../../core/store/store.ts';
import { ownUrl } from './origins.ts';

const consolePolicy =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

// A file's size and time, which these validators are made from, can outlast an upgrade that changes it.
const noValidators = { etag: false, lastModified: false };

// Leaves room for the answer to arrive within two seconds.
const pingTimeoutMs = 1500;

function pingInTime(store: Store): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database did not answer in time')), pingTimeoutMs);
    store
      .ping()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

const docsFile = (name: string): string => packagePath('dist', 'docs', name);

// An address that opens a span of code in a sentence is a default that the manual states, and no sample.
const inSamples = RegExp(`(?<!<code>|\`)${sampleUrl.replaceAll('.', '\\.')}`, 'g');

/** The static site, with this server's address in its samples. */
function docsRoutes(publicUrl: string | undefined): Router {
  return Router()
    .get(/^\/(?:[\w-]+\/)?[\w-]+\.(?:html|md)$|^\/$/, async (request, response, next) => {
      const name = request.path === '/' ? 'index.html' : request.path;
      // Without its slash, the folder's links would be wrong. The next handler redirects.
      const lacksSlash = !request.originalUrl.startsWith(`${request.baseUrl}/`);
      if (lacksSlash || !existsSync(docsFile(name))) return next();
      const address = ownUrl(publicUrl, request);
      response.type(extname(name)).send((await readFile(docsFile(name), 'utf8')).replace(inSamples, () => address));
    })
    .use(express.static(docsFile(''), noValidators))
    .get(/./, async (request, response, next) => {
      if (request.accepts('json', 'html') !== 'html') return next();
      response
        .status(404)
        .type('html')
        .send(await readFile(docsFile('404.html')));
    });
}

/** Everything that is not an API: the Tools pages, the docs, the specs and readiness. */
export function siteRoutes(store: Store, publicUrl: string | undefined): Router {
  return Router()
    .get('/', ({ headers }, response) => {
      // An MCP client asks the same URL for a stream of its own, and must be told that there is none.
      if (headers.accept?.includes('text/event-stream'))
        throw new HttpError(405, 'Method Not Allowed', undefined, { Allow: 'POST' });
      response.redirect('docs/');
    })
    .get('/health', async (_request, response) => {
      try {
        await pingInTime(store);
        response.json({ status: 'ok', server: 'brainkit' });
      } catch (error) {
        response.locals.exchange.failure = error;
        response.status(503).json({ status: 'unavailable' });
      }
    })
    .use(
      '/console',
      express.static(packagePath('dist', 'console'), {
        ...noValidators,
        setHeaders: (response) => response.set('Content-Security-Policy', consolePolicy),
      }),
    )
    .use('/docs', docsRoutes(publicUrl))
    .use('/openapi', express.static(packagePath('dist', 'openapi'), { ...noValidators, redirect: false }));
}
