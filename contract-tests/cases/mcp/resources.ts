import { type Case, reading, writing } from '../../runner/case.ts';
import type { Probe } from '../../runner/probe.ts';
import { expectFound, newArticle } from '../brainfish/fixtures.ts';
import { spendOneCall, withClient } from './client.ts';

const json = 'application/json';
const guideResources = {
  'brainfish://collections': json,
  'brainfish://collection/{}': json,
  'brainfish://collection/{}/documents': json,
  'brainfish://document/{}': 'text/markdown',
  'brainfish://search?query={}': json,
};

async function expectResource(t: Probe, uri: string, mimeType: string, part: string): Promise<void> {
  await spendOneCall(t);
  const [content] = (await withClient(t, (client, limits) => client.readResource({ uri }, limits))).contents;
  t.has(`the resource ${uri}`, content, { mimeType });
  t.contains(`the text of ${uri}`, content && 'text' in content ? content.text : '', part);
}

export const resourceCases: Case[] = [
  reading('mcp.resources.listed', 'resources and templates together', async (t) => {
    await spendOneCall(t);
    const offered = await withClient(t, async (client, limits) => [
      ...(await client.listResources({}, limits)).resources.map(({ uri, mimeType }) => ({ uri, mimeType })),
      ...(await client.listResourceTemplates({}, limits)).resourceTemplates.map(({ uriTemplate, mimeType }) => ({
        uri: uriTemplate,
        mimeType,
      })),
    ]);
    // A variable's name is free, and `{?query}` is RFC 6570 for `?query={query}`.
    const byShape = offered.map(({ uri, mimeType }) => [
      uri.replace('{?query}', '?query={}').replace(/\{\w+\}/g, '{}'),
      mimeType,
    ]);
    t.has('the MIME types by URI', Object.fromEntries(byShape), guideResources);
  }),

  writing('mcp.resources.read', 'all five, about a new article', async (t) => {
    const { id, collectionId, word, text } = await newArticle(t);
    await expectFound(t, { query: word }, [id]);
    await expectResource(t, 'brainfish://collections', json, collectionId);
    await expectResource(t, `brainfish://collection/${collectionId}`, json, t.session.prefix);
    await expectResource(t, `brainfish://collection/${collectionId}/documents`, json, id);
    await expectResource(t, `brainfish://document/${id}`, 'text/markdown', text);
    await expectResource(t, `brainfish://search?query=${encodeURIComponent(`tune & ${word}`)}`, json, id);
  }),
];
