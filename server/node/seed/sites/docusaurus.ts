import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readTextFile } from '../../files/text-file.ts';
import { CannotTell } from '../markdown/drafts.ts';
import { type Block, type CodeSetting, importsOf, readCodeSettings } from './code-settings.ts';
import { isWithin, mayHide, namesFrom, type Site, siteAt } from './site.ts';

const usualFolders = { docs: 'docs', blog: 'blog', pages: 'src/pages' };
type Plugin = keyof typeof usualFolders;
const plugins: Plugin[] = ['docs', 'blog', 'pages'];

const hidingSettings = ['include', 'exclude', 'parseFrontMatter'];
const ownHidingSettings: Record<Plugin, string[]> = {
  docs: ['onlyIncludeVersions', 'disableVersioning'],
  blog: ['processBlogPosts'],
  pages: [],
};

/** A folder of pages. */
interface Part {
  folder: string;
  doubt?: string | undefined;
  isWithheld?: boolean;
  /** Another version or language, which would double each page. */
  isSkipped?: boolean;
  /** A usual folder, which counts only if no plugin uses it. */
  isUnused?: boolean;
}

/** The content plugin that a scope's name stands for, in a preset or alone. */
function pluginOf(scope = ''): Plugin | undefined {
  return plugins.find((plugin) => scope === plugin || scope.endsWith(`content-${plugin}`));
}

/** The released versions, newest first. */
function readVersions(root: string, prefix: string): string[] {
  const file = join(root, `${prefix}versions.json`);
  try {
    if (!existsSync(file) && !existsSync(join(root, `${prefix}versioned_docs`))) return [];
    return JSON.parse(readTextFile(file)).map(String);
  } catch {
    throw new CannotTell(`${file} cannot be read`);
  }
}

/** The folders of one instance of a plugin. `options` are its own, and `loose` are in no plugin's options. */
function partsOf(root: string, file: string, plugin: Plugin, options: CodeSetting[], loose: CodeSetting[]): Part[] {
  const textOf = (name: string): string | undefined =>
    options.find((each) => each.name === name && each.isString)?.value;
  const unevaluated = [...options, ...loose].find(
    (setting) =>
      [...hidingSettings, ...ownHidingSettings[plugin]].includes(setting.name) ||
      (setting.name === 'lastVersion' && plugin === 'docs' && !(setting.isString && options.includes(setting))),
  );
  // With an unknown folder, any file under the root may or may not be a page.
  if (options.some(({ name, isString }) => /^(path|id)$/.test(name) && !isString))
    throw new CannotTell(mayHide(file, '`path`'));
  const doubt = unevaluated && mayHide(file, `\`${unevaluated.name}\``);
  const folder = resolve(root, textOf('path') ?? usualFolders[plugin]);
  if (plugin !== 'docs') return [{ folder, doubt }];

  const prefix = (textOf('id') ?? 'default') === 'default' ? '' : `${textOf('id')}_`;
  const versions = readVersions(root, prefix);
  const latest = textOf('lastVersion') ?? versions[0] ?? 'current';
  const versioned = join(root, `${prefix}versioned_docs`);
  return [
    { folder, doubt, isWithheld: latest !== 'current' },
    { folder: versioned, isWithheld: true },
    ...versions.map((version, index) => ({
      folder: join(versioned, `version-${version}`),
      doubt,
      isWithheld: index < versions.indexOf(latest),
      isSkipped: version !== latest,
    })),
  ];
}

function readParts(root: string, file: string): Part[] {
  const settings = readCodeSettings(file).filter(({ scope }) => !scope.some(({ name }) => name === 'themeConfig'));
  // Options may be kept in another file, where nothing tells whose they are.
  const imported = importsOf(file)
    .flatMap(readCodeSettings)
    .filter(({ name }) => !pluginOf(name));
  const loose = [...settings.filter(({ scope }) => !scope.some(({ name }) => pluginOf(name))), ...imported];
  const optionsOf = (block: Block | undefined): CodeSetting[] =>
    settings.filter(({ scope }) => block && scope.at(-1) === block);
  const blocks = [...new Set(settings.flatMap(({ scope }) => scope))];
  return plugins.flatMap((plugin) => {
    const own = blocks.filter(({ name }) => pluginOf(name) === plugin);
    const uses = loose.filter(({ name }) => pluginOf(name) === plugin);
    const isOff = uses.some(({ value }) => value === 'false');
    const instances = own.map(optionsOf);
    // Some of its options are in a variable, so any `path` may be its own.
    const isElsewhere =
      uses.some(({ value }) => value !== 'false' && value !== '{') ||
      instances.flat().some(({ name }) => name === '...');
    if (isElsewhere && loose.some(({ name, scope }) => name === 'path' && scope.length > 0))
      throw new CannotTell(mayHide(file, '`path`'));
    const hasDefault = instances.some(
      (options) => !options.some(({ name, value }) => name === 'id' && value !== 'default'),
    );
    const parts = [...instances, ...(hasDefault || isOff ? [] : [[]])].flatMap((options) =>
      partsOf(root, file, plugin, options, loose),
    );
    // The usual folder is not published once the plugin is off, or has another.
    return [...parts, { folder: resolve(root, usualFolders[plugin]), isWithheld: true, isUnused: true }];
  });
}

export function openDocusaurus(root: string, file: string): Site {
  const all = readParts(root, file);
  const translations = { folder: join(root, 'i18n'), doubt: mayHide(file, '`i18n`'), isSkipped: true };
  const used = [...all.filter(({ isUnused }) => !isUnused), translations];
  const parts: Part[] = [...used, ...all.filter(({ isUnused }) => isUnused)].sort(
    (a, b) => b.folder.length - a.folder.length,
  );
  const partOf = (path: string): Part | undefined => parts.find(({ folder }) => isWithin(folder, path));
  return {
    ...siteAt(root),
    contentFolders: parts.map(({ folder }) => folder),
    excludes: (path, isFolder) =>
      (!isFolder && !/\.mdx?$/.test(path)) ||
      namesFrom(partOf(path)?.folder ?? root, path).some((name) => /^[_.]/.test(name)),
    skips: (path) => parts.some(({ folder, isSkipped }) => isSkipped && folder === path),
    withholds(page: string): boolean {
      const { isWithheld = false, doubt } = partOf(page) ?? {};
      if (doubt && !isWithheld) throw new CannotTell(doubt);
      return isWithheld;
    },
    indexNames: (folderName) => ['readme', folderName.toLowerCase()],
    // `02-setup` has a prefix that orders the sidebar. `2024-01-news` and `1.2-notes` do not.
    titleFromName: (name) => name.replace(/^\d+(?![-_.]?\d) *[-_.]+ *(?=[^-_. ])/, ''),
    isMdx: true,
  };
}
