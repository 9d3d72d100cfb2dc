import type { Case } from '../../../engine/suite/case.ts';
import { reading, sandboxed, writing } from '../builders.ts';
import { newArticle, sharedArticle } from '../fixtures/documents.ts';
import { expectHits } from '../fixtures/search.ts';

const day = 86_400;

export const searchCases: Case[] = [
  sandboxed('brainfish.search.date-filter', 'an article grows old', async (t) => {
    const article = await newArticle(t);
    const query = article.word;
    for (const [dateFilter, moreDays] of [
      ['day', 2],
      ['week', 6],
      ['month', 25],
      ['year', 335],
    ] as const) {
      await expectHits(t, { query, dateFilter }, [article]);
      await t.sandbox.advance(moreDays * day);
      await expectHits(t, { query, dateFilter }, [], [article]);
    }
    await expectHits(t, { query }, [article]);
  }),

  writing('brainfish.search.published-only', 'a template', async (t) => {
    const article = await sharedArticle(t);
    const template = await newArticle(t, { template: true }, article.word);
    await expectHits(t, { query: article.word }, [article], [template]);
  }),

  reading('brainfish.search.plain-text', 'the syntax of search engines', async (t) => {
    for (const query of [`"open (quote * - NEAR(a b) OR title:x ^'; -- パスワード пароль 🐟`, ' ']) {
      t.has('the results', await t.ok('searchDocuments', { query }), { query });
    }
  }),
  writing('brainfish.search.plain-text', 'a minus and NOT exclude nothing', async (t) => {
    const article = await sharedArticle(t);
    await expectHits(t, { query: `amber NOT -${article.word}*` }, [article]);
  }),
];
