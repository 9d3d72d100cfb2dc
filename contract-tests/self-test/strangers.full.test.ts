import { expect, test } from 'vitest';
import { suite } from '../index.ts';
import { passOn, ruleIn, rulesThatAre, useProxiedSandbox } from '../test/support.ts';
import { brainfishError } from './mutations/brainfish/behaviours.ts';
import { answers, misreads, misstates, miswrites, reshapes, stateful, when } from './proxy/behaviours.ts';
import { together } from './proxy/rewrites.ts';

const target = useProxiedSandbox();
const asUnknownPath = (_request, forward) => forward({ url: '/v2/nothing' });
const sameAsUnknownPath = reshapes(404, () => [404, { detail: 'Not Found' }]);

test.for([
  ['a wrong order', misstates('', ({ data }) => ({ data: data.toReversed() }))],
  ['a wrong type', misstates('data', ({ question, lastQuery }) => ({ question: [question], lastQuery: [lastQuery] }))],
  ['broken JSON', miswrites('{"data"', '{data')],
] as const)(
  "a list of sessions with %s fails, and end users' questions stay out of the report",
  async ([, behaviour]) => {
    target.applyAsStranger(
      'searchSessions|getAnalyticsThreads',
      together(misreads({ conversationId: undefined, query: undefined }), behaviour),
    );
    const report = await target.run({
      only: ['brainfish.sessions.search', 'brainfish.analytics.threads', 'brainfish.responses.shape'],
      settleSeconds: 0,
    });
    expect(report.exitCode).toBe(1);
    expect(JSON.stringify(report)).toContain('not shown');
    expect(JSON.stringify(report)).not.toMatch(/invit|Gantt|forgot|customer-/);
  },
);

test('the documented rules run first', () => {
  const cases = suite.cases.filter(({ isLast }) => !isLast);
  const bases = cases.map(({ rule }) => suite.rules.find(({ id }) => id === rule).basis);
  expect([...new Set(bases)]).toEqual(['documented', 'essential', 'assumed']);
  expect(bases.lastIndexOf('documented')).toBeLessThan(bases.indexOf('essential'));
});

test('a write that shows late passes within settleSeconds, and fails past it', async () => {
  const showsOnThirdRead = stateful((reads) => (request, forward) => {
    reads.set(request.url, (reads.get(request.url) ?? 0) + 1);
    return reads.get(request.url) < 3 ? answers(404, brainfishError('not_found'))(request, forward) : forward();
  });
  target.applyAsStranger('getDocument', showsOnThirdRead);
  const only = ['brainfish.documents.create'];
  expect((await target.run({ only })).exitCode).toBe(0);
  expect((await target.run({ only, settleSeconds: 0 })).exitCode).toBe(1);
});

test('a change that should not happen is caught although it comes late', async () => {
  let edit: Promise<unknown>;
  target.applyAsStranger('suggestDocumentChanges', (request, forward) => {
    const late = { method: 'PUT', url: request.url.replace('/suggestions', '') };
    edit = new Promise((resolve) => setTimeout(resolve, 300)).then(() => forward(late));
    return forward();
  });
  const report = await target.run({ only: ['brainfish.suggestions.change'], kit: true, settleSeconds: 2 });
  await edit;
  expect(report.exitCode).toBe(1);
});

test.for([
  ['its own 404s', passOn],
  ['one 404 for everything', sameAsUnknownPath],
] as const)('a server with %s is found to lack just what it lacks', async ([, wording]) => {
  const writes = [];
  const watched = (behaviour) => (request, forward) => {
    if (request.method !== 'GET') writes.push(request.url);
    return behaviour(request, forward);
  };
  target.applyAsStranger('listSecrets|updateSecrets', watched(asUnknownPath), {
    on: '.*',
    behaviour: watched(wording),
  });
  const report = await target.run({ only: ['orchestration.auth.token-required'] });
  expect([report.exitCode, report.notServed]).toEqual([0, ['listSecrets', 'updateSecrets']]);
  expect(writes.filter((url) => url.includes('00000000-0000-4000'))).toEqual([]);
});

test('a write that can only be found missing by using it is not served, and fails nothing', async () => {
  target.applyAsStranger('updateAgent', asUnknownPath, { on: '.*', behaviour: sameAsUnknownPath });
  const report = await target.run({ only: ['orchestration.agents.lifecycle', 'orchestration.auth'] });
  expect([report.exitCode, report.notServed]).toEqual([0, ['updateAgent']]);
  expect(rulesThatAre(report, 'not served')).toEqual(['orchestration.agents.lifecycle']);
});

test('nothing is made that the target has no route to remove', async () => {
  target.applyAsStranger('deleteOrchestration', answers(405, { detail: 'Method Not Allowed' }));
  const report = await target.run({ apis: ['orchestration'] });
  expect(report).toMatchObject({ exitCode: 0, notServed: ['deleteOrchestration'], leftovers: [] });
  expect((await target.control('GET', '/v2/orchestrations', undefined, 'session_demo')).items).toHaveLength(2);
});

test('an excluded operation is never called', async () => {
  const called = [];
  target.apply('createAgent|searchDocuments', (request, forward) => {
    called.push(request.url);
    return forward();
  });
  const only = ['orchestration.auth', 'orchestration.agents', 'brainfish.auth'];
  const report = await target.run({ only, exclude: ['createAgent', 'searchDocuments'] });
  expect([report.exitCode, called]).toEqual([0, []]);
  expect(ruleIn(report, 'brainfish.auth.token-required').verdict).toBe('passed');
  expect(ruleIn(report, 'orchestration.agents.lifecycle').reasons).toEqual(['createAgent is excluded']);
});

test('demo data without the viewer, thread and task tokens leaves only their rules untested', async () => {
  const isNewer = ({ headers }) => /viewer|thread|task/.test(headers.authorization);
  target.apply('.*', when(isNewer, answers(401, { detail: 'invalid or expired PAT' })));
  const report = await target.run({ only: ['orchestration.auth.manage-to-read', 'orchestration.inherited.user-only'] });
  expect([report.exitCode, rulesThatAre(report, 'not tested')]).toEqual([0, ['orchestration.auth.manage-to-read']]);
});

test('a proxy that always answers 502 does not pass for one that relays', async () => {
  const report = await target.run({ only: ['orchestration.proxy.relays'] });
  expect(ruleIn(report, 'orchestration.proxy.relays').verdict).toBe('not tested');
  target.apply('proxyMcp.*', answers(200, { jsonrpc: '2.0', id: 1, result: {} }));
  expect((await target.run({ only: ['orchestration.proxy.relays'] })).exitCode).toBe(1);
});

test('a token endpoint that refuses everything does not pass for one that checks the verifier', async () => {
  target.apply('/token', answers(400, { error: 'invalid_grant' }));
  const report = await target.run({ only: ['mcp.oauth.pkce'] });
  expect(ruleIn(report, 'mcp.oauth.pkce').verdict).toBe('not tested');
});
