import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../../files/text-file.ts';
import type { OtherTool } from './other-tools.ts';
import { holds, type Site } from './site.ts';

export interface Tool {
  /** What marks a site's root, in the order in which the tool looks for it. */
  signs: string[];
  /** For a sign that other programs use too. `outer` has the sites that were found first. */
  isMeant?(root: string, sign: string, outer: Site[]): boolean;
  /** It is undefined if the sign turns out to be something else. Most seeds have no site, so a tool's code loads only now. */
  open(root: string, sign: string): Promise<Site | undefined>;
  /** Where its pages usually are, for when its config cannot be read. */
  usualFolders?: string[];
}

const named = (names: string[], types: string[]): string[] =>
  names.flatMap((name) => types.map((type) => `${name}.${type}`));
const data = ['toml', 'yaml', 'yml', 'json'];
const code = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];
const hasAny = (root: string, ...names: string[]): boolean => names.some((name) => existsSync(join(root, name)));

/** Hugo's older name for its config is also many other programs'. */
function isHugoConfig(root: string, sign: string): boolean {
  if (!sign.startsWith('config.') || hasAny(root, 'archetypes') || (sign === 'config.toml' && hasAny(root, 'content')))
    return true;
  try {
    const text = readTextFile(join(root, sign));
    return (
      /^\W*contentDir\b/im.test(text) ||
      (hasAny(root, 'content') && /^\W*(baseURL|theme|languageCode|ignoreFiles|cascade|disableKinds)\b/im.test(text))
    );
  } catch {
    return hasAny(root, 'content');
  }
}

function other(signs: string[], tool: OtherTool): Tool {
  return { signs, open: async (root, sign) => (await import('./other-tools.ts')).openOtherTool(root, sign, tool) };
}

export const tools: Tool[] = [
  {
    signs: [...named(['hugo', 'config'], data), 'config/_default'],
    isMeant: isHugoConfig,
    open: async (root, sign) => (await import('./hugo.ts')).openHugo(root, sign),
    usualFolders: ['content'],
  },
  {
    signs: named(['docusaurus.config'], code),
    open: async (root, sign) => (await import('./docusaurus.ts')).openDocusaurus(root, sign),
    usualFolders: ['docs', 'versioned_docs', 'blog', 'src/pages'],
  },
  {
    signs: ['mkdocs.yml', 'mkdocs.yaml'],
    open: async (root, sign) => (await import('./mkdocs.ts')).openMkDocs(root, sign),
    usualFolders: ['docs'],
  },
  {
    signs: ['.gitbook.yaml', '.gitbook.yml', 'book.json', '.gitbook', 'SUMMARY.md'],
    // A site has a `.gitbook` and a `SUMMARY.md` below its config too, and MkDocs may have the latter.
    isMeant: (root, sign, outer) =>
      sign.startsWith('.gitbook.') ||
      (!outer.some((site) => !site.isCatchAll && holds(site, root)) &&
        (sign !== 'book.json' || hasAny(root, 'SUMMARY.md', 'README.md'))),
    open: async (root, sign) => (await import('./gitbook.ts')).openGitBook(root, sign),
  },
  {
    signs: named(['_config'], ['yml', 'yaml', 'toml']),
    open: async (root, sign) => (await import('./jekyll.ts')).openJekyll(root, sign),
  },
  other(named(['.vitepress/config', '.vitepress/config/index'], code), { hidingSettings: /\b(srcExclude|srcDir)\b/ }),
  other(named(['.vuepress/config', 'vuepress.config'], code), { hidingSettings: /\b(pagePatterns|patterns)\b/ }),
  other(named(['.eleventy', 'eleventy.config'], code), {
    hidingSettings: /\b(ignores|addPreprocessor)\b/,
    ignoreFile: '.eleventyignore',
  }),
  other(['quartz.config.ts'], { hidingSettings: /\b(ignorePatterns|ExplicitPublish)\b/, hasPercentComments: true }),
  // What `sphinx-quickstart` excludes holds no page.
  other(['conf.py'], {
    hidingSettings:
      /\binclude_patterns\b|\bexclude_patterns\b(?! *= *\[(?:\s*["'](?:_build|Thumbs\.db|\.DS_Store)["'],?)*\s*\] *$)/m,
    isMyst: true,
  }),
  other(['.mintignore'], { hidingSettings: /\S/, ignoreFile: '.mintignore', isMdx: true }),
  { signs: ['.obsidian'], open: async (root, sign) => (await import('./obsidian.ts')).openObsidian(root, sign) },
];
