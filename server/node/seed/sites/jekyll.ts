import { existsSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { isRecord } from '../../../../sdk/core/values.ts';
import { isOutOfDate } from '../markdown/dates.ts';
import { flagOf, isMarked, textOf } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { fnmatch, glob, type Matcher } from './patterns.ts';
import { asPost } from './posts.ts';
import { codeDoubt, listOf, pluginDoubt, readSettings, textsOf } from './settings.ts';
import { isWithin, mayHide, namesFrom, type Site, siteAt } from './site.ts';

const alwaysExcluded = ['gemfiles', 'node_modules', 'vendor/bundle/', 'vendor/cache/', 'vendor/gems/', 'vendor/ruby/'];
const ownFolders = ['_data', '_includes', '_layouts', '_plugins', '_sass', '_site'];

const harmlessPlugins = new Set(
  `feed seo-tag sitemap paginate paginate-v2 redirect-from remote-theme include-cache relative-links mentions avatar gist
  archives toc github-metadata default-layout optional-front-matter readme-index titles-from-headings coffeescript
  commonmark commonmark-ghpages sass-converter last-modified-at compose spaceship email-protect`
    .split(/\s+/)
    .map((name) => `jekyll-${name}`)
    .concat('jemoji', 'github-pages'),
);

/** An entry of `exclude` or `include` matches as a pattern, and also as the start of a path. */
function entryMatcher(entries: string[]): Matcher {
  const patterns = entries
    .map((entry) => entry.replace(/^\.?\//, ''))
    .map((entry) => ({ entry, matches: fnmatch(entry) }));
  return (path) => patterns.some(({ entry, matches }) => matches(path) || `${path}/`.startsWith(entry));
}

const stepsOf = (names: string[]): string[] => names.map((_, index) => names.slice(0, index + 1).join('/'));

/** The fields that `defaults` gives a page. A longer path wins, then a scope with a type, then the later one. */
function defaultsOf(settings: Fields): (paths: string[][], type: string) => Fields {
  const sets = listOf(settings.defaults).map((set) => {
    const { scope, values } = withLowerCaseKeys(set);
    const path = textOf(withLowerCaseKeys(scope).path)?.replace(/^\//, '') ?? '';
    const type = textOf(withLowerCaseKeys(scope).type)?.replace(/^(page|post|draft)$/, '$1s');
    // Ruby's `**/` also matches no folder at all.
    const globs = path.includes('*')
      ? [path, path.replaceAll('**/', '')].map((each) => glob(each.replace(/\/$/, '')))
      : [];
    const covers = (names: string[]): boolean =>
      names.join('/').startsWith(path) || stepsOf(names).some((step) => globs.some((matches) => matches(step)));
    return { type, covers, values: withLowerCaseKeys(values), rank: path.length * 2 + Number(type !== undefined) };
  });
  sets.sort((a, b) => a.rank - b.rank);
  return (paths, type) =>
    Object.assign(
      {},
      ...sets.filter((set) => (set.type ?? type) === type && paths.some(set.covers)).map(({ values }) => values),
    );
}

function doubtOf(settings: Fields, source: string, file: string): string | undefined {
  const folders = [...textsOf(settings, 'plugins_dir', file), '_plugins']
    .map((name) => resolve(source, name))
    .filter(existsSync);
  const scripts = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) =>
      name.endsWith('.rb') ? join(folder, name) : [],
    ),
  );
  return [
    Number(settings.limit_posts) > 0 ? mayHide(file, '`limit_posts`') : undefined,
    pluginDoubt(
      file,
      ['plugins', 'gems'].flatMap((name) => textsOf(settings, name, file)),
      harmlessPlugins,
    ),
    ...scripts.map((script) =>
      codeDoubt(script, /\b(published|exclude|delete_if|keep_if)\b|\b(reject|select)!|\b(pages|docs)\.delete\b/),
    ),
  ].find(Boolean);
}

export async function openJekyll(root: string, file: string): Promise<Site> {
  const settings = await readSettings(file);
  const setting = (name: string): string[] => textsOf(settings, name, file);
  const source = resolve(root, setting('source')[0] ?? '.');
  const destination = resolve(root, setting('destination')[0] ?? '_site');
  const collectionsFolder = resolve(source, setting('collections_dir')[0] ?? '.');
  const collections = isRecord(settings.collections) ? withLowerCaseKeys(settings.collections) : {};
  const extensions = (setting('markdown_ext')[0] ?? 'markdown,mkdown,mkdn,mkd,md').toLowerCase().split(/ *, */);
  const isIncluded = entryMatcher(setting('include'));
  const isExcluded = entryMatcher(
    [...setting('exclude'), ...alwaysExcluded].filter((entry) => !setting('include').includes(entry)),
  );
  const defaultsFor = defaultsOf(settings);

  function excludes(path: string, isFolder: boolean): boolean {
    const names = namesFrom(source, path);
    if (!isFolder && !extensions.includes(parse(path).ext.slice(1).toLowerCase())) return true;
    if (!isFolder && setting('include').includes(names.join('/'))) return false;
    const isLeftOut = (step: string, index: number): boolean => {
      const name = names[index] ?? '';
      // Any other `_folder` may be a collection, whose pages are loaded as drafts.
      const isSpecial =
        isFolder || index < names.length - 1 ? /^[.#~]/.test(name) || ownFolders.includes(name) : /^[._#~]/.test(name);
      return !isIncluded(name) && (isSpecial || isExcluded(step));
    };
    return isWithin(destination, path) || stepsOf(names).some(isLeftOut);
  }

  /** `pages`, `posts` or a collection's name. It is undefined in a folder that Jekyll does not write out. */
  function typeOf(page: string): string | undefined {
    const isInCollections = isWithin(collectionsFolder, page);
    const folders = namesFrom(isInCollections ? collectionsFolder : source, page).slice(0, -1);
    const label = isInCollections && folders[0]?.startsWith('_') ? folders[0].slice(1) : '';
    const isCollection = label !== 'posts' && Object.hasOwn(collections, label.toLowerCase());
    const [special, another] = folders
      .slice(Number(isCollection))
      .filter((name) => name.startsWith('_') && !isIncluded(name));
    if (special === '_posts') return isInCollections && !isCollection && !another && asPost(page) ? 'posts' : undefined;
    if (special) return undefined;
    if (!isCollection) return 'pages';
    return flagOf(withLowerCaseKeys(collections[label.toLowerCase()]).output) ? label : undefined;
  }

  function withholds(page: string, own: Fields): boolean {
    const type = typeOf(page);
    if (!type) return true;
    const paths = [source, collectionsFolder]
      .filter((folder) => isWithin(folder, page))
      .map((folder) => namesFrom(folder, page));
    const fields = { date: /^\d{4}-\d\d?-\d\d?(?=-)/.exec(parse(page).name)?.[0], ...defaultsFor(paths, type), ...own };
    // Ruby takes an empty value for false.
    if (isMarked(fields) || ('published' in fields && !textOf(fields.published))) return true;
    const obeysDate = type !== 'pages' && !flagOf(settings.future);
    return obeysDate && isOutOfDate(fields, { start: ['date'], end: [] }, setting('timezone')[0]);
  }

  return {
    ...siteAt(root),
    contentFolders: [source],
    isCatchAll: source === root,
    doubt: doubtOf(settings, source, file),
    excludes,
    withholds,
    titleFromName: (name, page) => asPost(page)?.title ?? name,
    forgivesFrontMatter: true,
  };
}
