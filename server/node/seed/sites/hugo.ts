import { lstatSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { isOutOfDate } from '../markdown/dates.ts';
import { CannotTell, isMarked, markFields, textOf } from '../markdown/drafts.ts';
import type { Fields } from '../markdown/front-matter.ts';
import { type Cascade, withCascades } from './hugo-cascade.ts';
import { type HugoSettings, type Language, readHugoSettings } from './hugo-settings.ts';
import { listOf, readFields } from './settings.ts';
import { cached, isWithin, mayHide, namesFrom, type Site, siteAt } from './site.ts';

const markdownName = /\.(md|markdown|mdown)$/i;
const contentName = /\.(md|markdown|mdown|html?|adoc|asciidoc|ad|pandoc|pdc|rst|org)$/i;

interface ContentFile {
  file: string;
  /** In lower case, with no language and no extension. */
  name: string;
  lang: string;
}

const slugOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');
const isIndex = ({ name }: ContentFile): boolean => name === 'index' || name === '_index';

/** One content folder. */
class Content {
  readonly #frontMatterOf = cached(readFields);
  /** A folder's content files, by their names. */
  readonly #filesIn = cached((folder) => {
    const byName = new Map<string, ContentFile[]>();
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const page = this.#identify(join(folder, entry.name));
      const isContent = entry.isFile() && contentName.test(entry.name);
      if (isContent && !this.#languageOf(page).isDisabled)
        byName.set(page.name, [...(byName.get(page.name) ?? []), page]);
    }
    return byName;
  });

  constructor(
    readonly folder: string,
    readonly lang: string,
    readonly settings: HugoSettings,
    readonly config: string,
  ) {}

  excludes(path: string, isFolder: boolean): boolean {
    if (!isFolder && !markdownName.test(path)) return true;
    const isLink = (step: string): boolean => lstatSync(step).isSymbolicLink();
    return this.#stepsTo(path).some((step) => this.#isIgnored(step) || isLink(step));
  }

  async withholds(file: string, own: Fields): Promise<boolean> {
    const page = this.#identify(file);
    const { isDisabled, disabledKinds, dateFields, timeZone } = this.#languageOf(page);
    // Whatever is under an `index.md` is a part of that page, even if `ignoreFiles` has that file.
    const bundle = [this.folder, ...this.#stepsTo(dirname(file))].find((folder) => this.#filesIn(folder).has('index'));
    if (isDisabled || (bundle && (bundle !== dirname(file) || page.name !== 'index'))) return true;

    const place = isIndex(page) ? dirname(file) : join(dirname(file), page.name);
    const kind = place === this.folder ? 'home' : page.name === '_index' ? 'section' : 'page';
    if (disabledKinds.includes(kind)) return true;
    const traits = { kind, lang: page.lang, path: `/${namesFrom(this.folder, place).map(slugOf).join('/')}` };
    const deciding = [...markFields, ...Object.values(dateFields).flat()];
    const fields = withCascades(own, await this.#cascadesOver(page), traits, deciding);
    const dated: Fields = { ...fields, ':filename': /^\d{4}-\d\d-\d\d/.exec(basename(place))?.[0] };
    for (const name of ['date', 'lastmod'] as const) {
      dated[name] = [name, ...dateFields[name]].map((each) => dated[each]).find(textOf);
    }
    if (isMarked(fields) || isOutOfDate(dated, dateFields, timeZone)) return true;

    if (own.sites) throw new CannotTell(mayHide(file, '`sites`'));
    // A bundle always wins its address.
    const rival = this.#pagesAt(place, page.lang).find(
      (other) => other.file !== file && (!bundle || other.name === 'index'),
    );
    if (rival) throw new CannotTell(`Hugo builds only one of ${[file, rival.file].sort().join(' and ')}`);
    return false;
  }

  /** The cascades that may reach a page, from its own up to the config's. */
  async #cascadesOver(page: ContentFile): Promise<Cascade[]> {
    const folders = [this.folder, ...this.#stepsTo(dirname(page.file))].toReversed();
    const files = [page, ...folders.flatMap((folder) => this.#pagesAt(folder, page.lang))].map(({ file }) => file);
    const cascades: Cascade[] = [];
    for (const file of new Set(files))
      cascades.push({ file, entries: listOf((await this.#frontMatterOf(file)).cascade) });
    return [...cascades, { file: this.config, entries: this.#languageOf(page).cascade }];
  }

  /** The files that have one address: `place/index.md`, `place/_index.md` and `place.md`. */
  #pagesAt(place: string, lang: string): ContentFile[] {
    const named = (folder: string, name: string): ContentFile[] => this.#filesIn(folder).get(name) ?? [];
    const isFolder = lstatSync(place, { throwIfNoEntry: false })?.isDirectory();
    const inside = isFolder ? [...named(place, 'index'), ...named(place, '_index')] : [];
    const beside = place === this.folder ? [] : named(dirname(place), slugOf(basename(place)));
    return [...inside, ...beside].filter((page) => page.lang === lang && !this.#isIgnored(page.file));
  }

  #identify(file: string): ContentFile {
    const whole = slugOf(parse(file).name);
    const { name, ext } = parse(whole);
    const lang = ext.slice(1);
    return this.settings.languages.has(lang) ? { file, name, lang } : { file, name: whole, lang: this.lang };
  }

  #languageOf({ lang }: ContentFile): Language {
    const language = this.settings.languages.get(lang);
    if (!language) throw new CannotTell(mayHide(this.config, "a mount's `lang`"));
    return language;
  }

  #isIgnored(path: string): boolean {
    return /^[.#]|~$/.test(basename(path)) || this.settings.ignored.some((pattern) => pattern.test(path));
  }

  /** Each folder on the way down to a path, and then the path. */
  #stepsTo(path: string): string[] {
    return namesFrom(this.folder, path).map((_, index, names) => join(this.folder, ...names.slice(0, index + 1)));
  }
}

export async function openHugo(root: string, config: string): Promise<Site> {
  const settings = await readHugoSettings(root, config);
  const contents = [...settings.content].map(([folder, lang]) => new Content(folder, lang, settings, config));
  const contentOf = (path: string): Content | undefined =>
    contents.filter(({ folder }) => isWithin(folder, path)).sort((a, b) => b.folder.length - a.folder.length)[0];
  return {
    ...siteAt(root),
    contentFolders: [...settings.content.keys()],
    excludes: (path, isFolder) => contentOf(path)?.excludes(path, isFolder) ?? true,
    withholds: (file, fields) => contentOf(file)?.withholds(file, fields) ?? true,
  };
}
