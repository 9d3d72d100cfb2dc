import fc from 'fast-check';
import { stringify as toToml } from 'smol-toml';
import { stringify as toYaml } from 'yaml';

type Files = Record<string, string>;

const oneOf = fc.constantFrom;
/** A value about once in `odds` times, and else undefined. */
const sometimes = <Value>(odds: number, value: fc.Arbitrary<Value>) =>
  fc.tuple(fc.nat(odds - 1), value).map(([roll, chosen]) => (roll === 0 ? chosen : undefined));
const defined = (value: object) => JSON.parse(JSON.stringify(value));

const folders = fc.array(oneOf('guide', 'guide', 'api', 'Old Notes', '_parts', 'templates', 'é'), { maxLength: 3 });
const pathsOf = (names: fc.Arbitrary<string>) => fc.tuple(folders, names).map((parts) => parts.flat().join('/'));

/** Each page holds its own path, so that a built site shows which files it came from. */
const bodyOf = (path: string) => `PAGE${Buffer.from(path).toString('hex')}END\n`;
export const pathsIn = (html: string) =>
  [...html.matchAll(/PAGE([0-9a-f]+)END/g)].map(([, hex]) => Buffer.from(hex, 'hex').toString());

const when = oneOf('2001-02-03', '2001-02-03T04:05:06Z', '2999-02-03', '2999-02-03T04:05:06+01:00');
const hugoFields = (odds: number) => ({
  draft: sometimes(odds, fc.boolean()),
  build: sometimes(odds * 2, fc.record({ render: oneOf('never', 'link', 'always') })),
  ...Object.fromEntries(
    ['date', 'publishDate', 'expiryDate', 'lastmod'].map((name) => [name, sometimes(odds * 2, when)]),
  ),
});
const target = fc.record({
  path: sometimes(
    1,
    oneOf('/guide', '/guide/*', '/guide/**', '/guide**', '/{api,old-notes}/**', '**/a', '/*/?', '/**', '/', '/[ab]'),
  ),
  kind: sometimes(3, oneOf('page', 'section', '{home,section}')),
  environment: sometimes(5, oneOf('production', 'development')),
});
const cascade = fc.array(fc.record({ ...hugoFields(2), target: sometimes(2, target) }), { minLength: 1, maxLength: 2 });

const hugoPage = fc.record({
  path: pathsOf(
    oneOf('_index', '_index', '_index', 'index', 'a', 'a', 'b', 'C d', '_e', '#f', '.g', 'secret', '2999-01-01-h'),
  ),
  lang: oneOf('', '', '', '.en', '.fr'),
  type: oneOf('.md', '.md', '.md', '.markdown', '.MD', '.mdx'),
  fields: fc.record({ ...hugoFields(8), headless: sometimes(20, fc.constant(true)), cascade: sometimes(6, cascade) }),
  isToml: fc.boolean(),
});

const hugoConfig = fc.record({
  contentDir: oneOf('content', 'content', 'src/pages'),
  ignoreFiles: sometimes(3, fc.subarray(['secret', '/api/', '\\.markdown$', '(?i)old notes$'])),
  cascade: sometimes(4, cascade),
  languages: sometimes(2, fc.constant({ en: { weight: 1 }, fr: { weight: 2 } })),
  disableKinds: oneOf([], [], [], ['section'], ['home']).map((kinds) => [
    ...kinds,
    'taxonomy',
    'term',
    'rss',
    'sitemap',
  ]),
  buildFuture: sometimes(6, fc.boolean()),
  buildExpired: sometimes(6, fc.boolean()),
  frontmatter: sometimes(5, oneOf({ date: [':filename', ':default'] }, { publishDate: ['lastmod'] })),
});

export const hugoSites: fc.Arbitrary<Files> = fc
  .tuple(
    hugoConfig,
    oneOf('hugo.toml', 'hugo.yaml', 'config/_default/hugo.toml'),
    fc.nat(3),
    fc.array(hugoPage, { minLength: 40, maxLength: 60 }),
  )
  .map(([settings, configName, roll, pages]) => {
    const config = defined({ ...settings, disableLanguages: settings.languages && roll === 0 ? ['fr'] : undefined });
    const files: Files = {
      [configName]: (configName.endsWith('.toml') ? toToml : toYaml)(config),
      'layouts/all.html': '{{ .Content }}',
      'README.md': bodyOf('README.md'),
    };
    // Where two files have one address, Hugo builds either, and the reader cannot tell which.
    const byAddress = new Map(
      pages.map((page) => [`${page.path.replace(/_?index$/, '')} ${page.lang === '.fr'}`, page]),
    );
    for (const { path, lang, type, fields, isToml } of byAddress.values()) {
      // That would make one bundle of the whole site.
      if (path === 'index') continue;
      // Hugo crashes on some bundles that have other files and two languages.
      if (type === '.mdx' && config.languages) continue;
      const file = `${config.contentDir}/${path}${lang}${type}`;
      files[file] =
        (isToml ? `+++\n${toToml(defined(fields))}\n+++\n` : `---\n${toYaml(defined(fields))}---\n`) + bodyOf(file);
    }
    return files;
  });

const pattern = fc
  .tuple(
    oneOf('', '', '!'),
    oneOf('', '', '/', '**/', 'guide/', '*/'),
    oneOf(
      'a.md',
      'A.md',
      '*.markdown',
      '_*',
      'guide',
      'guide/',
      'api/',
      'api/*',
      'api/**',
      'Old Notes/',
      'templates/',
      '[ab].*',
      '?.md',
      'index.md',
      'é',
      '\\#f.md',
      '# a note',
    ),
  )
  .map((parts) => parts.join(''));
// Where a folder is excluded after a `!` took back one of its files, releases of pathspec disagree. So `!` comes last.
const patterns = fc
  .array(pattern, { minLength: 3, maxLength: 9 })
  .map((lines) => lines.toSorted((a, b) => Number(a[0] === '!') - Number(b[0] === '!')).join('\n'));

const mkdocsPage = fc.tuple(
  pathsOf(
    oneOf('index.md', 'README.md', 'a.md', 'a.md', 'b.markdown', 'C d.md', '_e.md', '#f.md', 'h.mdx', 'i.mkd', 'j.MD'),
  ),
  oneOf('', '', '---\ntitle: How to: install\n---\n', '---\ndate: 2999-01-01\n---\n', 'Title: T\n\n'),
);

export const mkdocsSites: fc.Arbitrary<Files> = fc
  .tuple(
    fc.record({
      docs_dir: oneOf('docs', 'src/pages'),
      exclude_docs: patterns,
      draft_docs: sometimes(2, patterns),
      not_in_nav: sometimes(4, patterns),
      nav: sometimes(4, fc.constant(['a.md'])),
    }),
    fc.boolean(),
    fc.array(mkdocsPage, { minLength: 40, maxLength: 60 }),
  )
  .map(([settings, inherits, pages]) => {
    const config = toYaml(
      defined({ ...settings, site_name: 'S', plugins: [], theme: { name: null, custom_dir: 'theme' } }),
    );
    return {
      ...(inherits ? { 'mkdocs.yml': 'INHERIT: base.yml\n', 'base.yml': config } : { 'mkdocs.yml': config }),
      'theme/main.html': '{{ page.content }}',
      [`${settings.docs_dir}/.g.md`]: bodyOf(`${settings.docs_dir}/.g.md`),
      'README.md': bodyOf('README.md'),
      ...Object.fromEntries(
        pages.map(([path, head]) => [`${settings.docs_dir}/${path}`, head + bodyOf(`${settings.docs_dir}/${path}`)]),
      ),
    };
  });
