import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draft, folderWith, page } from '../test/support.ts';
import { linkedText, readPages } from './pages.ts';

async function linked(text: string, files = {}) {
  const others = { 'top.md': page('T'), 'a/b c.md': page('B'), 'a/sub/index.md': page('S'), 'a/wip.md': draft('W') };
  const { pages, warnings } = await readPages(folderWith({ ...others, 'a/page.md': page('P', text), ...files }).root);
  const own = pages.find(({ path }) => path === 'a/page.md');
  return { text: linkedText(own, (path) => `/doc/${pages.find((each) => each.path === path).title}`), warnings };
}

test.each([
  ['[x](../top.md#part "Title")', '[x](/doc/T#part "Title")'],
  ['[x](b%20c.md) [y](<b c.md>) [z](./B%20C.MD?plain=1)', '[x](/doc/B) [y](/doc/B) [z](/doc/B)'],
  [
    '[x](sub/) [y](sub) [z](../top.html) [w](../sub/) [v](/top)',
    '[x](/doc/S) [y](/doc/S) [z](/doc/T) [w](/doc/S) [v](/doc/T)',
  ],
  ['[x][t]\n\n[t]: ../top.md "Title"', '[x][t]\n\n[t]: /doc/T "Title"'],
  ['<a class="x" href="../top.md">x</a>', '<a class="x" href="/doc/T">x</a>'],
  ['| a |\n| - |\n| [`x`](../top.md) |', '| a |\n| - |\n| [`x`](/doc/T) |'],
  ['[x]({{< ref "top.md#a" >}}) [y]({% link top.md %})', '[x](/doc/T#a) [y](/doc/T)'],
])('%s becomes a link between documents', async (text, expected) => {
  expect(await linked(text)).toEqual({ text: expected, warnings: [] });
});

test.each([
  '`[x](../top.md)`',
  '- a\n\n  ```\n  [x](../top.md)\n  [t]: ../top.md\n  ```',
  'a\n\n    [x](../top.md)',
  '`<a href="../top.md">` <code>[x](../top.md)</code>',
  '\\[x\\](../top.md)',
  '[x](https://example.com/top.md) [y](//example.com/a.md) [z](#part) [w](mailto:a@example.com) [v](/doc/a-0123456789)',
  'A note.[^1] [[top]]\n\n[^1]: sub',
])('%s stays as it is', async (text) => {
  expect(await linked(text)).toEqual({ text, warnings: [] });
});

test('a link to a draft, a missing file or a local file is named', async () => {
  const text = '[a](wip.md) [b](gone.md) [c](50%.md) ![d](logo.png) <img src="/img/e.svg"> [f](_part.md) [g](/a/gone/)';
  expect(await linked(text, { 'a/_part.md': 'x' })).toEqual({
    text,
    warnings: [
      'wip.md, which is a draft',
      'gone.md, which is missing',
      '50%.md, which is missing',
      'logo.png, a local file, and the API takes no uploads',
      '/img/e.svg, a local file, and the API takes no uploads',
      '_part.md, which is no page of this folder',
      '/a/gone/, which is no page of this folder',
    ].map((end) => `a/page.md links to ${end}.`),
  });
});

test('a text that is nested too deeply to parse stays as it is', async () => {
  const text = `${'>'.repeat(20_000)} [x](../top.md)`;
  expect((await linked(text)).text).toBe(text);
});

test("a vault's wiki links become links", async () => {
  const { text, warnings } = await linked('[[top]] [[b c#Part two|see]] ![[logo.png]]', { '.obsidian/app.json': '{}' });
  expect([text, warnings.length]).toEqual(['[top](/doc/T) [see](/doc/B#Part%20two) ![[logo.png]]', 1]);
});

test("a vault's link may give only the end of a path", async () => {
  const files = { '.obsidian/app.json': '{}', 'x/y/Deep.md': page('D') };
  expect(await linked('[[y/Deep]] [x](Deep.md)', files)).toEqual({
    text: '[y/Deep](/doc/D) [x](/doc/D)',
    warnings: [],
  });
});

test.each(['.', 'content', 'content/docs'])(
  "a path starts from the site's content, with %s as the folder",
  async (folder) => {
    const { root } = folderWith({
      'hugo.toml': 'title = "A"',
      'content/docs/a.md': page(
        'A',
        '[x]({{< ref "/docs/b" >}}) [y](/docs/b/) [z]({{< ref "bundle" >}}) [w](/docs/wip/)',
      ),
      'content/docs/b.md': page('B'),
      'content/docs/more/bundle/index.md': page('Bundle'),
      'content/docs/wip.md': draft('W'),
    });
    const { pages, warnings } = await readPages(join(root, folder));
    const text = linkedText(pages[0], (path) => pages.find((each) => each.path === path).title);
    expect([text, warnings]).toEqual([
      '[x](B) [y](B) [z](Bundle) [w](/docs/wip/)',
      [expect.stringContaining('/docs/wip/, which is a draft')],
    ]);
  },
);
