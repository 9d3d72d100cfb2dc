import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startBrainkit } from '../../../scripts/test/support/cli.ts';
import { outline, outlineOf, read, under } from '../../test/support/markdown.ts';
import { inCollection, seedOf } from '../../test/support/seeds.ts';

describe('front matter', () => {
  const drafts = {
    TOML: '+++\ntitle = "T"\ndraft = true\n[params]\nx = 2024-01-01\n+++\nText\n',
    'YAML with a Cyrillic first key': '---\nавтор: Я\ntitle: T\ndraft: true\n---\nText\n',
    'YAML with quoted and spaced keys': '---\n\n# note\n"last edit": x\nTitle: T\nDraft: Yes\n---\nText\n',
    'YAML that ends with dots': '---\ntitle: T\npublished: false\n...\nText\n',
    'YAML in braces, with a tag': '---\n{ title: !x T, publish: off }\n---\nText\n',
    'YAML after blank lines': '\n\n---\ntitle: T\ndraft: "true"\n--- \n\nText\n',
    'YAML with a merge': '---\nbase: &base { draft: true }\n<<: *base\ntitle: T\n---\nText\n',
    'YAML with a note on its opening line': '--- # note\ntitle: T\ndraft: true\n---\nText\n',
    'TOML with a note on both its lines': '+++ # note\ntitle = "T"\ndraft = true\n+++ # end\nText\n',
    'a key with a no-break space': '---\ntitle: T\ndraft\u00a0: true\n---\u00a0\nText\n',
    'a hidden page': '---\ntitle: T\nhidden: true\n---\nText\n',
    'a language in capitals': '---YAML\ntitle: T\ndraft: true\n---\nText\n',
    'a named language': '---toml\ntitle = "T"\ndraft = true\n---\nText\n',
    JSON: '{\n"params": {\n"a": 1\n},\n"title": "T", "draft": true\n}\nText\n',
    'JSON on one line': '{"title": "T", "draft": true}\n\nText\n',
    'lines with no fence': 'Title: T\nAuthors: A\n    B\nDraft: true\n\nText\n',
    'an unlisted page': '---\ntitle: T\nunlisted: true\n---\nText\n',
    'a page that is never rendered': '---\ntitle: T\nbuild: { render: never }\n---\nText\n',
    'a date to come': '+++\ntitle = "T"\npublishDate = 2999-01-01T00:00:00Z\n+++\nText\n',
    'an expiry that has passed': '---\ntitle: T\nexpiryDate: 2001-01-01 10:00:00 +0100\n---\nText\n',
  };

  test.each(Object.entries(drafts))('%s gives a draft with its title, however it is saved', async (_, text) => {
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
      expect(await read(saved)).toMatchObject({ title: 'T', text: 'Text\n', isDraft: true });
    }
  });

  test.each([
    '---\ndraft: false\npublished: 2020-01-01\ndate: last spring\n---\nText',
    '---\ndraft:\npublish: null\ndate: 2999-01-01\npublishDate: 2020-01-01\n---\nText',
    '---\n# only a comment\n---\nText',
  ])('%j is published', async (text) => {
    expect(await read(text)).toMatchObject({ text: 'Text', isDraft: false });
  });

  test.each([
    '---\nA rule opens this.',
    '---\nSee https://example.com\n\n* one\n---\nMore',
    'Note: this is prose.\n\nMore',
    '{{< note >}}\nA shortcode\n{{< /note >}}',
  ])('%j has none', async (text) => {
    expect(await read(text)).toMatchObject({ title: 'a', text, isDraft: false });
  });

  test.each([
    '<!-- licence -->\n---\ndraft: true\n---\nText',
    '```markdown\n---\ntitle: T\npublished: false\n---\nText\n```',
    '----\ndraft: true\n----\nText',
    '—\nhidden: true\n—\nText',
    '---\ntitle: T\n---\n+++\ndraft = true\n+++\nText',
  ])('%j has a mark out of its place, and is in doubt', async (text) => {
    expect(await read(text)).toMatchObject({
      isDraft: true,
      doubt: expect.stringContaining('outside its front matter'),
    });
  });

  test.each([
    ['+++\ntitle = "T"\ndraft = canary\n+++\n', 'line 3 of its front matter is not valid TOML'],
    ['+++\ndraft = true\n', 'no closing +++'],
    ['---\ndraft: true\n\nText', 'no closing ---'],
    ['---\ndraft:true\n---\n', 'not a list of YAML fields'],
    ['---\ndraft = true\n---\n', 'not a list of YAML fields'],
    ['---\nавтор: [canary\ndraft: true\n---\n', 'not valid YAML'],
    ['---\nlast edit: a: b\n---\n', 'not valid YAML'],
    ['---\ndraft: true\ndraft: false\n---\n', 'line 3 of its front matter'],
    ['{\n"draft": true,\n}\n', 'not valid JSON'],
    ['---\ntitle: T\ndraft:\u00a0true\n---\n', 'line 3 of its front matter: This line has a no-break'],
    ['---\ndraft:\u00a0true\n---\n', 'line 2 of its front matter: This line has a no-break'],
    ['---\n```yaml\ndraft: true\n```\n---\n', 'line 2 of its front matter: A Markdown code fence'],
    ['---js\n{ draft: true }\n---\n', 'never run'],
    ['---\ndraft: canary\n---\n', '`draft` must be true or false'],
    ['---\npublished: soon\n---\n', '`published` must be true or false'],
    ['---\npublishDate: soon\n---\n', '`publishdate` must be a date'],
    ['---\ntitle: [canary]\n---\n', '`title` must be text'],
    [Buffer.from('\ufeff---\ndraft: true\n---\n', 'utf16le'), 'utf-8'],
  ])('%j is refused by name: %s', async (text, reason) => {
    const { message } = await read(text).catch((error) => error);
    expect(message).toMatch(/^Cannot read .*a\.md: /);
    expect(message).toContain(reason);
    expect(message).not.toContain('canary');
  });
});

test.each([
  ['Setext\n======\n\nText', 'Setext', 'Text'],
  ['  # Closed ##\nText', 'Closed', 'Text'],
  ['# **Use** `a_b` &amp; [links](x) \\* ![badge](y) {#id}\nText', 'Use a_b & links *', 'Text'],
  ['# C# and List<T>\nText', 'C# and List<T>', 'Text'],
  ['<!-- licence -->\n\n# After a comment\n\nText', 'After a comment', 'Text'],
  [
    '<script setup>\nconst a = 1\n\n# T\n</script>\n\n# T\nText',
    'T',
    '<script setup>\nconst a = 1\n\n# T\n</script>\n\nText',
  ],
  ['![Logo](logo.png)\n\n# T\nText', 'T', '![Logo](logo.png)\n\nText'],
  [
    '<p align="center">\n  <img src="a.png">\n</p>\n\n# T\nText',
    'T',
    '<p align="center">\n  <img src="a.png">\n</p>\n\nText',
  ],
  ['[![CI](a.svg)](b) [![npm][c]][d]\n# T\nText', 'T', '[![CI](a.svg)](b) [![npm][c]][d]\nText'],
  ['[TOC]\n\n# T\nText', 'T', '[TOC]\n\nText'],
  ['Words first.\n\n# T', 'a', 'Words first.\n\n# T'],
  [
    "import Tabs from '@theme/Tabs';\n\n# After an import\nText",
    'After an import',
    "import Tabs from '@theme/Tabs';\n\nText",
  ],
  ['```sh\n# a comment\n```', 'a', '```sh\n# a comment\n```'],
  ['## Second level', 'a', '## Second level'],
  ['#tag\n', 'a', '#tag\n'],
])('the opening %j gives the title %j', async (markdown, title, text) => {
  expect(await read(markdown)).toMatchObject({ title, text });
});

test('a heading is found after a long style sheet', async () => {
  expect(await read(`<style>\n${'a { color: red }\n'.repeat(1000)}</style>\n\n# T`)).toMatchObject({ title: 'T' });
});

test('a page of quotes within quotes is refused by name', async () => {
  await expect(read('>'.repeat(50_000))).rejects.toThrow('a.md: it is nested too deeply');
});

describe('a comment', () => {
  const vault = { '.obsidian/app.json': '{}' };

  test.each([
    ['Refunds take five days. <!-- never for resellers -->', 'Refunds take five days. '],
    ['A <!-- one\n\ntwo --> B <!--> C', 'A  B  C'],
    ['A\n\n<!-- never closed\n\nB', 'A\n\n'],
    ['| a |\n| - |\n| `<!-- b -->` <!-- c --> |', '| a |\n| - |\n| `<!-- b -->`  |'],
    ['<div>\n<!-- a -->\n</div>\n\n<pre><!-- b --></pre>', '<div>\n\n</div>\n\n<pre></pre>'],
    ['!!! note\n\n    A <!-- b -->\n\n        <!-- code -->', '!!! note\n\n    A \n\n        <!-- code -->'],
    [
      '=== "Tab"\n\n    ```\n    <!-- a -->\n    ```\n    <!-- b -->',
      '=== "Tab"\n\n    ```\n    <!-- a -->\n    ```\n    ',
    ],
    ['A <!-- a ` --> B <!-- b --> `c`', 'A  B  `c`'],
    ['A\n%%\n```\n%%\nB %% b %%', 'A\n\nB '],
    ['A {% comment %}a{% endcomment %}{::comment}b{:/comment} B', 'A  B'],
    ['A\n\n[//]: # (a note)\n\n[top]: #', 'A\n\n\n\n[top]: #'],
    ['A %% a <!-- %% B <!-- %% --> C', 'A  B  C'],
    ['1. A\n\n    !!! note\n\n        B <!-- c -->', '1. A\n\n    !!! note\n\n        B '],
    ['- A\n\n    === "Tab"\n\n        B <!-- c -->', '- A\n\n    === "Tab"\n\n        B '],
    ['<div>\n\n    <!-- a -->\n\n</div>\n\n    <!-- code -->', '<div>\n\n    \n\n</div>\n\n    <!-- code -->'],
    ['A {#id} {# a #}{#b#}{% # c %}{>> d <<} B', 'A {#id}  B'],
    ['A {{% comment %}}a{{% /comment %}}{{< comment >}}\nb\n{{< /comment >}} B', 'A  B'],
    ['A\n\n[TODO]: # (a)\n\n> [b]: <> "c"\n\n- D\n\n    [//]: # (e)', 'A\n\n\n\n> \n\n- D\n\n    '],
  ])('is removed from %j', async (markdown, text) => {
    expect(await read(markdown, 'a.md', vault)).toMatchObject({ text });
  });

  test.each([
    '1. Run:\n\n   ```bat\n   for %%i in (*) do echo\n   ```\n\nThe rest',
    '- ```bat\n  for %%i in (*)\n  ```\n\nThe rest',
    '> ~~~\n> %% a <!-- b -->\n> ~~~\n\nThe rest',
    '````\n```\n%% a\n```\n````\nThe rest',
    'Code:\n\n    %% a <!-- b -->\n\nThe rest',
    'A ``b ` %% c`` and `d\n<!-- e -->` and <code>%%f</code>',
    'A \\<!-- b --> and a lone <!-- in a line',
    'A\n{{< highlight html >}}\n<!-- a -->\n\n{{< /highlight >}}',
    '{% highlight html %}\n<!-- a -->\n{% endhighlight %}',
    'A\n\n<div>\n\n    ```\n    <!-- a -->\n    ```\n\n</div>',
    'A `{# b #}`\n\n[c]: #c "C"\n\n% d',
  ])('is text in %j', async (text) => {
    expect(await read(text, 'a.md', vault)).toMatchObject({ text });
  });

  test('of MDX is removed, however it is indented', async () => {
    const fence = '<Tab>\n    ```jsx\n    {/* a */}\n\n    ```\n</Tab>\n\n    ';
    expect(await read(`${fence}{/* b */}`, 'a.mdx')).toMatchObject({ text: fence });
  });

  test('of MDX is removed from lines of its own, and an object is kept', async () => {
    const object = 'export const a = {\n  /* b */\n  c: 1,\n}\n\n';
    const { text } = await read(`${object}{\n  /* d\n  e */\n}A{\n  // f\n}B`, 'a.mdx');
    expect(text).toBe(`${object}AB`);
  });

  test('of MyST is removed', async () => {
    const { text } = await read('A 5%\n\n% b\n\n```\n% c\n```', 'a.md', { 'conf.py': '' });
    expect(text).toBe('A 5%\n\n\n\n```\n% c\n```');
  });

  test.each([
    ['a vault that is a site too', 'docs/a.md', { ...vault, 'mkdocs.yml': '' }, 'A  B'],
    ['a vault inside a site', 'content/a.md', { 'content/.obsidian/app.json': '', 'hugo.toml': '' }, 'A  B'],
    ['no vault', 'docs/a.md', { 'mkdocs.yml': '' }, 'A %% a note %% B'],
  ])('between %%%% marks, in %s', async (_, name, others, text) => {
    expect(await read('A %% a note %% B', name, others)).toMatchObject({ text, isDraft: false });
  });
});

describe('a folder', () => {
  const nested = {
    'Billing.md': '',
    'Billing/Refunds.md': '',
    'Billing/No page/Deep.mdx': '',
    'Guides/A.md': '',
    'Guides/index.md': '',
    'Guides/More/_index.md': '# More guides',
    'Guides/More/B.md': '',
    'Cafe\u0301.md': '',
    'café/C.md': '',
  };

  test('nests each file under the page that stands for its folder', async () => {
    expect(await outline(nested)).toEqual([
      'Billing',
      'Billing > Deep',
      'Billing > Refunds',
      'Café',
      'Café > C',
      'Guides',
      'Guides > A',
      'Guides > More guides',
      'Guides > More guides > B',
    ]);
  });

  test('is flat with nest: false, and its drafts stay drafts', async () => {
    const files = { 'X/_index.md': '---\ncascade: { draft: true }\n---', 'X/a.md': '', 'Y.md': '', 'Y/b.md': '' };
    expect(await outline(files, '{ folder: site, nest: false }')).toEqual(['X (draft)', 'Y', 'a (draft)', 'b']);
  });

  test('goes under the entry that holds it, and loses no file that shares a name', async () => {
    const files = { 'X.md': '# File', 'X.mdx': '# Twin', 'X/index.md': '# Index', 'X/a.md': '' };
    expect(await outline(files, '{ title: Top, children: [{ folder: site }] }')).toEqual([
      'Top',
      'Top > File',
      'Top > File > Index',
      'Top > File > a',
      'Top > Twin',
    ]);
  });

  test('that nests too deeply is refused, by the name of the file', async () => {
    const files = Object.fromEntries(Array.from({ length: 33 }, (_, depth) => [`${'a/'.repeat(depth)}index.md`, '']));
    await expect(outline(files)).rejects.toThrow(/a\/index\.md: .*32 levels/);
  });

  test.each(['folder: pages\\sub', "file: '.\\pages\\sub\\a.md'"])(
    'is found by the Windows path in %s',
    async (entry) => {
      expect(await outlineOf(seedOf(inCollection(entry), { 'pages/sub/a.md': '' }))).toEqual(['a']);
    },
  );

  test('follows links but not loops, and names a broken one', async () => {
    const seed = seedOf(inCollection('folder: site'), { 'site/a.md': '', 'shared/b.md': '', 'site/c.md/d.md': '' });
    const link = (target: string, name: string) => symlinkSync(target, join(dirname(seed), 'site', name));
    link('../shared', 'shared');
    link('..', 'up');
    expect(await outlineOf(seed)).toEqual(['a', 'b', 'd']);
    link('nowhere', 'gone.md');
    await expect(outlineOf(seed)).rejects.toThrow('gone.md');
  });

  test('has what it passes over counted in the start-up line', async () => {
    const files = {
      'a.md': '',
      'b.mdx': '---\ndraft: true\n---',
      'c.rst': '',
      '_d.md': '',
      'e.png': '',
      '.git/x.md': '',
    };
    const seed = `${inCollection('folder: site')}    catalogs: [{ name: K, source: cms, files: [{ file: site/b.mdx }] }]`;
    const { output } = await startBrainkit(['serve', '--sandbox', `--seed=${seedOf(seed, under('site', files))}`]);
    expect(output.stdout).toContain(
      '2 Markdown files loaded, 1 unpublished; 5 passed over: "site/_d.md", "site/c.rst", "site/b.mdx" and 2 more.',
    );
  });

  test('has the reason for a doubt in the start-up line', async () => {
    const files = { 'mkdocs.yml': 'exclude_docs: !ENV HIDDEN', 'docs/a.md': '', 'docs/b.md': '' };
    const { output } = await startBrainkit([
      'serve',
      '--sandbox',
      `--seed=${seedOf(inCollection('folder: docs'), files)}`,
    ]);
    expect(output.stdout).toMatch(
      /2 unpublished\. 2 pages are withheld to be safe: `exclude_docs` in \S+mkdocs\.yml may hide pages/,
    );
  });
});
