import querystring from 'node:querystring';
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from '@modelcontextprotocol/server';
import type { BrainfishClient, CallOptions } from '../../../sdk/index.ts';
import { longestUrlValue } from '../../../sdk/tools/arguments.ts';
import { megabyte } from '../../core/bodies/budget.ts';
import type { Session } from './session.ts';

interface ResourceKind {
  /** A URI, or a template with one variable. */
  uri: string;
  name: string;
  description: string;
  mimeType: 'application/json' | 'text/markdown';
  read(client: BrainfishClient, value: string, options: CallOptions): Promise<unknown>;
}

const mostListMegabytes = 16;

/** A resource has no pages, so a list that is too large is left to the tool that has them. */
async function gather(items: AsyncIterable<unknown>, tool: string): Promise<{ data: unknown[] }> {
  const data = [];
  let length = 0;
  for await (const item of items) {
    length += JSON.stringify(item).length;
    if (length > mostListMegabytes * megabyte) {
      const message = `The list is larger than ${mostListMegabytes} MB. Read it in pages with ${tool}`;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    data.push(item);
  }
  return { data };
}

export const resourceKinds: ResourceKind[] = [
  {
    uri: 'brainfish://collections',
    name: 'collections',
    description: 'Every collection of the team.',
    mimeType: 'application/json',
    read: (client, _, options) => gather(client.listCollections.all({}, options), 'brainfish_list_collections'),
  },
  {
    uri: 'brainfish://collection/{id}',
    name: 'collection',
    description: "A collection's settings.",
    mimeType: 'application/json',
    read: (client, id, options) => client.getCollection({ id }, options),
  },
  {
    uri: 'brainfish://collection/{id}/documents',
    name: 'collection-documents',
    description: 'Every document of a collection, without its text.',
    mimeType: 'application/json',
    // A list would be empty, and no error, for a collection that does not exist.
    read: async (client, id, options) => {
      const { data } = await client.getCollection({ id }, options);
      return gather(client.listDocuments.all({ collectionId: data.id }, options), 'brainfish_list_documents');
    },
  },
  {
    uri: 'brainfish://document/{id}',
    name: 'document',
    description: "A document's Markdown, by UUID or slug.",
    mimeType: 'text/markdown',
    read: async (client, id, options) => (await client.getDocument({ id }, options)).data.text,
  },
  {
    uri: 'brainfish://search?query={q}',
    name: 'search',
    description: 'The best matches for a query.',
    mimeType: 'application/json',
    read: (client, query, options) => client.searchDocuments({ query }, options),
  },
];

/** The variable's value when the URI is of this kind. */
function valueIn(uri: string, kind: ResourceKind): string | undefined {
  const [before = '', after] = kind.uri.split(/\{\w+\}/);
  if (after === undefined) return uri === before ? '' : undefined;
  if (!uri.startsWith(before) || !uri.endsWith(after)) return undefined;
  const encoded = uri.slice(before.length, uri.length - after.length);
  if (before.includes('?')) return new URLSearchParams(`value=${encoded}`).get('value') ?? undefined;
  // A slug may be in any script, and a client may or may not percent-encode it.
  const id = querystring.unescape(encoded);
  return id.length <= longestUrlValue && /^[\p{L}\p{M}\p{N}_-]+$/u.test(id) ? id : undefined;
}

export async function readResource(session: Session, uri: string, signal: AbortSignal): Promise<ReadResourceResult> {
  for (const kind of resourceKinds) {
    const value = valueIn(uri, kind);
    if (value === undefined) continue;
    try {
      const content = await kind.read(session.client, value, { signal });
      if (content === undefined) throw new TypeError('A field is missing');
      return {
        contents: [
          { uri, mimeType: kind.mimeType, text: typeof content === 'string' ? content : JSON.stringify(content) },
        ],
      };
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      const envelope = await session.explain(error, false);
      if (envelope.error === 'not_found') break;
      const code =
        envelope.error === 'validation_failed' ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
      throw new ProtocolError(code, envelope.message, envelope);
    }
  }
  throw new ResourceNotFoundError(uri);
}

/** The ids that fit a template, for what the user has typed of an id or a name. It looks at the hundred newest. */
export async function completeId(
  session: Session,
  template: string,
  typed: string,
  signal: AbortSignal,
): Promise<string[]> {
  const { listCollections, listDocuments } = session.client;
  const [, kind] = /^brainfish:\/\/(collection|document)\//.exec(template) ?? [];
  if (!kind) return [];
  const page = await (kind === 'collection' ? listCollections : listDocuments)({ limit: 100 }, { signal }).catch(
    async (error) => void (await session.explain(error, false)),
  );
  const matches = (text: string): boolean => text.toLowerCase().includes(typed.toLowerCase());
  return (page?.data ?? [])
    .filter((item) => item.id.startsWith(typed) || matches('name' in item ? item.name : item.title))
    .map(({ id }) => id);
}
