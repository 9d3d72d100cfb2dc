import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startBrainkit } from '../../../scripts/test/support/cli.ts';
import { collectAnswer } from '../../../sdk/index.ts';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { databaseLink } from '../../test/support/database-link.ts';
import { hasPostgres, scratchDatabase, testKey } from '../../test/support/postgres.ts';
import { clientsOf, demoId } from '../../test/support/servers.ts';
import { outsiderOf } from '../../test/support/store-tests.ts';

async function serveThroughLink() {
  const database = await scratchDatabase();
  const link = await databaseLink(database);
  const flags = [`--database-url=${link.url}`, '--rate-limit=1000'];
  const server = await startBrainkit(['serve', ...flags], { env: { BRAINKIT_KEY: testKey } });
  const health = async () => (await fetch(`${server.url}/health`)).status;
  return { ...server, ...clientsOf(server.url), database, link, health };
}

/** A connection whose locks stand in for slow work. */
async function blockerOn(database: string) {
  const client = new pg.Client(database);
  await client.on('error', () => {}).connect();
  onTestFinished(() => client.end());
  const query = (sql: string) => client.query(sql);
  const blocked = async () =>
    (await query('select 1 from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))')).rowCount;
  return { query, untilItBlocks: () => expect.poll(blocked, { timeout: 20_000 }).toBeGreaterThan(0) };
}

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  test("a lost connection gives each API's own 500, and the server recovers", async () => {
    const { brainbase, brainfish, link, health } = await serveThroughLink();
    link.cutAt = /insert into "passages"/;
    const files = [{ url: 'a', title: 'A', content: 'a' }];
    expect(await failureOf(brainfish.syncCatalogContent({ id: demoId(701), files }))).toMatchObject({
      code: 'internal_error',
    });
    link.cutAt = /./s;
    expect(await failureOf(brainbase.listAgents())).toMatchObject({
      status: 500,
      body: { detail: 'Internal Server Error' },
    });
    expect(await health()).toBe(503);
    link.cutAt = undefined;
    expect((await brainfish.getCatalog({ id: demoId(701) })).data.contentCount).toBe(3);
    expect((await brainfish.syncCatalogContent({ id: demoId(701), files })).data.removed).toBe(3);
  });

  test('/health is 503 while the database is silent, and connections that stay silent are replaced', async () => {
    const { brainbase, link, health } = await serveThroughLink();
    await Promise.all([1, 2, 3].map(health));
    link.isSilent = true;
    expect(await Promise.all([1, 2, 3, 4].map(health))).toEqual(Array(4).fill(503));
    link.isSilent = false;
    await expect.poll(health, { timeout: 30_000 }).toBe(200);
    await Promise.all([1, 2, 3, 4].map(() => brainbase.listAgents()));
  });

  test.each([0, 20])('the server stops in good order while the database is silent, with %i requests', async (count) => {
    const { brainbase, link, stop } = await serveThroughLink();
    link.isSilent = true;
    const requests = Promise.allSettled(Array.from({ length: count }, () => brainbase.listAgents()));
    if (count > 0) await expect.poll(() => link.silenced).toBeGreaterThan(0);
    expect(await stop()).toBe(0);
    await requests;
  });

  test.each([
    ['searches', 'passages', ({ brainfish }) => brainfish.searchDocuments({ query: 'password' })],
    ['lists', 'agents', ({ brainbase }) => brainbase.listAgents()],
    ['writes', 'agents', ({ brainbase }) => brainbase.createAgent({ title: 'a' })],
  ])('another tenant is served while 22 %s are stuck', async (_, table, call) => {
    const server = await serveThroughLink();
    const blocker = await blockerOn(server.database);
    await blocker.query(`begin; lock table ${table}`);
    const stuck = Promise.all(Array.from({ length: 22 }, () => call(server)));
    await blocker.untilItBlocks();

    const outsider = outsiderOf(server.url);
    for (let round = 0; round < 10; round++) await outsider.createCollection({ name: 'Served' });
    expect((await outsider.listCollections()).pagination.total).toBe(11);
    expect(await server.health()).toBe(200);
    await blocker.query('rollback');
    await stuck;
  });

  test("a team's stuck task holds up neither its answers nor another team's tasks", async () => {
    const { brainfish, database, url } = await serveThroughLink();
    const blocker = await blockerOn(database);
    await blocker.query(`begin; select 1 from collections where id = '${demoId(501)}' for update`);
    const input = { content: '# Llamas\n\nBrush weekly.', new_article: true };
    const stuck = (await brainfish.generateArticleSuggestion(input)).data.task_id;
    await blocker.untilItBlocks();

    const outsider = outsiderOf(url);
    const { task_id } = (await outsider.generateArticleSuggestion(input)).data;
    const status = async () => (await outsider.getTask({ task_id })).data.status;
    await expect.poll(status, { timeout: 20_000 }).toBe('completed');
    expect((await collectAnswer(brainfish.generateAnswer({ query: 'password' }))).citations).not.toEqual([]);
    expect((await brainfish.getTask({ task_id: stuck })).data.status).toBe('queued');
  });

  test('it asks for nothing that a stock PgBouncer refuses, or that outlasts a transaction', async () => {
    const { brainfish, link } = await serveThroughLink();
    await brainfish.createCollection({ name: 'New' });
    await brainfish.searchDocuments({ query: 'password' });
    // After its length and version, a start-up message is names and values, each ending in a NUL.
    const names = link.sent.flatMap(([startup]) =>
      startup
        .subarray(8, -2)
        .toString()
        .split('\0')
        .filter((_, index) => index % 2 === 0),
    );
    const known = ['user', 'database', 'client_encoding', 'application_name'];
    expect(names).toContain('user');
    expect(names.filter((name) => !known.includes(name))).toEqual([]);
    const traffic = Buffer.concat(link.sent.flat()).toString('latin1');
    expect(traffic).toContain('set local idle_in_transaction_session_timeout');
    expect(traffic).not.toMatch(/[;\0]\s*set (?!local)|pg_advisory_lock|set_config/i);
  });
});
