import { expect, test } from 'vitest';
import { draft, killedAt, page, servers, setUp, tidied } from '../test/support.ts';

const lock = 'brainkit.lock.json';
const first = {
  'a.md': page('A', '* [B](a/b.md)\n'),
  'a/b.md': page('B'),
  'a/b/c.md': page('C'),
  'old.md': page('Old'),
  'x.md': page('X'),
};
const second = {
  a: null,
  'old.md': null,
  'a.md': page('A2', '* [B](new/b.md)\n'),
  'new.md': page('New', '* new\n'),
  'new/b.md': page('B'),
  'new/b/c.md': page('C', '* edited\n'),
  'x.md': draft('X'),
};

test.each(['reference', 'independent', 'terse'] as const)(
  'a kill at any request is followed by a clean run: %s',
  { timeout: 300_000 },
  async (name) => {
    const server = await servers[name]();
    let kills = 0;
    for (let nth = 3, isKilled = true; isKilled; nth++) {
      for (const arrives of [false, true]) {
        const t = await setUp(first, server);
        await killedAt(nth, arrives, (through) => t.run({ through }));
        await t.run();
        t.write(second);
        isKilled = await killedAt(nth, arrives, (through) => t.run({ through, prune: true }));
        kills += Number(isKilled);
        expect(() => JSON.parse(t.read(lock))).not.toThrow();
        await t.run({ prune: true });
        expect(await t.outline()).toEqual(['A2', 'New', 'New > B', 'New > B > C', 'X (draft)']);
        const texts = Object.fromEntries(
          (await t.documents()).map(({ title, text, url }) => [title, title === 'B' ? url : tidied(text)]),
        );
        expect(texts).toMatchObject({ A2: `- [B](${texts.B})`, C: '- edited' });
        await t.run({ prune: true });
        expect(t.sent).toHaveLength(2);
      }
    }
    expect(kills).toBeGreaterThan(24);
  },
);
