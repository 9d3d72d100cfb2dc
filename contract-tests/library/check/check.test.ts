import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nestedJson } from '../../engine/http/json.ts';
import { brainfishHost, harEntry, harText, scratchFiles } from '../../test/har.ts';
import { check } from './index.ts';
import { jobSummary, terminalReport } from './reports.ts';

const id = '00000000-0000-4000-8000-000000000101';
const servers = `https://api.brainbaselabs.com/v2/orchestrations/${id}/mcp-servers`;
const timestamp = '2027-01-01T00:00:00.000Z';
const key = 'ghp_4fT9kQ2mXa7Lw0Zp3Rb8';

const page = (data = []) => ({ data, pagination: { offset: 0, limit: 25, total: data.length }, timestamp });
const list = { url: '/v1/documents', body: page() };
const refusal = (status, error, headers = {}) => ({ ...list, status, body: { error, message: 'No' }, headers });
const limited = refusal(429, 'rate_limit_exceeded', { 'retry-after': 10 });
const nulls = 'id url command args icon icon_color env_refs env_keys headers_refs headers_keys created_at updated_at';
const server = { ...Object.fromEntries(nulls.split(' ').map((name) => [name, null])), name: 'a', is_enabled: true };
const listed = (fields) => ({ url: servers, body: { enabled: true, servers: [{ ...server, ...fields }] } });
const created = (fields, body = server) => ({
  ...{ method: 'POST', url: servers, status: 201, body },
  sent: { name: 'a', command: 'npx', ...fields },
});
const answer = (events, more = {}) => ({
  ...{ method: 'POST', url: '/v1/users/answer', sent: { query: 'Why?' } },
  headers: { 'content-type': 'text/event-stream' },
  body: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
  ...more,
});
const unfinished = [{ type: 'start' }, { type: 'content', content: 'So' }];
const html = (status) => ({ status, headers: { 'content-type': 'text/html' }, body: '<h1>No</h1>' });

const textOf = (exchanges, creator?) =>
  harText(
    exchanges.map((exchange, index) => harEntry({ at: index * 10, ...exchange })),
    creator,
  );
const checked = (exchanges, options = {}, creator?) =>
  check([scratchFiles()('app.har', textOf(exchanges, creator))], options);
const kindsIn = ({ findings }) => findings.map(({ kind }) => kind);

describe("the server's side", () => {
  test.each([
    ['drift', 'In a 200, pagination is missing', [{ ...list, body: { data: [], timestamp } }]],
    ['drift', 'In a 200, servers[].is_enabled must be boolean', [listed({ is_enabled: 1 })]],
    ['drift', 'In a 200, the body must be JSON', [{ ...list, ...html(200) }]],
    ['drift', 'In a 404, error is missing', [{ ...list, status: 404, body: { message: 'No' } }]],
    ['drift', 'In a 403, detail is missing', [{ url: servers, status: 403, body: {} }]],
    ['drift', 'In a 503, detail must be object', [{ url: servers, status: 503, body: { detail: 'Off' } }]],
    ['drift', 'In a 200, the answer is broken: it closes with no `end` event', [answer(unfinished)]],
    [
      'drift',
      'In a 200, the answer is broken: it has no `data.answer`',
      [answer([], { sent: { query: 'Why?', stream: false }, body: {} })],
    ],
    ['leak', 'In a 200, servers[].env holds write-only values', [listed({ env: { A: 'b' } })]],
    [
      'leak',
      'In a 200, servers[].headers holds write-only values',
      [
        {
          url: servers,
          body: JSON.stringify(listed({ headers: { A: 'b' } }).body).replace('"headers"', '"\\u0068eaders"'),
        },
      ],
    ],
    [
      'leak',
      'In a 200, a value that was sent in the write-only field headers came back',
      [created({ headers: { Authorization: `Bearer ${key}` } }), listed({ debug: `token\n${key}` })],
    ],
  ])('%s: %s', async (kind, message, exchanges) => {
    const { findings, exitCode } = await checked(exchanges);
    expect(findings).toMatchObject([{ side: 'server', kind, message, count: 1 }]);
    expect(exitCode).toBe(1);
  });

  test.each([
    ['2027-01-31T23:59:59.5Z', []],
    ['2028-02-29T00:00:00+01:00', []],
    ['2027-02-29T00:00:00Z', ['drift']],
    ['2027-01-01T24:00:00Z', ['drift']],
    ['2027-01-01T00:00:00', ['drift']],
  ])('the time %s gives %j', async (time, kinds) => {
    expect(kindsIn(await checked([{ ...list, body: { ...page(), timestamp: time } }]))).toEqual(kinds);
  });

  test('a field that every item lacks counts once for each response', async () => {
    const untitled = { ...list, body: page([1, 2, 3].map(() => ({ id, url: '', urlId: '' }))) };
    expect((await checked([untitled, untitled])).findings).toMatchObject([{ field: 'data[].title', count: 2 }]);
  });

  test.each([
    ['a long reply has each bad field named', 5000, 4],
    ['a huge reply has only its first bad field named', 20_000, 1],
  ])('%s', async (_name, items, fields) => {
    const { findings } = await checked([{ ...list, body: page([...Array(items - 1).fill({}), { id }]) }]);
    expect(findings).toHaveLength(fields);
  });

  test("a field's name is cut, however long a map's key is", async () => {
    const body = { data: [{ properties: { ['a.'.repeat(100_000)]: 1 } }], timestamp };
    const { findings } = await checked([{ url: `/v1/sessions/${id}/timeline`, body }]);
    expect(findings.map(({ field }) => field)).toContain('data[].properties.*');
  });

  test('a body of over a million values is not parsed, and is counted', async () => {
    const body = JSON.stringify(page(Array(1_000_000).fill(0)));
    expect(await checked([{ ...list, body }, list])).toMatchObject({ findings: [], exchanges: 2, incomplete: 1 });
  });

  test.each([
    [
      "a gateway's pages",
      [403, 429, 500, 502, 503, 504].map((status) => ({ url: `${servers}?_=${status}`, ...html(status) })),
    ],
    ["a gateway's JSON", [{ url: servers, status: 503, body: { message: 'Service Unavailable' } }]],
    ['an extra field', [listed({ region: 'eu' })]],
    ['a status that the spec lacks', [{ ...list, status: 418, body: {} }]],
    ['masked values', [listed({ env: { A: '***' } })]],
    ["an agent's own values", [{ url: `https://api.brainbaselabs.com/v2/agents/${id}`, body: { env: { A: 'b' } } }]],
    ['a common word in `env`', [created({ env: { MODE: 'production' } }), listed({ name: 'production' })]],
    ['a reference', [created({ env: { A: `\${${key}}` } }), listed({ env_refs: { A: key } })]],
    ['a key that is in `args` too', [created({ env: { A: key }, args: [key] }, { ...server, args: [key] })]],
    [
      'a key that was in `args` before',
      [listed({ args: [key] }), created({ env: { A: key } }), listed({ args: [key] })],
    ],
    ['a stream that Playwright saw aborted', [answer(unfinished, { response: { _failureText: 'net::ERR_ABORTED' } })]],
    ['a stream that DevTools saw aborted', [answer(unfinished, { response: { _error: 'net::ERR_ABORTED' } })]],
    ['JSON for a question that was not recorded', [answer([], { sent: '', body: {}, headers: undefined })]],
    ['a HEAD', [{ ...list, method: 'HEAD', body: '', headers: { 'content-length': 0 } }]],
  ])('no finding for %s', async (_name, exchanges) => {
    expect(await checked(exchanges)).toMatchObject({ findings: [], exitCode: 0, exchanges: exchanges.length });
  });
});

describe('recordings', () => {
  test('what is not an API call is counted', async () => {
    const { passedOver, exchanges, findings } = await checked([
      list,
      ...['https://api.brainfi.sh.example.com/v1/no', 'data:text/plain,a', 'no URL'].map((url) => ({ url })),
      { ...list, method: 'OPTIONS', status: 204 },
      { url: '/health' },
      { url: '/favicon.ico', status: 404, entry: { _resourceType: 'other' } },
      { url: '/.well-known/oauth-protected-resource', status: 404 },
      { url: '/v1/logo.png', entry: { _resourceType: 'image' } },
      { ...list, status: 308 },
      { ...list, entry: { _fromCache: 'disk' } },
    ]);
    expect(passedOver).toEqual({ otherHosts: 3, preflights: 1, otherPaths: 4, redirects: 1, cached: 1 });
    expect([exchanges, findings]).toEqual([1, []]);
  });

  test('a call that forgets the version is an unknown route', async () => {
    expect(kindsIn(await checked([{ url: '/documents', status: 404 }]))).toEqual(['unknown-route']);
  });

  test('the request of an exchange with no response, or a 304, is checked', async () => {
    const report = await checked([0, -1, 304].map((status) => ({ url: '/v1/documents?limt=1', status })));
    expect(report).toMatchObject({
      findings: [{ kind: 'unknown-field', field: 'limt', count: 3 }],
      operations: [{ operationId: 'listDocuments', calls: 3, seen: ['200'] }],
      incomplete: 3,
    });
  });

  test('a 401 shows a missing token only if the recorder keeps tokens', async () => {
    const refused = refusal(401, 'authentication_required');
    expect((await checked([refused, refused])).findings).toEqual([]);
    expect((await checked([refused], {}, 'Playwright')).findings).toMatchObject([{ field: 'authorization' }]);
  });

  test('retries are judged by time, within one file', async () => {
    expect(kindsIn(await checked([{ ...list, at: 500 }, limited]))).toEqual(['early-retry']);
    expect(kindsIn(await checked([{ ...limited, at: 500 }, list]))).toEqual([]);
    expect(kindsIn(await checked([limited, { ...list, at: 10_005 }]))).toEqual([]);
    expect(kindsIn(await checked([limited, { method: 'POST', url: '/sandbox/clock' }, list]))).toEqual([]);
    const file = scratchFiles();
    expect((await check([file('a', textOf([limited])), file('b', textOf([{ ...list, at: 500 }]))])).findings).toEqual(
      [],
    );
  });

  test.each([
    ['a slow preflight', { time: 360, timings: { wait: 40, receive: 320 } }],
    ['no time for the wait', { time: 5, timings: { wait: -1, receive: 5 } }],
  ])("parallel calls are not retries in Playwright's entries with %s", async (_name, entry) => {
    expect((await checked([0, 100].map((at) => ({ ...limited, at, entry })))).findings).toEqual([]);
  });

  test.each([
    [['http://localhost:3000/api'], 1],
    [['http://localhost:3000/api/v1'], 1],
    [['http://localhost:3000', 'http://localhost:3000/api', brainfishHost], 2],
    [['http://localhost:3000/ap'], 0],
    [['http://localhost:300'], 0],
  ])('--url %j has %i exchanges', async (url, exchanges) => {
    const report = await checked([list, { ...list, url: 'http://localhost:3000/api/v1/documents' }], { url });
    expect(report).toMatchObject({ exchanges, findings: [] });
  });

  test('a file with nothing to check has no verdict, and the others are still checked', async () => {
    const file = scratchFiles();
    const local = file('local.har', textOf([{ url: 'http://localhost:4000/v1/documents' }]));
    const report = await check([local, file('empty.har', harText([])), file('app.har', textOf([list]))]);
    expect(report).toMatchObject({ exitCode: 2, exchanges: 1 });
    expect(report.refusals).toEqual([
      expect.stringMatching(/local\.har has no API call .* --url.* has calls to http:\/\/localhost:4000\.$/),
      expect.stringMatching(/empty\.har has no API call .* --url/),
    ]);
  });

  test('a long file is checked to its end, in order', async () => {
    const long = { ...list, body: { ...page(), padding: 'x'.repeat(50_000) } };
    const pairs = Array.from({ length: 200 }, (_, index) => [
      { ...limited, at: index * 60_000 },
      { ...long, at: index * 60_000 + 500 },
    ]);
    expect(await checked(pairs.flat().reverse())).toMatchObject({
      exchanges: 400,
      findings: [{ kind: 'early-retry', count: 200 }],
    });
  });

  test.each([
    ['a deeply nested one', nestedJson(100_000)],
    ['one that cannot become text', '{"toString":1,"valueOf":1}'],
  ])('an object in place of any value, even %s, stops no run', async (_what, odd) => {
    // Copies of a value, each with a marker in another place.
    const variants = (value) => [
      'ODD',
      ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([name, inner]) =>
        variants(inner).map((one) => Object.assign(structuredClone(value), { [name]: one })),
      ),
    ];
    const write = created({ env: { A: key } });
    const refused = { ...write, status: 400, body: { detail: { code: 'invalid_transport', message: 'No' } } };
    const whole = harEntry({ ...write, entry: { _resourceType: 'fetch' }, request: { bodySize: 1, postData: null } });
    const events = [...unfinished, { type: 'end', complete: true }];
    const withBodies = [
      ...variants(write.sent).map((sent) => ({ ...write, sent: JSON.stringify(sent) })),
      ...[list, limited, refused].flatMap((one) =>
        variants(one.body).map((body) => ({ ...one, body: JSON.stringify(body) })),
      ),
      ...variants(events)
        .filter(Array.isArray)
        .map((one) => answer(one)),
    ];
    const file = scratchFiles();
    const files = [...variants(whole), ...withBodies.map(harEntry)].map((entry, index) =>
      file(
        `${index}.har`,
        harText([entry]).replace('\\"ODD\\"', JSON.stringify(odd).slice(1, -1)).replace('"ODD"', odd),
      ),
    );
    const { exchanges, refusals } = await check(files);
    expect(exchanges + refusals.length).toBe(files.length);
    expect(exchanges).toBeGreaterThan(withBodies.length);
  });

  test('a file that breaks off or is missing leaves the next one whole', async () => {
    const file = scratchFiles();
    const broken = file('broken.har', textOf([...Array(999).fill(list), { ...list, entry: { request: 1 } }]));
    const next = file('next.har', textOf([{ ...list, url: '/v1/documents?limt=1' }]));
    expect(await check([broken, file('none.har'), next, next])).toMatchObject({
      exitCode: 2,
      exchanges: 1001,
      findings: [{ field: 'limt', count: 2 }],
      refusals: [expect.stringContaining('entry 1000 lacks'), expect.stringContaining('none.har does not exist')],
    });
  });
});

describe('reports', () => {
  async function reportsOf(exchanges) {
    const file = scratchFiles();
    const paths = { json: file('r.json'), junit: file('r.xml'), html: file('r.html') };
    // The second run replaces the first one's reports.
    await checked(exchanges, paths);
    const report = await checked(exchanges, paths);
    const written = Object.values(paths).map((path) => readFileSync(path, 'utf8'));
    return { report, texts: [terminalReport(report), jobSummary(report), ...written] };
  }

  test('each names the findings of both sides', async () => {
    const { texts } = await reportsOf([{ url: '/v1/documents?limt=1', body: { data: [], timestamp } }]);
    for (const text of texts) expect(text).toMatch(/limt is not a known query parameter.*pagination is missing/s);
    expect(texts[3]).toContain('<testsuites name="brainkit check" tests="2" failures="2"');
  });

  test.each(['bf_api_CANARY7x9Qk2Lw0Zp3Rb8', 'Is my CANARY ill?', 'CANARY@example.com'])(
    'none shows %s',
    async (secret) => {
      const [part, value] = [encodeURIComponent(secret), { [secret]: secret }];
      const everywhere = {
        sentHeaders: { authorization: `Bearer ${secret}`, cookie: `session=${secret}`, 'agent-key': secret },
        response: { statusText: secret, cookies: [{ name: secret, value: secret }] },
      };
      const headers = { 'set-cookie': `${secret}\n\u0100`, 'content-type': secret, [secret]: secret };
      const failed = { url: `/v1/documents/${part}`, status: 409, body: { error: secret, message: value }, headers };
      const { report, texts } = await reportsOf(
        [
          {
            url: `/v1/documents?limit=${part}&q=${part}&${part}&${part}=1`,
            body: page([{ id: secret, title: value }]),
          },
          { url: `/v1/${part}/${part}?a=${part}`, method: secret, status: 404 },
          { url: `https://user:${part}@other.example/${part}/v1/documents?a=${part}` },
          { url: `/v1/sessions/${part}/timeline`, body: { data: [{ properties: { [secret]: 1 } }] } },
          ...[failed, failed, { ...list, body: secret }],
          answer([{ type: secret }], { sent: { query: [secret], questoin: secret, ...value, user: value } }),
          answer([{ type: 'end' }, { type: secret }, ...unfinished], { sent: { query: secret, channelType: secret } }),
          answer([], { sent: `{"query": ${secret}}`, headers, body: secret }),
          answer([], { sent: { query: secret }, headers, body: secret, sentHeaders: { 'content-type': secret } }),
          created({ env: { [secret]: 1, A: secret }, url: secret }, { ...server, [secret]: { env: value } }),
        ].map((exchange) => ({ ...everywhere, ...exchange })),
      );
      expect([...new Set(kindsIn(report))].sort()).toEqual(
        ['drift', 'invalid-request', 'leak', 'pointless-retry', 'unknown-field', 'unknown-route'].sort(),
      );
      const elsewhere = await reportsOf([{ url: `https://user:${part}@other.example/${part}/v1/documents?a=${part}` }]);
      for (const text of [...texts, ...elsewhere.texts]) expect(text).not.toMatch(/canary/i);
    },
  );

  test('a report never replaces a recording', async () => {
    const file = scratchFiles();
    const [one, other] = ['one.har', 'other.har'].map((name) => file(name, textOf([list])));
    await expect(check([one], { json: one })).rejects.toThrow('A recording and --json name the same file');
    await expect(check([one], { json: other })).rejects.toThrow('is left alone');
  });
});
