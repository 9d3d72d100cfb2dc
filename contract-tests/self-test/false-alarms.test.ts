import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { terminalReport } from '../engine/reports/terminal.ts';
import { passOn, ruleIn, rulesThatAre, useProxiedSandbox } from '../test/support.ts';
import { brainfishError } from './mutations/brainfish/behaviours.ts';
import { answers, jsonResponse, misreadsUrl, misstates, miswrites, stateful, when } from './proxy/behaviours.ts';
import { rewritesResponse } from './proxy/rewrites.ts';

const target = useProxiedSandbox();
const readOnly = { apis: ['brainfish'], write: false, settleSeconds: 0 };

test('a server that closes each idle connection just as it is used fails nothing, and gets no write twice', async () => {
  const relay = createServer((client) => {
    const upstream = connect(Number(new URL(target.url()).port), '127.0.0.1');
    let hasAnswered = false;
    client.on('data', (bytes) => (hasAnswered ? client.destroy() : upstream.write(bytes)));
    upstream.on('data', (bytes) => (hasAnswered = true) && client.write(bytes));
    upstream.on('close', () => client.end()).on('error', () => client.destroy());
    client.on('close', () => upstream.destroy()).on('error', () => upstream.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const report = await target.run({
    url: `http://127.0.0.1:${relay.address().port}`,
    only: ['brainfish.collections.update'],
  });
  expect(report.exitCode).toBe(0);
  const { requests } = await target.control('GET', '/sandbox/requests');
  expect(requests.filter(({ operationId }) => operationId === 'updateCollection')).toHaveLength(5);
});

test('when OAuth discovery fails, only the rule about it does', async () => {
  target.applyAsStranger('/\\.well-known/.*', answers(404, { detail: 'Not Found' }));
  const report = await target.run({ only: ['mcp.oauth'] });
  expect(rulesThatAre(report, 'failed')).toEqual(['mcp.oauth.discovery']);
  expect(ruleIn(report, 'mcp.oauth.pkce')).toMatchObject({
    verdict: 'not tested',
    reasons: [expect.stringContaining('discovery')],
  });
});

test.for(['orchestration', 'brainfish'])(
  'an %s server whose 404s are HTML gets a verdict, with one cause',
  async (api) => {
    const page = { status: 404, headers: { 'content-type': 'text/html' }, text: '<h1>Not Found</h1>' };
    target.applyAsStranger(
      '.*',
      rewritesResponse((response) => (response.status === 404 ? page : response)),
    );
    const report = await target.run({ ...readOnly, apis: [api] });
    expect([report.exitCode, report.stopped]).toEqual([1, undefined]);
    expect(terminalReport(report, '').match(/^ {4}case /gm)).toHaveLength(1);
  },
);

test('a delete by someone else between two reads is no mismatch', async () => {
  const [{ id }] = (await target.control('GET', '/v1/documents?direction=ASC', undefined, 'bf_api_demo')).data;
  let edits = 0;
  target.applyAsStranger('listDocuments', async (request, forward) => {
    if (request.url.includes('offset') && edits++ === 0)
      await target.control('DELETE', `/v1/documents/${id}`, undefined, 'bf_api_demo');
    return forward();
  });
  const report = await target.run({ ...readOnly, only: ['brainfish.lists.defaults', 'brainfish.lists.paging'] });
  expect([report.exitCode, ruleIn(report, 'brainfish.lists.defaults').verdict]).toEqual([0, 'passed']);
  // Two pages, and one of them again.
  expect(edits).toBe(3);
});

test('a list that never stands still is not judged, and the run keeps to its budget', async () => {
  let calls = 0;
  target.applyAsStranger('listDocuments', async (_request, forward) => {
    const { data } = await target.control('GET', '/v1/documents?direction=ASC', undefined, 'bf_api_demo');
    await target.control('PUT', `/v1/documents/${data[0].id}`, { text: `Edit ${calls++}.` }, 'bf_api_demo');
    return forward();
  });
  const report = await target.run({ ...readOnly, only: ['brainfish.lists.defaults'] });
  expect(ruleIn(report, 'brainfish.lists.defaults').reasons).toContain('the data kept changing while it was read');
  expect([report.exitCode, report.requests < 70]).toEqual([0, true]);
});

test('a mismatch that repeats on unchanged data fails a read-only run', async () => {
  target.applyAsStranger('listCollections', misreadsUrl(/offset=\d+/, 'offset=0'));
  expect(rulesThatAre(await target.run({ ...readOnly, only: ['brainfish.lists'] }), 'failed')).toEqual([
    'brainfish.lists.paging',
  ]);
});

test.for([
  ['no blank line ends its events', miswrites('\n\n', '\n')],
  ["an event's data is not JSON", miswrites('data: {"type":"content"', 'data: {type:"content"')],
  ['a piece of text has no `content`', miswrites('"content","content"', '"content","text"')],
  ['it closes with no `end` event', miswrites(/data: \{"type":"end".*\n\n/g, '')],
] as const)('a broken stream is described: %s', async ([flaw, behaviour]) => {
  target.applyAsStranger('generateAnswer', behaviour);
  const report = await target.run({ only: ['brainfish.answers.stream'], settleSeconds: 0 });
  expect(ruleIn(report, 'brainfish.answers.stream').failures[0].actual).toBe(`a broken stream: ${flaw}`);
});

test.for([
  ['passed', { 'x-ratelimit-limit': '25' }],
  ['failed', {}],
] as const)('a 429 that the run meets is a test of the rate limit, which has %s', async ([verdict, limit]) => {
  const refusesOnce = stateful((seen) => async (request, forward) => {
    if (seen.size > 0) return passOn(request, forward);
    seen.set('refused', true);
    const { headers, ...rest } = jsonResponse(429, brainfishError('rate_limit_exceeded'));
    const reset = String(Math.floor(Date.now() / 1000));
    return { ...rest, headers: { ...headers, ...limit, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset } };
  });
  target.applyAsStranger('getDocument', refusesOnce);
  const report = await target.run({ ...readOnly, only: ['brainfish.errors.not-found', 'brainfish.rate-limit'] });
  expect(['refuses', 'recovers'].map((name) => ruleIn(report, `brainfish.rate-limit.${name}`).verdict)).toEqual([
    verdict,
    'passed',
  ]);
});

test.for([
  [
    'leaves out a false',
    '\\w+Document',
    misstates('data', ({ template, fullWidth }) => ({
      template: template || undefined,
      fullWidth: fullWidth || undefined,
    })),
    'brainfish.documents.update',
  ],
  [
    'gives sessions no total',
    'searchSessions',
    misstates('pagination', { total: undefined }),
    'brainfish.sessions.search',
  ],
  [
    'refuses one of two updates at once',
    'updateDocument',
    when(({ text }) => text.includes('At the same time'), answers(409, brainfishError('conflict'))),
    'brainfish.data.kept',
  ],
] as const)('a server that %s passes', async ([, on, behaviour, rule]) => {
  target.applyAsStranger(on, behaviour);
  const report = await target.run({ only: [rule, 'brainfish.documents.defaults'], settleSeconds: 0 });
  expect([rulesThatAre(report, 'failed'), ruleIn(report, rule).verdict]).toEqual([[], 'passed']);
});
