import { describe, expect, test } from 'vitest';
import { connect, connectByOAuth, gatewayTo, mcpClients } from '../../test/support/mcp.ts';
import { demoId, serve } from '../../test/support/servers.ts';

async function callEveryTool(client: Awaited<ReturnType<typeof connect>>) {
  const uncalled = new Set((await client.listTools()).tools.map(({ name }) => name));
  expect(uncalled.size).toBe(29);
  const call = async (tool: string, args = {}) => {
    const { isError, content, structuredContent } = await client.callTool({
      name: `brainfish_${tool}`,
      arguments: args,
    });
    expect(isError, JSON.stringify(content)).toBeFalsy();
    expect(content).toEqual([{ type: 'text', text: JSON.stringify(structuredContent) }]);
    uncalled.delete(`brainfish_${tool}`);
    return structuredContent.data ?? structuredContent;
  };

  for (const tool of ['validate_token', 'list_collections', 'list_documents', 'list_catalogs']) await call(tool);
  const collection = await call('create_collection', { name: 'Birds' });
  await call('update_collection', { id: collection.id, icon: '🐦' });
  expect(await call('get_collection', { id: collection.id })).toMatchObject({ icon: '🐦' });
  const { id } = await call('create_document', { collectionId: collection.id, title: 'Heron' });
  await call('update_document', { id, text: 'A heron eats fish.', publish: true });
  expect(await call('get_document', { id })).toMatchObject({ revision: 2 });
  await call('move_document', { id, collectionId: collection.id, index: 0 });
  expect(await call('search_documents', { query: 'heron' })).toMatchObject([{ id }]);
  const { answer, conversationId } = await call('generate_answer', { query: 'What does a heron eat?' });
  expect(answer).toContain('eats fish');
  await call('generate_follow_ups', { conversationId });
  await call('generate_user_answer', { query: 'And then?', conversationId, stream: false });
  expect(await call('search_sessions', { conversationId })).toMatchObject([{ turnCount: 2 }]);
  for (const tool of ['get_session', 'get_session_timeline', 'generate_session_insights']) {
    await call(tool, { id: conversationId });
  }
  await call('get_analytics_threads', { dateRange: { from: 0, to: Date.now() } });
  const suggestion = await call('suggest_document_changes', { documentId: id, text: 'Frogs too.' });
  await call('update_suggestion', { suggestionId: suggestion.id, reason: 'Seen it' });
  await call('suggest_new_document', { baseDocumentId: id, title: 'Egret', text: 'White.' });
  await call('generate_article_suggestion', { content: 'Storks nest on roofs.' });
  const catalog = await call('create_catalog', { name: 'Field notes', source: 'notion' });
  await call('sync_catalog_content', { id: catalog.id, files: [{ url: 'a', title: 'A', content: 'a' }] });
  expect(await call('get_catalog', { id: catalog.id })).toMatchObject({ contentCount: 1 });
  await call('delete_document', { id, permanent: true });
  await call('delete_collection', { id: collection.id });
  expect([...uncalled]).toEqual([]);
}

describe.each(['server', 'gateway'])('the %s', (front) => {
  const start = async () => {
    const { url } = await serve({ rateLimit: null });
    return front === 'server' ? url : (await gatewayTo(url)).url;
  };

  describe.each(Object.keys(mcpClients))('with the client %s', (line) => {
    test('calls every tool with a bearer token, at /', async () => {
      await callEveryTool(await connect(await start(), undefined, line));
    });

    test('calls every tool through OAuth, at /mcp', async () => {
      await callEveryTool(await connectByOAuth(`${await start()}/mcp`, line));
    });

    test('reports progress, and gives errors that the client can read', async () => {
      const client = await connectByOAuth(await start(), line);
      const messages = [];
      const options = { onprogress: ({ message }) => messages.push(message) };
      const ask = { name: 'brainfish_generate_answer', arguments: { query: 'reset my password' } };
      const { structuredContent } = await (line === '1.x'
        ? client.callTool(ask, undefined, options)
        : client.callTool(ask, options));
      expect(messages[0]).toBe('Searching the knowledge base');
      expect(structuredContent.answer).toContain(messages[1]);

      await client.listTools();
      const failed = await client.callTool({ name: 'brainfish_get_document', arguments: { id: demoId(690) } });
      expect([failed.isError, failed.structuredContent, JSON.parse(failed.content[0].text).error]).toEqual([
        true,
        undefined,
        'not_found',
      ]);
      await expect(client.callTool({ name: 'nothing', arguments: {} })).rejects.toMatchObject({ code: -32602 });
      const { contents } = await client.readResource({ uri: `brainfish://document/${demoId(601)}` });
      expect(contents).toMatchObject([{ mimeType: 'text/markdown', text: expect.stringContaining('Forgot password') }]);
    });
  });
});
