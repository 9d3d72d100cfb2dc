import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderOf, outline, read, sorted, under } from '../../test/support/markdown.ts';
import { timeUntil } from './markdown/dates.ts';
import { readArticle } from './pages/articles.ts';

describe('a site', () => {
  test.each(['site', 'site/content'])('of Hugo, seeded from %s', async (folder) => {
    const files = {
      'hugo.toml': '',
      'README.md': '',
      'archetypes/default.md': '---\ntitle: {{ .Name }}\n---',
      'themes/x/content/a.md': '',
      ...under('content', {
        '_index.md': '+++\ntitle = "Home"\n+++',
        '_notes.md': '',
        'bundle/index.md': '+++\ntitle = "Bundle"\ndraft = true\n+++',
        'bundle/part.md': '',
        'soon/_index.md': '+++\ntitle = "Soon"\n[[cascade]]\ndraft = true\n+++',
        'soon/deep/hidden.md': '',
        'soon/ready.md': '+++\ndraft = false\n+++',
      }),
    };
    expect(await outline(files, `folder: ${folder}`)).toEqual([
      'Home',
      'Home > Bundle (draft)',
      'Home > Bundle > part (draft)',
      'Home > Soon (draft)',
      'Home > Soon > hidden (draft)',
      'Home > Soon > ready',
      'Home > _notes',
    ]);
  });

  test('of Jekyll', async () => {
    const files = {
      '_config.yml': '',
      'about.md': '---\ntitle: About\n---',
      '_posts/2020-01-31-hello-world.markdown': '---\n---\nText',
      '_posts/2999-01-01-not-yet.md': '---\n---',
      '_posts/2020-02-01-pulled.md': '---\npublished: false\n---',
      '_drafts/idea.md': '',
      '_recipes/soup.md': '',
      '_includes/footer.md': '',
      '_site/about.md': '',
      'vendor/bundle/gem/README.md': '',
      'node_modules/x/README.md': '',
    };
    expect(await outline(files)).toEqual([
      'About',
      'Hello World',
      'Not Yet (draft)',
      'Pulled (draft)',
      'idea (draft)',
      'soup (draft)',
    ]);
    expect(await outline(files, 'folder: site/_recipes')).toEqual(['soup (draft)']);
    expect(await outline(files, 'folder: site/_drafts')).toEqual(['idea (draft)']);
  });

  test.each(['site', 'site/docs'])('of Docusaurus, seeded from %s', async (folder) => {
    const docs = {
      '01-intro.md': '---\ndate: 2999-01-01\n---',
      '1.2-notes.md': '',
      'api/_category_.json': '{}',
      'api/README.mdx': "import A from './_part.mdx';\n\n# API",
      'api/_part.mdx': '',
      'api/keys.md': '---\ndraft: true\n---',
      'cli/cli.md': '',
      'cli/flags.md': '',
      '_snippets/a.md': '',
    };
    const files = { 'docusaurus.config.ts': '', 'README.md': '', ...under('docs', docs) };
    expect(await outline(files, `folder: ${folder}`)).toEqual([
      '1.2-notes',
      'API',
      'API > keys (draft)',
      'cli',
      'cli > flags',
      'intro',
    ]);
  });

  test.each(['site', 'site/docs'])('of MkDocs, seeded from %s', async (folder) => {
    const docs = {
      'user-guide/README.md': 'Title: Guide',
      'user-guide/first_steps.md': '',
      'FAQ.mkd': '',
      'templates/a.md': '',
    };
    const files = { 'mkdocs.yml': 'a: !!python/name:x', 'README.md': '', ...under('docs', docs) };
    expect(await outline(files, `folder: ${folder}`)).toEqual(['FAQ', 'Guide', 'Guide > First steps']);
  });

  test('of Obsidian', async () => {
    const files = {
      '.obsidian/app.json': '{}',
      '.trash/Old.md': '',
      '_inbox/Plan.md': '---\ndate: 2999-01-01\ncreated: {{date}}\n---\n# Goals',
      'Private.md': '---\npublish: false\n---',
    };
    expect(await outline(files)).toEqual(['Plan', 'Private (draft)']);
    const note = '# Note\n\nA %%private%% `%%b%%`\n```\n%% c\n```\n%%\nprivate\n\nprivate\n%%\nD %% private';
    expect((await read(note, 'Note.md', { '.obsidian/app.json': '' })).text).toBe('A  `%%b%%`\n```\n%% c\n```\n\nD ');
  });

  test('exported from Notion', async () => {
    const [a, b, c] = [...'abc'].map((digit) => digit.repeat(32));
    const files = {
      [`Wiki ${a}.md`]: '# Wiki: all of it\n\nStatus: Done',
      [`Wiki ${a}/Возврат ${b}.md`]: 'Text',
      [`Wiki ${a}/Tasks ${c}.csv`]: 'Name',
      [`Wiki ${a}/Tasks ${c}/Row ${a}.md`]: '# Row',
      [`Team ${b}.md`]: '# Team',
      [`Team/Leave ${c}.md`]: '# Leave',
    };
    expect(await outline(files)).toEqual([
      'Team',
      'Team > Leave',
      'Wiki: all of it',
      'Wiki: all of it > Row',
      'Wiki: all of it > Возврат',
    ]);
  });
});

const page = (fields = '') => `---\n${fields}\n---\nText`;
const pages = (...names: string[]) => Object.fromEntries(names.map((name) => [name, page()]));
const docusaurus = (options: string, rest = '') => ({
  'docusaurus.config.js': `export default { presets: [['classic', { ${options} }]], ${rest} };`,
});
const versions = {
  'versions.json': '["2", "1"]',
  ...pages(
    'docs/a.md',
    'versioned_docs/version-2/a.md',
    'versioned_docs/version-1/a.md',
    'versioned_docs/version-0/a.md',
  ),
};

// Each case has a site's files, and the pages that are published when the whole site is seeded.
const decided: [string, Record<string, string>, string[]][] = [
  [
    'Docusaurus: casts in comments',
    {
      ...docusaurus(
        'docs: false',
        'themeConfig: /** @type {T} */ ({ docs: { sidebar: {} } }), plugins: [[require.resolve("@docusaurus/plugin-content-docs"), /** @type {O} */ ({ path: "x" })]]',
      ),
      ...pages('docs/a.md', 'x/a.md'),
    },
    ['x/a.md'],
  ],
  [
    'Hugo: an ignored bundle, and a date from another field',
    {
      'hugo.toml': 'ignoreFiles = ["index"]\nfrontmatter.publishDate = ["lastmod"]',
      'content/c.md': page('date: 2999-01-01'),
      ...pages('content/a.md', 'content/b/index.md', 'content/b/a.md'),
    },
    ['content/a.md'],
  ],
  [
    'MkDocs: a folder taken back',
    { 'mkdocs.yml': 'exclude_docs: |\n  b.md\n  x/\n  !x/', ...pages('docs/x/a.md', 'docs/x/b.md') },
    ['docs/x/a.md'],
  ],
  [
    'MkDocs: exclude_docs',
    { 'mkdocs.yml': 'exclude_docs: internal.md', ...pages('docs/a.md', 'docs/internal.md', 'docs/b/internal.md') },
    ['docs/a.md'],
  ],
  [
    'MkDocs: draft_docs, and a file taken back',
    { 'mkdocs.yml': 'draft_docs: |\n  b/\n  !b/c.md', ...pages('docs/b/a.md', 'docs/b/c.md') },
    ['docs/b/c.md'],
  ],
  [
    'MkDocs: INHERIT and docs_dir',
    { 'mkdocs.yml': 'INHERIT: base.yml\ndocs_dir: x', 'base.yml': 'exclude_docs: b.md', ...pages('x/a.md', 'x/b.md') },
    ['x/a.md'],
  ],
  [
    'MkDocs: plugins',
    {
      'mkdocs.yml':
        'plugins: [search, meta, { exclude: { glob: ["*/b.md"] } }, { blog: { draft_if_future_date: true } }]',
      'docs/m/.meta.yml': 'draft: true',
      'docs/blog/p.md': page('date: { created: 2999-01-01 }'),
      ...pages('docs/a.md', 'docs/x/y/b.md', 'docs/m/n/a.md'),
    },
    ['docs/a.md'],
  ],
  [
    'MkDocs: a stray Jekyll config, and a SUMMARY.md',
    {
      'mkdocs.yml': '',
      '_config.yml': 'exclude: [docs]',
      'docs/SUMMARY.md': '* [A](a.md)',
      ...pages('docs/a.md', 'docs/_b.md'),
    },
    ['docs/SUMMARY.md', 'docs/_b.md', 'docs/a.md'],
  ],
  [
    'Jekyll: exclude',
    {
      '_config.yml': 'exclude: [private, "*.secret.md", x/y/]',
      ...pages('a.md', 'private/a/b.md', 'private-too.md', 'b/c.secret.md', 'x/y/z.md', 'b/private.md'),
    },
    ['a.md', 'b/private.md'],
  ],
  [
    'Jekyll: _drafts and _posts',
    {
      '_config.yml': '',
      'p.md': page('date: 2999-01-01'),
      ...pages('_drafts/2027/a/b/c/d.md', '_posts/undated.md', '_posts/2999-01-01-a.md', 'news/_posts/2020-01-01-a.md'),
    },
    ['news/_posts/2020-01-01-a.md', 'p.md'],
  ],
  [
    'Jekyll: defaults',
    {
      '_config.yml':
        'defaults:\n- { scope: { path: x/open }, values: { published: true } }\n- { scope: { path: x }, values: { published: false } }\n- { scope: { path: "*/wip" }, values: { published: no } }\n- { scope: { type: posts }, values: { published: false } }',
      'x/own.md': page('published: true'),
      ...pages('x/a.md', 'x/open/a.md', 'y/wip/a.md', '_posts/2020-01-01-a.md'),
    },
    ['x/open/a.md', 'x/own.md'],
  ],
  [
    'Jekyll: collections and include',
    {
      '_config.yml': 'include: [_pages]\ncollections: { docs: { output: true }, staff: {} }\ntitle: a\ntitle: b',
      ...pages('_docs/a.md', '_docs/_b/a.md', '_staff/a.md', '_pages/a.md'),
    },
    ['_docs/a.md', '_pages/a.md'],
  ],
  [
    'Hugo: a cascade and its own section',
    {
      'hugo.toml': '',
      'content/s/_index.md': page('cascade: { draft: true }'),
      ...pages('content/a.md', 'content/s/1/2/3/4/a.md'),
    },
    ['content/a.md'],
  ],
  [
    'Hugo: bundles',
    {
      'hugo.toml': '',
      'content/d/index.en.md': page('draft: true'),
      ...pages('content/b/index.md', 'content/b/notes.md', 'content/b/c/index.md', 'content/d/a.md'),
    },
    ['content/b/index.md'],
  ],
  [
    'Hugo: a config folder',
    {
      'config/_default/hugo.yaml': 'contentDir: x\nignoreFiles: [secret]',
      'config/production/cascade.yaml': 'draft: true\ntarget: { path: /s/** }',
      ...pages('x/a.md', 'x/secret.md', 'x/s/t/a.md'),
    },
    ['x/a.md'],
  ],
  [
    'Hugo: its older config',
    { 'config.yaml': 'baseURL: /\ndisableKinds: [section]', ...pages('content/s/_index.md', 'content/s/a.md') },
    ['content/s/a.md'],
  ],
  [
    'Docusaurus: a setting in a comment or of the theme',
    {
      ...docusaurus('docs: { path: "docs" /* exclude: [] */ }', 'themeConfig: { exclude: 1 }'),
      ...pages('docs/a.md', 'docs/_b/c/d.md'),
    },
    ['docs/a.md'],
  ],
  [
    'Docusaurus: folders',
    {
      ...docusaurus(
        'docs: { path: "x" }, blog: false',
        'plugins: [["@docusaurus/plugin-content-docs", { id: "y", path: "y" }]]',
      ),
      ...pages('docs/a.md', 'blog/a.md', 'x/a.md', 'y/a.md'),
    },
    ['x/a.md', 'y/a.md'],
  ],
  [
    'Docusaurus: a config beside its pages',
    {
      ...under('website', { ...docusaurus('docs: { path: "../docs" }'), 'versions.json': '["1"]' }),
      ...pages('docs/a.md', 'website/versioned_docs/version-1/a.md'),
    },
    ['website/versioned_docs/version-1/a.md'],
  ],
  [
    'GitBook: its folder and SUMMARY.md',
    {
      '.gitbook/assets/logo.png': '',
      'SUMMARY.md':
        '# Contents\n\n* [A](<a b.md>)\n* [H](h.md)\n  * [I](i.md)\n* [C](c%20d.md#e)\n<!-- * [X](x.md) -->',
      'h.md': page('hidden: true'),
      ...pages('README.md', 'a b.md', 'c d.md', 'i.md', 'x.md', 'unlisted.md'),
    },
    ['README.md', 'a b.md', 'c d.md'],
  ],
  [
    'GitBook: a config',
    {
      '.gitbook.yaml': 'root: ./docs/\nstructure: { summary: toc.md }',
      'docs/toc.md': '* [A](a.md)',
      ...pages('docs/a.md', 'docs/b.md'),
    },
    ['docs/a.md'],
  ],
  [
    'no tool: the summary of something else',
    { 'SUMMARY.md': 'We met.', ...pages('a.md', '_drafts/1/2/3/4/a.md') },
    ['SUMMARY.md', 'a.md'],
  ],
  [
    'no tool: a summary that links to a page',
    { 'SUMMARY.md': '# Work\n\nWe met.\n\nWe agreed.\n\nSee [A](a.md).', ...pages('a.md', 'help/b.md') },
    ['SUMMARY.md', 'a.md', 'help/b.md'],
  ],
  [
    'no tool: a status, and private',
    { 'a.md': page('status: new'), 'c.md': page('private: true'), 'b.md': 'Title: B\nStatus: draft\n\nText' },
    ['a.md'],
  ],
  ['MkDocs: Backstage', { 'mkdocs.yml': 'plugins: [techdocs-core]', ...pages('docs/a.md') }, ['docs/a.md']],
  [
    'Sphinx: a new project',
    { 'conf.py': "exclude_patterns = ['_build', 'Thumbs.db', '.DS_Store']\n", ...pages('a.md') },
    ['a.md'],
  ],
  [
    'Docusaurus: imports that hide nothing',
    {
      'docusaurus.config.js': 'import s from "./s"; export default { presets: [["classic", { docs: { ...s } }]] }',
      's.js': 'const path = require("path"); export default { docs: ["a"] }',
      ...pages('docs/a.md'),
    },
    ['docs/a.md'],
  ],
  [
    'Obsidian: excluded folders',
    { '.obsidian/publish.json': '{"excluded": ["x"]}', 'x/own.md': page('publish: true'), ...pages('a.md', 'x/a.md') },
    ['a.md', 'x/own.md'],
  ],
  ['VitePress: no hiding setting', { '.vitepress/config.mts': 'export default {}', ...pages('a.md') }, ['a.md']],
];

describe.each(decided)('%s', (_, files, published) => {
  test('is decided alike from above the root, and for each file alone', async () => {
    const root = folderOf(under('1/2', files));
    expect(await sorted(root, '1/2')).toMatchObject({ published, doubted: [] });
    expect((await sorted(root)).published).toEqual(published.map((path) => `1/2/${path}`));
    for (const path of Object.keys(files).filter((name) => name.endsWith('.md'))) {
      const { isDraft } = await readArticle(join(root, '1/2', path));
      expect({ path, isDraft }).toEqual({ path, isDraft: !published.includes(path) });
    }
  });
});

test.each([
  ['_drafts/2027', { '_config.yml': '' }],
  ['private/1/2/3/4', { '_config.yml': 'exclude: [private]' }],
  ['docs/1/2/3/4/5', { 'mkdocs.yml': 'exclude_docs: /1/' }],
  ['content/1/2/3/4/5', { 'hugo.toml': '', 'content/_index.md': page('cascade: { draft: true }') }],
  ['content/1/2/3/4/5', { 'hugo.toml': '', 'content/1/index.md': page() }],
  ['docs/_1/2/3/4', docusaurus('')],
])('the seeded folder %s is withheld by %j', async (folder, files) => {
  expect(await sorted(folderOf({ ...files, [`${folder}/a.md`]: page() }), folder)).toMatchObject({
    published: [],
    drafts: ['a.md'],
  });
});

test('a folder beside a site, or in a package, is not the site’s', async () => {
  const root = folderOf({
    'mkdocs.yml': 'exclude_docs: "*"',
    ...pages('docs/a.md', 'test/a.md', 'docs/node_modules/x/a.md'),
  });
  for (const folder of ['test', 'docs/node_modules/x'])
    expect((await sorted(root, folder)).published).toEqual(['a.md']);
});

test('a link does not lead around a site', async () => {
  const root = folderOf({ 's/mkdocs.yml': 'exclude_docs: b.md', ...pages('s/docs/a.md', 's/docs/b.md') });
  symlinkSync('s/docs', join(root, 'link'));
  expect(await sorted(root, 'link')).toMatchObject({ published: ['a.md'], drafts: ['b.md'] });
});

test.each([
  ['', '.', ['versioned_docs/version-2/a.md']],
  ['', 'docs', []],
  ['', 'versioned_docs/version-1', ['a.md']],
  ['', 'versioned_docs/version-0', []],
  ['docs: { lastVersion: "current" }', '.', ['docs/a.md']],
  ['docs: { lastVersion: "1" }', '.', ['versioned_docs/version-1/a.md']],
])('of Docusaurus versions with {%s}, seeding %s publishes %j', async (options, folder, published) => {
  expect(await sorted(folderOf({ ...docusaurus(options), ...versions }), folder)).toMatchObject({
    published,
    doubted: [],
  });
});

test.each([
  ['docs', '`exclude_docs`', { 'mkdocs.yml': 'exclude_docs: !ENV [HIDDEN, canary]' }],
  ['docs', 'the plugin "file-filter"', { 'mkdocs.yml': 'plugins: [search, file-filter]' }],
  ['docs', '`regex`', { 'mkdocs.yml': 'plugins: { exclude: { regex: [canary] } }' }],
  ['docs', '`on_files`', { 'mkdocs.yml': 'hooks: [h.py]', 'h.py': 'def on_files(files): pass' }],
  ['docs', 'gone.yml cannot be read', { 'mkdocs.yml': 'INHERIT: gone.yml' }],
  ['docs', '`INHERIT`', { 'mkdocs.yml': 'INHERIT: mkdocs.yml' }],
  ['content', 'code fence', { 'hugo.toml': '```toml\na = 1\n```' }],
  ['docs', 'no-break', { 'mkdocs.yml': 'a: b\nexclude_docs:\u00a0canary' }],
  ['content', 'line 1 of', { 'hugo.toml': 'a = canary' }],
  ['content', '`ignoreFiles`', { 'hugo.toml': 'ignoreFiles = ["[[:alpha:]]"]' }],
  [
    'content',
    '`module.mounts`',
    { 'hugo.yaml': 'module: { mounts: [{ source: content, target: content, excludeFiles: x }] }' },
  ],
  ['content', '`target`', { 'hugo.yaml': 'cascade: { draft: true, target: { sites: { matrix: {} } } }' }],
  ['content/s', '_index.md cannot be read', { 'hugo.toml': '', 'content/_index.md': page('a: [') }],
  ['x/y', '`target`', { 'x/_index.md': page('cascade: { draft: true, target: { path: /z } }') }],
  ['content', 'time zone', { 'hugo.yaml': 'timeZone: Nowhere\ncascade: { date: 2020-01-01 }' }],
  ['x', '`limit_posts`', { '_config.yml': 'limit_posts: 3' }],
  ['x', '`reject!`', { '_config.yml': '', '_plugins/a.rb': 'site.pages.reject! { true }' }],
  ['docs', '`exclude`', docusaurus('docs: { exclude: ["canary"] }')],
  ['docs', '`path`', under('website', docusaurus('docs: { path: join(here, "../docs") }'))],
  ['docs', '`include`', docusaurus('docs: { include }')],
  ['docs', '`path`', docusaurus('docs: { path: process.env.DOCS }')],
  ['blog', '`parseFrontMatter`', docusaurus('', 'markdown: { async parseFrontMatter(file) {} }')],
  [
    'docs',
    '`exclude`',
    { 'docusaurus.config.ts': 'import a from "./a.js"; export default { docs: { ...a } }', 'a.ts': 'a = { exclude }' },
  ],
  ['docs', '`include`', { ...docusaurus('docs: require("./a")'), 'a.json': '{"include": []}' }],
  ['docs', '`path`', docusaurus('docs: { ...a }', 'a: { path: "public" }')],
  ['x', '`path`', docusaurus('', 'a: { path: "x" }, plugins: [["@docusaurus/plugin-content-docs", a]]')],
  ['x', '`path`', docusaurus('', 'a: { path: "x" }, plugins: [[require.resolve("plugin-content-blog"), a]]')],
  ['x', 'SUMMARY.md does not list', { 'SUMMARY.md': '* [C](c.md)', 'c.md': '' }],
  ['x', '`exclude_patterns`', { 'conf.py': "exclude_patterns = ['_build'] + private" }],
  ['x', '.mintignore', { '.mintignore': 'canary' }],
  ['x', '`srcExclude`', { '.vitepress/config.ts': 'export default { srcExclude: [] }' }],
  ['x', '.eleventyignore', { '.eleventy.js': '', '.eleventyignore': 'canary' }],
  ['x', '`included`', { '.obsidian/publish.json': '{"included": ["y"]}' }],
])('a page in %s is in doubt, because of %s', async (folder, reason, files) => {
  const root = folderOf({ ...files, [`${folder}/a.md`]: page(), [`${folder}/b.md`]: page('draft: true') });
  const { reasons, ...result } = await sorted(root, folder);
  expect(result).toEqual({ published: [], drafts: ['b.md'], doubted: ['a.md'] });
  expect(reasons).toEqual([expect.stringContaining(reason)]);
  expect(reasons[0]).not.toContain('canary');
});

test('a setting of the blog leaves the docs in no doubt', async () => {
  const root = folderOf({ ...docusaurus('blog: { exclude: [] }'), ...pages('docs/a.md', 'blog/a.md') });
  expect(await sorted(root)).toMatchObject({ published: ['docs/a.md'], doubted: ['blog/a.md'] });
});

test.each([
  ['title: How to: install', { title: 'How to: install', text: 'Text', isDraft: false }],
  ['title: "T"\ntags: [a\ntitle2: @b', { title: 'T', text: 'Text', isDraft: false }],
  ['title: [T]', { title: 'A', isDraft: false }],
  ['title: How to: install\ndraft: true', { isDraft: true }],
  ['title: a: b\n  draft: true', { isDraft: true, doubt: expect.stringContaining('line 2') }],
  ['draft: perhaps', { isDraft: true, doubt: expect.stringContaining('`draft` must be') }],
])('MkDocs builds a page with %j, so it is loaded', async (fields, expected) => {
  expect(await read(page(fields), 'docs/a.md', { 'mkdocs.yml': '' })).toMatchObject(expected);
});

test('a time with no zone of its own is in the site’s, or else in UTC', () => {
  const hoursLater = (date: string, zone?: string) =>
    Math.round((timeUntil(date, zone) - timeUntil('2030-01-01T00:00:00Z')) / 3_600_000) + 0;
  expect(
    ['2030-01-01', '2030-1-1', '2030-01-01T03:00:00', '2030-01-01 03:00:00 +0100'].map((date) => hoursLater(date)),
  ).toEqual([0, 0, 3, 2]);
  expect(hoursLater('2030-01-01', 'Asia/Tokyo')).toBe(-9);
});
