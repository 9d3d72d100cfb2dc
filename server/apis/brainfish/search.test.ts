import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectAnswer } from '../../../sdk/index.ts';
import { questions } from '../../test/support/questions.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { demoId, serve } from '../../test/support/servers.ts';
import { passagesOf } from './search-index/rules.ts';

const collectionId = demoId(501);

async function knowledgeBase() {
  const { brainfish } = await serve();
  return {
    brainfish,
    publish: async (title: string, text: string) =>
      (await brainfish.createDocument({ collectionId, title, text, publish: true })).data,
    titles: async (query: string, filters = {}) =>
      (await brainfish.searchDocuments({ query, ...filters })).data.map(({ title }) => title),
  };
}

test('at least 27 of 30 natural questions put their article in the top three', async () => {
  const { titles } = await knowledgeBase();
  const missed = [];
  for (const [query, title] of questions) if (!(await titles(query, { limit: 3 })).includes(title)) missed.push(query);
  console.log(`${questions.length - missed.length} of ${questions.length} in the top three. Missed:`, missed);
  expect(questions.length - missed.length).toBeGreaterThanOrEqual(27);
});

test.each([
  '"password',
  'password*',
  '-password',
  'password NEAR(',
  'NOT password',
  'title_terms:password',
  "password'; --",
  '^password\0',
])('in %j, only the word counts', async (query) => {
  expect(await (await knowledgeBase()).titles(query)).toContain('Reset your password');
});

test.each([
  ['如何重置密码', '密码'],
  ['パスワードの再設定方法', 'パスワード'],
  ['비밀번호를 재설정하세요', '비밀번호'],
  ['วิธีเปลี่ยนรหัสผ่าน', 'รหัสผ่าน'],
  ['Сброс ПАРОЛЯ', 'пароля'],
  ['पासवर्ड बदलें', 'पासवर्ड'],
  ['Crème brûlée', 'CREME'],
  ['She was migrating', 'migrations'],
])('%s is found by %s', async (text, query) => {
  const { publish, titles } = await knowledgeBase();
  await publish('Wanted', text);
  expect(await titles(query)).toEqual(['Wanted']);
});

test('any text is a valid query', async () => {
  const { brainfish } = await knowledgeBase();
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', minLength: 1 }), async (query) => {
      expect((await brainfish.searchDocuments({ query })).query).toBe(query);
    }),
    { seed: 5 },
  );
});

test('a title outweighs the text, and a long document is one hit with its best passage', async () => {
  const { brainfish, publish } = await knowledgeBase();
  await publish('Birds', `${'Sparrows are small.\n\n'.repeat(500)}## Waders\n\nThe heron stands still.`);
  await publish('Heron', 'It stands still by the water for hours on end.');
  const { data, pagination } = await brainfish.searchDocuments({ query: 'heron' });
  expect(data.map(({ title }) => title)).toEqual(['Heron', 'Birds']);
  expect(data[1].chunk).toContain('The heron stands still.');
  expect(pagination.total).toBe(2);
});

test('passages are short, whole characters, and lose no word', () => {
  const piece = fc.constantFrom('word ', 'x'.repeat(300), '🐟'.repeat(201), '. ', '\n\n', '\r\n', '\n## Heading\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const passages = [...passagesOf(pieces.join(''))];
      expect(passages.every((passage) => passage.length <= 900 && !/\p{Surrogate}/u.test(passage))).toBe(true);
      expect(passages.join('').replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''));
    }),
    { seed: 7 },
  );
});

test('an answer follows the documents, and says when nothing matches', async () => {
  const { brainfish, publish } = await knowledgeBase();
  const ask = () =>
    collectAnswer(brainfish.generateAnswer({ query: 'Which day does the office canteen serve pizza?' }));
  expect(await ask()).toMatchObject({ answer: expect.stringContaining('could not find'), citations: [] });
  const { id, url, title } = await publish('Canteen', 'Pizza is served on Fridays.');
  expect(await ask()).toMatchObject({ answer: expect.stringContaining('Fridays'), citations: [{ id, url, title }] });
});

test('a conversation keeps its subject until the question changes it', async () => {
  const { brainfish } = await knowledgeBase();
  const { conversationId } = await collectAnswer(brainfish.generateAnswer({ query: 'How do I reset my password?' }));
  const { followUps } = (await brainfish.generateFollowUps({ conversationId })).data;
  expect(followUps).toHaveLength(3);
  expect(followUps).toContain('How do I turn on two-factor authentication?');
  expect(followUps).not.toContain('How do I reset my password?');

  const ask = (query: string) => collectAnswer(brainfish.generateAnswer({ query, conversationId }));
  expect(await ask('How long does it last?')).toMatchObject({
    conversationId,
    answer: expect.stringContaining('link lasts one hour'),
  });
  expect((await ask('Where are my invoices?')).citations[0].title).toBe('Download invoices');
});

test("a question that matches a title gets the article's opening, not its shortest passage", async () => {
  const { brainfish, publish } = await knowledgeBase();
  const steps = 'Download it from our site, open the file, and drag the icon into your folder of programs. '
    .repeat(2)
    .trim();
  await publish('Install the desktop app', `${steps}\n\n## Related articles\n\nSee the desktop FAQ.`);
  const { answer } = await collectAnswer(brainfish.generateAnswer({ query: 'How do I install the desktop app?' }));
  expect(answer).toContain(steps);
});

test.each([
  ["I can't remember my password and I'm locked out, could you help?", ['Reset your password']],
  ['Hello, I need help because I forgot my password yesterday, thanks', ['Reset your password']],
  ['how do I change a tire', []],
  ['Who is the president of the team?', []],
])('%j cites %j', async (query, titles) => {
  const { citations } = await collectAnswer((await knowledgeBase()).brainfish.generateAnswer({ query }));
  expect(citations.map(({ title }) => title)).toEqual(titles);
});

test("a sandbox's reset brings back its scores", async () => {
  const { brainfish, reset } = await sandbox();
  const found = async () => (await brainfish.searchDocuments({ query: 'refund invoice' })).data;
  const before = await found();
  await brainfish.createDocument({ collectionId, text: 'An invoice. '.repeat(900), publish: true });
  await brainfish.deleteCollection({ id: demoId(503) });
  await reset();
  expect(await found()).toEqual(before);
});
