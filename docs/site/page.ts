import type { Html } from '../../server/core/html.ts';
import type { SearchEntry } from './browser/search/entry.ts';

// Pages write their links from the site's root, and they are made relative when a page is written.

export interface Link {
  /** From the site's root, without an ending. */
  path: string;
  title: string;
}

export interface Heading {
  id: string;
  title: string;
  depth: number;
}

export interface Page extends Link {
  body: Html;
  /** The same page for language models. */
  markdown: string;
  /** Empty for a page that needs its whole width. */
  contents: Heading[];
  searchEntries: SearchEntry[];
}

export const paths = {
  api: (name: string): string => `apis/${name}`,
  reference: (name: string): string => `${name}-api`,
  operation: (operationId: string): string => `operations/${operationId}`,
  error: (name: string): string => `errors/${name}`,
  tool: (name: string): string => `tools/${name}`,
  command: (name: string): string => `commands/${name}`,
  lists: {
    commands: 'commands/index',
    limits: 'reference/limits',
    sandboxOptions: 'reference/sandbox-options',
    seedFields: 'reference/seed-fields',
  },
};

/** Wherever a page of the manual is in the repo, on the site it is at the root. */
export function onSite(href: string, ending: 'html' | 'md' = 'html'): string {
  return href
    .replace(
      /^(?:\.\.\/|docs\/)?([\w-]+)\.md(?=#|$)/,
      (_, name) => `${name === 'README' ? 'index' : name.toLowerCase()}.${ending}`,
    )
    .replace(/^docs\//, '')
    .replace(/^examples\/.*\.\w+$/, ending === 'html' ? '$&.html' : '$&');
}

const upFrom = (path: string): string => '../'.repeat(path.split('/').length - 1);

export function withRelativeLinks(markup: string, path: string): string {
  return markup.replace(/(?<= (?:href|src)=")(?![a-z]+:|#)/g, upFrom(path));
}

export function markdownOf({ markdown, path }: Page): string {
  return markdown.replace(/(?<=\]\()(?![a-z]+:|#)[^)]+/g, (href) =>
    /\.(md|html|json)(#|$)|^docs\//.test(href) ? upFrom(path) + onSite(href, 'md') : href,
  );
}
