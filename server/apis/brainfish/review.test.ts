import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { withinTimeLimit } from '../../node/basics/time-limit.ts';
import { fixturePath } from '../../test/support/old-stores.ts';
import { testKey } from '../../test/support/postgres.ts';
import { releasedSuggestions, reviewTests } from '../../test/support/review.ts';
import { scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';
import { merge } from './suggestions/merge.ts';
import { mergeLines } from './suggestions/merge-lines.ts';

reviewTests({
  fresh: () => serve({ rateLimit: null }),
  released() {
    const folder = scratchFolder();
    copyFileSync(fixturePath('format-4', 'brainkit.db'), join(folder, 'brainkit.db'));
    const database = new Libsql(join(folder, 'brainkit.db'));
    database.exec(releasedSuggestions);
    database.close();
    return serveFolder(folder, { key: testKey, allowDemoCredentials: true, rateLimit: null });
  },
});

const mergeTexts = async (...texts: string[]) => {
  const [base, current, proposed] = texts.map((text) => ({ title: 'T', text }));
  return (await merge({ withinTimeLimit }, base, current, proposed))?.text;
};

describe('merging', () => {
  test.each([
    ['a suggestion with other line endings', 'a\r\n\r\nb\r\n', 'A\r\n\r\nb\r\n', 'a\n\nB\n', 'A\r\n\r\nB\r\n'],
    ['the same edit on both sides', 'a\n\nb\n\nc', 'A\n\nb\n\nC', 'A\n\nb\n\nc', 'A\n\nb\n\nC'],
    ['two new sections', 'a\n', 'a\n\n## X\n\nx\n', 'a\n\n## Y\n\ny\n', 'a\n\n## X\n\nx\n\n## Y\n\ny\n'],
    ['two versions of one new section', 'a\n', 'a\n\n## X\n\nx\n', 'a\n\n## X\n\ny\n', undefined],
    ['two lines added at one place', 'a\n', 'a\nIt costs 5\n', 'a\nIt costs 6\n', undefined],
    ['an edit to a deleted paragraph', 'a\n\nb\n\nc', 'a\n\nc', 'a\n\nB\n\nc', undefined],
  ])('%s', async (_, base, current, proposed, merged) => {
    expect(await mergeTexts(base, current, proposed)).toBe(merged);
  });

  test.each([
    ['a comment and a command in a code fence', '```sh\nmake\n@```\n', '# Test\nmake test\n', '# Lint\nmake lint\n'],
    ['comments in a highlight tag', '{% highlight sh %}\n\n@# Run\n{% endhighlight %}\n', '# A\na\n\n', '# B\nb\n\n'],
    ['comments in front matter', '---\na: 1\n\n@# C\nc: 1\n---\n', '# A\nb: 1\n\n', '# B\nb: 2\n\n'],
    ['one heading with other markup', 'a\n@', '\n## Fees\n\n5\n', '\n## **Fees:**\n\n6\n'],
    ['comments before a comment in a fence', '~~~\nmake\n\n@# Run\nrun\n~~~\n', '# A\na\n\n', '# B\nb\n\n'],
    ['comments in a fence that holds a shorter one', '````\n```\n@# C\n````\n', '# A\na\n', '# B\nb\n'],
    ['comments in a fence that is never closed', '```\nmake\n@', '\n# A\na\n', '\n# B\nb\n'],
    ['comments in a <pre>', '<pre>\nmake\n\n@# C\n</pre>\n', '# A\na\n', '# B\nb\n'],
    ['headings in an HTML comment', '<!--\n\n@# C\n-->\n', '# A\na\n', '# B\nb\n'],
    ['comments in front matter', '---\na: 1\n@b: 2\n---\n', '# A\nc: 3\n', '# B\nd: 4\n'],
    ['sections in a text too deep to parse', `${'>'.repeat(20_000)} a\n@`, '\n## X\n', '\n## Y\n'],
    ['a section and a paragraph', 'a\n@', '\n## X\n\nx\n', '\nmore\n'],
    ['a section, and one that leaves a fence open', 'a\n@', '\n## X\n\n```\nx\n', '\n## Y\n\ny\n'],
    ['two headings over the same paragraph', 'a\n\n@b\n', '## X\n\n', '## Y\n\n'],
    ['one heading, written in two ways', 'a\n@', '\n## Fees\n\n5\n', '\n## fees ##\n\n6\n'],
    ['sections that share a later heading', 'a\n@', '\n## X\n\nx\n\n## Z\n\n5\n', '\n## Y\n\ny\n\n## Z\n\n6\n'],
    ['a line, and a paragraph', 'a\n@\nb\n', 'It costs 5\n', '\nIt costs 6\n'],
    ['commands, one of which repeats the next line', '```\n@make\n```\n', 'make\nclean\n', 'cd src\n'],
  ])('two insertions at one place conflict: %s', async (_, text, one, other) => {
    for (const lineBreak of ['\n', '\r\n']) {
      const [base, first, second] = ['', one, other].map((added) =>
        text.replace('@', added).replaceAll('\n', lineBreak),
      );
      expect([await mergeTexts(base, first, second), await mergeTexts(base, second, first)]).toEqual([
        undefined,
        undefined,
      ]);
    }
  });

  test('a text that only one side changed is merged to that side, whatever its lines', () => {
    const line = fc.constantFrom('', 'a', 'b', '# A', '# B', '## C', '```');
    const text = fc.array(line).map((lines) => [...lines, 'end\n'].join('\n'));
    fc.assert(
      fc.property(text, text, (base, edited) => {
        expect([mergeLines(base, base, edited), mergeLines(base, edited, base)]).toEqual([edited, edited]);
        expect(mergeLines(base, edited, edited)).toBe(edited);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a subsection never ends up under a section that it was not written for', async () => {
    const [base, section, subsection] = ['## A\n', '## A\n\n## X\n', '## A\n\n### Y\n'];
    expect(await mergeTexts(base, section, subsection)).toBeUndefined();
    expect(await mergeTexts(base, subsection, section)).toBe('## A\n\n### Y\n\n## X\n');
    expect(await mergeTexts(section, `${section}\n### Y\n`, base)).toBeUndefined();
    expect(await mergeTexts(section, `${section}\nMore about X\n`, base)).toBeUndefined();
  });

  test('sections that are added at one place are all kept, and are taken out again in any order', async () => {
    const body = fc.constantFrom('Ask us.', 'One\n\nTwo', '```sh\n# Build\nmake\n```', '### Steps\n\nAsk us.');
    const cases = fc.record({
      bodies: fc.array(body, { minLength: 3, maxLength: 3 }),
      order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      rest: fc.constantFrom([], ['## Last\n\nAsk us.']),
      ending: fc.constantFrom('', '\n', '\n\n\n'),
      lineBreak: fc.constantFrom('\n', '\r\n'),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ({ bodies, order, rest, ending, lineBreak }) => {
        const textWith = (indexes: number[]) => {
          const sections = indexes.map((index) => `## Part ${index}\n\n${bodies[index]}`);
          return (['Ask us.', ...sections, ...rest].join('\n\n') + ending).replaceAll('\n', lineBreak);
        };
        const upTo = (count: number) => textWith([0, 1, 2].slice(0, count));
        for (const index of [1, 2])
          expect(await mergeTexts(upTo(0), upTo(index), textWith([index]))).toBe(upTo(index + 1));
        let left = [0, 1, 2];
        for (const index of order) {
          const undone = await mergeTexts(upTo(index + 1), textWith(left), upTo(index));
          left = left.filter((other) => other !== index);
          expect(undone).toBe(textWith(left));
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('edits to different paragraphs are all kept', async () => {
    const editors = fc.array(fc.constantFrom('nobody', 'current', 'proposed'), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(editors, async (paragraphs) => {
        const editedBy = (...sides: string[]) =>
          paragraphs.map((side, index) => (sides.includes(side) ? `${index} by ${side}` : index)).join('\n\n');
        expect(await mergeTexts(editedBy(), editedBy('current'), editedBy('proposed'))).toBe(
          editedBy('current', 'proposed'),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a merge that would take hours is given up, and the next one works', async () => {
    const [base, current] = fc
      .sample(fc.uint8Array({ minLength: 500_000, maxLength: 500_000 }), { seed: 1, numRuns: 2, unbiased: true })
      .map((bytes) => bytes.map((byte) => byte % 2).join('\n'));
    expect(await mergeTexts(base, current, `${base}\nend`)).toBeUndefined();
    expect(await mergeTexts('a\n\nb', 'A\n\nb', 'a\n\nB')).toBe('A\n\nB');
  });
});
