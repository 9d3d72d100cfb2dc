import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { draft, folderWith, page, setUp } from '../test/support.ts';
import { publish } from './publish.ts';

const lock = 'brainkit.lock.json';
const site = {
  'guide.md': page('Guide', 'See [install](guide/install.md#linux).'),
  'guide/install.md': page('Install', '* one\n* two\n'),
  'guide/install/linux.md': page('Linux'),
  'faq.md': page('FAQ'),
  'news.md': page('News'),
  'plans.md': draft('Plans'),
};
const siteOutline = ['FAQ', 'Guide', 'Guide > Install', 'Guide > Install > Linux', 'News', 'Plans (draft)'];
const idle = ['GET /v1/collections/:id', 'GET /v1/documents'];
const lines = (items) => items.map(({ action, path }) => `${action} ${path}`);

async function published(...args: Parameters<typeof setUp>) {
  const t = await setUp(...args);
  await t.run();
  return t;
}

describe.each(['reference', 'independent', 'terse'] as const)('on the %s server', (name) => {
  test('it builds the tree with its links, and then has nothing to do', async () => {
    const t = await setUp(site, name);
    const { plan } = await t.run({ dryRun: true });
    expect([t.writes(), t.contents()]).toEqual([[], site]);
    expect((await t.run()).applied).toEqual(plan);
    expect(await t.outline()).toEqual(siteOutline);
    expect((await t.document('Guide')).text).toBe(`See [install](${(await t.document('Install')).url}#linux).`);
    const before = t.contents();
    expect((await t.run({ prune: true })).plan).toEqual([]);
    expect([t.sent, t.contents()]).toEqual([idle, before]);
  });

  test('a moved folder keeps its documents, and its descendants need no fetching afterwards', async () => {
    const t = await published(site, name);
    const urls = async () => (await t.documents()).map(({ url }) => url).sort();
    const before = await urls();
    t.rename('guide', 'faq/manual');
    t.rename('guide.md', 'faq/manual.md');
    t.write({ 'faq/manual.md': page('Guide', 'See [install](manual/install.md#linux).') });
    expect(lines((await t.run({ prune: true })).applied)).toEqual(['move faq/manual.md']);
    expect(await t.outline()).toContain('FAQ > Guide > Install > Linux');
    expect(await urls()).toEqual(before);
    await t.run();
    expect(t.sent).toEqual(idle);
  });

  test.each([
    ['edited', (t, id) => t.other.updateDocument({ id, text: 'Theirs.' })],
    ['edited', (t, id) => t.other.updateDocument({ id, title: 'Theirs' })],
    ['unpublished', (t, id) => t.other.updateDocument({ id, publish: false })],
    ['deleted', (t, id) => t.other.deleteDocument({ id })],
    [
      'moved',
      async (t, id) =>
        t.other.moveDocument({ id, collectionId: t.collectionId, parentDocumentId: (await t.document('Guide')).id }),
    ],
    [
      'deleted',
      async (t, id) =>
        t.other.moveDocument({ id, collectionId: (await t.other.createCollection({ name: 'B' })).data.id }),
    ],
  ])('a document that someone %s stops every write, until --force', async (what, change) => {
    const t = await published(site, name);
    await change(t, (await t.document('FAQ')).id);
    t.write({ 'news.md': page('News', 'New.') });
    const before = t.contents();
    await expect(t.run()).rejects.toThrow(`faq.md: someone ${what} its document`);
    expect([t.writes(), t.contents()]).toEqual([[], before]);
    await t.run({ force: true });
    expect([await t.outline(), (await t.document('FAQ')).text]).toEqual([siteOutline, 'About FAQ.']);
  });

  test('a lost lock file doubles nothing', async () => {
    const t = await published(site, name);
    t.write({ [lock]: null, 'guide/install.md': page('Install', 'Changed.') });
    await expect(t.run()).rejects.toThrow(
      /written.\n {2}guide\/install.md: a different document has its title[^\n]*\n {2}Make/,
    );
    const { plan } = await t.run({ force: true });
    expect([t.writes(), await t.outline()]).toEqual([['PUT /v1/documents/:id'], siteOutline]);
    expect(plan.filter(({ action }) => action === 'adopt')).toHaveLength(5);
  });

  test('a lost lock file doubles nothing when the pages have a new parent', async () => {
    const t = await published(site, name);
    t.write({ [lock]: null, 'index.md': page('Home'), 'guide/install.md': page('Install', 'Changed.') });
    await expect(t.run()).rejects.toThrow('faq.md: a document under another parent has its title and text');
    await t.run({ force: true });
    expect(await t.outline()).toEqual(['Home', ...siteOutline.map((line) => `Home > ${line}`)]);
  });
});

describe.each(['reference', 'trash-readable', 'children-promoted', 'terse'] as const)('--prune on %s', (name) => {
  test("deletes only its own documents, and none above someone else's", async () => {
    const t = await published({ ...site, 'guide/old.md': page('Old'), 'guide/old/older.md': page('Older') }, name);
    const { collectionId } = t;
    await t.other.createDocument({ collectionId, title: 'Theirs', parentDocumentId: (await t.document('Install')).id });
    await t.other.createDocument({ collectionId, title: 'Alone' });
    t.write({ guide: null, 'guide.md': null });
    expect((await t.run()).applied).toEqual([]);
    const { plan, applied } = await t.run({ prune: true, force: true });
    expect(lines(applied).join()).toMatch(/delete guide\/old\/older.md,.*delete guide\/old.md/);
    expect(lines(plan)).toEqual(expect.arrayContaining(['leave guide.md', 'leave guide/install.md']));
    const theirs = ['Alone (draft)', 'FAQ', 'Guide', 'Guide > Install', 'Guide > Install > Theirs (draft)'];
    expect(await t.outline()).toEqual([...theirs, 'News', 'Plans (draft)']);
  });
});

test('a delete is a soft one, and an edited document is not deleted, however many runs pass', async () => {
  const t = await published(site, 'reference');
  const { id } = await t.document('FAQ');
  await t.other.updateDocument({ id, text: 'Theirs.' });
  t.write({ 'faq.md': null });
  await t.run();
  await expect(t.run({ prune: true })).rejects.toThrow('faq.md: someone edited');
  await t.run({ prune: true, force: true });
  expect(await t.document('FAQ')).toBeUndefined();
  expect((await t.other.restoreDocument({ id })).data.text).toBe('Theirs.');
});

test('what someone does during a run survives it, even under --force', async () => {
  const t = await published(site);
  const [faq, news] = [await t.document('FAQ'), await t.document('News')];
  const at = (doing: string, act: () => Promise<unknown>) => {
    let acting: Promise<unknown> | undefined;
    return {
      prune: true,
      force: true,
      onProgress: (progress) => (acting ??= progress.doing === doing ? act() : undefined),
      through: async (request, send) => Promise.resolve(acting).then(() => send(request)),
    };
  };
  t.write({ 'news.md': null });
  const child = () =>
    t.other.createDocument({ collectionId: t.collectionId, title: 'Theirs', parentDocumentId: news.id });
  expect((await t.run(at('delete news.md', child))).warnings).toEqual([
    expect.stringContaining('news.md was not deleted'),
  ]);
  t.write({ 'faq.md': page('FAQ', 'Ours.') });
  const edit = () => t.other.updateDocument({ id: faq.id, text: 'Theirs.' });
  await expect(t.run(at('update faq.md', edit))).rejects.toThrow('Someone edited its document during this run');
  await expect(t.run()).rejects.toThrow('faq.md: someone edited');
  expect([(await t.document('FAQ')).text, await t.outline()]).toEqual([
    'Theirs.',
    expect.arrayContaining(['News > Theirs (draft)']),
  ]);
});

test("a write never follows a reading from the rate limit's last minute", async () => {
  const t = await published(site);
  t.write({ 'faq.md': page('FAQ', 'Ours.') });
  const through = async (request, send) => {
    const response = await send(request);
    const headers = new Headers(response.headers);
    if (t.sent.length === 3) headers.set('x-ratelimit-remaining', '0');
    headers.set('x-ratelimit-reset', '1');
    return new Response(response.body, { headers });
  };
  await t.run({ through });
  expect(t.sent.slice(2)).toEqual(['GET /v1/documents/:id', 'GET /v1/documents/:id', 'PUT /v1/documents/:id']);
});

test('copying an edit into the file settles the conflict, and a change of settings is none', async () => {
  const t = await published(site);
  await t.other.updateDocument({ id: (await t.document('FAQ')).id, text: 'Theirs.' });
  await t.other.updateDocument({ id: (await t.document('News')).id, fullWidth: true });
  t.write({ 'faq.md': page('FAQ', 'Theirs.\n') });
  expect((await t.run()).plan).toEqual([]);
  await t.run();
  expect(t.sent).toEqual(idle);
});

test("someone's draft is not adopted and published, and siblings of one title find their own documents", async () => {
  const t = await setUp({ 'a.md': page('Same', 'A'), 'b.md': page('Same', 'B'), 'c.md': page('C') });
  const add = (title, text, publish) => t.other.createDocument({ collectionId: t.collectionId, title, text, publish });
  await add('Same', 'B', true);
  await add('Same', 'A', true);
  await add('C', 'About C.', false);
  await expect(t.run()).rejects.toThrow(/written.\n {2}c.md: [^\n]*\n {2}Make/);
});

test.each([
  ['a new name and title', { 'a.md': null, 'z.md': page('Z', 'About A.') }, 'Z'],
  ['a new name and text', { 'a.md': null, 'z.md': page('A', 'New.') }, 'A'],
  ['a new folder, title and text', { 'a.md': null, 'sub/a.md': page('Z', 'New.') }, 'Z'],
  ['a new file in its place', { 'a.md': page('New'), 'z.md': page('A') }, 'A'],
  ['a swap of names', { 'a.md': page('B'), 'b.md': page('A') }, 'A'],
  ['a swap of names, with new texts', { 'a.md': page('B', 'New B.'), 'b.md': page('A', 'New A.') }, 'A'],
  ['a shift of names, with new texts', { 'a.md': page('New'), 'z.md': page('A', 'New A.') }, 'A'],
  ["a deleted file's title, with a new text", { 'a.md': page('B', 'New.'), 'b.md': null }, 'B'],
  ['the name of a deleted file', { 'a.md': null, 'b.md': page('A') }, 'A'],
])('a page keeps its document through %s', async (_what, changes, title) => {
  const t = await published({ 'a.md': page('A'), 'b.md': page('B'), 'c.md': page('C') });
  const { id } = await t.document('A');
  t.write(changes);
  await t.run();
  expect((await t.run({ prune: true })).applied.filter(({ action }) => action !== 'delete')).toEqual([]);
  expect((await t.document(title)).id).toBe(id);
});

test('a page that becomes a draft, or that its site excludes, is unpublished, and links to it are undone', async () => {
  const t = await published({
    'mkdocs.yml': 'site_name: A',
    ...Object.fromEntries(Object.entries(site).map(([path, text]) => [`docs/${path}`, text])),
  });
  t.write({ 'mkdocs.yml': 'exclude_docs: news.md', 'docs/guide/install.md': draft('Install', 'Secret.') });
  const bodies = [];
  const through = async (request, send) => {
    if (request.method === 'PUT') bodies.push(await request.clone().json());
    return send(request);
  };
  expect((await t.run({ through })).warnings).toEqual(['docs/guide.md links to guide/install.md, which is a draft.']);
  expect(bodies).toEqual([
    { publish: false },
    { publish: false },
    { title: 'Guide', text: 'See [install](guide/install.md#linux).' },
    { publish: false, title: 'Install', text: 'Secret.' },
  ]);
  expect(await t.outline()).toContain('News (draft)');
});

test('a template that the list leaves out is not doubled', async () => {
  const t = await published({ 'a.md': page('A', 'Text.', 'template: true') });
  t.write({ [lock]: null });
  const through = (request, send) =>
    send(
      /documents\?(?!.*template)/.test(request.url) ? new Request(`${request.url}&template=false`, request) : request,
    );
  await t.run({ through });
  expect(t.writes()).toEqual([]);
});

test("a draft's text is not sent to a document that the server leaves published", async () => {
  const t = await published(site);
  t.write({ 'faq.md': draft('FAQ', 'Secret.') });
  const through = async (request, send) => {
    if (request.method !== 'PUT') return send(request);
    return send(new Request(request, { body: JSON.stringify({ ...(await request.json()), publish: true }) }));
  };
  await expect(t.run({ through })).rejects.toThrow('The server left its document published');
  expect((await t.document('FAQ')).text).toBe('About FAQ.');
});

test('an excluded page that someone publishes again is a conflict, which --force settles', async () => {
  const t = await published({ ...site, '_config.yml': 'title: A' });
  t.write({ '_config.yml': 'exclude: [guide/install/linux.md]' });
  await t.run();
  await t.other.updateDocument({ id: (await t.document('Linux')).id, publish: true });
  await expect(t.run()).rejects.toThrow('linux.md: someone published');
  await t.run({ force: true });
  expect(await t.outline()).toContain('Guide > Install > Linux (draft)');
});

test('losing more than half of the documents needs --allow-shrink', async () => {
  const t = await published(site);
  t.write({ guide: null, 'faq.md': draft('FAQ') });
  await t.run({ prune: true, dryRun: true });
  t.write({ 'news.md': null });
  await expect(t.run({ prune: true, force: true })).rejects.toThrow('delete or unpublish 4 of 6 documents');
  expect(t.writes()).toEqual([]);
  await t.run({ prune: true, allowShrink: true });
  expect(await t.outline()).toEqual(['FAQ (draft)', 'Guide', 'Plans (draft)']);
});

test('a run with nothing to do costs a request for each hundred documents, and one more', async () => {
  const t = await published(Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.md`, page(`P${n}`)])));
  expect(t.sent).toHaveLength(203);
  t.write({ [lock]: `\ufeff${t.read(lock).replaceAll('\n', '\r\n')}`, '1.md': page('P1').replaceAll('\n', '\r\n') });
  await t.run({ prune: true });
  expect(t.sent).toHaveLength(4);
});

describe('bad input', () => {
  test('every local fault is listed at once, before any request', async () => {
    const t = await published(site);
    const deep = Array.from({ length: 33 }, (_, n) => [`${'d/'.repeat(n)}d.md`, page('D')]);
    t.write({
      ...Object.fromEntries(deep),
      'a.md': '---\ntitle: A\n',
      'b.md': page('B', 'x', 'draft: maybe'),
      'c.md': 'x'.repeat(2 ** 21),
    });
    t.write({ 'e.md': '--\ndraft: true\n--\n', [`sub/${lock}`]: '{}', '.env': 'SECRET=1' });
    symlinkSync('.env', join(t.root, 'f.md'));
    const { message } = await t.run({ url: 'http://127.0.0.1:1' }).catch((error) => error);
    const causes = [
      'no closing',
      'true or false',
      '2 MB',
      'Cannot tell whether',
      'not Markdown',
      '32 levels',
      'sub/ has a lock',
      'another host',
    ];
    expect(message.split('\n').slice(1)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(t.sent).toEqual([]);
  });

  test.each([
    ['holds no Markdown page', () => ({ 'a.md': null })],
    ['another collection', (text) => ({ [lock]: text.replace(/"collectionId": "./, '"collectionId": "x') })],
    ['merge conflict', (text) => ({ [lock]: `<<<<<<< HEAD\n${text}` })],
    ['not valid JSON', (text) => ({ [lock]: text.slice(0, -30) })],
    ['title must be a string', (text) => ({ [lock]: text.replace('"title":"A"', '"title":1') })],
    ['two files to one document', (text) => ({ [lock]: text.replace(/"a.md"(.*)/, '$&,"b.md"$1') })],
  ])('it refuses: %s', async (cause, changes) => {
    const t = await published({ 'a.md': page('A') });
    t.write(changes(t.read(lock)));
    await expect(t.run({ prune: true, force: true, allowShrink: true })).rejects.toThrow(cause);
    expect(t.sent).toEqual([]);
  });

  test('it does not write through a lock file that is a symbolic link', async () => {
    const [t, outside] = [await setUp(site), folderWith()];
    symlinkSync(join(outside.root, 'x'), join(t.root, lock));
    await expect(t.run()).rejects.toThrow('is a symbolic link');
    expect(outside.contents()).toEqual({});
  });

  test('a file in place of the folder is named', async () => {
    const t = await setUp(site);
    const { url, collectionId, other: client } = t;
    await expect(publish(join(t.root, 'faq.md'), { client, url, collectionId })).rejects.toThrow(
      /^Nothing was written.*not a directory/s,
    );
  });

  test('a part of a published folder goes only to another collection', async () => {
    const t = await published(site);
    const { url, other: client } = t;
    const part = (collectionId) => publish(join(t.root, 'guide/install'), { client, url, collectionId });
    await expect(part(t.collectionId)).rejects.toThrow(`is part of ${t.root}, which is published`);
    expect((await part((await client.createCollection({ name: 'B' })).data.id)).applied).toHaveLength(1);
  });

  test('an unknown collection is refused, even in a dry run', async () => {
    const t = await setUp(site);
    await expect(t.run({ collectionId: crypto.randomUUID(), dryRun: true })).rejects.toMatchObject({ status: 404 });
    expect(existsSync(join(t.root, lock))).toBe(false);
  });

  test('a lock file that changes during the run is left as it is', async () => {
    const t = await setUp(site);
    await expect(t.run({ onProgress: ({ done }) => done === 2 && t.write({ [lock]: 'theirs' }) })).rejects.toThrow(
      'was changed while',
    );
    expect([t.read(lock), t.writes().length]).toEqual(['theirs', 2]);
  });
});
