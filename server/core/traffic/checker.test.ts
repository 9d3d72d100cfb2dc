import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apiNames, loadSpec } from '../../../openapi/lib/node/specs.ts';
import { Contract } from '../contract.ts';
import { TrafficChecker } from './checker.ts';

const specs = Object.fromEntries(apiNames.map((name) => [name, loadSpec(name)]));
const contracts = apiNames.map((name) => Contract.of(specs, name));
const id = '00000000-0000-4000-8000-000000000101';
const servers = `/v2/orchestrations/${id}/mcp-servers`;
const noon = Date.UTC(2030, 0, 1, 12);

/** `at` is when it began. It takes 10 ms, and the next begins 10 ms later. */
function check(...calls) {
  const checker = new TrafficChecker(contracts);
  let next = 0;
  for (const {
    route,
    json,
    at = next,
    status = 200,
    reply,
    replyHeaders = {},
    headers,
    isInjected,
    ...rest
  } of calls) {
    const [method, target] = route.split(' ');
    next = at + 20;
    checker.add({
      method,
      target,
      headers: { authorization: 'Bearer bf_api_demo', 'content-type': 'application/json', ...headers },
      body: json === undefined ? '' : JSON.stringify(json),
      startedAt: noon + at,
      endedAt: noon + at + 10,
      response: status === null ? null : { status, headers: replyHeaders, body: reply, isInjected },
      ...rest,
    });
  }
  return checker.report();
}

const found = (...calls) => check(...calls).findings.map(({ kind, message }) => `${kind}: ${message}`);
const kinds = (...calls) => check(...calls).findings.map(({ kind, count }) => `${kind} ×${count}`);

const search = { route: 'POST /v1/documents/search', json: { query: 'refund' } };
const list = { route: 'GET /v1/collections' };
const update = { route: `PUT /v1/documents/${id}`, json: { title: 'New' } };
const create = { route: 'POST /v1/collections', json: { name: 'New' } };
const sync = `POST /v1/catalogs/${id}/content`;
const file = { url: 'https://example.com/a', content: 'Text', title: 'A' };

describe.for([1, 250])('a body with two lists of %i items', (count) => {
  const items = Array(count).fill('a');

  test('is held to the same formats', () => {
    const user = { userId: 'a', properties: { items, again: items } };
    const question = (url) => ({
      route: 'POST /v1/agents/answer',
      json: { query: 'Why?', user, attachments: [{ type: 'image', url }] },
    });
    expect(found(question('https://a.example/é.png'))).toEqual([]);
    expect(found(question('é.png'))).toEqual(['invalid-request: attachments[].url must be a URL']);
  });

  test.for([
    ['bad', 'bad name!'],
    ['missing', undefined],
  ])('shows a %s name beside an unknown field', ([, name]) => {
    const json = { colour: 'red', name, command: 'run', args: items, env: { ...items } };
    expect(
      check({ route: `POST ${servers}`, json })
        .findings.map(({ field }) => field)
        .sort(),
    ).toEqual(['colour', 'name']);
  });
});

describe('a request', () => {
  test.each([
    [{ ...update, json: { published: true } }, 'unknown-field: published is not a known field. Did you mean publish?'],
    [{ route: sync, json: { files: [file, { ...file, titel: 'B' }] } }, /^unknown-field: files\[\]\.titel .* title\?/],
    [{ route: 'GET /v1/documents?collection_id=1' }, /^unknown-field: collection_id .* query .* collectionId\?/],
    [{ ...search, route: `${search.route}?limit=5` }, /^unknown-field: limit .* It belongs in the body/],
    [{ route: `DELETE /v1/documents/${id}`, json: { permanent: true } }, /^unknown-field: .* belongs in the query/],
    [{ route: `PUT ${servers}/wiki`, json: { enabled: true } }, /^invalid-request: enabled .* is_enabled\?/],
    [{ ...search, json: {} }, 'invalid-request: query is required'],
    [{ ...search, json: { query: 'a', limit: '5' } }, 'invalid-request: limit must be an integer'],
    [{ route: 'GET /v1/documents?limit=1000' }, 'invalid-request: limit must be at most 100'],
    [
      { route: sync, json: { files: Array(400).fill({ ...file, title: 5 }) } },
      /^invalid-request: files\[\]\.title must/,
    ],
    [{ route: search.route }, 'invalid-request: body is required'],
    [{ ...search, body: '{"query": ' }, 'invalid-request: body is not valid JSON'],
    [{ ...search, headers: { 'content-type': 'text/plain' } }, /^invalid-request: .* must be application\/json/],
    [{ route: 'GET /v1/documents/undefined', status: 404 }, /^invalid-request: id is a placeholder/],
    [{ route: 'GET /v1/documents/50%', status: 422 }, 'invalid-request: id has a bad percent-escape'],
    [{ ...list, headers: { authorization: 'bf_api_demo' }, status: 401 }, /^invalid-request: authorization header/],
    [{ ...search, route: 'POST /v1/agents/answer', status: 401 }, 'invalid-request: agent-key header is required'],
    [{ route: 'GET /v1/kit/auth/access' }, /^not-the-vendors: getTokenAccess is not in the vendor's API/],
    [{ route: `PATCH /v1/documents/${id}` }, /^unknown-route: PATCH \/v1\/documents\/\* .* \/v1\/documents\/\{id\}$/],
    [{ route: 'GET /v1/collection' }, /^unknown-route: GET \/v1\/collection is not .* GET \/v1\/collections$/],
  ])('is a finding: %j', (call, message) => {
    expect(found(call)).toEqual([
      expect.stringMatching(typeof message === 'string' ? `^${message.replace('?', '\\?')}` : message),
    ]);
  });

  test.each([
    [
      'a free-form map',
      { route: 'POST /v1/catalogs', json: { name: 'A', source: 'external', configurations: { a: 1 } } },
    ],
    ['an id that names nothing', { route: 'GET /v1/collections/no-such-one', status: 404 }],
    ['a wrong token', { ...list, status: 401 }],
    [
      'a token that the recorder removed',
      { ...list, headers: { authorization: undefined }, isSanitized: true, status: 401 },
    ],
    ['a body that the recorder left out', { ...search, body: undefined }],
    ['a byte order mark', { ...search, body: '\ufeff{"query": "a"}' }],
    ['a cache buster and a doubled slash', { route: 'GET //v1/collections/?_=1700000000' }],
    ['a set-up call', { route: 'GET /v1/kit/auth/access?x=1', headers: { 'brainkit-set-up': 'true' } }],
  ])('is no finding with %s', (_name, call) => {
    expect(found(call)).toEqual([]);
  });
});

describe('a repeat', () => {
  const limited = { ...search, status: 429, replyHeaders: { 'retry-after': '2' } };
  const resetsIn = (seconds) => ({ 'x-ratelimit-reset': String(noon / 1000 + seconds) });
  const disabled = {
    route: `DELETE ${servers}/wiki`,
    status: 503,
    reply: { detail: { code: 'orchestration_mcp_servers_disabled' } },
  };
  const refused = { ...update, status: 403 };
  const injected = { ...list, status: 422, isInjected: true };

  test.each([
    ['at once', [limited, limited, search], 'early-retry ×2'],
    ['after too short a wait', [limited, { ...search, at: 1500 }], 'early-retry ×1'],
    [
      'before the window ends',
      [
        { ...limited, replyHeaders: resetsIn(30) },
        { ...search, at: 5000 },
      ],
      'early-retry ×1',
    ],
    [
      'before a date',
      [{ ...limited, replyHeaders: { 'retry-after': 'Tue Jan  1 12:00:09 2030' } }, search],
      'early-retry ×1',
    ],
    [
      'after 2,000 other requests',
      [
        limited,
        ...Array.from({ length: 2000 }, (_, index) => ({ ...search, json: { query: `${index}` }, at: 20 })),
        search,
      ],
      'early-retry ×1',
    ],
    ['after a 403', [refused, refused, refused], 'pointless-retry ×2'],
    ['by two workers', [refused, { ...create, status: 403 }, refused], 'pointless-retry ×1'],
    [
      'of a write after a 404',
      [
        { ...update, status: 404 },
        { ...update, status: 404 },
      ],
      'pointless-retry ×1',
    ],
    ['after a 503 that waiting does not cure', [disabled, disabled], 'pointless-retry ×1'],
    ['after an injected error', [injected, list], 'pointless-retry ×1'],
    [
      'while a read that began earlier ends',
      [refused, { ...list, at: 5 }, { ...refused, at: 30 }],
      'pointless-retry ×1',
    ],
  ])('is a finding %s', (_name, calls, finding) => {
    expect(kinds(...calls)).toEqual([finding]);
  });

  test.each([
    ['after the wait, by a timer that fires early', [limited, { ...search, at: 1995 }]],
    [
      'at the end of the window',
      [
        { ...limited, replyHeaders: { 'retry-after': '2', ...resetsIn(1) } },
        { ...search, at: 1000 },
      ],
    ],
    [
      'when no wait was asked for',
      [{ ...search, status: 429 }, { ...search, status: 500 }, { ...search, status: null }, search],
    ],
    ['in parallel', [limited, { ...limited, at: 5 }, { ...search, at: 2010 }, { ...search, at: 2015 }]],
    [
      'beside a slower call',
      [limited, { ...limited, at: 1, endedAt: noon + 900 }, { ...search, at: 2010 }, { ...search, at: 2900 }],
    ],
    ['with another body', [limited, { ...search, json: { query: 'invoice' } }]],
    [
      'with a body that is not known',
      [
        { ...limited, body: undefined },
        { ...search, body: undefined },
      ],
    ],
    [
      'with a new credential',
      [
        { ...list, status: 401 },
        { ...list, status: 401, headers: { authorization: 'Bearer new' } },
      ],
    ],
    [
      'of a read after a 404',
      [
        { route: 'GET /v1/documents/a', status: 404 },
        { route: 'GET /v1/documents/a', status: 404 },
      ],
    ],
    ['after a write that may be the cure', [{ ...update, status: 404, isInjected: true }, create, update]],
    ['after a fresh look', [{ ...update, status: 409, isInjected: true }, list, update]],
    ['that succeeds after a real error', [refused, update]],
    ['a minute later', [refused, { ...refused, at: 60_000 }]],
    ['by a poller', [list, injected, list]],
    ['by a poller whose first call failed', [injected, list, list]],
  ])('is no finding %s', (_name, calls) => {
    expect(kinds(...calls)).toEqual([]);
  });
});

test('coverage lists the outcomes that each called operation has met, and those that it has not', () => {
  const { operations } = check(
    list,
    { ...list, status: 500 },
    { ...list, status: 502, reply: { error: 'a secret' } },
    { ...list, status: null },
    { route: `GET ${servers}`, status: 401, reply: { detail: { code: 'invalid_token' } } },
  );
  expect(operations).toEqual([
    {
      operationId: 'listCollections',
      calls: 4,
      seen: ['200', '500 internal_error', '502'],
      unseen: ['401 authentication_required', '422 validation_failed', '429 rate_limit_exceeded'],
    },
    expect.objectContaining({ operationId: 'listMcpServers', calls: 1, unseen: expect.arrayContaining(['200']) }),
  ]);
});

test('no report shows a value, a key of a map, or a key or a segment that is not a name', () => {
  const report = (secret, word) =>
    JSON.stringify(
      check(
        { ...search, json: { query: { [word]: word }, [secret]: word, extra: { [word]: 1 }, dateFilter: word } },
        { route: `GET /v1/documents?${encodeURIComponent(secret)}=1&${word}&sort=${word}` },
        { route: `${word} /v1/${word}/${encodeURIComponent(secret)}` },
        {
          route: `PUT ${servers}/${word}`,
          json: { env: { [word]: 5, [secret]: '' }, [secret]: 1 },
          status: 400,
          reply: { error: word },
        },
        { route: `PUT ${servers}/a`, json: { args: Array(600).fill('a'), env: { [word]: 5 } } },
      ),
    );
  const random = fc.stringMatching(/^[A-Za-z]{4}\d[A-Za-z\d]{12,40}$/);
  const secrets = fc.oneof(random, fc.constantFrom('bf_api_demo', 'ann@example.com', 'how do I leave', 'KEY=value'));
  fc.assert(
    fc.property(secrets, fc.constantFrom('divorce', 'Kowalski'), (secret, word) => {
      const text = report(secret, word);
      expect(text).toContain('env.*');
      expect(text).not.toContain(secret);
      expect(text).not.toContain(word);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a flood of one kind is counted past the first 200, and hides no other kind', () => {
  const letters = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const flood = Array.from({ length: 300 }, (_, index) => ({ route: `GET /v1/collections?x${letters(index)}=1` }));
  const { findings } = check(...flood, { route: 'GET /v1/nothing' });
  expect(findings).toHaveLength(202);
  expect(findings.slice(-2)).toMatchObject([{ kind: 'unknown-field', count: 100 }, { kind: 'unknown-route' }]);
});

test('a body that is nested very deeply is checked like any other', () => {
  const body = `{"query": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  expect(found({ ...search, body })).toEqual(['invalid-request: query must be a string']);
});

test('a time in seconds is found, though the schema allows it', () => {
  const threads = (from, to) => ({ route: 'POST /v1/analytics/threads', json: { dateRange: { from, to } } });
  expect(found(threads(0, noon), threads(noon - 1, noon))).toEqual([]);
  expect(found(threads(0, noon / 1000))).toEqual([
    'invalid-request: dateRange.to is in seconds, and must be in milliseconds',
  ]);
});
