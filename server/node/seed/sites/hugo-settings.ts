import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type DateFields, usualDateFields } from '../markdown/dates.ts';
import { CannotTell, flagOf } from '../markdown/drafts.ts';
import { type Fields, withLowerCaseKeys } from '../markdown/front-matter.ts';
import { listOf, merged, readSettings, textsOf } from './settings.ts';
import { mayHide } from './site.ts';

export interface Language {
  isDisabled: boolean;
  disabledKinds: string[];
  cascade: unknown[];
  /** `date` and `lastmod` have the fields that stand in for those two, if they are missing. */
  dateFields: DateFields & Record<'date' | 'lastmod', string[]>;
  timeZone: string | undefined;
}

export interface HugoSettings {
  /** Each content folder, with the language of its files that name none. */
  content: Map<string, string>;
  languages: Map<string, Language>;
  ignored: RegExp[];
}

export const environment = 'production';

/** A file in a config folder holds the whole config, or else the setting that it is named after. */
async function readConfigFolder(folder: string): Promise<Fields> {
  let settings: Fields = {};
  for (const path of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : []) {
    const [, key, language] = /(?:^|[\\/])(\w+)(?:\.([\w-]+))?\.(?:toml|ya?ml|json)$/.exec(path.toLowerCase()) ?? [];
    // The largest files are often these, and they say nothing about pages.
    if (!key || /^(params|menus?|markup)$/.test(key)) continue;
    const own = await readSettings(join(folder, path));
    const isWhole = key === 'hugo' || key === 'config' || Object.keys(own).join() === key;
    const part = isWhole ? own : { [key]: own };
    settings = merged(settings, language ? { languages: { [language]: part } } : part);
  }
  return settings;
}

const dateAliases: Record<string, string[]> = {
  publishdate: ['publishdate', 'pubdate', 'published'],
  lastmod: ['lastmod', 'modified'],
  expirydate: usualDateFields.end,
};

function languageOf(settings: Fields, isDisabled: boolean, file: string): Language {
  const fieldsFor = (name: string, usual: string[]): string[] => {
    const names = textsOf(withLowerCaseKeys(settings.frontmatter), name, file).map((each) => each.toLowerCase());
    return names.length === 0
      ? usual
      : names.flatMap((each) => (each === ':default' ? usual : (dateAliases[each] ?? each)));
  };
  return {
    isDisabled: isDisabled || flagOf(settings.disabled) === true,
    disabledKinds: textsOf(settings, 'disableKinds', file).map((kind) => kind.toLowerCase()),
    cascade: listOf(settings.cascade),
    dateFields: {
      date: fieldsFor('date', ['date', 'publishdate', 'pubdate', 'published', 'lastmod', 'modified']),
      lastmod: fieldsFor('lastmod', ['lastmod', 'modified', 'date', 'publishdate', 'pubdate', 'published']),
      start: flagOf(settings.buildfuture) ? [] : fieldsFor('publishDate', usualDateFields.start),
      end: flagOf(settings.buildexpired) ? [] : fieldsFor('expiryDate', usualDateFields.end),
    },
    timeZone: textsOf(settings, 'timeZone', file)[0],
  };
}

/** Go's patterns are JavaScript's too, but for a leading flag and a few classes. */
function regExpOf(pattern: string, file: string): RegExp {
  try {
    if (!/\[:|\\[AzQpP]/.test(pattern))
      return new RegExp(pattern.replace(/^\(\?i\)/, ''), pattern.startsWith('(?i)') ? 'i' : '');
  } catch {
    // It is Go's alone.
  }
  throw new CannotTell(mayHide(file, '`ignoreFiles`'));
}

/** Mounts take the place of `contentDir`. Only a folder that is mounted whole, as all the content, is evaluated. */
function mountsOf(settings: Fields, file: string): { source: string; lang: unknown }[] {
  const mounts = listOf(withLowerCaseKeys(settings.module).mounts).map(withLowerCaseKeys);
  return mounts
    .filter(({ target }) => /^\/?content\b/.test(String(target)))
    .map(({ source, target, lang, ...filters }) => {
      if (target !== 'content' || Object.keys(filters).length > 0)
        throw new CannotTell(mayHide(file, '`module.mounts`'));
      return { source: String(source), lang };
    });
}

/** `file` is the site's config file, or else its `config/_default` folder. */
export async function readHugoSettings(root: string, file: string): Promise<HugoSettings> {
  let settings = file.endsWith('_default') ? {} : await readSettings(file);
  const configFolder = resolve(root, textsOf(settings, 'configDir', file)[0] ?? 'config');
  for (const name of ['_default', environment])
    settings = merged(settings, await readConfigFolder(join(configFolder, name)));
  // The last is Zola's, whose sites look like Hugo's.
  const unevaluated = ['renderSegments', 'contentTypes', 'roles', 'versions', 'ignored_content'].find(
    (name) => settings[name.toLowerCase()],
  );
  if (unevaluated) throw new CannotTell(mayHide(file, `\`${unevaluated}\``));

  const usual = textsOf(settings, 'defaultContentLanguage', file)[0]?.toLowerCase() ?? 'en';
  const declared = Object.entries({ [usual]: {}, ...withLowerCaseKeys(settings.languages) }).map(
    ([code, own]) => [code, { ...settings, ...withLowerCaseKeys(own) }] as const,
  );
  const disabled = textsOf(settings, 'disableLanguages', file).map((code) => code.toLowerCase());
  const mounts = mountsOf(settings, file);
  const folders = declared.map(([lang, own]) => ({ source: textsOf(own, 'contentDir', file)[0] ?? 'content', lang }));
  // Where languages share a folder, the first of them is the default one.
  const content = (mounts.length > 0 ? mounts : folders).toReversed();
  return {
    content: new Map(content.map(({ source, lang }) => [resolve(root, source), String(lang ?? usual).toLowerCase()])),
    languages: new Map(declared.map(([code, own]) => [code, languageOf(own, disabled.includes(code), file)])),
    ignored: textsOf(settings, 'ignoreFiles', file).map((pattern) => regExpOf(pattern, file)),
  };
}
