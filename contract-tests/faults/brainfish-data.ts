import { at } from '../runner/http.ts';
import {
  answers,
  brainfishError,
  fault,
  insteadOf,
  jsonResponse,
  misreads,
  misreadsUrl,
  misstates,
  miswrites,
  pretendsToUpdate,
  remembers,
  reshapes,
  stateful,
  when,
} from './behaviours.ts';
import { type Behaviour, bodyOf, type Fault } from './proxy.ts';

const sync = 'syncCatalogContent';
const deleted = { success: true, timestamp: '2026-01-05T09:00:00.000Z' };

function without(field: string): Behaviour {
  return misreads({ [field]: undefined });
}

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

/** Faults in what is stored, found and answered. */
export const brainfishDataFaults: Fault[] = [
  fault(
    'brainfish.documents.create',
    'a create answers 201',
    'createDocument',
    reshapes(200, (made) => [201, made]),
  ),
  fault(
    'brainfish.documents.defaults',
    'a document is published by default',
    'createDocument',
    misreads((sent) => ({ publish: true, ...sent })),
  ),
  fault(
    'brainfish.documents.slug',
    'only a UUID names a document',
    'updateDocument',
    when(({ url }) => !/[0-9a-f-]{36}$/.test(url), answers(404, brainfishError('not_found'))),
  ),
  fault(
    'brainfish.documents.update',
    'an update blanks the text that it leaves out',
    'updateDocument',
    misreads((sent) => ({ text: '', ...sent })),
  ),
  fault(
    'brainfish.documents.publish',
    'publish: false is ignored',
    'updateDocument',
    misreads(({ publish }) => ({ publish: publish || undefined })),
  ),
  fault('brainfish.documents.move', 'a move is ignored', 'updateDocument', without('collectionId')),
  fault(
    'brainfish.documents.parent',
    'the list ignores the parent',
    'listDocuments',
    misreadsUrl(/parentDocumentId=[^&]*/, ''),
  ),
  fault('brainfish.documents.template', 'templateId is ignored', 'createDocument', without('templateId')),
  fault(
    'brainfish.documents.delete',
    'a soft delete does nothing',
    'deleteDocument',
    when(({ url }) => !url.includes('permanent'), answers(200, deleted)),
  ),
  fault(
    'brainfish.documents.list',
    'the list ignores the collection',
    'listDocuments',
    misreadsUrl(/collectionId=[^&]*/, ''),
  ),
  fault('brainfish.documents.sort', 'the direction is ignored', 'listDocuments', misreadsUrl(/direction=ASC/, '')),
  fault(
    'brainfish.documents.verbatim',
    'line ends are normalised',
    'createDocument',
    misreads(({ text }) => typeof text === 'string' && { text: text.replaceAll('\r', '') }),
  ),
  fault(
    'brainfish.lists.defaults',
    'a page holds 20 by default',
    'listDocuments',
    misreadsUrl(/documents$/, 'documents?limit=20'),
  ),
  fault(
    'brainfish.lists.paging',
    'pages overlap by one',
    'listDocuments',
    misreadsUrl(/(?<=offset=)[1-9]\d*/, (offset) => String(Number(offset) - 1)),
  ),

  fault('brainfish.collections.create', 'the colour is dropped', 'createCollection', without('color')),
  fault(
    'brainfish.collections.update',
    'sharing: false is ignored',
    'updateCollection',
    misreads(({ sharing }) => ({ sharing: sharing || undefined })),
  ),
  fault('brainfish.collections.sort', 'sortBy is ignored', 'listCollections', misreadsUrl(/sortBy=name/, '')),
  fault(
    'brainfish.collections.cascade',
    'the documents outlive their collection',
    'deleteCollection',
    orphansDocuments,
  ),
  fault(
    'brainfish.collections.last',
    'deleting the last collection is said to work',
    'deleteCollection',
    reshapes(422, () => [200, deleted]),
  ),

  fault('brainfish.search.finds', 'a hit has no passage', 'searchDocuments', misstates('data', { chunk: '' })),
  fault('brainfish.search.collections', 'collectionIds is ignored', 'searchDocuments', without('collectionIds')),
  fault('brainfish.search.limit', 'limit is ignored', 'searchDocuments', without('limit')),
  fault(
    'brainfish.search.date-filter',
    'a week is read as a month',
    'searchDocuments',
    misreads(({ dateFilter }) => dateFilter === 'week' && { dateFilter: 'month' }),
  ),
  fault('brainfish.search.cms-only', 'cmsOnly is ignored', 'searchDocuments', without('cmsOnly')),

  fault(
    'brainfish.answers.stream',
    'the stream has no end event',
    'generateAnswer',
    miswrites(/data: \{"type":"end".*\n\n/g, ''),
  ),
  fault('brainfish.answers.stream', 'the connection drops in the middle', 'generateAnswer', dropsTheConnection),
  fault(
    'brainfish.answers.sourced',
    'the answer is canned',
    'generateAnswer',
    miswrites(/"content":"(\\.|[^"\\])*"/g, '"content":"Please contact support. "'),
  ),
  fault(
    'brainfish.answers.conversation',
    'every answer starts a conversation',
    'generateAnswer',
    without('conversationId'),
  ),
  fault('brainfish.answers.follow-ups', 'limit is ignored', 'generateFollowUps', without('limit')),
  fault(
    'brainfish.answers.too-early',
    'an unanswered conversation is 404',
    'generateFollowUps',
    reshapes('unprocessable_entity', () => [404, brainfishError('not_found')]),
  ),

  fault('brainfish.suggestions.change', 'a suggestion edits the document', 'suggestDocumentChanges', editsTheDocument),
  fault(
    'brainfish.suggestions.new-document',
    'a suggested document is created at once',
    'suggestNewDocument',
    createsTheDocument,
  ),
  fault('brainfish.suggestions.update', 'an edit is lost', 'updateSuggestion', pretendsToUpdate),
  fault(
    'brainfish.suggestions.task',
    'every task has the same id',
    'generateArticleSuggestion',
    misstates('data', { task_id: 'task' }),
  ),
  fault(
    'brainfish.suggestions.duplicate',
    'a duplicate is queued again',
    'generateArticleSuggestion',
    insteadOf(
      409,
      misreads(({ content }) => ({ content: `${content} ${Math.random()}` })),
    ),
  ),
  fault(
    'brainfish.suggestions.window-ends',
    'a duplicate is refused for ever',
    'generateArticleSuggestion',
    remembers(409),
  ),

  fault('brainfish.catalogs.create', 'the source is always cms', 'createCatalog', misreads({ source: 'cms' })),
  fault('brainfish.catalogs.list', 'the status filter is ignored', 'listCatalogs', misreadsUrl(/status=\w+/, '')),
  fault('brainfish.catalogs.sync-replaces', 'a sync keeps stale files', sync, keepsStaleFiles),
  fault(
    'brainfish.catalogs.sync-counts',
    'every file counts as created',
    sync,
    misstates('data', ({ contentCount }) => ({ created: contentCount, updated: 0 })),
  ),
  fault(
    'brainfish.catalogs.searchable',
    'search leaves out catalogs',
    'searchDocuments',
    misstates('', ({ data }) => ({ data: [data].flat().filter((hit) => !at(hit, 'catalogId')) })),
  ),
  fault(
    'brainfish.catalogs.empty-sync',
    'an empty sync is a 500',
    sync,
    when(
      ({ text }) => text.includes('[]'),
      async () => jsonResponse(500, brainfishError('internal_error')),
    ),
  ),
];
