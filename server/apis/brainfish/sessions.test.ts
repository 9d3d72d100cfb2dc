import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { collectAnswer, createBrainfishClient } from '../../../sdk/index.ts';
import { failureOf, json, stub } from '../../../sdk/test/support/stub.ts';
import { connect } from '../../test/support/mcp.ts';
import { fixturePath } from '../../test/support/old-stores.ts';
import { testKey } from '../../test/support/postgres.ts';
import { seedOf } from '../../test/support/seeds.ts';
import { scratchFolder, serve, serveFolder } from '../../test/support/servers.ts';
import { always, refund, releasedConversations, sessionTests } from '../../test/support/sessions.ts';

sessionTests({
  fresh: (options) => serve({ rateLimit: null, ...options }),
  released() {
    const folder = scratchFolder();
    copyFileSync(fixturePath('format-4', 'brainkit.db'), join(folder, 'brainkit.db'));
    const database = new Libsql(join(folder, 'brainkit.db'));
    database.exec(releasedConversations);
    database.close();
    return serveFolder(folder, { key: testKey, allowDemoCredentials: true, rateLimit: null });
  },
});

const control = (url: string, route: string, body: object) =>
  fetch(`${url}/sandbox/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

test('each rule of the insights has a conversation in the demo data', async () => {
  const { brainfish } = await serve({ rateLimit: null });
  const found = {};
  for (const query of [
    'Google Calendar',
    'broken',
    'Lisbon',
    'Gantt',
    'SCIM',
    'monthly plan',
    'lost my phone',
    'Excel',
    'dark mode',
  ]) {
    const [{ id }] = (await brainfish.searchSessions({ query, sortOrder: 'asc' })).data;
    const { rootCause, severity, metrics, evidence, recommendations } = (
      await brainfish.generateSessionInsights({ id })
    ).data;
    const counts = `${evidence.length} ${recommendations.length}`;
    found[query] = `${rootCause.category} ${severity} ${metrics.answerCoverage} ${counts}`;
  }
  expect(found).toEqual({
    'Google Calendar': 'retrieval_miss high none 2 1',
    broken: 'ambiguous_query high none 1 1',
    Lisbon: 'out_of_scope high none 1 1',
    Gantt: 'missing_content high none 1 1',
    SCIM: 'missing_content high partial 1 1',
    'monthly plan': 'retrieval_miss medium full 1 1',
    'lost my phone': 'user_confusion medium full 1 1',
    Excel: 'other high none 1 1',
    'dark mode': 'other low full 0 0',
  });
});

test('on a frozen clock, the conversation that was made last is first, and a reset forgets it', async () => {
  const { brainfish, url } = await serve({ rateLimit: null });
  const before = (await brainfish.searchSessions()).data;
  await control(url, 'clock', { freezeAt: '2090-01-01T00:00:00Z' });
  for (const query of 'abcde') await collectAnswer(brainfish.generateAnswer({ query }));
  const [sessions, threads] = [
    await brainfish.searchSessions({ limit: 5 }),
    await brainfish.getAnalyticsThreads({ dateRange: always, limit: 5 }),
  ];
  expect(sessions.data.map(({ lastQuery }) => lastQuery).join('')).toBe('edcba');
  expect(threads.data.map(({ question }) => question).join('')).toBe('edcba');
  await brainfish.generateSessionInsights({ id: refund });
  await control(url, 'reset', {});
  expect((await brainfish.searchSessions()).data).toEqual(before);
  expect((await brainfish.generateSessionInsights({ id: refund })).cached).toBe(false);
});

test('an answer that is cut is a technical issue', async () => {
  const { brainfish, url } = await serve();
  await control(url, 'faults', { operationId: 'generateAnswer', drop: 'after' });
  await failureOf(collectAnswer(brainfish.generateAnswer({ query: 'How do I reset my password?' })));
  const [thread] = (await brainfish.getAnalyticsThreads({ dateRange: always })).data;
  expect(thread.resolutionStatus).toBe('technical_issue');
  expect((await brainfish.getSession({ id: thread.id })).data.turns).toMatchObject([{ suggestedAnswer: null }]);
});

test('a time that cannot be read is refused by name', async () => {
  const { brainfish } = await serve();
  for (const toDate of ['yesterday', '2026-02-30T00:00:00Z', '2016-12-31T23:59:60Z']) {
    for (const call of [brainfish.searchSessions, (args) => brainfish.getSessionTimeline({ id: 'unknown', ...args })]) {
      expect(await failureOf(call({ toDate })), toDate).toMatchObject({
        body: { validationErrors: [{ field: 'toDate' }] },
      });
    }
  }
});

test('the SDK sends a list with commas', async () => {
  const { baseUrl, seen } = await stub(json(200, { data: [] }));
  const client = createBrainfishClient({ baseUrl, token: 't' });
  await client.getSessionTimeline({ id: 'a', os: ['Mac OS', 'Windows'], city: [] });
  expect(seen[0].url).toBe('/v1/sessions/a/timeline?os=Mac%20OS%2CWindows');
});

test('the tools take lists, give turns unless told not to, and state one type for each argument', async () => {
  const client = await connect(`${(await serve({ rateLimit: null })).url}/mcp`);
  const { tools } = await client.listTools();
  expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toContain('"type":[');
  const call = async (name: string, args: object) =>
    JSON.parse((await client.callTool({ name: `brainfish_${name}`, arguments: args })).content[0].text);

  const [row] = (await call('search_sessions', { conversationId: refund })).data;
  expect(row.turns).toHaveLength(1);
  expect((await call('search_sessions', { conversationId: refund, includeTurns: false })).data).toEqual([
    { ...row, turns: undefined },
  ]);
  expect((await call('search_sessions', { conversationId: refund, feedback: null })).data).toEqual([]);
  for (const eventNames of [['screen_view', 'answer_given'], 'screen_view, answer_given']) {
    expect((await call('get_session_timeline', { id: refund, eventNames })).data).toHaveLength(2);
  }
  for (const city of [[{}], [''], Array(500).fill('Sydney')]) {
    expect(await call('get_session_timeline', { id: refund, city })).toMatchObject({
      validationErrors: [{ field: 'city' }],
    });
  }
});

const seedWith = (...conversations: string[]) =>
  seedOf(
    `teams:\n  - name: A\n    tokens: [{ token: bf_api_demo }]\n    agentKeys: [agent_demo]\n    conversations: [${conversations}]\n`,
  );

test("a seed's turns are a minute apart and end when it says, and they have follow-ups", async () => {
  const seedPath = seedWith('{ endedAt: 2026-03-01T12:00:00+01:00, turns: [{ query: 404 }, { query: B, answer: C }] }');
  const { brainfish } = await serve({ seedPath });
  const [{ id }] = (await brainfish.searchSessions()).data;
  expect((await brainfish.getSession({ id })).data).toMatchObject({
    startedAt: '2026-03-01T10:59:00.000Z',
    endedAt: '2026-03-01T11:00:00.000Z',
    turns: [
      { query: '404', isAnswered: false },
      { query: 'B', suggestedAnswer: 'C', isAnswered: true },
    ],
  });
  expect((await brainfish.generateFollowUps({ conversationId: id })).data.followUps).toEqual([]);
});

const oneTurn = 'turns: [{ query: A }]';

test.each([
  ['{ turns: [] }', 'turns'],
  [`{ daysAgo: 1, endedAt: 2026-03-01T12:00:00Z, ${oneTurn} }`, 'daysAgo: cannot go with endedAt'],
  [`{ endedAt: 2026-02-30T12:00:00Z, ${oneTurn} }`, 'endedAt'],
  [`{ endedAt: 2026-03-01T12:00:00, ${oneTurn} }`, 'endedAt'],
  [`{ startedAtUrl: "https://[", ${oneTurn} }`, 'startedAtUrl: must be a URL'],
  ['{ turns: [{ query: A, answer: B, cut: true }] }', 'cut: cannot go with answer'],
  [`{ id: ${refund}, ${oneTurn} }, { id: ${refund}, ${oneTurn} }`, 'is used earlier'],
])('a seed with the conversation %s is refused', async (conversation, cause) => {
  await expect(serve({ seedPath: seedWith(conversation) })).rejects.toThrow(cause);
});
