import { existsSync, linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../../../server/in-process/index.ts';
import { sandbox } from '../../../server/test/support/sandbox.ts';
import { publish } from '../publish/publish.ts';
import { folderWith, killedAt, page, type ServerName, setUp } from '../test/support.ts';
import { exportAccount } from './export.ts';

const lock = 'docs/brainkit.lock.json';

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** A collection that people wrote, and an empty folder inside another. */
async function account(name: ServerName = 'independent') {
  const t = await setUp({}, name);
  const { url, collectionId, other } = t;
  const add = async (title, text = `About ${title}.`, fields = {}) =>
    (await other.createDocument({ collectionId, title, text, publish: true, ...fields })).data;
  const zebra = await add('Zebra');
  const guide = await add('Guide', `See [zebra](${zebra.url}#top).`);
  const install = await add('Install', undefined, { parentDocumentId: guide.id });
  const linux = await add('Linux', `[Up](${guide.url})`, { parentDocumentId: install.id });
  await add('Plans', undefined, { publish: false });
  const outer = folderWith();
  const out = folderWith({}, join(outer.root, 'out'));
  const save = ({ through = undefined, ...options } = {}) =>
    exportAccount(out.root, { client: t.clientWith(through), url, collectionId, ...options });
  const push = (options = {}) =>
    publish(join(out.root, 'docs'), { client: t.clientWith(), url, collectionId, ...options });
  const fetches = () => t.sent.filter((line) => line === 'GET /v1/documents/:id').length;
  const files = () => Object.keys(out.contents()).filter((path) => path.endsWith('.md'));
  return { ...t, ...out, outer, add, save, push, fetches, files, zebra, guide, install, linux };
}

/** A collection's tree, in order, with each link shown by its document's title. */
async function treeOf(client, collectionId) {
  const rows = await all(client.listDocuments.all({ collectionId }));
  const documents = await Promise.all(rows.map(async ({ id }) => (await client.getDocument({ id })).data));
  const below = (parent) =>
    documents
      .filter(({ parentDocumentId }) => parentDocumentId === parent)
      .sort((a, b) => a.index.localeCompare(b.index))
      .map(({ id, title, text, template, publishedAt }) => ({
        title,
        text: text.replace(/\/doc\/[\w-]+/g, (url) => documents.find((each) => each.url === url)?.title),
        template,
        isDraft: !publishedAt,
        children: below(id),
      }));
  return below(null);
}

const titles = [
  '../x',
  '/etc/passwd',
  'CON',
  'nul.txt',
  'a/b',
  'a\\b',
  'Same',
  'same',
  'SAME',
  'Same',
  'index',
  'README',
  '_drafts',
  '.git',
  '',
  ' padded ',
  'true',
  '1.10',
  'a: "b"\n---\n#c',
  '日本語'.repeat(90),
  'Straße',
  'STRASSE',
  '🙂',
  'node_modules',
  'brainkit.lock.json',
  '\u007f\u0085\u2028\ufeff!',
];
const texts = [
  '',
  '# A heading\n\nText\n',
  '\n\nA gap',
  '    code',
  'A <!-- note --> {# b #}',
  '---\ndraft: true\n---\nText',
  '{"a": 1}\n\n',
];

describe.each(['reference', 'independent'] as const)('on the %s server', (name) => {
  test('publish takes an export back unchanged, and rebuilds it in an empty collection', async () => {
    const t = await account(name);
    for (const [index, title] of titles.entries()) {
      const { id } = await t.add(title, texts[index % texts.length]);
      if (index < 8) await t.add(title, 'A child.', { parentDocumentId: id, template: index === 0 });
    }
    await t.other.moveDocument({ id: t.guide.id, collectionId: t.collectionId, index: 0 });
    expect(await t.save()).toMatchObject({ conflicts: [], warnings: [] });
    expect(t.writes()).toEqual(['POST /v1/auth/validate']);
    expect(Object.keys(t.outer.contents()).filter((path) => !/^out\/docs\/[\p{L}\d/-]+\.md$/u.test(path))).toEqual([
      `out/${lock}`,
      'out/seed.json',
    ]);
    expect(new Set(t.files().map((path) => path.toUpperCase())).size).toBe(titles.length + 13);
    expect(t.files()).toEqual(expect.arrayContaining(['docs/con-page.md', 'docs/x/x.md', 'docs/same-4.md']));
    expect(t.read('docs/guide/install/linux.md')).toBe('---\ntitle: "Linux"\norder: 1\n---\n\n[Up](../../guide.md)');

    const before = t.contents();
    expect(await t.push({ prune: true })).toEqual({ plan: [], applied: [], warnings: [] });
    expect([t.sent.length, t.contents()]).toEqual([2, before]);
    t.write({ [lock]: null });
    expect((await t.push()).applied).toEqual([]);

    t.write({ [lock]: null });
    const collectionId = (await t.other.createCollection({ name: 'Empty' })).data.id;
    await t.push({ collectionId });
    expect(await treeOf(t.other, collectionId)).toEqual(await treeOf(t.other, t.collectionId));
  });

  test('the seed gives both kinds of sandbox a copy of the account', async () => {
    const t = await account(name);
    const template = await t.add('Template', titles.join(), { template: true });
    await t.add('', texts.join('\r\n'), { templateId: template.id });
    await t.other.updateDocument({ id: t.zebra.id, text: 'New.', fullWidth: true, siteEnabled: true });
    await t.other.moveDocument({ id: t.guide.id, collectionId: t.collectionId, index: 0 });
    await t.other.updateCollection({
      id: t.collectionId,
      permission: null,
      color: '#112233',
      icon: 'book',
      description: 'Ours',
    });
    await t.other.createCatalog({ name: 'Wiki', source: 'notion', configurations: { key: 'canary' } });
    expect((await t.save({ collectionId: undefined })).warnings).toEqual([]);
    expect(t.read('seed.json')).not.toMatch(/canary|bf_api_(?!demo")/);

    const only = (names: string) => (item) => names.split(' ').map((key) => item[key]);
    const copyOf = async (client) => {
      const collections = await all(client.listCollections.all({ sortBy: 'index', direction: 'ASC' }));
      const rows = await all(client.listDocuments.all({ collectionId: t.collectionId, sort: 'title' }));
      const documents = await Promise.all(
        rows.map(async ({ urlId }) => (await client.getDocument({ id: urlId })).data),
      );
      const fields =
        'id urlId title text collectionId parentDocumentId revision createdAt updatedAt publishedAt template templateId fullWidth siteEnabled';
      return {
        collections: collections.map(
          only('id url name description icon color permission sharing siteEnabled createdAt updatedAt'),
        ),
        documents: documents.map(only(fields)).sort(),
        url: (await client.getDocument({ id: t.zebra.id })).data.url,
        trees: await Promise.all(collections.map(({ id }) => treeOf(client, id))),
        catalogs: (await all(client.listCatalogs.all())).map(only('id name source createdAt updatedAt')).sort(),
      };
    };
    const original = await copyOf(t.other);
    await using inProcess = await createSandbox({ seed: JSON.parse(t.read('seed.json')) });
    expect(await copyOf(inProcess.brainfish)).toEqual(original);
    const served = await sandbox({ seed: join(t.root, 'seed.json') });
    expect(await copyOf(served.brainfish)).toEqual(original);
    await served.brainbase.listAgents();
  });
});

describe.each(['reference', 'children-promoted', 'trash-readable', 'terse'] as const)(
  'a second export from %s',
  (name) => {
    test('fetches only what changed, and follows edits, moves and deletes', async () => {
      const t = await account(name);
      await t.save();
      const before = t.contents();
      await t.save();
      expect([t.fetches(), t.contents()]).toEqual([0, before]);
      await t.other.updateDocument({ id: t.zebra.id, title: 'Horse', text: 'New.' });
      await t.save();
      expect([t.fetches(), t.read('docs/zebra.md')]).toEqual([1, '---\ntitle: "Horse"\norder: 1\n---\n\nNew.']);
      await t.other.moveDocument({ id: t.install.id, collectionId: t.collectionId, parentDocumentId: t.zebra.id });
      await t.save();
      expect(t.files()).toEqual(
        ['guide', 'plans', 'zebra', 'zebra/install', 'zebra/install/linux'].map((stem) => `docs/${stem}.md`),
      );
      expect(existsSync(join(t.root, 'docs/guide'))).toBe(false);
      await t.other.deleteDocument({ id: t.install.id });
      expect(await t.save()).toMatchObject({ conflicts: [], warnings: [] });
      expect(t.files().slice(3)).toEqual(name === 'children-promoted' ? ['docs/zebra/linux.md'] : []);
      expect((await t.push({ prune: true })).plan).toEqual([]);
    });
  },
);

test.each([
  ['its text', (text) => `${text} Mine.`],
  ['a comment', (text) => `${text}<!-- mine -->`],
  ['its front matter', (text) => text.replace('order', 'owner: me\norder')],
  ['its order', (text) => text.replace('order: 1', 'order: 9')],
  ['its kind', (text) => text.replace('\n---', '\ntemplate: true\n---')],
  ['a mistake', (text) => text.replace('\n---', '')],
])('a local edit to %s outlasts any change to the document', async (_what, edit) => {
  const t = await account();
  await t.save();
  const mine = edit(t.read('docs/zebra.md'));
  t.write({ 'docs/zebra.md': mine });
  expect((await t.save()).conflicts).toEqual([]);
  await t.other.updateDocument({ id: t.zebra.id, text: 'Theirs.' });
  for (const _again of [1, 2])
    expect((await t.save()).conflicts).toEqual([expect.stringContaining('docs/zebra.md: someone edited')]);
  await expect(t.push()).rejects.toThrow('zebra.md');
  expect(t.read('seed.json')).toContain('Theirs.');
  await t.other.deleteDocument({ id: t.zebra.id });
  expect((await t.save()).conflicts).toEqual([expect.stringContaining('docs/zebra.md: someone deleted')]);
  expect(t.read('docs/zebra.md')).toBe(mine);
});

test('local work can be published after an export, and is then no longer local', async () => {
  const t = await account();
  await t.save();
  t.write({
    'docs/zebra.md': `${t.read('docs/zebra.md')} Mine.`,
    'docs/new.md': page('Mine'),
    'docs/guide/install.md': null,
  });
  t.rename('docs/plans.md', 'docs/ideas.md');
  await t.add('New');
  await t.save();
  expect(t.files().join()).toBe(
    'guide,guide/install,guide/install/linux,ideas,new-2,new,zebra'.replace(/[^,]+/g, 'docs/$&.md'),
  );
  expect((await t.push()).applied).toEqual([
    { action: 'create', path: 'new.md' },
    { action: 'update', path: 'zebra.md' },
  ]);
  await t.other.updateDocument({ id: t.zebra.id, text: 'Theirs.' });
  expect((await t.save()).conflicts).toEqual([]);
  expect([t.read('docs/zebra.md').endsWith('Theirs.'), t.read('docs/new.md')]).toEqual([true, page('Mine')]);
});

test('taking back a published edit is a local edit too', async () => {
  const t = await account();
  await t.save();
  const first = t.read('docs/zebra.md');
  t.write({ 'docs/zebra.md': `${first} Mine.` });
  await t.push();
  t.write({ 'docs/zebra.md': first });
  await t.save();
  expect(t.read('docs/zebra.md')).toBe(first);
});

test('with its lock file lost, an export finds its files again and overwrites none', async () => {
  const t = await account();
  await t.save();
  t.write({ [lock]: null, 'docs/zebra.md': page('Zebra', 'Mine.') });
  const before = t.contents();
  expect((await t.save()).conflicts).toEqual([expect.stringContaining('docs/zebra.md: a different document')]);
  expect(t.contents()).toEqual({ ...before, [lock]: expect.any(String) });
});

test('what a sandbox cannot hold does not spoil the seed', async () => {
  const t = await account();
  const through = async (request, send) =>
    new Response(
      (await (await send(request)).text()).replaceAll('"zendesk"', '"new"').replaceAll(t.zebra.urlId, 'short'),
    );
  expect((await t.save({ through, collectionId: undefined })).warnings).toEqual([
    expect.stringContaining('other addresses'),
  ]);
  await using copy = await createSandbox({ seed: JSON.parse(t.read('seed.json')) });
  expect((await copy.brainfish.listCatalogs({ source: 'external' })).data).toHaveLength(1);
});

test('an export that is killed keeps what it has fetched', async () => {
  const t = await account();
  await killedAt(8, true, (through) => t.save({ through }));
  t.write({ '.brainkit-export.jsonl': `\0\0\n${t.read('.brainkit-export.jsonl')}{"id` });
  await t.save();
  expect([t.fetches(), Object.keys(t.contents()).length]).toEqual([2, 7]);
});

test('--collection leaves the rest of an export, and a deleted collection keeps its folder', async () => {
  const t = await account();
  const { id } = (await t.other.createCollection({ name: 'DOCS' })).data;
  await t.save({ collectionId: undefined });
  const before = t.contents();
  await t.save({ collectionId: id });
  expect(t.contents()).toEqual(before);
  await t.other.deleteCollection({ id: t.collectionId });
  expect((await t.save({ collectionId: undefined })).warnings).toEqual([expect.stringContaining('docs/ is gone')]);
  expect(t.contents()).toEqual({ ...before, 'seed.json': expect.not.stringContaining('Zebra') });
});

test("a site around the folder that would change a page's meaning is named", async () => {
  const t = await account();
  t.outer.write({ 'mkdocs.yml': 'docs_dir: out\ndraft_docs: zebra.md' });
  expect((await t.save()).warnings).toEqual([expect.stringContaining('docs/zebra.md does not read back')]);
});

describe('nothing outside the folder changes', () => {
  test.each(['docs', 'docs/guide', 'docs/zebra.md', lock, 'seed.json', '.brainkit-export.jsonl'])(
    'when %s is a symbolic link',
    async (path) => {
      const t = await account();
      await t.save();
      const elsewhere = folderWith({ '.brainkit-export.jsonl': '', ...t.contents() });
      if (existsSync(join(t.root, path))) t.write({ [path]: null });
      symlinkSync(join(elsewhere.root, path), join(t.root, path));
      const before = elsewhere.contents();
      for (const { id } of [t.zebra, t.install]) await t.other.updateDocument({ id, text: 'Theirs.' });
      await t.other.deleteDocument({ id: t.linux.id });
      if (path === 'docs') expect((await t.save()).folders[0].name).toBe('docs-2');
      else await expect(t.save()).rejects.toThrow('is a symbolic link');
      expect(elsewhere.contents()).toEqual(before);
    },
  );

  test('when a file has another name there, or the lock file names a path there', async () => {
    const t = await account();
    await t.save();
    linkSync(join(t.root, 'docs/zebra.md'), join(t.outer.root, 'zebra.md'));
    const before = t.outer.read('zebra.md');
    await t.other.updateDocument({ id: t.zebra.id, text: 'Theirs.' });
    await t.save();
    t.write({ [lock]: t.read(lock).replace('"zebra.md"', '"../../zebra.md"'), 'docs/zebra.md': null });
    await expect(t.save()).rejects.toThrow('is not a path inside');
    expect(t.outer.read('zebra.md')).toBe(before);
  });
});

test.each([
  ['has been edited', (t) => t.write({ 'seed.json': t.read('seed.json').replace('Zebra', 'Mine') })],
  ['has been edited', (t) => t.write({ 'seed.json': '' })],
  ['another host', (t) => t.write({ 'seed.json': t.read('seed.json').replace('127.0.0.1', 'localhost') })],
  ['another host', (t) => t.write({ [lock]: t.read(lock).replace('127.0.0.1', 'localhost') })],
  ['the same collection', (t) => t.write({ 'copy/brainkit.lock.json': t.read(lock) })],
  ["one collection's folder", (t) => t.write({ 'brainkit.lock.json': t.read(lock) })],
])('it refuses before any request: %s', async (cause, change) => {
  const t = await account();
  await t.save();
  change(t);
  const before = t.contents();
  await expect(t.save()).rejects.toThrow(cause);
  expect([t.sent, t.contents()]).toEqual([[], before]);
});
