import { expect, test } from 'vitest';
import { isReadOnly } from '../../openapi/lib/operations.ts';
import { writing } from '../apis/brainfish/builders.ts';
import { Session } from '../engine/context/session.ts';
import { runCase } from '../engine/run/run-case.ts';
import { suite } from '../index.ts';
import { passOn, ruleIn, serve, useProxiedSandbox } from '../test/support.ts';
import { demoOrchestration, visibleState } from '../test/visible-state.ts';
import { brainfishError } from './mutations/brainfish/behaviours.ts';
import { answers, jsonResponse, miswrites } from './proxy/behaviours.ts';

const target = useProxiedSandbox();
const freeze = () => target.control('POST', '/sandbox/clock', { freezeAt: '2030-01-01T00:00:00Z' });

test("without --write, the sandbox's journal shows only reads and no question, fuzzing included", async () => {
  const report = await target.run({ write: false, fuzz: 150, seed: 1 });
  expect(report.exitCode).toBe(0);
  const { requests } = await target.control('GET', '/sandbox/requests');
  // Fewer than the journal holds, so that none has dropped out of it.
  expect(requests.length).toSatisfy((count) => count > 300 && count < 1000);
  const reads = suite.contract.operations
    .filter((operation) => isReadOnly(operation) && !operation['x-events'])
    .map(({ operationId }) => operationId);
  const others = requests.filter(
    ({ operationId, method, path }) =>
      !reads.includes(operationId) && method !== 'GET' && !['/mcp', '/', '/v1/no-such-route'].includes(path),
  );
  expect(others).toEqual([]);
  expect(ruleIn(report, 'orchestration.create.stores')).toMatchObject({
    verdict: 'not tested',
    reasons: ['needs --write'],
  });
});

test('the runner stops a read-only case that tries to write', async () => {
  const session = new Session(suite.contract, { url: target.url(), inputs: suite.demoInputs });
  const careless = writing('brainfish.collections.create', '', (t) => t.ok('createCollection', { name: 'x' }));
  await expect(runCase(suite, session, { ...careless, effect: 'read', needs: ['brainfish'] })).rejects.toThrow(
    'A read-only case tried createCollection',
  );
  expect(session.requests).toBe(0);
});

test('it cleans up after a failure, and after a create whose answer was lost', async () => {
  await freeze();
  const before = await visibleState(target);
  target.apply('createAgent|deleteMcpServer', async (request, forward) => ({
    ...(await forward()),
    text: '{',
    isCut: request.method === 'POST',
  }));
  const report = await target.run({ only: ['orchestration.agents.lifecycle', 'orchestration.switch.writes'] });
  expect(report.rules.filter(({ id }) => /lifecycle|switch/.test(id)).map(({ verdict }) => verdict)).toEqual([
    'failed',
    'failed',
  ]);
  expect(report.leftovers).toEqual([]);
  expect(await visibleState(target)).toEqual(before);
});

test("it takes back a fault that no call met, and keeps someone else's", async () => {
  const theirs = { operationId: 'getTask', status: 500, times: 3 };
  await target.control('POST', '/sandbox/faults', theirs);
  target.apply('getCatalog', answers(404, brainfishError('not_found')));
  expect((await target.run({ only: ['brainfish.errors.internal'] })).exitCode).toBe(1);
  expect(await target.control('GET', '/sandbox/faults')).toEqual({ faults: [theirs] });
});

test('the cases that move the clock pass again on the same sandbox', async () => {
  const only = ['brainfish.rate-limit', 'brainfish.suggestions.window-ends', 'mcp.rate-limit', 'mcp.oauth.expiry'];
  for (const _run of [1, 2]) expect((await target.run({ only, require: only })).exitCode).toBe(0);
});

test('it lists what it could not delete', async () => {
  target.apply('deleteOrchestration', answers(200, { deleted: true }));
  const { leftovers } = await target.run({ only: ['orchestration.create.defaults'] });
  expect(leftovers).toEqual(Array(2).fill(expect.stringMatching(/^orchestration [0-9a-f-]{36} \(brainkit-verify-/)));
});

test("a create that answers with someone else's object gets that object neither written to nor deleted", async () => {
  await freeze();
  const before = await visibleState(target);
  target.apply('createOrchestration', async (_request, forward) => ({
    ...(await forward({ method: 'GET', url: demoOrchestration, text: '' })),
    status: 201,
  }));
  const report = await target.run({
    apis: ['orchestration'],
    only: ['orchestration.orchestrations', 'orchestration.delete', 'orchestration.fuzz'],
    fuzz: 100,
    seed: 1,
  });
  expect(ruleIn(report, 'orchestration.delete.removes').verdict).toBe('not tested');
  expect(await visibleState(target)).toEqual(before);
});

test('off a sandbox, the cases that could reach other data are not tested, and say why', async () => {
  target.applyAsStranger('', passOn);
  const only = [
    'orchestration.outage.secrets',
    'orchestration.switch.list',
    'brainfish.collections.last',
    'brainfish.suggestions.window-ends',
  ];
  const report = await target.run({ only });
  expect(report.rules.map(({ verdict, reasons }) => [verdict, ...reasons])).toEqual([
    ['not tested', 'needs --state feature-off, on a target in that state'],
    ['not tested', 'needs --state secrets-unavailable, on a target in that state'],
    ['not tested', 'needs a sandbox (brainkit serve --sandbox)'],
    ['not tested', 'needs a sandbox (brainkit serve --sandbox)'],
  ]);
  expect(report).toMatchObject({ exitCode: 2, stopped: 'Nothing was tested.' });
});

test('it follows no redirect, and sends nothing to another origin', async () => {
  const received: string[] = [];
  const elsewhere = await serve((request, response) => response.end(String(received.push(request.url))));
  target.apply('listDocuments', async () => ({ status: 307, headers: { location: `${elsewhere.url}/x` }, text: '' }));
  expect((await target.run({ only: ['brainfish.lists.defaults'] })).exitCode).toBe(1);
  for (const [on, path] of [
    ['/.well-known/.*', '/token'],
    ['/.well-known/.*', '/authorize'],
  ]) {
    target.apply(on, miswrites(`${target.url()}${path}`, `${elsewhere.url}${path}`));
    const { failures } = ruleIn(await target.run({ only: ['mcp.oauth.flow'] }), 'mcp.oauth.flow');
    expect(failures[0].what).toBe('the origin of a URL that the target gave');
  }
  expect(received).toEqual([]);
});

test('it keeps to a rate limit, and says first how long that will take', async () => {
  const limit = 12;
  let [resetAt, spent, refused, calls] = [0, 0, 0, 0];
  target.apply('[a-z]\\w+', async (_request, forward) => {
    if (Date.now() >= resetAt * 1000) [resetAt, spent] = [Math.floor(Date.now() / 1000) + 1, 0];
    const [date, remaining] = [new Date().toUTCString(), limit - ++spent];
    calls += 1;
    refused += remaining < 0 ? 1 : 0;
    const response = remaining < 0 ? jsonResponse(429, brainfishError('rate_limit_exceeded')) : await forward();
    const limits = {
      'x-ratelimit-limit': `${limit}`,
      'x-ratelimit-remaining': `${remaining}`,
      'x-ratelimit-reset': `${resetAt}`,
    };
    return { ...response, headers: { ...response.headers, ...limits, date } };
  });
  const messages: string[] = [];
  const report = await target.run({
    only: ['brainfish.collections.update'],
    onMessage: (message) => messages.push(message),
  });
  expect([report.exitCode, refused]).toEqual([0, 0]);
  // It leaves out the two calls that have checked the token by then, and the last look for leftovers.
  expect(messages[1]).toBe(
    `The target allows 12 Brainfish requests a minute. This run needs about ${calls - 3}, so it will take about 2 minutes.`,
  );
});
