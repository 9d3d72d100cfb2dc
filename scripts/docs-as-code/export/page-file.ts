import { posix } from 'node:path';
import { needsVerbatim } from '../../../server/node/seed/pages/articles.ts';
import { referencesIn, withAddresses } from '../folder/links.ts';
import type { Page } from '../folder/pages.ts';

/** A file that the reader takes back as this page. */
export async function fileText(
  page: Pick<Page, 'title' | 'text' | 'published' | 'template' | 'order'>,
): Promise<string> {
  const { title, text, published, template, order } = page;
  const verbatim = await needsVerbatim(title, text);
  const fields = Object.entries({ title, order, draft: !published, template, verbatim });
  const lines = fields.flatMap(([name, value]) =>
    value === false || value === undefined ? [] : `${name}: ${JSON.stringify(value)}\n`,
  );
  return `---\n${lines.join('')}---\n${verbatim || !text ? '' : '\n'}${text}`;
}

/** A document's text, in which a link to another document leads to its file. `paths` is by `urlId`. */
export function withFileLinks(stored: string, from: string, paths: Map<string | undefined, string>): string {
  const text = stored.replace(/\r\n?/g, '\n');
  return withAddresses(text, referencesIn(text), ({ path, start, end }) => {
    const [, urlId = ''] = /^\/doc\/(?:[^/]*-)?([^/-]+)$/.exec(path) ?? [];
    // A link between files has no room for a query.
    const target = text.slice(start, end).includes('?') ? undefined : paths.get(urlId);
    return target && posix.relative(posix.dirname(`/${from}`), `/${target}`).replace(/[%#?:]/g, encodeURIComponent);
  });
}
