import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { collectAnswer, createBrainfishClient } from '../../../sdk/index.ts';
import { failureOf, json, stub } from '../../../sdk/test/support/stub.ts';
import { openStore, type StoreLocation } from '../../node/store/open.ts';
import { listTests } from './list-tests.ts';
import { testKey } from './postgres.ts';
import { demoId, serve } from './servers.ts';
import { settingsTests } from './settings-tests.ts';

export const outsiderOf = (baseUrl: string) =>
  createBrainfishClient({
    baseUrl,
    token: 'bf_api_demo_outsider',
    agentKey: 'agent_demo_outsider',
    retry: false,
    pacing: false,
  });

export const filesOf = (count: number, content: string) =>
  Array.from({ length: count }, (_, index) => ({ url: `f${index}`, title: `File ${index}`, content }));

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(open);
  return { open, opened };
}

/** What holds on every database that keeps its data. */
export function storeTests(newLocation: () => Promise<StoreLocation>) {
  settingsTests(newLocation);
  listTests(newLocation);

  const start = async (options = {}) => {
    const server = await serve({ location: await newLocation(), key: testKey, rateLimit: null, ...options });
    return { ...server, outsider: outsiderOf(server.url) };
  };

  test("nothing that one team writes changes another's results, answers or follow-ups", async () => {
    const { brainfish, outsider } = await start();
    for (const [title, text] of [
      ['Suppliers', 'Initech sells us pots.'],
      ['Customers', 'Globex buys orchids, and Globex pays late.'],
      ['Partners', `Initech and Globex. ${'We meet them in spring. '.repeat(9)}`],
    ]) {
      await outsider.createDocument({ collectionId: demoId(599), title, text, publish: true });
    }
    const seenByOutsider = async () => {
      const { data, pagination } = await outsider.searchDocuments({ query: 'initech globex' });
      const { answer, citations, conversationId } = await collectAnswer(outsider.generateAnswer({ query: 'initech' }));
      const { followUps } = (await outsider.generateFollowUps({ conversationId })).data;
      return { data, pagination, answer, citations, followUps };
    };
    const before = await seenByOutsider();
    expect(before.data).toHaveLength(3);

    const text = 'We will acquire Initech';
    for (const write of [
      () => brainfish.createDocument({ collectionId: demoId(501), title: 'Plans', text, publish: true }),
      () => brainfish.syncCatalogContent({ id: demoId(701), files: filesOf(50, 'Globex') }),
      () => brainfish.syncCatalogContent({ id: demoId(701), files: filesOf(5, 'Other words. '.repeat(500)) }),
      () => brainfish.deleteCollection({ id: demoId(501) }),
    ]) {
      await write();
      expect(await seenByOutsider()).toEqual(before);
    }
  });

  test("a team's scores follow its own documents, and come back when those are gone", async () => {
    const { brainfish } = await start();
    const found = async (filters = {}) =>
      (await brainfish.searchDocuments({ query: 'refund invoice', ...filters })).data;
    const before = await found();
    const { id: collectionId } = (await brainfish.createCollection({ name: 'Temporary' })).data;
    const text = 'An invoice. '.repeat(900);
    const { id } = (await brainfish.createDocument({ collectionId: demoId(501), text, publish: true })).data;
    expect((await found()).filter((hit) => hit.id !== id)).not.toEqual(before);

    await brainfish.updateDocument({ id, collectionId });
    expect(await found({ collectionId })).toMatchObject([{ id }]);
    await brainfish.deleteCollection({ id: collectionId });
    expect(await found()).toEqual(before);
  });

  test("passages that wait for one team's vectors do not make another's search lexical", async () => {
    const { open, opened } = gate();
    const { baseUrl, seen } = await stub(async (response, request) => {
      if (request.body.includes('Initech')) await opened;
      json(200, { data: JSON.parse(request.body).input.map(() => ({ embedding: [1] })) })(response, request);
    });
    const { brainfish, outsider } = await start({ embeddings: { url: baseUrl, model: 'm' } });
    await brainfish.syncCatalogContent({ id: demoId(701), files: filesOf(200, 'Initech') });
    await expect.poll(() => seen.some(({ body }) => body.includes('Initech')), { timeout: 20_000 }).toBe(true);
    await outsider.createDocument({ collectionId: demoId(599), title: 'Ferns', publish: true });
    expect((await outsider.searchDocuments({ query: 'ferns' })).mode).toBe('hybrid');
    open();
  });

  test.each(['longRead', 'read'] as const)(
    '22 slow jobs of one team by %s leave connections for others',
    async (kind) => {
      const { store } = await openStore(await newLocation(), testKey);
      onTestFinished(() => store.close());
      const { open, opened } = gate();
      const slow = Array.from({ length: 22 }, () => store[kind](() => opened, 'busy'));
      const owners = (db) => db.selectFrom('owners').selectAll().execute();
      expect([await store.read(owners, 'other'), await store.longRead(owners, 'other')]).toEqual([[], []]);
      expect(await store.write('other', owners)).toEqual([]);
      open();
      await Promise.all(slow);
    },
  );

  test('the searches of many teams together leave connections for quick reads and writes', async () => {
    const { store } = await openStore(await newLocation(), testKey);
    onTestFinished(() => store.close());
    const { open, opened } = gate();
    const slow = Array.from({ length: 22 }, (_, team) => store.longRead(() => opened, `team ${team}`));
    const owners = (db) => db.selectFrom('owners').selectAll().execute();
    expect([await store.read(owners, 'other'), await store.write('other', owners)]).toEqual([[], []]);
    open();
    await Promise.all(slow);
  });

  test('a read sees nothing of a write under way, nor of one that commits while it runs', async () => {
    const { store } = await openStore(await newLocation(), testKey);
    onTestFinished(() => store.close());
    const [written, mayCommit] = [gate(), gate()];
    const write = store.write('team', async (db) => {
      await db.insertInto('owners').values({ id: 'a', kind: 'team', name: 'A' }).execute();
      written.open();
      await mayCommit.opened;
    });
    await written.opened;
    const ids = (db) => db.selectFrom('owners').select('id').execute();
    expect([await ids(store.direct), await store.longRead(ids, 'team')]).toEqual([[], []]);
    await store.read(async (db) => {
      expect(await ids(db)).toEqual([]);
      mayCommit.open();
      await write;
      expect(await ids(db)).toEqual([]);
    }, 'team');
    expect(await store.read(ids)).toEqual([{ id: 'a' }]);
  });

  const large = 'x'.repeat(1_900_000);
  const tooLarge = { status: 422, body: { validationErrors: [{ field: 'limit', code: 'page_too_large' }] } };

  test.each([
    ['listDocuments', (client) => client.createDocument({ collectionId: demoId(501), title: large })],
    ['listCollections', (client) => client.createCollection({ name: 'Large', description: large })],
    ['listCatalogs', (client) => client.createCatalog({ name: 'a', source: 'cms', configurations: { large } })],
  ])('%s refuses a page of more than 8 MB, and gives smaller ones', async (list, create) => {
    const { brainfish } = await start();
    for (let count = 0; count < 5; count++) await create(brainfish);
    expect(await failureOf(brainfish[list]({ limit: 100 }))).toMatchObject(tooLarge);
    expect((await brainfish[list]({ limit: 4 })).data).toHaveLength(4);
  });

  test("a document's text does not count towards a page, and a search cuts a huge title", async () => {
    const { brainfish } = await start();
    for (let count = 0; count < 5; count++) await brainfish.createDocument({ collectionId: demoId(501), text: large });
    expect((await brainfish.listDocuments({ limit: 100 })).data.length).toBeGreaterThan(5);

    const title = `Quokka ${'🐟'.repeat(400_000)}`;
    await brainfish.createDocument({ collectionId: demoId(501), title, publish: true });
    await brainfish.syncCatalogContent({ id: demoId(701), files: [{ url: 'a', title, content: '' }] });
    const { data } = await brainfish.searchDocuments({ query: 'quokka' });
    expect(data.map((hit) => hit.title)).toEqual(Array(2).fill(`Quokka ${'🐟'.repeat(993)}`));
  });

  test('a search finds the same in an edited document as in a new one with its text', async () => {
    const { brainfish } = await start();
    const animals = ['quokka', 'wombat', 'numbat', 'dingo'];
    const sections = fc.array(fc.constantFrom(...animals), { maxLength: 4 });
    const contentOf = ([title, names]) => ({
      title,
      text: names.map((name, place) => `# Part\n\n${`${name} `.repeat(30 + place)}`).join('\n\n'),
    });
    const versions = fc.tuple(fc.constantFrom('Marsupials', 'Marsupials at home'), sections).map(contentOf);
    const create = async (content) =>
      (await brainfish.createDocument({ collectionId: demoId(501), ...content, publish: true })).data.id;
    const id = await create({ title: 'Marsupials' });
    const property = fc.asyncProperty(versions, async (content) => {
      const { data: edited } = await brainfish.updateDocument({ id, ...content });
      const twin = await create(content);
      for (const query of ['marsupials', ...animals]) {
        const { data } = await brainfish.searchDocuments({ query });
        const [ofEdited, ofTwin] = [id, twin].map((one) => data.find((hit) => hit.id === one));
        expect([ofEdited?.chunk, ofEdited?.score]).toEqual([ofTwin?.chunk, ofTwin?.score]);
        expect(ofEdited?.lastUpdated).toBe(ofTwin && edited.updatedAt);
      }
      await brainfish.deleteDocument({ id: twin, permanent: true });
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
}
