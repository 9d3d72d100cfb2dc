import { expect, test } from 'vitest';
import { connect } from '../../test/support/mcp.ts';
import { demoId, serve } from '../../test/support/servers.ts';

test.each([
  ['Возврат', 'возврат'],
  ['Мой заказ №5', 'мой-заказ-no5'],
  ['返金ガイド', '返金ガイド'],
  ['환불 정책', '환불-정책'],
  ['धन वापसी', 'धन-वापसी'],
  ['استرداد / الأموال?', 'استرداد-الأموال'],
  ["Café, İstanbul & Straße: what's 100%", 'cafe-istanbul-straße-whats-100'],
  ['❤️ 🎉', 'untitled'],
  [`a${'𠮷'.repeat(40)}`, `a${'𠮷'.repeat(39)}`],
])('the title %j has the slug %j, which works as an id everywhere', async (title, words) => {
  const { url, brainfish } = await serve();
  const { data } = await brainfish.createDocument({ collectionId: demoId(501), title, text: 'Text' });
  const slug = `${words}-${data.urlId}`;
  expect(data.url).toBe(`/doc/${slug}`);

  // A browser's address bar gives it percent-encoded, and 0.1.0 gave `untitled`.
  const client = await connect(`${url}/mcp`);
  for (const id of [slug, encodeURIComponent(slug), `untitled-${data.urlId}`]) {
    const response = await fetch(`${url}/v1/documents/${id}`, { headers: { authorization: 'Bearer bf_api_demo' } });
    const called = await client.callTool({ name: 'brainfish_get_document', arguments: { id } });
    const answers = [await response.json(), await brainfish.getDocument({ id }), called.structuredContent];
    expect(answers).toMatchObject(Array(3).fill({ data: { id: data.id } }));
    expect((await client.readResource({ uri: `brainfish://document/${id}` })).contents[0].text).toBe('Text');
  }

  const { data: collection } = await brainfish.createCollection({ name: title });
  expect(collection.url).toContain(`/collection/${words}-`);
  expect((await brainfish.getCollection({ id: collection.url.split('/').at(-1) })).data.id).toBe(collection.id);
});
