import { describe, expect, test } from 'vitest';
import { collectAnswer } from '../../../sdk/index.ts';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import { startServer, type TestServer } from '../../node/testing.ts';
import { beginOAuth, rpc, toolCall } from '../../test/support/mcp.ts';
import { rawRequest } from '../../test/support/raw-http.ts';
import { sandbox } from '../../test/support/sandbox.ts';
import { demoId, orchestration_id, serversPath } from '../../test/support/servers.ts';

const freezeAt = '2030-01-01T00:00:00.000Z';
const collectionId = demoId(501);

describe('the clock', () => {
  test('dates data and responses, and moves the two windows and dateFilter', async () => {
    const { brainfish, clock, settings } = await sandbox();
    await clock({ freezeAt: new Date(freezeAt) });
    const { data } = await brainfish.createDocument({ collectionId, title: 'Heron', publish: true });
    expect(data.createdAt).toBe(freezeAt);

    const submit = () => brainfish.generateArticleSuggestion({ content: 'Notes' });
    await submit();
    await clock({ advanceSeconds: 299 });
    expect((await failureOf(submit())).headers.get('date')).toBe('Tue, 01 Jan 2030 00:04:59 GMT');
    await clock({ advanceSeconds: 1 });
    await submit();

    await clock({ advanceSeconds: 86_400 });
    const found = async (dateFilter) => (await brainfish.searchDocuments({ query: 'heron', dateFilter })).data.length;
    expect([await found('day'), await found('week')]).toEqual([0, 1]);

    await settings({ rateLimit: 1 });
    await brainfish.validateToken();
    await clock({ advanceSeconds: 59 });
    expect((await failureOf(brainfish.validateToken())).headers.get('retry-after')).toBe('1');
    await clock({ advanceSeconds: 1 });
    await brainfish.validateToken();
  });

  test('going back in time ends the duplicate window too', async () => {
    const { brainfish, clock } = await sandbox();
    await brainfish.generateArticleSuggestion({ content: 'Notes' });
    await clock({ freezeAt: '2001-01-01T00:00:00Z' });
    expect((await brainfish.generateArticleSuggestion({ content: 'Notes' })).data.status).toBe('queued');
  });

  test('expires OAuth codes and tokens', async () => {
    const { url, clock } = await sandbox();
    await clock({ freezeAt: '2001-01-01T00:00:00Z' });
    const flow = await beginOAuth(url);
    const [inTime, late] = [await flow.newCode(), await flow.newCode()];
    await clock({ advanceSeconds: 59 });
    const { access_token, refresh_token } = await flow.redeem(inTime);
    await clock({ advanceSeconds: 1 });
    expect((await flow.redeem(late)).error).toBe('invalid_grant');
    const status = async () =>
      (await rpc(url, toolCall('validate_token'), { authorization: `Bearer ${access_token}` })).status;
    expect(await status()).toBe(200);
    await clock({ advanceSeconds: 3599 });
    expect(await status()).toBe(401);
    expect((await flow.refresh(refresh_token)).status).toBe(200);
  });

  test.each([
    { freezeAt: '2030-02-30T00:00:00Z' },
    { freezeAt: '2030-01-01' },
    { freezeAt: '1969-01-01T00:00:00Z' },
    { freezeAt, advanceSeconds: 1e15 },
  ])('refuses %j, and stays as it was', async (change) => {
    const { clock } = await sandbox();
    await expect(clock(change)).rejects.toThrow(/freezeAt|advanceSeconds/);
    expect((await clock()).frozen).toBe(false);
  });
});

async function story({ brainbase, brainfish, clock }: TestServer) {
  await clock({ freezeAt });
  return JSON.stringify([
    await brainbase.createMcpServer({ orchestration_id, name: 'wiki', command: 'wiki' }),
    await brainbase.listMcpServers({ orchestration_id }),
    await brainfish.generateArticleSuggestion({ content: '# Herons\n\nThey wade.', new_article: true }),
    await brainfish.createDocument({ collectionId, title: 'Heron', publish: true }),
    await brainfish.deleteCollection({ id: demoId(503) }),
    await brainfish.listDocuments(),
    await brainfish.searchDocuments({ query: 'heron password invoice' }),
    await collectAnswer(brainfish.generateAnswer({ query: 'password' })),
    (await failureOf(brainfish.getDocument({ id: 'none' }))).body,
  ]);
}

test('side by side, or after a reset, the same calls give the same bytes', async () => {
  const [first, second] = await Promise.all([sandbox(), sandbox()]);
  const [told, alongside] = await Promise.all([story(first), story(second)]);
  expect(alongside).toBe(told);
  await first.reset();
  expect(await story(first)).toBe(told);
});

test('a reset restores the settings and the clock, and clears faults, counters and the journal', async () => {
  const { brainfish, clock, fail, requests, reset, settings } = await sandbox({ rateLimit: 1 });
  await brainfish.validateToken();
  await Promise.all([
    clock({ freezeAt }),
    fail({ operationId: 'validateToken', status: 500 }),
    settings({ secretsAvailable: false, rateLimit: 9 }),
  ]);
  await reset();
  expect([await requests(), await clock(), await settings()]).toMatchObject([
    [],
    { frozen: false },
    { secretsAvailable: true, rateLimit: 1 },
  ]);
  await brainfish.validateToken();
});

test('await using closes the server', async () => {
  let url = '';
  {
    await using server = await startServer();
    url = server.url;
  }
  await expect(fetch(url)).rejects.toThrow();
});

describe('the journal', () => {
  test('shows what was sent and why it was refused', async () => {
    const { brainbase, requests } = await sandbox();
    await brainbase.listAgents({ group_id: demoId(1) });
    await failureOf(brainbase.createMcpServer({ orchestration_id, name: 'wiki', env: { K: 'canary' } }));
    expect((await requests())[0]).toMatchObject({ path: `/v2/agents?group_id=${demoId(1)}`, status: 200 });
    expect(await requests({ operationId: 'createMcpServer' })).toMatchObject([
      {
        method: 'POST',
        status: 400,
        durationMs: expect.any(Number),
        headers: { authorization: '[redacted]', 'content-type': 'application/json' },
        body: { name: 'wiki', env: { K: '[redacted]' } },
        refusal: 'transport_required: url or command is required',
      },
    ]);
    await expect(requests({ operationId: 'createServer' })).rejects.toThrow('The nearest is createMcpServer');
  });

  test.each([
    [serversPath, { name: 'a', command: 'a', headers: { A: 'canary' }, env: 'K=canary' }],
    [serversPath, { name: 'a', Env: { K: 'canary' }, url: 'https://me:canary@example.com', icon: { env: 'canary' } }],
    [serversPath, { name: 'a', env: { 'KEY=canary': '' }, headers: { 'A: canary': '' } }],
    [serversPath, [{ env: { K: 'canary' } }]],
    [serversPath, JSON.stringify({ env: { K: 'canary' } })],
    [
      '/v2/agents?token=canary',
      { title: 'bbpat_canary', mcp_servers: [{ name: 'a', command: 'a', env: { K: 'canary' } }, 'canary'] },
    ],
    ['/v2/agents', { title: 'a', secrets: { KEY: 'canary' } }],
    ['/v1/catalogs', { name: 'a', source: 'cms', configurations: { site: [{ apiKey: 'canary' }] } }],
  ])('masks the secrets of %s %j', async (path, body) => {
    const { url, requests } = await sandbox();
    const credentials = {
      authorization: 'Bearer bbpat_demo_publish',
      'x-api-key': 'bf_api_demo',
      'agent-key': 'canary',
      cookie: 'canary',
    };
    await rawRequest(url, {
      method: 'POST',
      path,
      headers: { ...credentials, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const [entry] = await requests();
    expect(entry.body).toBeDefined();
    expect(JSON.stringify(entry)).not.toMatch(/canary|_demo/);
  });

  test('has the body as it was sent', async () => {
    const { brainfish, requests } = await sandbox();
    await brainfish.searchDocuments({ query: 'session_timeout' });
    expect((await requests())[0].body).toEqual({ query: 'session_timeout' });
  });

  test('keeps the last 1,000, and no large body', async () => {
    const { url, brainfish, requests } = await sandbox();
    for (let index = 0; index < 1005; index++) await rawRequest(url, { path: `/v2/${index}` });
    await brainfish.createDocument({ collectionId, text: 'a'.repeat(40_000) });
    const entries = await requests();
    expect([entries.length, entries[0].path, entries[999].bodyOmitted, entries[999].body]).toEqual([
      1000,
      '/v2/6',
      true,
      undefined,
    ]);
  });
});
