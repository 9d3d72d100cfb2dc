import { describe, expect, test } from 'vitest';
import { loadSpec } from '../../../openapi/lib/node/specs.ts';
import { listTools } from '../../../openapi/lib/tools.ts';
import { demoHeaders, gatewayTo, rpc, toolCall } from '../../test/support/mcp.ts';
import { demoId, serve } from '../../test/support/servers.ts';

async function call(url: string, tool: string, args: object) {
  const { result } = await (await rpc(url, toolCall(tool, args))).json();
  return JSON.parse(result.content[0].text);
}

describe('arguments', () => {
  const required = {
    search_documents: { query: 'password' },
    create_document: { collectionId: demoId(501) },
    update_document: { id: demoId(601), title: 'New' },
    suggest_document_changes: { documentId: demoId(601), text: 'New' },
    suggest_new_document: { baseDocumentId: demoId(601), title: 'New', text: 'New' },
    generate_article_suggestion: { content: 'New' },
    generate_answer: { query: 'password' },
    create_collection: { name: 'New' },
    update_collection: { id: demoId(501), name: 'New' },
    create_catalog: { name: 'New', source: 'cms' },
    list_documents: {},
    list_collections: {},
    list_catalogs: {},
    delete_document: { id: demoId(601) },
  };
  const tools = listTools(loadSpec('brainfish')).map(({ definition }) => definition);

  test.each(Object.entries(required))('%s takes null for every optional argument', async (tool, args) => {
    const { properties } = tools.find(({ name }) => name === `brainfish_${tool}`).inputSchema;
    const unset = Object.fromEntries(Object.keys(properties).map((name) => [name, null]));
    expect(await call((await serve()).url, tool, { ...unset, ...args })).not.toHaveProperty('error');
  });

  test('null changes nothing, unless the schema gives it a meaning', async () => {
    const { url, brainfish } = await serve();
    const { text } = (await brainfish.getDocument({ id: demoId(601) })).data;
    const updated = await call(url, 'update_document', { id: demoId(601), title: 'New', text: null, publish: null });
    expect(updated.data).toMatchObject({ text, publishedAt: expect.any(String) });
    await brainfish.updateCollection({ id: demoId(501), permission: 'read', description: 'Kept' });
    const collection = await call(url, 'update_collection', { id: demoId(501), permission: null, description: null });
    expect(collection.data).toMatchObject({ permission: null, description: 'Kept' });
  });

  test.each([
    ['search_documents', { limit: null }, {}],
    ['search_documents', { limit: '1', cmsOnly: 'True' }, { limit: 1, cmsOnly: true }],
    ['search_documents', { collectionIds: demoId(503) }, { collectionIds: [demoId(503)] }],
    ['search_documents', { collectionIds: `["${demoId(503)}"]` }, { collectionIds: [demoId(503)] }],
    ['list_documents', { limit: '1', direction: 'asc', sort: 'Title' }, { limit: 1, direction: 'ASC', sort: 'title' }],
    ['generate_answer', { filter: { collectionIds: null } }, {}],
    ['generate_answer', { filter: `{"collectionIds":"${demoId(503)}"}` }, { filter: { collectionIds: [demoId(503)] } }],
  ])('%s reads %j as %j', async (tool, loose, exact) => {
    const { url } = await serve();
    const base = tool === 'list_documents' ? {} : { query: 'plan password' };
    const [first, second] = [
      await call(url, tool, { ...base, ...loose }),
      await call(url, tool, { ...base, ...exact }),
    ];
    expect(first).not.toHaveProperty('error');
    expect(first.data ?? first.answer).toEqual(second.data ?? second.answer ?? 'a result');
  });

  test.each([
    ['search_documents', { query: null }, 'query'],
    ['search_documents', { query: 'a', limit: '' }, 'limit'],
    ['list_documents', { limit: '' }, 'limit'],
    ['search_documents', { query: 'a', collectionId: '' }, 'collectionId'],
    ['list_documents', { collectionId: '' }, 'collectionId'],
    ['search_documents', { query: 'a', cmsOnly: 1 }, 'cmsOnly'],
    ['list_documents', { template: 1 }, 'template'],
    ['search_documents', { query: 'a', limit: '1.5' }, 'limit'],
    ['create_collection', { name: 2.0 }, 'name'],
    ['get_document', { id: null }, 'id'],
  ])('%s refuses %j', async (tool, args, field) => {
    const refusal = await call((await serve()).url, tool, args);
    expect(refusal).toMatchObject({ error: 'validation_failed', validationErrors: [{ field }] });
  });

  test.each([
    ['limit', '1e999'],
    ['collectionIds', '[-1e999]'],
  ])('refuses a %s of %s, which JSON cannot write again', async (field, number) => {
    const request = { jsonrpc: '2.0', id: 1, ...toolCall('search_documents', { query: 'a', [field]: '@' }) };
    const { result } = await (await rpc((await serve()).url, JSON.stringify(request).replace('"@"', number))).json();
    expect(JSON.parse(result.content[0].text)).toMatchObject({
      error: 'validation_failed',
      validationErrors: [{ field }],
    });
  });

  test('nothing that widens a delete is guessed', async () => {
    const { url, brainfish } = await serve();
    for (const permanent of ['true', 'TRUE', 1, 'yes', [true]]) {
      const refusal = await call(url, 'delete_document', { id: demoId(601), permanent });
      expect(refusal.validationErrors).toMatchObject([{ field: 'permanent' }]);
    }
    expect(await call(url, 'delete_document', { id: demoId(601), permanent: 'false' })).not.toHaveProperty('error');

    const file = { url: 'a', title: 'a', content: 'a' };
    for (const files of [null, file, JSON.stringify([file]), '[]', [null], [file, null]]) {
      expect((await call(url, 'sync_catalog_content', { id: demoId(701), files })).error).toBe('validation_failed');
    }
    expect((await brainfish.getCatalog({ id: demoId(701) })).data.contentCount).toBe(3);
  });

  test.each([
    { method: 'tools/call', params: { name: 'brainfish_list_catalogs', arguments: null, _meta: null } },
    { method: 'tools/list', params: { cursor: null } },
    { method: 'ping', params: null },
  ])('the message %j is answered', async (message) => {
    expect(await (await rpc((await serve()).url, message)).json()).toHaveProperty('result');
  });
});

describe.each(['server', 'gateway'])('Accept, on the %s', (front) => {
  const start = async () => {
    const { url } = await serve();
    const at = front === 'server' ? url : (await gatewayTo(url)).url;
    return (message: unknown, accept: string, headers = {}) => rpc(at, message, { ...demoHeaders, accept, ...headers });
  };
  const initialize = {
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 't', version: '1' } },
  };

  test('any header that allows one form of answer gets that form', async () => {
    const send = await start();
    const forms = {
      'application/json': 'application/json',
      'Application/JSON; charset=UTF-8': 'application/json',
      'application/json, text/plain, */*': 'application/json',
      '*/*': 'application/json',
      'text/event-stream': 'text/event-stream; charset=utf-8',
      'text/event-stream, application/json;q=0': 'text/event-stream; charset=utf-8',
    };
    for (const [accept, type] of Object.entries(forms)) {
      const response = await send(initialize, accept);
      expect([response.status, response.headers.get('content-type')], accept).toEqual([200, type]);
      expect(await response.text()).toContain('"serverInfo"');
    }
    expect((await send(initialize, 'text/html')).status).toBe(406);
  });

  test('a client that reads only JSON gets it for a batch, and when it asks for progress', async () => {
    const send = await start();
    const batch = await send(JSON.stringify([{ jsonrpc: '2.0', id: 1, method: 'ping' }]), 'application/json');
    expect(await batch.json()).toEqual([{ jsonrpc: '2.0', id: 1, result: {} }]);

    const { method, params } = toolCall('generate_answer', { query: 'password' });
    const older = await send({ method, params: { ...params, _meta: { progressToken: 1 } } }, '*/*');
    expect((await older.json()).result.structuredContent.answer).toContain('password');

    const _meta = {
      progressToken: 1,
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientInfo': { name: 't', version: '1' },
      'io.modelcontextprotocol/clientCapabilities': {},
    };
    const headers = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, 'mcp-name': params.name };
    const newest = (accept: string) => send({ method, params: { ...params, _meta } }, accept, headers);
    expect((await (await newest('application/json')).json()).result.structuredContent.answer).toContain('password');
    expect(await (await newest('text/event-stream')).text()).toContain('notifications/progress');
  });
});
