import type { Client } from '@modelcontextprotocol/client';
import { eventually } from '../../../engine/context/polling.ts';
import { asBroken } from '../../../engine/http/interruptions.ts';
import type { Case } from '../../../engine/suite/case.ts';
import type { Context, TokenName } from '../../brainfish/builders.ts';
import { sharedArticle } from '../../brainfish/fixtures/documents.ts';
import { reading, writing } from '../builders.ts';
import { spendOneCall, withClient } from '../client.ts';
import type { Limits } from '../protocol.ts';
import { mcpHeaders } from '../wire.ts';

const json = 'application/json';
const guideResources = {
  'brainfish://collections': json,
  'brainfish://collection/{}': json,
  'brainfish://collection/{}/documents': json,
  'brainfish://document/{}': 'text/markdown',
  'brainfish://search?query={}': json,
};

type Offer = [uri: string, mimeType: string | undefined];

async function templates(client: Client, limits: Limits): Promise<Offer[]> {
  const { resourceTemplates } = await client.listResourceTemplates({}, limits);
  return resourceTemplates.map(({ uriTemplate, mimeType }) => [uriTemplate, mimeType]);
}

/** A variable's name is free, and `{?query}` is RFC 6570 for `?query={query}`. */
function byShape(offers: Offer[]): Record<string, string | undefined> {
  const shapeOf = (uri: string): string => uri.replace('{?query}', '?query={}').replace(/\{\w+\}/g, '{}');
  return Object.fromEntries(offers.map(([uri, mimeType]) => [shapeOf(uri), mimeType]));
}

export async function readResource(
  t: Context,
  uri: string,
  as: TokenName = 'brainfish',
): Promise<{ mimeType: unknown; text: string }> {
  await spendOneCall(t, as);
  const connection = { headers: mcpHeaders(t.session, { as }) };
  const read = await withClient(t, (client, limits) => client.readResource({ uri }, limits), connection).catch(
    (error: unknown) => {
      // The client throws for a resource that is not there.
      throw asBroken(error, t.lastReply);
    },
  );
  const [content] = read.contents;
  return { mimeType: content?.mimeType, text: content && 'text' in content ? content.text : '' };
}

function expectResource(t: Context, uri: string, mimeType: string, part: string): Promise<void> {
  return eventually(t, async () => {
    const content = await readResource(t, uri);
    t.has(`the resource ${uri}`, content, { mimeType });
    t.contains(`the text of ${uri}`, content.text, part);
  });
}

export const resourceCases: Case[] = [
  reading('mcp.resources.listed', 'resources and templates together', async (t) => {
    await spendOneCall(t);
    const offers = await withClient(t, async (client, limits) => [
      ...(await client.listResources({}, limits)).resources.map(({ uri, mimeType }): Offer => [uri, mimeType]),
      // The vendor's own server lists all five as resources, and has no list of templates.
      ...(await templates(client, limits).catch(() => [])),
    ]);
    t.has('the MIME types by URI', byShape(offers), guideResources);
  }),
  reading('mcp.resources.templates', 'the list of templates', async (t) => {
    const withVariable = Object.entries(guideResources).filter(([uri]) => uri.includes('{}'));
    t.has('the MIME types by URI', byShape(await withClient(t, templates)), Object.fromEntries(withVariable));
  }),

  writing('mcp.resources.read', 'all five, about an article', async (t) => {
    const { id, collectionId, word, title } = await sharedArticle(t);
    await expectResource(t, 'brainfish://collections', json, collectionId);
    await expectResource(t, `brainfish://collection/${collectionId}`, json, t.session.prefix);
    await expectResource(t, `brainfish://collection/${collectionId}/documents`, json, id);
    await expectResource(t, `brainfish://document/${id}`, 'text/markdown', word);
    await expectResource(
      t,
      `brainfish://search?query=${encodeURIComponent('tune & ')}${Buffer.from(word).toString('hex').replace(/../g, '%$&')}`,
      json,
      title,
    );
  }),
];
