import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { defaultsTo, jsonResponse, misreads, misreadsUrl, misstates, stateful, when } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf } from '../../proxy/proxy.ts';
import { objectsIn, pathOf, queryOf, read, sendsObject, together } from '../../proxy/rewrites.ts';
import { relists } from './lists.ts';

function normalMarkdown(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/^- /gm, '* ').trimEnd().replace(/.$/s, '$&\n');
}

const showsDeleted: Behaviour = stateful<{ owner?: string; document: Values }>((trash) => async (request, forward) => {
  const path = pathOf(request);
  const id = path.slice(path.lastIndexOf('/') + 1);
  const owner = request.headers.authorization;
  const timestamp = new Date().toISOString();
  const trashed = [...trash.values()].filter((entry) => entry.owner === owner).map(({ document }) => document);
  const matching = trashed.filter(
    (document) => [document.id, document.collectionId].includes(id) || id.endsWith(String(document.urlId)),
  );
  if (request.method === 'GET') {
    const response = await forward();
    const data = matching.find(({ collectionId }) => collectionId !== id);
    return response.status === 404 && data ? jsonResponse(200, { data, timestamp }) : response;
  }
  const isSoft = path.startsWith('/v1/documents/') && queryOf(request).get('permanent') !== 'true';
  const before = isSoft && bodyOf(await read(forward, path)).data;
  const response = await forward();
  if (response.status !== 200) return response;
  if (before) trash.set(fieldsOf(before).id, { owner, document: { ...before, deletedAt: timestamp } });
  if (!isSoft) for (const document of matching) trash.delete(document.id);
  return response;
});

const syncsInBackground: Behaviour = stateful<number>((settled) =>
  misstates('data', ({ id }, request) => {
    if (pathOf(request).endsWith('/content')) settled.set(id, Date.now() + 1500);
    const time = settled.get(id);
    return time !== undefined && time > Date.now() && { status: 'inprogress' };
  }),
);

export const contentLiberties: Liberty[] = [
  liberty(
    'Markdown is stored in a normal form, and titles are trimmed',
    'The Brainfish guide says that text is CommonMark, and not that text or a title comes back byte for byte.',
    '(create|update)Document',
    misreads(({ title, text }) => ({
      title: typeof title === 'string' ? title.trim().normalize() : title,
      text: typeof text === 'string' ? normalMarkdown(text) : text,
    })),
  ),
  liberty(
    'a document with no collectionId goes to the first collection',
    'The Brainfish guide requires collectionId of the tool. The OpenAPI document does not require it of the route.',
    'createDocument',
    async (request, forward) => {
      if (!sendsObject(request) || 'collectionId' in bodyOf(request)) return forward();
      const [first] = objectsIn(bodyOf(await read(forward, '/v1/collections?sortBy=index&direction=ASC')).data);
      const collectionId = first?.id;
      return request.text === '{}'
        ? forward({ text: JSON.stringify({ collectionId }) })
        : misreads({ collectionId })(request, forward);
    },
  ),
  liberty(
    'a soft-deleted document can still be read, with deletedAt set',
    'The Brainfish guide says that only a permanent delete removes a document entirely, and the OpenAPI document gives documents a deletedAt.',
    'getDocument|deleteDocument|deleteCollection',
    showsDeleted,
  ),
  liberty(
    'a new collection has other defaults',
    "Neither the Brainfish guide nor the OpenAPI document gives a default for any of a collection's fields.",
    'createCollection',
    defaultsTo({ icon: 'folder', color: '#4E5C6E', permission: 'read', sharing: true, siteEnabled: true }),
  ),
  liberty(
    'a sync keeps the last of two files with one URL, and counts every kept file as updated',
    'The Brainfish guide keys files by URL, and names no error for a repeat. The OpenAPI document does not say what updated counts.',
    'syncCatalogContent',
    together(
      misstates('data', ({ contentCount, created }) => ({ updated: Number(contentCount) - Number(created) })),
      misreads(
        ({ files }) =>
          Array.isArray(files) && { files: [...new Map(files.map((file) => [fieldsOf(file).url, file])).values()] },
      ),
    ),
  ),
  liberty(
    'a catalog is in progress for a second and a half after a sync',
    'The Brainfish guide has an inprogress status, and does not say that a sync is over when it answers.',
    'syncCatalogContent|getCatalog|listCatalogs',
    together(
      when(
        (request) => request.method === 'GET' && pathOf(request) === '/v1/catalogs' && queryOf(request).has('status'),
        relists((all, query) => all.filter(({ status }) => status === query.get('status'))),
      ),
      syncsInBackground,
      misreadsUrl(/(?<=[?&])status=(inprogress|completed|failed)(&|$)/, ''),
    ),
  ),
];
