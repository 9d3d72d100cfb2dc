import { gzipSync } from 'node:zlib';
import { prose } from './corpus.ts';
import { call, demoId, type Sent } from './servers.ts';

export type Attempt = Sent & { path: string };

/** Makes the request that is sent eight times at once. */
type Attempts = (url: string) => Promise<Attempt> | Attempt;

/** One stated limit, with the statuses that are right at it and past it. */
export interface Trial {
  limit: string;
  at: [Attempts, ...statuses: number[]];
  past: [Attempts, ...statuses: number[]];
  /** The requests go to a gateway in front of the server. */
  viaGateway?: true;
}

const megabyte = 2 ** 20;
const serversPath = `/v2/orchestrations/${demoId(101)}/mcp-servers`;
const syncPath = `/v1/catalogs/${demoId(701)}/content`;
const longestValue = 'a'.repeat(32_768);
const collectionId = demoId(501);

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const variables = (count: number, value = 'a'): object =>
  Object.fromEntries(times(count, (index) => [`K${index}`, value]));
const nested = (depth: number): unknown => (depth === 0 ? 1 : { a: nested(depth - 1) });
const json = (path: string, body: unknown, method = 'POST'): Attempt => ({
  path,
  method,
  body: Buffer.from(JSON.stringify(body)),
});

/** The same JSON, brought to an exact size with trailing spaces. */
function sized(attempt: Attempt, bytes: number): Attempt {
  const body = Buffer.from(attempt.body ?? '');
  return { ...attempt, body: Buffer.concat([body, Buffer.alloc(bytes - body.length, ' ')]) };
}

/** A limit on a number, which the request has at `most` and one more. */
function upTo(limit: string, most: number, make: (count: number) => Attempt, [ok, refused]: [number, number]): Trial {
  return { limit, at: [() => make(most), ok], past: [() => make(most + 1), refused] };
}

const agentWith = (server: object): Attempt =>
  json('/v2/agents', { title: 'a', mcp_servers: [{ name: 'a', command: 'a', ...server }] });
const searchWith = (unknown: unknown): Attempt => json('/v1/documents/search', { query: 'a', unknown });
const toolCall = (name: string, args: object): Attempt =>
  json('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: `brainfish_${name}`, arguments: args } });
const as = (token: string, attempt: Attempt): Attempt => ({
  ...attempt,
  headers: { ...attempt.headers, 'x-api-key': token },
});

// The curly quote makes the engine keep each text in two bytes a character, which is the worst case.
const hugeFiles = (): object[] =>
  times(2000, (index) => ({ url: `f${index}`, title: 'a', content: `’${prose(25_500)}` }));
const hugeToolCall = (bytes: number): Attempt =>
  sized(toolCall('sync_catalog_content', { id: demoId(701), files: hugeFiles() }), bytes);
const gzipped = (attempt: Attempt): Attempt => ({
  ...attempt,
  body: gzipSync(attempt.body ?? ''),
  headers: { 'content-encoding': 'gzip' },
});

async function addServers(url: string, from: number, to: number, fields: object): Promise<void> {
  for (let index = from; index < to; index++)
    await call(url + serversPath, { name: `s${index}`, command: 'a', ...fields });
}

async function newIds(url: string, count: number, body: (lastId?: string) => object): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) {
    const made = JSON.parse(await call(url, body(ids.at(-1))));
    ids.push((made.data ?? made).id);
  }
  return ids;
}

const members =
  (count: number): Attempts =>
  async (url) =>
    json(
      `/v2/orchestrations/${demoId(102)}`,
      { members: await newIds(`${url}/v2/agents`, count, () => ({ title: 'a' })) },
      'PATCH',
    );

const childAtLevel =
  (level: number): Attempts =>
  async (url) => {
    const ids = await newIds(`${url}/v1/documents`, level - 1, (parentDocumentId) => ({
      collectionId,
      parentDocumentId,
    }));
    return json('/v1/documents', { collectionId, parentDocumentId: ids.at(-1) });
  };

const after =
  (prepare: (url: string) => Promise<unknown>, attempt: Attempt): Attempts =>
  async (url) => {
    await prepare(url);
    return attempt;
  };

const largeEnv = { env: variables(31, longestValue) };
const largeArgs = { args: times(30, () => longestValue) };
const manifest = {
  path: `/v2/kit/agents/${demoId(202)}/manifest`,
  headers: { authorization: 'Bearer bbpat_demo_agent_202' },
};
const largeDocuments =
  (count: number) =>
  (url: string): Promise<unknown> =>
    newIds(`${url}/v1/documents`, count, () => ({ collectionId, title: 'a'.repeat(2_000_000) }));
const largeSuggestions =
  (count: number) =>
  (url: string): Promise<unknown> =>
    newIds(`${url}/v1/documents/${demoId(601)}/suggestions/new`, count, () => ({
      title: 'a',
      text: 'a'.repeat(2_000_000),
    }));

const batchOfPages = (count: number): Attempt =>
  json(
    '/mcp',
    times(count, (id) => ({
      jsonrpc: '2.0',
      id,
      method: 'tools/call',
      params: { name: 'brainfish_list_documents', arguments: { limit: 100 } },
    })),
  );

export const trials: Trial[] = [
  upTo('An orchestration body of 1 MB', megabyte, (bytes) => sized(agentWith(largeEnv), bytes), [201, 413]),
  upTo(
    'A Brainfish body of 2 MB',
    2 * megabyte,
    (bytes) => sized(json('/v1/documents', { collectionId, publish: true, text: `’${prose(2_000_000)}` }), bytes),
    [200, 413],
  ),
  {
    limit: 'A sync of 50 MB',
    at: [() => sized(json(syncPath, { files: hugeFiles() }), 50 * megabyte), 200, 429],
    past: [() => sized(json(syncPath, {}), 50 * megabyte + 1), 413],
  },
  {
    limit: 'An MCP message of 50 MB',
    at: [() => hugeToolCall(50 * megabyte), 200, 429],
    past: [() => sized(toolCall('validate_token', {}), 50 * megabyte + 1), 413],
  },
  {
    limit: 'To the gateway with a bad token, gzip of 64 kB; past it, of 49 MB',
    viaGateway: true,
    at: [() => as('x', gzipped(sized(toolCall('validate_token', {}), 65_536))), 401],
    past: [() => as('x', gzipped(sized(toolCall('validate_token', {}), 49 * megabyte))), 401],
  },
  upTo(
    'A read-only MCP message of 2 MB',
    2 * megabyte,
    (bytes) => as('bf_api_demo_readonly', sized(toolCall('validate_token', {}), bytes)),
    [200, 413],
  ),
  upTo(
    'An OAuth body of 64 kB',
    65_536,
    (bytes) => sized(json('/register', { redirect_uris: ['http://127.0.0.1/a'] }), bytes),
    [201, 400],
  ),
  {
    limit: 'Headers of 64 kB',
    at: [() => ({ path: '/v1/collections', headers: { cookie: 'a'.repeat(65_000) } }), 200],
    past: [() => ({ path: '/v1/collections', headers: { cookie: 'a'.repeat(65_536) } }), 431],
  },
  upTo('JSON 64 levels deep', 64, (depth) => searchWith(nested(depth - 1)), [200, 422]),
  upTo('JSON of 200,000 values', 200_000, (count) => searchWith(times(count - 2, () => 1)), [200, 422]),
  upTo(
    '200 servers of an agent',
    200,
    (count) =>
      json('/v2/agents', { title: 'a', mcp_servers: times(count, (index) => ({ name: `s${index}`, command: 'a' })) }),
    [201, 400],
  ),
  upTo('256 arguments', 256, (count) => agentWith({ args: times(count, String) }), [201, 400]),
  upTo(
    '256 variables and headers',
    256,
    (count) => agentWith({ env: variables(count), headers: variables(count) }),
    [201, 400],
  ),
  upTo(
    '256 secrets',
    256,
    // It has one already.
    (count) => json(`/v2/orchestrations/${demoId(102)}/secrets`, { set: variables(count - 1) }, 'PATCH'),
    [200, 400],
  ),
  upTo('A value of 32,768 characters', 32_768, (length) => agentWith({ env: { A: 'a'.repeat(length) } }), [201, 400]),
  upTo(
    'A sync of 20,000 files',
    20_000,
    (count) => json(syncPath, { files: times(count, (index) => ({ url: `f${index}`, title: 'a', content: 'a' })) }),
    [200, 422],
  ),
  upTo(
    '32 levels of `configurations`',
    32,
    (depth) => json('/v1/catalogs', { name: 'a', source: 'cms', configurations: nested(depth) }),
    [200, 422],
  ),
  { limit: '32 levels of documents', at: [childAtLevel(32), 200], past: [childAtLevel(33), 422] },
  { limit: '1,000 members', at: [members(1000), 200], past: [members(1001), 400] },
  {
    limit: 'A list of 200 servers with 1 MB of `env` each; past it, one more server',
    at: [after((url) => addServers(url, 3, 200, largeEnv), { path: serversPath }), 200],
    past: [() => json(serversPath, { name: 'more', command: 'a', ...largeEnv }), 400],
  },
  {
    limit: 'A list of 8 MB of servers; past it, one more server',
    at: [after((url) => addServers(url, 0, 8, largeArgs), { path: serversPath }), 200],
    past: [() => json(serversPath, { name: 'more', command: 'a', ...largeArgs }), 400],
  },
  {
    limit: 'A list of 16 MB of agents; past it, one more agent',
    at: [
      after((url) => newIds(`${url}/v2/agents`, 17, () => JSON.parse(String(agentWith(largeArgs).body))), {
        path: '/v2/agents',
      }),
      200,
    ],
    past: [() => agentWith(largeArgs), 400],
  },
  {
    limit: 'A manifest with 16 MB of values',
    at: [after((url) => addServers(url, 0, 12, largeEnv), manifest), 200],
    past: [after((url) => addServers(url, 12, 13, largeEnv), manifest), 400],
  },
  {
    limit: 'A page of 8 MB of documents',
    at: [after(largeDocuments(4), { path: '/v1/documents?limit=100' }), 200],
    past: [after(largeDocuments(1), { path: '/v1/documents?limit=100' }), 422],
  },
  {
    limit: 'An MCP batch of 25 pages of 8 MB',
    at: [after(largeDocuments(4), batchOfPages(25)), 200],
    past: [() => batchOfPages(26), 400],
  },
  {
    limit: 'A page of 8 MB of suggestions',
    at: [after(largeSuggestions(4), { path: '/v1/kit/suggestions?limit=100' }), 200],
    past: [after(largeSuggestions(1), { path: '/v1/kit/suggestions?limit=100' }), 422],
  },
];
