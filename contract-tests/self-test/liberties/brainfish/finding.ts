import { fieldsOf, type Values } from '../../../../sdk/core/values.ts';
import { misstates, stateful } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { type Behaviour, bodyOf } from '../../proxy/proxy.ts';
import { atPaths, cachesReads, objectsIn, pathOf, rewritesSuccess, together, withBody } from '../../proxy/rewrites.ts';
import { readAll, relists } from './lists.ts';

function inByteOrder(all: Values[], query: URLSearchParams): Values[] {
  const key = query.get('sort') ?? query.get('sortBy');
  if (key !== 'title' && key !== 'name') return all;
  const sign = query.get('direction') === 'ASC' ? 1 : -1;
  const bytes = (item: Values): Buffer => Buffer.from(String(item[key]));
  return all.toSorted((first, second) => sign * Buffer.compare(bytes(first), bytes(second)));
}

function withHits(body: Values, data: Values[]): Values {
  return { ...body, data, pagination: { ...fieldsOf(body.pagination), total: data.length } };
}

const indexesLate: Behaviour = stateful<number>((indexed) =>
  rewritesSuccess((body, request) => {
    if (pathOf(request).endsWith('/search')) {
      const isIndexed = ({ id, url }: Values): boolean =>
        [id, url].every((key) => (indexed.get(key) ?? 0) < Date.now());
      const hits = objectsIn(body.data);
      return hits.every(isIndexed) ? body : withHits(body, hits.filter(isIndexed));
    }
    const written = [fieldsOf(body.data).id, ...objectsIn(bodyOf(request).files).map(({ url }) => url)];
    for (const key of written) indexed.set(key, Date.now() + 1500);
    return body;
  }),
);

const findsNearest: Behaviour = async (request, forward) => {
  const response = await forward();
  const body = bodyOf(response);
  const { collectionId, collectionIds, dateFilter, cmsOnly, limit = 10 } = bodyOf(request);
  if (response.status !== 200 || objectsIn(body.data).length > 0 || dateFilter || cmsOnly) return response;
  const scope: unknown[] = [collectionId ?? [], collectionIds ?? []].flat();
  const hits = (await readAll(forward, '/v1/documents', new URLSearchParams()))
    .filter(({ publishedAt, template }) => publishedAt && !template)
    .filter((document) => scope.length === 0 || scope.includes(document.collectionId))
    .slice(0, Number(limit))
    .map(({ id, title, url, collectionId, isPublic, summary, updatedAt }) => ({
      ...{ id, title, url, collectionId, isPublic },
      ...{ chunk: summary, lastUpdated: updatedAt, score: 0.05, percent: 5 },
    }));
  return withBody(response, withHits(body, hits));
};

export const findingLiberties: Liberty[] = [
  liberty(
    'titles and names sort by their bytes, and catalogs come in the opposite order',
    'The Brainfish guide names no collation, and gives catalogs no order.',
    'listDocuments|listCollections|listCatalogs',
    together(
      atPaths(/^\/v1\/(documents|collections)/, relists(inByteOrder)),
      atPaths(
        /^\/v1\/catalogs/,
        relists((all) => all.toReversed()),
      ),
    ),
  ),
  liberty(
    'the list of documents leaves out drafts, and templates unless they are asked for',
    'Neither the Brainfish guide nor the OpenAPI document says whether a list holds unpublished documents.',
    'listDocuments',
    relists((all, query) =>
      query.get('template') === 'true' ? all : all.filter(({ publishedAt, template }) => publishedAt && !template),
    ),
  ),
  liberty(
    'a read may be a second old',
    'The Brainfish guide does not say how soon a read shows a write.',
    '(list|get)(Document|Collection|Catalog)s?',
    cachesReads(1000),
  ),
  liberty(
    'search finds a document or a file a second and a half after it is written',
    'The Brainfish guide calls search semantic, and does not say when new text is indexed.',
    'searchDocuments|createDocument|updateDocument|syncCatalogContent',
    indexesLate,
  ),
  liberty(
    'a search with no good match gives the nearest documents, with low scores',
    'The Brainfish guide calls search semantic, so a hit need share no word with the query. It sets no lowest score.',
    'searchDocuments',
    findsNearest,
  ),
  liberty(
    'search scores on another scale, rounds percent down, counts only the hits that it gives, and names no mode',
    'The vendor gives score and percent only their ranges. The OpenAPI document does not say what total counts, and has no mode.',
    'searchDocuments',
    together(
      rewritesSuccess((body) => withHits({ ...body, mode: undefined }, objectsIn(body.data))),
      misstates('data', (hit) => {
        const score = 0.7 + 0.25 * Number(hit.score);
        return { score, percent: Math.floor(score * 100) };
      }),
    ),
  ),
];
