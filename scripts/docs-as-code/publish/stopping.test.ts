import { expect, test } from 'vitest';
import { killedAt, page, setUp } from '../test/support.ts';

const lock = 'brainkit.lock.json';

test.each([
  ['never arrived', false, 'Pay in 7 days.'],
  ['arrived', true, 'Pay in **6** days.'],
])("someone's edit after a write that %s is a conflict", async (_what, arrives, text) => {
  const t = await setUp({ 'a.md': page('A', 'Pay in 5 days.') });
  await t.run();
  t.write({ 'a.md': page('A', 'Pay in 6 days.') });
  await killedAt(4, arrives, (through) => t.run({ through }));
  await t.other.updateDocument({ id: (await t.document('A')).id, text });
  await expect(t.run()).rejects.toThrow('a.md: someone edited');
});

test("a create that never arrived does not claim someone's document", async () => {
  const t = await setUp({ 'a.md': page('A') });
  await killedAt(3, false, (through) => t.run({ through }));
  await t.other.createDocument({ collectionId: t.collectionId, title: 'A', text: 'Theirs.', publish: true });
  await expect(t.run()).rejects.toThrow('a.md: a different document');
});

test('a create that arrived is found again, though its file has changed or gone', async () => {
  const t = await setUp({ 'a.md': page('A'), 'b.md': page('B') });
  await killedAt(4, true, (through) => t.run({ through }));
  t.write({ 'b.md': page('B2', 'New.'), 'c.md': page('C') });
  await killedAt(4, true, (through) => t.run({ through }));
  t.write({ 'c.md': null });
  await t.run({ prune: true });
  expect(await t.outline()).toEqual(['A', 'B2']);
});

test.each([
  [429, false, true],
  [502, false, true],
  [502, true, true],
  [502, true, false],
])(
  'after a %i, a write is sent again only if it is still safe (arrived: %s, edited since: %s)',
  async (status, arrives, isEdited) => {
    const t = await setUp({ 'a.md': page('A') });
    await t.run();
    t.write({ 'a.md': page('A', 'Ours.') });
    const through = async (request, send) => {
      if (request.method !== 'PUT') return send(request);
      if (arrives) await send(request);
      if (isEdited) await t.other.updateDocument({ id: (await t.document('A')).id, text: 'Theirs.' });
      return new Response('', { status, headers: { 'retry-after': '0' } });
    };
    const outcome = await t.run({ through }).then(() => 'done', String);
    expect([outcome, t.writes().length, (await t.document('A')).text]).toEqual(
      isEdited ? [expect.stringContaining('Someone edited'), 1, 'Theirs.'] : ['done', 1, 'Ours.'],
    );
  },
);

test('a note that was cut short is dropped', async () => {
  const t = await setUp({ 'a.md': page('A'), 'b.md': page('B'), 'c.md': page('C') });
  await killedAt(5, false, (through) => t.run({ through }));
  t.write({ [lock]: t.read(lock).slice(0, -40) });
  await t.run();
  expect(await t.outline()).toEqual(['A', 'B', 'C']);
});
