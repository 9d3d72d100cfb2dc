import { once } from 'node:events';
import http from 'node:http';
import { collectAnswer, createBrainfishClient, createSandbox, demoSeed } from 'brainkit-sandbox';
import { sandboxHandlers } from 'brainkit-sandbox/msw';
import { setupServer } from 'msw/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LocalConnection } from '../../node/store/sqlite/connections.ts';
import { startServer } from '../../node/testing.ts';
import { rpc, toolCall } from '../../test/support/mcp.ts';
import { demoId, orchestration_id } from '../../test/support/servers.ts';
import { socketless } from '../../test/support/socketless.ts';
import { Exchange } from '../exchange.ts';

const collectionId = demoId(501);
const headers = { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json' };
const question = { query: 'How do I reset my password?' };
const networkError = { name: 'NetworkError' };
const titlesIn = async ({ brainfish }) =>
  (await brainfish.listDocuments({ limit: 100 })).data.map(({ title }) => title);
const failureOf = (call: Promise<unknown>) =>
  call.then(
    () => 'it succeeded',
    (error) => error,
  );

async function opened(start, options?) {
  const sandbox = await start(options);
  onTestFinished(sandbox.close);
  return { fetch, ...sandbox };
}

/** A request whose body stops half way, until `finish`. */
function stalled({ url, fetch }, method: string, path: string, body: object) {
  const bytes = new TextEncoder().encode(JSON.stringify(body));
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const outcome = failureOf(fetch(url + path, { method, headers, body: readable, duplex: 'half' }));
  const started = writer.write(bytes.subarray(0, 5));
  const finish = () => Promise.allSettled([writer.write(bytes.subarray(5)), writer.close()]);
  return { started, outcome, finish };
}

describe.each([
  ['the package', createSandbox],
  ['startServer()', startServer],
])('%s', (_, start) => {
  const open = (options?) => opened(start, options);

  test('calls that nobody awaits succeed before a reset, and leave nothing after it', async () => {
    const sandbox = await open();
    const { brainfish, brainbase, reset, requests, fail, clock } = sandbox;
    const [titles, [{ id }]] = [await titlesIn(sandbox), (await brainfish.listDocuments({})).data];
    const calls = [
      () => brainfish.deleteDocument({ id }),
      () => brainfish.createDocument({ collectionId, title: 'Herons', text: 'Herons wade.', publish: true }),
      () => brainbase.deleteMcpServer({ orchestration_id, name: 'crm' }),
      () => brainfish.generateArticleSuggestion({ content: '# Herons\n\nHerons eat fish.', new_article: true }),
      () => fail({ operationId: 'listDocuments', status: 500 }),
      () => clock({ freezeAt: '2030-01-01T00:00:00Z' }),
    ];
    for (const call of calls) {
      const outcome = failureOf(call());
      await reset();
      expect(await outcome).toBe('it succeeded');
      expect(await requests()).toEqual([]);
      expect(await titlesIn(sandbox)).toEqual(titles);
      expect((await brainbase.listMcpServers({ orchestration_id })).servers).toHaveLength(3);
      expect((await clock()).frozen).toBe(false);
    }
  });

  test('nothing of a burst of calls lands after a reset, from its own client or another', async () => {
    const sandbox = await open();
    const titles = await titlesIn(sandbox);
    const other = createBrainfishClient({ baseUrl: sandbox.url, fetch: sandbox.fetch, token: 'bf_api_demo' });
    for (const client of [sandbox.brainfish, other]) {
      // The reset then has a connection ready, and the calls after the first few must each open one.
      await Promise.all([titlesIn(sandbox), titlesIn(sandbox)]);
      const document = { collectionId, title: 'Late', text: 'Late', publish: true };
      const calls = Promise.allSettled(Array.from({ length: 60 }, () => client.createDocument(document)));
      await sandbox.reset();
      await calls;
      expect(await titlesIn(sandbox)).toEqual(titles);
    }
  });

  test('a reset drops a request whose body is still arriving', async () => {
    const sandbox = await open();
    const titles = await titlesIn(sandbox);
    const slow = [
      stalled(sandbox, 'POST', '/v1/documents', { collectionId, title: 'Late', text: 'Late', publish: true }),
      stalled(sandbox, 'PATCH', '/sandbox/settings', { secretsAvailable: false }),
    ];
    await Promise.all(slow.map(({ started }) => started));
    await sandbox.reset();
    for (const { finish, outcome } of slow) {
      void finish();
      expect(await outcome).toBeInstanceOf(TypeError);
    }
    expect(await titlesIn(sandbox)).toEqual(titles);
    expect((await sandbox.settings()).secretsAvailable).toBe(true);
  });

  test('an answer from before a reset cannot complete the turn that takes its id', async () => {
    const { brainfish, fail, reset } = await open();
    if (start === startServer) await fail({ operationId: 'generateAnswer', chunkDelayMs: 600_000 });
    const old = brainfish.generateAnswer(question)[Symbol.asyncIterator]();
    const { conversationId } = (await old.next()).value;
    await reset();
    await fail({ operationId: 'generateAnswer', drop: 'after' });
    const ids = [];
    await failureOf(collectAnswer(brainfish.generateAnswer(question), (event) => ids.push(event.conversationId)));
    expect(ids[0]).toBe(conversationId);
    expect(await failureOf(collectAnswer({ [Symbol.asyncIterator]: () => old }))).toMatchObject(networkError);
    await expect(brainfish.generateFollowUps({ conversationId })).rejects.toMatchObject({ status: 422 });
  });

  test('a close during a call is a network error, and prints nothing', async () => {
    const printed = vi.spyOn(console, 'error');
    onTestFinished(() => printed.mockRestore());
    // Each round closes a little later, so that the close meets every step of a call.
    for (let ticks = 0; ticks < 400; ticks += 40) {
      const { brainfish, reset, close } = await open();
      const calls = [
        brainfish.createDocument({ collectionId, title: 'Herons', text: 'Herons wade.' }),
        collectAnswer(brainfish.generateAnswer(question)),
        reset(),
      ].map(failureOf);
      for (let tick = 0; tick < ticks; tick++)
        await (start === startServer && tick % 40 === 0 ? new Promise(setImmediate) : 0);
      await close();
      const outcomes = (await Promise.all(calls)).map((outcome) => outcome.name ?? outcome);
      for (const outcome of outcomes) expect(['it succeeded', 'NetworkError', 'TypeError']).toContain(outcome);
      if (ticks === 0) expect(outcomes).toEqual(['NetworkError', 'NetworkError', 'TypeError']);
    }
    expect(printed).not.toHaveBeenCalled();
  });

  test('a close drops a stalled request and a stream', async () => {
    const sandbox = await open();
    await sandbox.fail({ operationId: 'generateAnswer', chunkDelayMs: 600_000 });
    const slow = stalled(sandbox, 'POST', '/v1/collections', { name: 'Late' });
    await slow.started;
    const answer = collectAnswer(sandbox.brainfish.generateAnswer(question), () => void sandbox.close());
    expect(await failureOf(answer)).toMatchObject(networkError);
    expect(await slow.outcome).toBeInstanceOf(TypeError);
  });

  test('a new id never meets one that the seed took from another sandbox', async () => {
    const make = async ({ brainfish, brainbase }) => ({
      document: (await brainfish.createDocument({ collectionId, title: 'Herons', text: 'Herons wade.' })).data.id,
      collection: (await brainfish.createCollection({ name: 'Birds' })).data.id,
      agent: (await brainbase.createAgent({ title: 'Birder' })).id,
      conversation: (await collectAnswer(brainfish.generateAnswer(question))).conversationId,
    });
    const first = await make(await open());
    for (const [kind, add] of Object.entries({
      document: ({ teams }, id) => teams[0].collections[0].documents.push({ id, title: 'Old', text: 'Old' }),
      collection: ({ teams }, id) => teams[0].collections.push({ id: id.toUpperCase(), name: 'Old' }),
      agent: ({ groups }, id) => groups[0].agents.push({ id, title: 'Old' }),
      conversation: ({ teams }, id) => teams[0].conversations.push({ id, turns: [{ id: demoId(999), query: 'Old' }] }),
    })) {
      const seed = demoSeed();
      add(seed, first[kind]);
      // The package copies a seed that it has just loaded.
      await open({ seed });
      const sandbox = await open({ seed });
      const made = await make(sandbox);
      expect(Object.values(made)).not.toContain(first[kind]);
      await sandbox.reset();
      expect(await make(sandbox)).toEqual(made);
    }
  });

  test('the ids that a seed leaves out never meet those that it gives', async () => {
    const seedWith = (...collections) => ({ teams: [{ name: 'Birders', collections }] });
    const idsOf = async (seed) => (await (await open({ seed })).brainfish.listCollections({})).data.map(({ id }) => id);
    const [id] = await idsOf(seedWith({ name: 'Birds' }));
    expect(new Set(await idsOf(seedWith({ name: 'Fish' }, { id, name: 'Birds' }))).size).toBe(2);
  });

  test.each([
    ['POST', '/sandbox/reset', { seed: {} }, 'seed'],
    ['POST', '/sandbox/reset', [], 'body'],
    ['POST', '/sandbox/reset?seed=empty', undefined, 'seed is not a parameter'],
    ['POST', '/sandbox/tokens', { scopes: ['write'] }, 'scopes'],
    ['DELETE', '/sandbox/faults', { operationId: 'getAgent' }, 'operationId'],
    ['DELETE', '/sandbox/faults?operationId=getAgent', undefined, 'operationId is not a parameter'],
    ['DELETE', '/sandbox/faults/last', { count: 2 }, 'count'],
    ['GET', '/sandbox/requests?status=500', undefined, 'which has operationId'],
  ])('%s %s with %j is refused, and changes nothing', async (method, path, body, cause) => {
    const { url, fetch, fail } = await open();
    await fail({ operationId: 'listAgents', status: 404 });
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    expect([response.status, await response.json()]).toEqual([400, { error: expect.stringContaining(cause) }]);
    expect((await (await fetch(`${url}/sandbox/faults`)).json()).faults).toHaveLength(1);
  });

  test.each([undefined, '', '{}'])('a reset takes the body %j', async (body) => {
    const { url, fetch } = await open();
    expect((await fetch(`${url}/sandbox/reset`, { method: 'POST', headers, body })).status).toBe(204);
  });
});

test('a write that queues behind a reset is not applied', async () => {
  const sandbox = await socketless();
  const titles = await titlesIn(sandbox);
  const slow = stalled({ url: '', fetch: sandbox.call }, 'POST', '/v1/documents', {
    collectionId,
    title: 'Late',
    publish: true,
  });
  await slow.started;
  const { run } = LocalConnection.prototype;
  const spy = vi.spyOn(LocalConnection.prototype, 'run').mockImplementation(async function (statement) {
    if (statement.sql === 'rollback to seeded') {
      await slow.finish();
      await new Promise(setImmediate);
    }
    return run.call(this, statement);
  });
  onTestFinished(() => spy.mockRestore());
  await sandbox.reset();
  expect(await slow.outcome).toBeInstanceOf(TypeError);
  expect(await titlesIn(sandbox)).toEqual(titles);
});

test('a tool call that nobody awaits does not land after a reset', async () => {
  const server = await opened(startServer);
  const titles = await titlesIn(server);
  const create = () =>
    rpc(server.url, toolCall('create_document', { collectionId, title: 'Late', text: 'Late', publish: true }));
  // The first call waits for the MCP endpoint to load.
  for (const _ of [1, 2, 3]) {
    const call = failureOf(create().then((response) => response.text()));
    await server.reset();
    await call;
    expect(await titlesIn(server)).toEqual(titles);
  }
  await (await create()).text();
  expect(await titlesIn(server)).toContain('Late');
});

test('a reset stops a tool call at once, without waiting for its socket to close', async () => {
  const sandbox = await socketless();
  const exchange = new Exchange(
    { method: 'POST', target: '/mcp', path: '/mcp', headers: {} },
    { getHeader: () => undefined, setHeader: () => {}, removeHeader: () => {}, loseAnswer: () => {}, drop: () => {} },
  );
  sandbox.core.receive(exchange);
  await sandbox.reset();
  // A socket reports its end only later, and a tool's own call to the API would by then count as a new one.
  expect(exchange.abandoned.aborted).toBe(true);
});

test('under MSW, a call that nobody awaits does not land after a reset', async () => {
  const sandbox = await opened(createSandbox);
  const server = setupServer(...sandboxHandlers(sandbox));
  server.listen({ onUnhandledRequest: 'error' });
  onTestFinished(() => server.close());
  const titles = await titlesIn(sandbox);
  const document = { collectionId, title: 'Late', text: 'Late', publish: true };
  const url = 'http://127.0.0.1:1';
  for (const call of [
    () => createBrainfishClient({ baseUrl: url, token: 'bf_api_demo' }).createDocument(document),
    () =>
      once(http.request(`${url}/v1/documents`, { method: 'POST', headers }).end(JSON.stringify(document)), 'response'),
  ]) {
    const outcome = failureOf(call());
    await sandbox.reset();
    expect(await outcome).toBe('it succeeded');
    expect(await titlesIn(sandbox)).toEqual(titles);
  }
});
