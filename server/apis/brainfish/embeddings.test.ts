import { pino } from 'pino';
import { expect, test } from 'vitest';
import { collectAnswer } from '../../../sdk/index.ts';
import { json, type Step, stub } from '../../../sdk/test/support/stub.ts';
import { demoId, serve } from '../../test/support/servers.ts';

// A stand-in whose three dimensions are three subjects.
const subjects = [/refund|reimburse/i, /orchid|flower/i, /zebra|equid/i];
const embeddings: Step = (response, request) => {
  const vectorOf = (text: string) => subjects.map((subject) => Number(subject.test(text)) * 3);
  const data = JSON.parse(request.body).input.map((text, index) => ({ index, embedding: vectorOf(text) }));
  json(200, { data: data.reverse() })(response, request);
};

async function serveWith(step: Step) {
  const { baseUrl, seen } = await stub(step);
  const output = { log: '' };
  const log = pino({}, { write: (line) => (output.log += line) });
  return {
    seen,
    output,
    ...(await serve({ log, embeddings: { url: `${baseUrl}/v1`, model: 'm', key: 'sk-canary' } })),
  };
}

test('search finds by meaning too, within the team and the filters', async () => {
  const { brainfish, seen } = await serveWith(embeddings);
  const found = (query: string, filters = {}) => brainfish.searchDocuments({ query, ...filters });
  expect(await found('reimburse')).toMatchObject({ mode: 'hybrid', data: [{ title: 'Cancel your subscription' }] });
  expect((await found('reimburse', { collectionId: demoId(501) })).data).toEqual([]);
  expect((await found('flower')).data).toEqual([]);
  expect((await found('okta')).data).toMatchObject([{ title: 'Set up single sign-on' }]);
  expect((await collectAnswer(brainfish.generateAnswer({ query: 'reimburse' }))).answer).toContain('Refunds');
  expect(seen[0]).toMatchObject({ url: '/v1/embeddings', headers: { authorization: 'Bearer sk-canary' } });
});

test('a sync embeds only the files that changed', async () => {
  const { brainfish, seen } = await serveWith(embeddings);
  for (const content of ['first', 'second']) {
    const files = [
      { url: 'a', title: 'Zebra', content: 'stripes' },
      { url: 'b', title: 'B', content },
    ];
    await brainfish.syncCatalogContent({ id: demoId(701), files });
    expect((await brainfish.searchDocuments({ query: 'equid' })).data).toMatchObject([{ url: 'a' }]);
  }
  expect(seen.filter(({ body }) => body.includes('stripes'))).toHaveLength(1);
});

test('an update embeds only the passages that changed', async () => {
  const { brainfish, seen } = await serveWith(embeddings);
  const textWith = (middle) =>
    ['stripes', middle, 'hooves'].map((word) => `# Part\n\n${`${word} `.repeat(30)}`).join('\n\n');
  const { data } = await brainfish.createDocument({
    collectionId: demoId(501),
    text: textWith('zebra'),
    publish: true,
  });
  await brainfish.searchDocuments({ query: 'equid' });
  await brainfish.updateDocument({ id: data.id, text: textWith('orchid') });
  expect((await brainfish.searchDocuments({ query: 'flower' })).data).toMatchObject([{ id: data.id }]);
  expect((await brainfish.searchDocuments({ query: 'equid' })).data).toEqual([]);
  const embedded = seen.flatMap(({ body }) => JSON.parse(body).input);
  expect(embedded.filter((text) => /stripes|hooves/.test(text))).toHaveLength(2);
});

test.each<[string, Step]>([
  ['an error', json(401, { error: 'Incorrect key sk-canary' })],
  ['HTML', (response) => response.end('<html>sk-canary</html>')],
  ['no vectors', json(200, { data: [{ embedding: ['x'] }] })],
  ['a dropped connection', (response) => response.destroy()],
])('when the endpoint gives %s, writes succeed and search is lexical until it recovers', async (_, outage) => {
  let step = outage;
  const { brainfish, output } = await serveWith((...exchange) => step(...exchange));
  await brainfish.createDocument({ collectionId: demoId(501), title: 'Zebra', publish: true });
  expect(await brainfish.searchDocuments({ query: 'zebra' })).toMatchObject({
    mode: 'lexical',
    data: [{ title: 'Zebra' }],
  });
  expect(output.log).toContain('The embeddings endpoint failed');
  expect(output.log).not.toContain('canary');
  step = embeddings;
  expect(await brainfish.searchDocuments({ query: 'equid' })).toMatchObject({
    mode: 'hybrid',
    data: [{ title: 'Zebra' }],
  });
});

test('one passage that the endpoint refuses does not hold up the others', async () => {
  const { brainfish } = await serveWith((response, request) =>
    (request.body.includes('orchids') ? json(400, {}) : embeddings)(response, request),
  );
  expect(await brainfish.searchDocuments({ query: 'reimburse' })).toMatchObject({
    mode: 'hybrid',
    data: [{ title: 'Cancel your subscription' }],
  });
});
