import { expect, test } from 'vitest';
import { litterIn, useProxiedSandbox } from '../test/support.ts';
import { answers, insteadOf, when } from './proxy/behaviours.ts';
import { bodyOf } from './proxy/proxy.ts';

const target = useProxiedSandbox();
const list = async (path: string, token = 'bf_api_demo') =>
  (await target.control('GET', `/v1/${path}?limit=100`, undefined, token)).data;
const ids = async () => {
  const lists = await Promise.all([
    list('catalogs'),
    list('collections'),
    list('documents'),
    list('collections', 'bf_api_demo_outsider'),
  ]);
  return lists.map((rows) => rows.map(({ id }) => id).sort());
};

/** It makes a catalog of whatever it should have refused, and lets two have one slug. */
const takesAnyCatalog = async (request, forward) => {
  const response = await forward();
  if (response.status === 200) return response;
  const name = request.text.match(/"name":"([^"]{1,200})/)?.[1];
  if (!name) return response;
  const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
  return forward({ headers, text: JSON.stringify({ name, source: 'external' }) });
};

test.for([
  ["someone else's server", target.applyAsStranger],
  ['a sandbox', target.apply],
] as const)('a second run leaves nothing new on %s, though it accepts any catalog', async ([, apply]) => {
  apply('createCatalog', takesAnyCatalog);
  const options = {
    only: ['brainfish.errors', 'brainfish.input', 'brainfish.catalogs', 'brainfish.auth', 'mcp.tools.create-catalog'],
    settleSeconds: 0,
  };
  const [before] = await ids();
  const first = await target.run(options);
  const after = await ids();
  const made = after[0].filter((id) => !before.includes(id));
  expect([first.exitCode, made.length > 5]).toEqual([1, true]);
  for (const id of made) expect(first.leftovers.join()).toContain(id);

  const second = await target.run(options);
  expect(await ids()).toEqual(after);
  expect(second.rules.flatMap(({ reasons }) => reasons)).toContainEqual(
    expect.stringContaining('an earlier run sent it'),
  );
});

/** A deleted collection's documents go to another one. */
const sheltersDocuments = async (request, forward) => {
  const [shelter] = await list('collections').then((rows) => rows.filter(({ name }) => !name.includes('brainkit')));
  const { data } = bodyOf(
    await forward({ method: 'GET', url: request.url.replace('collections/', 'documents?limit=100&collectionId=') }),
  );
  for (const { id } of data ?? [])
    await target.control('PUT', `/v1/documents/${id}`, { collectionId: shelter.id }, 'bf_api_demo');
  return forward();
};

test('documents that outlive their collection are removed one by one', async () => {
  const [, ...before] = await ids();
  target.applyAsStranger('deleteCollection', sheltersDocuments);
  const report = await target.run({ only: ['brainfish.documents.create', 'brainfish.data.intact'], settleSeconds: 0 });
  expect([litterIn(report), (await ids()).slice(1)]).toEqual([[], before]);
});

test('those that cannot be removed are listed, and so are sessions and tasks', async () => {
  const [, , before] = await ids();
  const pretends = answers(200, { success: true, timestamp: new Date().toISOString() });
  target.applyAsStranger('deleteCollection', sheltersDocuments, { on: 'deleteDocument', behaviour: pretends });
  const report = await target.run({
    only: ['brainfish.answers.stream', 'brainfish.suggestions.duplicate'],
    settleSeconds: 0,
  });
  const left = (await list('documents')).filter(({ id, title }) => !before.includes(id) && title.includes('brainkit'));
  expect(litterIn(report)).toEqual(left.map(({ id }) => `document ${id}`));
  expect(left).not.toEqual([]);

  const { data: sessions } = await target.control('POST', '/v1/sessions/search', { query: 'zq' }, 'bf_api_demo');
  const listed = (noun: string) =>
    report.leftovers.filter((text) => text.startsWith(noun)).map((text) => text.split(/[ ,]/)[1]);
  expect(listed('session').sort()).toEqual(sessions.map(({ conversationId }) => conversationId).sort());
  expect(listed('task')).toHaveLength(1);
});

test('a collection that is made although it has no name is removed too', async () => {
  const before = await ids();
  const mends = (request, forward) => forward({ text: JSON.stringify({ ...bodyOf(request), name: 'Untitled' }) });
  target.applyAsStranger(
    'createCollection',
    insteadOf(
      422,
      when(({ text }) => !text.includes('"name"'), mends),
    ),
  );
  const report = await target.run({ only: ['brainfish.errors.required'] });
  expect([report.exitCode, litterIn(report), (await ids()).slice(1)]).toEqual([1, [], before.slice(1)]);
});
