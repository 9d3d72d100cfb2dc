import { at } from '../../../engine/http/json.ts';
import {
  answers,
  defaultsTo,
  ignores,
  insteadOf,
  mentions,
  misreads,
  misreadsUrl,
  misstates,
  miswrites,
  pretendsToUpdate,
  remembers,
  reshapes,
  stateful,
  when,
} from '../../proxy/behaviours.ts';
import type { Mutation } from '../../proxy/mutation.ts';
import { type Behaviour, bodyOf } from '../../proxy/proxy.ts';
import { together } from '../../proxy/rewrites.ts';
import { brainfishError, failsWith, mutation } from './behaviours.ts';

const sync = 'syncCatalogContent';
const deleted = { success: true, timestamp: '2026-01-05T09:00:00.000Z' };
const movedNothing = { data: { documents: [], collections: [] }, timestamp: deleted.timestamp };

const keepsStaleFiles = stateful((everSent) =>
  misreads(({ files }) => {
    for (const file of [files].flat()) everSent.set(at(file, 'url'), file);
    return { files: [...everSent.values()] };
  }),
);

const editsTheDocument: Behaviour = async (request, forward) => {
  await forward({ method: 'PUT', url: request.url.replace('/suggestions', '') });
  return forward();
};

const createsTheDocument: Behaviour = async (request, forward) => {
  const base = bodyOf(await forward({ method: 'GET', url: request.url.replace('/suggestions/new', ''), text: '' }));
  await forward({
    url: '/v1/documents',
    text: JSON.stringify({ ...bodyOf(request), collectionId: at(base, 'data', 'collectionId') }),
  });
  return forward();
};

const orphansDocuments: Behaviour = async (request, forward) => {
  const read = async (url: string): Promise<unknown[]> => [bodyOf(await forward({ method: 'GET', url })).data].flat();
  const [shelter] = await read('/v1/collections?sortBy=index&direction=ASC');
  const headers = { ...request.headers, 'content-type': 'application/json' };
  for (const document of await read(request.url.replace('collections/', 'documents?collectionId='))) {
    await forward({
      method: 'PUT',
      url: `/v1/documents/${at(document, 'id')}`,
      headers,
      text: JSON.stringify({ collectionId: at(shelter, 'id') }),
    });
  }
  return forward();
};

const dropsTheConnection: Behaviour = async (_request, forward) => {
  const response = await forward();
  return { ...response, text: response.text.slice(0, response.text.length / 2), isCut: response.status === 200 };
};

/** Mistakes in what is stored, found and answered. */
export const dataMutations: Mutation[] = [
  mutation(
    'brainfish.documents.create',
    'a create answers 201',
    'createDocument',
    reshapes(200, (made) => [201, made]),
  ),
  mutation(
    'brainfish.documents.defaults',
    'a document is published by default',
    'createDocument',
    defaultsTo({ publish: true }),
  ),
  mutation(
    'brainfish.documents.slug',
    'only a UUID names a document',
    'updateDocument',
    when(({ url }) => !/[0-9a-f-]{36}$/.test(url), failsWith(404, 'not_found')),
  ),
  mutation(
    'brainfish.documents.update',
    'an update blanks the text that it leaves out',
    'updateDocument',
    defaultsTo({ text: '' }),
  ),
  mutation(
    'brainfish.documents.publish',
    'publish: false is ignored',
    'updateDocument',
    misreads(({ publish }) => ({ publish: publish || undefined })),
  ),
  mutation('brainfish.documents.move', 'a move is ignored', 'updateDocument', ignores('collectionId')),
  mutation(
    'brainfish.documents.parent',
    'the list ignores the parent',
    'listDocuments',
    misreadsUrl(/parentDocumentId=[^&]*/, ''),
  ),
  mutation('brainfish.documents.template', 'templateId is ignored', 'createDocument', ignores('templateId')),
  mutation(
    'brainfish.documents.delete',
    'a soft delete does nothing',
    'deleteDocument',
    when(({ url }) => !url.includes('permanent'), answers(200, deleted)),
  ),
  mutation(
    'brainfish.documents.list',
    'the list ignores the collection',
    'listDocuments',
    misreadsUrl(/collectionId=[^&]*/, ''),
  ),
  mutation('brainfish.documents.sort', 'the direction is ignored', 'listDocuments', misreadsUrl(/direction=ASC/, '')),
  mutation(
    'brainfish.documents.verbatim',
    'line ends are normalised',
    'createDocument',
    misreads(({ text }) => typeof text === 'string' && { text: text.replaceAll('\r', '') }),
  ),
  mutation(
    'brainfish.lists.defaults',
    'a page holds 20 by default',
    'listDocuments',
    misreadsUrl(/documents$/, 'documents?limit=20'),
  ),
  mutation(
    'brainfish.lists.paging',
    'pages overlap by one',
    'listDocuments',
    misreadsUrl(/(?<=offset=)[1-9]\d*/, (offset) => String(Number(offset) - 1)),
  ),

  mutation(
    'brainfish.collections.create',
    'the colour is always black',
    'createCollection',
    misreads({ color: '#000000' }),
  ),
  mutation('brainfish.collections.create', 'the colour is dropped', 'createCollection', ignores('color')),
  mutation(
    'brainfish.responses.echo',
    'a read has no colour',
    'getCollection',
    misstates('data', { color: undefined }),
  ),
  mutation(
    'brainfish.lists.agree',
    "a row's title is cut short",
    'listDocuments',
    misstates('data', ({ title }) => ({ title: String(title).slice(0, 12) })),
  ),
  mutation(
    'brainfish.data.kept',
    'an edit takes a document off the site',
    'updateDocument',
    defaultsTo({ siteEnabled: false }),
  ),
  mutation(
    'brainfish.data.intact',
    'text beyond the basic plane becomes question marks',
    'updateDocument',
    misreads(({ text }) => typeof text === 'string' && { text: text.replace(/[\u{10000}-\u{10ffff}]/gu, '?') }),
  ),
  mutation('brainfish.search.deleted', 'the hits for a query are kept for ever', 'searchDocuments', remembers(200)),
  mutation(
    'brainfish.catalogs.unique-slug',
    'a taken slug is accepted',
    'createCatalog',
    insteadOf(
      409,
      together(
        misstates('data', (_made, request) => ({ slug: bodyOf(request).slug })),
        ignores('slug'),
      ),
    ),
  ),
  mutation(
    'brainfish.collections.update',
    'sharing: false is ignored',
    'updateCollection',
    misreads(({ sharing }) => ({ sharing: sharing || undefined })),
  ),
  mutation('brainfish.collections.sort', 'sortBy is ignored', 'listCollections', misreadsUrl(/sortBy=name/, '')),
  mutation(
    'brainfish.collections.cascade',
    'the documents outlive their collection',
    'deleteCollection',
    orphansDocuments,
  ),
  mutation(
    'brainfish.collections.last',
    'deleting the last collection is said to work',
    'deleteCollection',
    reshapes(422, () => [200, deleted]),
  ),

  mutation('brainfish.search.finds', 'a hit has no passage', 'searchDocuments', misstates('data', { chunk: '' })),
  mutation('brainfish.search.collections', 'collectionIds is ignored', 'searchDocuments', ignores('collectionIds')),
  mutation('brainfish.search.limit', 'limit is ignored', 'searchDocuments', ignores('limit')),
  mutation(
    'brainfish.search.date-filter',
    'a week is read as a month',
    'searchDocuments',
    misreads(({ dateFilter }) => dateFilter === 'week' && { dateFilter: 'month' }),
  ),
  mutation('brainfish.search.cms-only', 'cmsOnly is ignored', 'searchDocuments', ignores('cmsOnly')),

  mutation(
    'brainfish.documents.move-route',
    'the document stays where it was',
    'moveDocument',
    answers(200, movedNothing),
  ),
  mutation('brainfish.documents.move-parent', 'the parent is ignored', 'moveDocument', ignores('parentDocumentId')),
  mutation('brainfish.documents.move-index', 'index is ignored', 'moveDocument', ignores('index')),
  mutation(
    'brainfish.auth.revoke',
    'the token lives on',
    'revokeToken',
    answers(200, { ...deleted, message: 'Revoked' }),
  ),

  mutation(
    'brainfish.answers.stream',
    'the stream has no end event',
    'generateAnswer',
    miswrites(/data: \{"type":"end".*\n\n/g, ''),
  ),
  mutation('brainfish.answers.stream', 'the connection drops in the middle', 'generateAnswer', dropsTheConnection),
  mutation(
    'brainfish.answers.sourced',
    'the answer is canned',
    'generateAnswer',
    miswrites(/"content":"(\\.|[^"\\])*"/g, '"content":"Please contact support. "'),
  ),
  mutation(
    'brainfish.answers.conversation',
    'every answer starts a conversation',
    'generateAnswer',
    ignores('conversationId'),
  ),
  mutation(
    'brainfish.answers.user-route',
    'the stream has no text',
    'generateUserAnswer',
    miswrites(/data: \{"type":"content".*\n\n/g, ''),
  ),
  mutation(
    'brainfish.answers.user-route',
    'it asks for an agent key',
    'generateUserAnswer',
    insteadOf(200, failsWith(401, 'authentication_required')),
  ),
  mutation('brainfish.answers.unstreamed', 'stream is ignored', 'generateUserAnswer', ignores('stream')),
  mutation('brainfish.answers.follow-ups', 'limit is ignored', 'generateFollowUps', ignores('limit')),
  mutation(
    'brainfish.answers.too-early',
    'an unanswered conversation is 404',
    'generateFollowUps',
    reshapes('unprocessable_entity', () => [404, brainfishError('not_found')]),
  ),

  mutation(
    'brainfish.suggestions.change',
    'a suggestion edits the document',
    'suggestDocumentChanges',
    editsTheDocument,
  ),
  mutation(
    'brainfish.suggestions.new-document',
    'a suggested document is created at once',
    'suggestNewDocument',
    createsTheDocument,
  ),
  mutation('brainfish.suggestions.update', 'an edit is lost', 'updateSuggestion', pretendsToUpdate),
  mutation(
    'brainfish.suggestions.task',
    'every task has the same id',
    'generateArticleSuggestion',
    misstates('data', { task_id: 'task' }),
  ),
  mutation(
    'brainfish.suggestions.duplicate',
    'a duplicate is queued again',
    'generateArticleSuggestion',
    insteadOf(
      409,
      misreads(({ content }) => ({ content: `${content} ${Math.random()}` })),
    ),
  ),
  mutation(
    'brainfish.suggestions.window-ends',
    'a duplicate is refused for ever',
    'generateArticleSuggestion',
    remembers(409),
  ),

  mutation('brainfish.catalogs.create', 'the source is always cms', 'createCatalog', misreads({ source: 'cms' })),
  mutation('brainfish.catalogs.list', 'the status filter is ignored', 'listCatalogs', misreadsUrl(/status=\w+/, '')),
  mutation('brainfish.catalogs.sync-replaces', 'a sync keeps stale files', sync, keepsStaleFiles),
  mutation(
    'brainfish.catalogs.sync-counts',
    'every file counts as created',
    sync,
    misstates('data', ({ contentCount }) => ({ created: contentCount, updated: 0 })),
  ),
  mutation(
    'brainfish.catalogs.searchable',
    'search leaves out catalogs',
    'searchDocuments',
    misstates('', ({ data }) => ({ data: [data].flat().filter((hit) => !at(hit, 'catalogId')) })),
  ),
  mutation(
    'brainfish.catalogs.empty-sync',
    'an empty sync is a 500',
    sync,
    mentions(/\[]/, failsWith(500, 'internal_error')),
  ),
];
