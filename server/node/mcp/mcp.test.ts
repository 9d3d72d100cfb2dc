import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listTools } from '../../../openapi/lib/tools.ts';
import { drop, hang, json, type Step, stub } from '../../../sdk/test/support/stub.ts';
import { connect, demoHeaders, gatewayTo, rpc, toolCall } from '../../test/support/mcp.ts';
import { demoId, serve } from '../../test/support/servers.ts';
import { isVendorHost } from './upstream.ts';

const initialize = (protocolVersion = '2025-06-18') => ({
  method: 'initialize',
  params: { protocolVersion, capabilities: {}, clientInfo: { name: 't', version: '1' } },
});
const envelopeOf = async (response: Promise<Response>) => {
  const { result } = await (await response).json();
  expect(result.isError).toBe(true);
  return JSON.parse(result.content[0].text);
};

test('a change to the spec changes the tool', () => {
  const spec = loadSpec('brainfish');
  spec.paths['/v1/catalogs'].get.parameters.find(({ name }) => name === 'limit').schema.maximum = 7;
  spec.components.schemas.SearchQuery.properties.mood = { type: 'string' };
  const inputs = Object.fromEntries(
    listTools(spec).map(({ definition }) => [definition.name, definition.inputSchema.properties]),
  );
  expect(inputs.brainfish_list_catalogs.limit).toMatchObject({ maximum: 7, default: 25 });
  expect(inputs.brainfish_search_documents.mood).toEqual({ type: 'string' });
  expect(JSON.stringify(inputs)).not.toContain('$ref');
});

test('no argument of any tool has a list as its type, or null among its choices', async () => {
  const { tools } = await (await connect((await serve()).url)).listTools();
  const refused = [];
  for (const { name, inputSchema } of tools) {
    JSON.stringify(inputSchema, (key, value) => {
      if (Array.isArray(value?.type) || value?.type === 'null' || value?.enum?.includes?.(null))
        refused.push(`${name}: ${key}`);
      return value;
    });
  }
  expect([tools.length, refused]).toEqual([listTools(loadSpec('brainfish')).length, []]);
  expect(
    tools.find(({ name }) => name === 'brainfish_update_collection').inputSchema.properties.permission,
  ).toMatchObject({
    type: 'string',
    enum: ['read', 'read_write'],
    description: expect.stringContaining('May be null.'),
  });
});

test('an argument of several types lists them under anyOf', () => {
  const spec = loadSpec('brainfish');
  spec.components.schemas.SearchQuery.properties.mood = { type: ['string', 'number', 'null'] };
  const { definition } = listTools(spec).find(({ operation }) => operation.operationId === 'searchDocuments');
  expect(definition.inputSchema.properties.mood).toEqual({
    anyOf: [{ type: 'string' }, { type: 'number' }],
    description: 'May be null.',
  });
});

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('protocol %s is spoken', async (version) => {
  const { url } = await serve();
  expect((await (await rpc(url, initialize(version))).json()).result.protocolVersion).toBe(version);
  const called = await rpc(url, toolCall('validate_token'), { ...demoHeaders, 'mcp-protocol-version': version });
  expect(JSON.parse((await called.json()).result.content[0].text).valid).toBe(true);
});

test('a tool call spends one unit, and nothing else spends any', async () => {
  const { url } = await serve({ rateLimit: 2 });
  const client = await connect(url);
  await Promise.all([client.listTools(), client.listResources(), client.listResourceTemplates(), client.ping()]);
  for (const _ of [1, 2]) expect((await client.callTool({ name: 'brainfish_validate_token' })).isError).toBeFalsy();
  expect(await envelopeOf(rpc(url, toolCall('validate_token')))).toMatchObject({ error: 'rate_limit_exceeded' });
});

test('a resource id completes from part of a name', async () => {
  const client = await connect((await serve()).url);
  const ref = { type: 'ref/resource', uri: 'brainfish://collection/{id}' } as const;
  expect((await client.complete({ ref, argument: { name: 'id', value: 'bill' } })).completion.values).toEqual([
    demoId(503),
  ]);
});

describe.each(['server', 'gateway'])('on the %s', (front) => {
  const start = async () => (front === 'server' ? serve() : gatewayTo((await serve()).url)).then(({ url }) => url);

  test.each([
    ['no token', {}, initialize()],
    ['a bad token at the handshake', { authorization: 'Bearer bf_api_bad' }, initialize()],
    ['a bad token in a call', { ...demoHeaders, 'x-api-key': 'bad' }, toolCall('list_catalogs')],
    [
      'a bad token in a read',
      { 'x-api-key': 'bad' },
      { method: 'resources/read', params: { uri: 'brainfish://collections' } },
    ],
    [
      'a bad token in a streamed call',
      { ...demoHeaders, 'x-brainfish-api-key': 'bad' },
      {
        method: 'tools/call',
        params: { ...toolCall('generate_answer', { query: 'q' }).params, _meta: { progressToken: 1 } },
      },
    ],
  ])('%s is HTTP 401, and points to discovery on this origin', async (_, headers, message) => {
    const url = await start();
    const response = await rpc(url, message, headers);
    expect(response.status).toBe(401);
    expect(response.headers.get('www-authenticate')).toContain(
      `resource_metadata="${url}/.well-known/oauth-protected-resource/mcp"`,
    );
  });

  test.each([undefined, 'agent_demo_outsider'])('the agent key %s is a tool error, not a sign-out', async (key) => {
    const headers = { authorization: demoHeaders.authorization, ...(key && { 'agent-key': key }) };
    const envelope = await envelopeOf(rpc(await start(), toolCall('generate_answer', { query: 'q' }), headers));
    expect(envelope).toMatchObject({ error: 'authentication_required', message: expect.stringContaining('agent-key') });
  });

  test.each([
    ['get_document', {}, 'id'],
    ['delete_document', { id: '..' }, 'id'],
    ['list_documents', { collectionId: { a: 1 } }, 'collectionId'],
    ['search_documents', { query: 'a', limit: 26 }, 'limit'],
    ['update_document', { id: demoId(601), content: 'New' }, 'content'],
    ['sync_catalog_content', { id: demoId(701), files: [{ url: 'a', title: 'a', text: 'a' }] }, 'files[0].text'],
    ['generate_answer', { query: 'a', filter: { collectionId: 'a' } }, 'filter.collectionId'],
  ])('%s with %j names the field', async (tool, args, field) => {
    const envelope = await envelopeOf(rpc(await start(), toolCall(tool, args)));
    expect(envelope).toMatchObject({
      error: 'validation_failed',
      requestId: expect.any(String),
      validationErrors: [{ field }],
    });
  });

  test.each([
    ['{"jsonrpc":', -32700],
    ['{"hello":1}', -32600],
    ['[]', -32600],
    ['null', -32600],
    [JSON.stringify([1, 1].map((id) => ({ jsonrpc: '2.0', id, method: 'ping' }))), -32600],
    [{ method: 'no/such' }, -32601],
    [{ method: 'tools/call', params: { name: 'brainfish_get_document', arguments: 'x' } }, -32602],
  ])('the message %j gets the error %i', async (message, code) => {
    expect((await (await rpc(await start(), message)).json()).error.code).toBe(code);
  });

  test("parallel callers each get their own team's answer", async () => {
    const url = await start();
    const tokens = Array.from({ length: 20 }, (_, index) => (index % 2 ? 'bf_api_demo' : 'bf_api_demo_outsider'));
    const teamOf = async (token: string) =>
      (await (await rpc(url, toolCall('validate_token'), { 'x-api-key': token })).json()).result.structuredContent.user
        .teamId;
    expect(await Promise.all(tokens.map(teamOf))).toEqual(
      tokens.map((token) => demoId(token === 'bf_api_demo' ? 401 : 409)),
    );
  });
});

describe('the gateway', () => {
  test.each<[string, Step]>([
    ['is down', drop],
    ['is slow', hang],
    ['answers HTML', (response) => response.writeHead(502).end('<html>Oops</html>')],
  ])('reports an upstream that %s, and repeats reads but no write', async (_, step) => {
    const upstream = await stub(step);
    const { url } = await gatewayTo(upstream.baseUrl, { timeoutMs: 150 });
    expect((await (await rpc(url, initialize())).json()).error.code).toBe(-32603);
    expect(await envelopeOf(rpc(url, toolCall('list_catalogs')))).toMatchObject({ error: 'internal_error' });
    const write = await envelopeOf(rpc(url, toolCall('update_document', { id: 'a', title: 'b' })));
    expect(write.message).toContain('outcome is unknown');
    const methods = upstream.seen.filter((request) => !request.url.includes('auth')).map(({ method }) => method);
    expect(methods).toEqual(['GET', 'GET', 'GET', 'PUT']);
  });

  test('does not take an empty object for an answer, or for a refused token', async () => {
    const { url } = await gatewayTo((await stub(json(200, {}))).baseUrl);
    const read = { method: 'resources/read', params: { uri: 'brainfish://document/a' } };
    for (const message of [initialize(), read]) {
      expect((await (await rpc(url, message)).json()).error).toMatchObject({
        code: -32603,
        message: expect.stringContaining('documented shape'),
      });
    }
    expect(await envelopeOf(rpc(url, toolCall('list_catalogs')))).toMatchObject({ error: 'internal_error' });
  });

  test("gives the official client a result that has only what the vendor's document requires", async () => {
    const timestamp = '2026-01-05T09:00:00Z';
    const results = {
      get_collection: [{ id: 'c' }, { data: { id: 'c', url: '/c', name: 'No dates' } }],
      get_document: [
        { id: 'd' },
        { data: { id: 'doc-1', url: '/d', urlId: 'd', title: '', text: '', createdBy: null } },
      ],
      search_documents: [
        { query: 'q' },
        { data: [{}, { score: 1.5 }], pagination: { limit: 1, total: 2 }, query: 'q' },
      ],
    };
    let body: object;
    const upstream = await stub((response) => json(200, { valid: true, ...body, timestamp })(response));
    const client = await connect((await gatewayTo(upstream.baseUrl)).url);
    await client.listTools();
    for (const [tool, [args, result]] of Object.entries(results)) {
      body = result;
      expect((await client.callTool({ name: `brainfish_${tool}`, arguments: args })).structuredContent).toMatchObject(
        result,
      );
    }
  });

  test('sends no agent key with follow-ups when its client has none', async () => {
    const upstream = await stub(json(200, { data: { followUps: [] }, timestamp: '2026-01-05T09:00:00Z' }));
    const call = toolCall('generate_follow_ups', { conversationId: 'a'.repeat(25) });
    await rpc((await gatewayTo(upstream.baseUrl)).url, call, { authorization: 'Bearer bf_api_demo' });
    expect(upstream.seen.map(({ headers }) => headers['agent-key'])).toEqual([undefined]);
  });

  test('reports a 429 with no envelope as the rate limit', async () => {
    const { url } = await gatewayTo((await stub((response) => response.writeHead(429).end('<html>'))).baseUrl);
    expect(await envelopeOf(rpc(url, toolCall('list_catalogs')))).toMatchObject({ error: 'rate_limit_exceeded' });
  });

  test('lets a rate-limited token connect', async () => {
    const upstream = await stub(json(429, { error: 'rate_limit_exceeded' }, { 'retry-after': '50' }));
    expect((await (await rpc((await gatewayTo(upstream.baseUrl)).url, initialize())).json()).result).toBeDefined();
  });

  test.each([{}, { _meta: { progressToken: 1 } }])(
    'drops the upstream answer when its client goes away (%j)',
    async (extra) => {
      const leaving = new AbortController();
      let closed: Promise<unknown> | undefined;
      const upstream = await stub((response) => {
        closed = once(response, 'close');
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': thinking\n\n', () => leaving.abort());
      });
      const { url } = await gatewayTo(upstream.baseUrl, { timeoutMs: 600_000 });
      const { method, params } = toolCall('generate_answer', { query: 'q' });
      await expect(
        rpc(url, { method, params: { ...params, ...extra } }, demoHeaders, leaving.signal),
      ).rejects.toThrow();
      await closed;
    },
  );

  test("knows the vendor's host, which lacks three of the tools", () => {
    expect(
      ['https://API.brainfi.sh./', 'https://api.brainfi.sh.example.com', 'http://127.0.0.1'].map(isVendorHost),
    ).toEqual([true, false, false]);
    const kitOnly = listTools(loadSpec('brainfish')).filter(({ operation }) => operation['x-origin'] === 'kit');
    expect(kitOnly.map(({ definition }) => definition.name).sort()).toEqual([
      'brainfish_suggest_document_changes',
      'brainfish_suggest_new_document',
      'brainfish_update_suggestion',
    ]);
  });
});
