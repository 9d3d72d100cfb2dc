import { readdirSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { isRecord } from '../../../../sdk/core/values.ts';
import { isOutOfDate } from '../markdown/dates.ts';
import { CannotTell, flagOf, isMarked } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { fnmatch, gitignore } from './patterns.ts';
import { codeDoubt, listOf, merged, pluginDoubt, readSettings, textsOf } from './settings.ts';
import { cached, capitalize, isWithin, mayHide, namesFrom, type Site, siteAt } from './site.ts';

const pageName = /\.(md|markdown|mdown|mkdn|mkd)$/;

// These hide no page, or are evaluated below.
const knownPlugins = new Set(
  `search tags social privacy optimize offline info typeset blog meta exclude exclude-search autorefs mkdocstrings macros
  markdownextradata redirects minify minify_html glightbox mermaid2 mike rss section-index literate-nav awesome-pages
  awesome-nav gen-files include-markdown table-reader git-revision-date git-revision-date-localized git-authors
  git-committers htmlproofer print-site with-pdf pdf-export mkdocs-jupyter markdown-exec swagger-ui-tag render_swagger
  roamlinks ezlinks autolinks callouts drawio plantuml open-in-new-tab llmstxt techdocs-core monorepo kroki bibtex
  markmap charts panzoom enumerate-headings img2fig mkdocs-video`.split(/\s+/),
);

async function readInherited(file: string, heirs: string[] = []): Promise<Fields> {
  if (heirs.includes(file)) throw new CannotTell(mayHide(file, '`INHERIT`'));
  const own = await readSettings(file);
  const [parent] = textsOf(own, 'INHERIT', file);
  return parent ? merged(await readInherited(resolve(dirname(file), parent), [...heirs, file]), own) : own;
}

/** Each plugin that is switched on, with its options. */
function pluginsOf(settings: Fields): Map<string, Fields> {
  const entries = listOf(settings.plugins).flatMap((entry): [string, unknown][] =>
    isRecord(entry) ? Object.entries(entry) : [[String(entry), {}]],
  );
  const plugins = entries.map(
    ([name, options]) => [name.replace(/^material\//, ''), withLowerCaseKeys(options)] as const,
  );
  return new Map(plugins.filter(([, options]) => flagOf(options.enabled) !== false));
}

export async function openMkDocs(root: string, file: string): Promise<Site> {
  const settings = await readInherited(file);
  const docs = resolve(root, textsOf(settings, 'docs_dir', file)[0] ?? 'docs');
  const pathOf = (page: string): string => namesFrom(docs, page).join('/');
  const linesOf = (name: string): string[] => textsOf(settings, name, file).flatMap((text) => text.split('\n'));
  const isExcluded = gitignore(['.*', '/templates/', ...linesOf('exclude_docs')]);
  const isDraft = gitignore(linesOf('draft_docs'));
  const plugins = pluginsOf(settings);
  const dropped = textsOf(plugins.get('exclude') ?? {}, 'glob', file).map(fnmatch);
  const namesIn = cached((folder) => readdirSync(folder));

  const isLeftOut = (page: string): boolean =>
    !pageName.test(page) || [isExcluded, ...dropped].some((matches) => matches(pathOf(page)));

  /** An `index.md` takes the address of the `README.md` beside it. */
  function isShadowed(page: string): boolean {
    const { dir, name } = parse(page);
    if (name !== 'README') return false;
    const indexes = namesIn(dir).filter((other) => parse(other).name === 'index');
    return indexes.some((index) => !isLeftOut(join(dir, index)) && !isDraft(pathOf(join(dir, index))));
  }

  /** Material's `meta` plugin gives a page the fields in each `.meta.yml` above it. */
  const metaOf: (folder: string) => Promise<Fields> = cached(async (folder) => {
    const options = plugins.get('meta');
    if (!options || !isWithin(docs, folder)) return {};
    const [name = '.meta.yml'] = textsOf(options, 'meta_file', file);
    const own = namesIn(folder).includes(name) ? await readSettings(join(folder, name)) : {};
    return { ...(folder !== docs && (await metaOf(dirname(folder)))), ...own };
  });

  function isFuturePost(page: string, { date }: Fields): boolean {
    const options = plugins.get('blog');
    if (!options || options.draft_if_future_date === undefined || flagOf(options.draft_if_future_date) === false)
      return false;
    const created = isRecord(date) ? withLowerCaseKeys(date).created : date;
    const isPost = isWithin(resolve(docs, textsOf(options, 'blog_dir', file)[0] ?? 'blog'), page);
    return isPost && isOutOfDate({ date: created }, { start: ['date'], end: [] });
  }

  const doubts = [
    pluginDoubt(file, [...plugins.keys()], knownPlugins),
    listOf(plugins.get('exclude')?.regex).length > 0 ? mayHide(file, "the exclude plugin's `regex`") : undefined,
    ...textsOf(settings, 'hooks', file).map((hook) =>
      codeDoubt(resolve(root, hook), /\b(on_files|inclusion|exclude_docs|draft_docs)\b/),
    ),
  ];
  return {
    ...siteAt(root),
    contentFolders: [docs],
    doubt: doubts.find(Boolean),
    // A later pattern can take back a file in an excluded folder.
    excludes: (path, isFolder) => !isFolder && (isLeftOut(path) || isShadowed(path)),
    async withholds(page: string, own: Fields): Promise<boolean> {
      const fields = { ...(await metaOf(dirname(page))), ...own };
      return isDraft(pathOf(page)) || isMarked(fields) || isFuturePost(page, fields);
    },
    indexNames: () => ['readme'],
    titleFromName(name: string): string {
      const words = name.replace(/[-_]/g, ' ');
      return words === words.toLowerCase() ? capitalize(words) : words;
    },
    forgivesFrontMatter: true,
  };
}
