import { randomUUID } from 'node:crypto';
import type { Values } from '../../../engine/http/json.ts';
import { isSuccess } from '../../../engine/http/messages.ts';
import { attempt, check, judge, outwaitLag } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { newFile } from '../fixtures/catalogs.ts';
import { looks } from '../fixtures/collections.ts';
import { rareWord } from '../fixtures/words.ts';
import { openCatalog, syncCatalog } from '../model/catalogs.ts';
import { createCollection, updateCollection } from '../model/collections.ts';
import { listDocuments } from '../model/document-lists.ts';
import { createDocument, deleteDocument, updateDocument } from '../model/documents.ts';
import { audit, readBack } from '../model/reads.ts';
import { search } from '../model/search.ts';
import { type Thing, World } from '../model/world.ts';
import { createTree, titled } from './documents.ts';

const [kept, intact] = ['brainfish.data.kept', 'brainfish.data.intact'] as const;

export const awkwardLine = `Ünï 日本語 🐟👩‍👩‍👧 𝒳 <b> & &amp; "q" 'a' 100% %41 a+b \\n $& $1 ../x`;

/** Whatever a tidier does to this, it reads the same. */
export const awkwardMarkdown = [
  '# Ünï 日本語 🐟👩‍👩‍👧 𝒳\r\n',
  `It's "100%" of %41, a+b, $& and $1. See [the page](https://example.com/a?b=1&c=%20#d).\n`,
  '- one\n  - two\n\n1. three\n\n> four\n',
  'Code: `<b>a && b</b>`\n',
  '```html\n<script>if (a < b && c) alert("\\n &amp;");</script>\n    <p>indented</p>\n```\n',
  '| a | b |\n| - | - |\n| 1 | 2 |\n',
].join('\n');

/** Past 64 KiB, where many columns end. It comes in several packets, and most cuts between two fall inside a character. */
const longText = `${'日本語🐟日本語🐟日本語🐟日本語🐟日本語🐟\n\n'.repeat(4000)}The end.`;

/** The vendor states no longest text, so a server may refuse a long one. It may not cut it. */
async function storeLong(world: World, thing: Thing, operationId: string, fields: Values): Promise<void> {
  const { t } = world;
  const step = `${operationId} (a long ${Object.keys(fields)})`;
  await check(t, intact, step, async () => {
    const reply = await t.send({ operationId, args: { id: thing.id, ...fields } });
    if (isSuccess(reply)) thing.facts.promise(fields, world.begin(thing, intact, step));
    t.answered(operationId, reply, reply.status < 500, 'a success, or a refusal');
    await readBack(world, thing);
  });
}

export async function storeText(t: Context): Promise<void> {
  const world = new World(t);
  const name = (): string => `${t.name()} ${awkwardLine}`;
  const home = await createCollection(world, { name: name(), description: awkwardLine, icon: '👩‍👩‍👧' }, intact);
  const document = await createDocument(world, home, { title: name(), text: awkwardMarkdown, publish: true }, intact);
  await audit(world);
  await updateCollection(world, home, { name: name(), description: `${awkwardLine}.` }, intact);
  await updateDocument(world, document, { title: name(), text: `${awkwardMarkdown}\nMore.`, by: 'slug' }, intact);
  await listDocuments(world, home);
  await storeLong(world, document, 'updateDocument', { text: longText });
  await storeLong(world, document, 'updateDocument', { title: `${t.name()} ${'🐟 word '.repeat(40)}end` });
  await storeLong(world, home, 'updateCollection', { description: `${'🐟 word '.repeat(200)}end` });
}

/** Sends a write that has one good part and one bad part. If it is refused, the good part must not be stored. */
async function sendRefused(
  world: World,
  thing: Thing,
  step: string,
  operationId: string,
  args: Values,
): Promise<boolean> {
  const { t } = world;
  const isRefused = await attempt(t, kept, step, async () => {
    const reply = await t.send({ operationId, args: { id: thing.id, ...args } });
    world.begin(thing, kept, step);
    if (isSuccess(reply)) thing.facts.leaveOpen(...Object.keys(args), 'isPublished', 'contentCount');
    await readBack(world, thing);
    return !isSuccess(reply);
  });
  return isRefused ?? true;
}

export async function refuseWrites(t: Context): Promise<void> {
  const world = new World(t);
  const [home, away] = [await createCollection(world, { description: 'Kept.' }), await createCollection(world)];
  const { top, middle, leaf } = await createTree(world, home);
  const twin = await createDocument(world, home, { title: titled(t, 'm'), text: 'Of the same title.', publish: true });
  await audit(world, [home, top, middle, leaf, twin]);

  const changes = { title: t.name(), text: 'Lost.', publish: false, fullWidth: true, siteEnabled: true };
  await sendRefused(world, twin, 'updateDocument with an unknown collection', 'updateDocument', {
    ...changes,
    collectionId: randomUUID(),
  });
  await sendRefused(world, twin, 'updateDocument with a bad field', 'updateDocument', {
    ...changes,
    siteEnabled: { wrong: 'type' },
  });
  await sendRefused(world, home, 'updateCollection with a bad field', 'updateCollection', {
    ...looks,
    name: t.name(),
    permission: 'admin',
  });
  await sendRefused(world, leaf, 'moveDocument under an unknown parent', 'moveDocument', {
    collectionId: away.id,
    parentDocumentId: randomUUID(),
  });
  for (const [name, below] of Object.entries({ itself: top, 'its grandchild': leaf })) {
    const step = `moveDocument under ${name}`;
    if (await sendRefused(world, top, step, 'moveDocument', { collectionId: home.id, parentDocumentId: below.id }))
      continue;
    await attempt(t, kept, step, async () => {
      const { parentDocumentId } = (await t.ok('getDocument', { id: top.id })).data;
      judge(t, kept, step, parentDocumentId !== below.id, {
        expected: 'a refusal',
        actual: 'a circle, which no top-level document leads to',
      });
      await t.setUp('moveDocument', { id: top.id, collectionId: home.id, parentDocumentId: null });
    });
  }

  const both = [{ title: t.name() }, { text: 'At the same time.' }];
  await attempt(t, kept, 'two updates at once', async () => {
    const replies = await t.together(
      both.map((fields) => t.send({ operationId: 'updateDocument', args: { id: middle.id, ...fields } })),
    );
    // A server may refuse one of them.
    for (const [index, reply] of replies.entries())
      if (isSuccess(reply)) middle.facts.promise({ ...both[index] }, world.begin(middle, kept, 'two updates at once'));
  });
  await outwaitLag(t);
  if (t.session.reads.late > 0) await audit(world);
  await readBack(world, middle);
  await deleteDocument(world, twin, { by: 'slug' });
  await deleteDocument(world, twin, { permanent: true });
  await deleteDocument(world, leaf, { permanent: false });
  await deleteDocument(world, leaf, { permanent: true });
  if (leaf.state === 'gone')
    await check(t, 'brainfish.documents.delete', 'updateDocument, after a permanent delete', () =>
      t.refused('not_found', 'updateDocument', { id: leaf.id, text: 'Back.' }),
    );
  await audit(world, [top, middle]);
  await refuseSync(world);
}

async function refuseSync(world: World): Promise<void> {
  const word = rareWord();
  await attempt(world.t, kept, 'a refused sync', async () => {
    const catalog = await openCatalog(world, 'external');
    await syncCatalog(world, catalog, 'two files', [newFile(word), { ...newFile(), content: `The ${word} 🐟 hums.` }]);
    await search(world, word);
    const attempts = { 'a bad last file': [newFile(), { url: 'no-content', title: 'None' }], 'no files': [] };
    for (const [name, files] of Object.entries(attempts))
      if (!(await sendRefused(world, catalog, `syncCatalogContent with ${name}`, 'syncCatalogContent', { files })))
        return;
    await search(world, word);
  });
}

export const harmPlans = [
  ...scenario({
    title: 'awkward and long text',
    effect: 'write',
    rules: [intact, 'brainfish.documents.verbatim'],
    play: storeText,
  }),
  ...scenario({
    title: 'refused writes, and near neighbours',
    effect: 'write',
    rules: [kept],
    furtherRules: ['brainfish.documents.delete'],
    play: refuseWrites,
  }),
];
