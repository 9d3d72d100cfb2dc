import { type Case, reading, sandboxed, writing } from '../../runner/case.ts';
import { expectFound, expectNotFound, newArticle, newCollection, rareWord } from './fixtures.ts';

const day = 86_400;

export const searchCases: Case[] = [
  writing('brainfish.search.finds', 'a question about a new article', async (t) => {
    const { id, word, title } = await newArticle(t);
    const query = `How do I tune the ${word}?`;
    await expectFound(t, { query }, [id]);
    const results = await t.ok('searchDocuments', { query });
    const hit = results.data.find((candidate) => candidate.id === id);
    t.has('the results', results, { query });
    t.has('the hit', hit, { title });
    t.contains('its chunk', hit?.chunk ?? '', word);
  }),

  writing('brainfish.search.collections', 'one word in two collections', async (t) => {
    const first = await newArticle(t);
    const query = first.word;
    const second = await newArticle(t, { collectionId: await newCollection(t) }, query);
    await expectFound(t, { query, collectionIds: [first.collectionId, second.collectionId] }, [first.id, second.id]);
    await expectFound(t, { query, collectionId: first.collectionId }, [first.id]);
    await expectNotFound(t, { query, collectionId: first.collectionId }, [second.id]);
    await expectNotFound(t, { query, collectionIds: [second.collectionId] }, [first.id]);
  }),

  writing('brainfish.search.limit', 'two matches and a limit of one', async (t) => {
    const { id, word: query } = await newArticle(t);
    await expectFound(t, { query }, [id, (await newArticle(t, {}, query)).id]);
    t.equal('the number of hits', (await t.ok('searchDocuments', { query, limit: 1 })).data.length, 1);
    t.has('the default pagination', (await t.ok('searchDocuments', { query })).pagination, { limit: 10 });
  }),

  sandboxed('brainfish.search.date-filter', 'an article grows old', async (t) => {
    const { id, word: query } = await newArticle(t);
    for (const [dateFilter, moreDays] of [
      ['day', 2],
      ['week', 6],
      ['month', 25],
      ['year', 335],
    ] as const) {
      await expectFound(t, { query, dateFilter }, [id]);
      await t.sandbox.advance(moreDays * day);
      await expectNotFound(t, { query, dateFilter }, [id]);
    }
    await expectFound(t, { query }, [id]);
  }),

  writing('brainfish.search.published-only', 'a draft, a template and a deleted article', async (t) => {
    const query = rareWord();
    const hidden = [await newArticle(t, { publish: false }, query), await newArticle(t, { template: true }, query)];
    const { id } = await newArticle(t, {}, query);
    await expectFound(t, { query }, [id]);
    await t.setUp('deleteDocument', { id });
    await expectNotFound(t, { query }, [id, ...hidden.map((article) => article.id)]);
  }),

  reading('brainfish.search.plain-text', 'the syntax of search engines', async (t) => {
    for (const query of ['"open (quote', '* - NEAR(a b) OR', "title:x ^'; --", 'パスワード пароль 🐟', ' ']) {
      t.has('the results', await t.ok('searchDocuments', { query }), { query });
    }
  }),
  writing('brainfish.search.plain-text', 'a minus and NOT exclude nothing', async (t) => {
    const { id, word } = await newArticle(t);
    await expectFound(t, { query: `amber NOT -${word}*` }, [id]);
  }),
];
