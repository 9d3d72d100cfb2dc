import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { brainkit, startBrainkit } from '../../../scripts/test/support/cli.ts';
import { json, stub } from '../../../sdk/test/support/stub.ts';
import { beginOAuth } from '../../test/support/mcp.ts';
import { expectWhole, fixturePath, formats } from '../../test/support/old-stores.ts';
import { execute, hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { questions } from '../../test/support/questions.ts';
import { relay } from '../../test/support/relay.ts';
import { clientsOf, demoId, orchestration_id, serve } from '../../test/support/servers.ts';
import { storeTests } from '../../test/support/store-tests.ts';

const env = { BRAINKIT_KEY: testKey, GITHUB_STEP_SUMMARY: '' };
const serveDatabase = (url: string, options = {}) =>
  serve({ location: { kind: 'postgres', url }, key: testKey, rateLimit: null, ...options });

/** Two server processes, started at once on an empty database, that take requests alternately. */
async function pair(...flags: string[]) {
  const database = await scratchDatabase();
  const servers = await Promise.all(
    [1, 2].map(() => startBrainkit(['serve', `--database-url=${database}`, ...flags], { env })),
  );
  let sent = 0;
  const url = await relay(() => servers[sent++ % 2]);
  return { url, database, servers, ...clientsOf(url) };
}

const statusesOf = async (count: number, call: () => Promise<unknown>) =>
  (await Promise.allSettled(Array.from({ length: count }, call)))
    .map((outcome) => outcome.reason?.status ?? 200)
    .sort();

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  test('the whole suite holds on two servers that take requests alternately', { timeout: 300_000 }, async () => {
    const { url, servers } = await pair('--rate-limit=off');
    const { code, stdout } = await brainkit(['verify', `--url=${url}`, '--demo', '--write', '--fuzz=500', '--seed=1'], {
      env,
    });
    expect(stdout).toMatch(/The contract holds: \d{3,} passed, 0 failed/);
    expect(code).toBe(0);
    for (const { output } of servers) expect(output.stderr).toMatch(/"operationId":"createMcpServer"/);
  });

  test('conflicts, the duplicate window, tasks and OAuth codes happen once between two servers', async () => {
    const { url, brainbase, brainfish } = await pair('--rate-limit=off');
    const oneWins = [200, ...Array(19).fill(409)];
    expect(
      await statusesOf(20, () => brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'x' })),
    ).toEqual(oneWins);
    expect(await statusesOf(20, () => brainfish.createCatalog({ name: 'a', source: 'cms', slug: 'a' }))).toEqual(
      oneWins,
    );

    const total = async () => (await brainfish.listDocuments()).pagination.total;
    const before = await total();
    expect(
      await statusesOf(20, () => brainfish.generateArticleSuggestion({ content: 'Same', new_article: true })),
    ).toEqual(oneWins);
    const submit = (content: string) => brainfish.generateArticleSuggestion({ content, new_article: true });
    for (const { data } of await Promise.all([...'abcdefghij'].map(submit))) {
      await expect.poll(async () => (await brainfish.getTask({ task_id: data.task_id })).data.status).toBe('completed');
    }
    expect(await total()).toBe(before + 11);

    const flow = await beginOAuth(url);
    const code = await flow.newCode();
    const redeemed = await Promise.all([1, 2, 3, 4].map(() => flow.redeem(code)));
    expect(redeemed.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);

    const { refresh_token } = redeemed.find(({ status }) => status === 200);
    const refreshed = await Promise.all([1, 2, 3, 4].map(() => flow.refresh(refresh_token)));
    expect(refreshed.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    await sleep(10_100);
    expect((await flow.refresh(refresh_token)).status).toBe(400);
    for (const successor of refreshed) expect((await flow.refresh(successor.refresh_token)).status).toBe(400);
  });

  test('two servers share one rate limit, and a token made by the command', async () => {
    const { brainfish, brainbaseAs, database } = await pair();
    expect(await statusesOf(30, () => brainfish.validateToken())).toEqual([
      ...Array(25).fill(200),
      ...Array(5).fill(429),
    ]);
    const { stdout } = await brainkit(['token', 'create', '--owner=Acme', `--database-url=${database}`], { env });
    expect(await statusesOf(2, () => brainbaseAs(stdout.trim()).listAgents())).toEqual([200, 200]);
  });

  test('search answers the questions and finds other scripts, and names sort as on SQLite', async () => {
    const [{ brainfish }, sqlite] = [await serveDatabase(await scratchDatabase()), await serve()];
    const titles = async (query: string) =>
      (await brainfish.searchDocuments({ query, limit: 3 })).data.map(({ title }) => title);
    let found = 0;
    for (const [query, title] of questions) found += Number((await titles(query)).includes(title));
    console.log(`On PostgreSQL, ${found} of ${questions.length} in the top three.`);
    expect(found).toBeGreaterThanOrEqual(27);

    for (const title of ['如何重置密码', 'पासवर्ड बदलें', 'ab', 'A c', '_x', 'Éclair', '12e45abc']) {
      for (const client of [brainfish, sqlite.brainfish])
        await client.createDocument({ collectionId: demoId(503), title, publish: true });
    }
    expect([await titles('密码'), await titles('पासवर्ड'), await titles("eclair & !(':*")]).toEqual([
      ['如何重置密码'],
      ['पासवर्ड बदलें'],
      ['Éclair'],
    ]);
    expect([await titles('12e45abc'), await titles('12e45')]).toEqual([['12e45abc'], []]);
    const sorted = async (client) =>
      (await client.listDocuments({ sort: 'title', limit: 100 })).data.map(({ title }) => title);
    expect(await sorted(brainfish)).toEqual(await sorted(sqlite.brainfish));
  });

  test('embeddings are stored and compared', async () => {
    const { baseUrl } = await stub((response, request) => {
      const data = JSON.parse(request.body).input.map((text) => ({
        embedding: /refund|reimburse/i.test(text) ? [1, 0] : [0, 1],
      }));
      json(200, { data })(response, request);
    });
    const { brainfish } = await serveDatabase(await scratchDatabase(), { embeddings: { url: baseUrl, model: 'm' } });
    expect(await brainfish.searchDocuments({ query: 'reimburse' })).toMatchObject({
      mode: 'hybrid',
      data: [{ title: 'Cancel your subscription' }],
    });
  });

  storeTests(async () => ({ kind: 'postgres', url: await scratchDatabase() }));

  test.each(formats)('a store of %s opens whole', async (format) => {
    const database = await scratchDatabase();
    await execute(database, readFileSync(fixturePath(format, 'postgres.sql'), 'utf8'));
    await expectWhole(fixturePath(format, 'postgres.json'), () =>
      serveDatabase(database, { allowDemoCredentials: true }),
    );
  });

  test('a wrong key stops the server', async () => {
    const database = await scratchDatabase();
    await serveDatabase(database);
    await expect(serveDatabase(database, { key: 'another key, just as long' })).rejects.toThrow(
      'not the encryption key',
    );
  });
});
