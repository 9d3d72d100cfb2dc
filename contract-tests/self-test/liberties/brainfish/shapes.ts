import { misreadsUrl, misstates } from '../../proxy/behaviours.ts';
import { type Liberty, liberty } from '../../proxy/liberty.ts';
import { atPaths, behindCdn, formatsTimes, only, rewritesResponse, together, without } from '../../proxy/rewrites.ts';

const givesDocuments = '(list|create|get|update)Documents?';
const givesCollections = '(list|create|get|update)Collections?';
const givesCatalogs = '(list|create|get)Catalogs?|syncCatalogContent';
const givesAnyObject = `${givesDocuments}|${givesCollections}|${givesCatalogs}`;

function tenHoursEast(utc: string): string {
  return new Date(Date.parse(utc) + 10 * 3_600_000).toISOString().replace(/\.\d+Z/, '+10:00');
}

export const shapeLiberties: Liberty[] = [
  liberty(
    'a document has only its ids, URL, title and text',
    'The OpenAPI document requires no other field of a document.',
    givesDocuments,
    misstates('data', only('id', 'url', 'urlId', 'title', 'text')),
  ),
  liberty(
    'collections, catalogs and the user have only their required fields, and the counts',
    "The OpenAPI document requires three fields of a collection, and four of a catalog or a user. The Brainfish guide adds a catalog's count.",
    `${givesCollections}|${givesCatalogs}|validateToken`,
    together(
      atPaths(/^\/v1\/collections/, misstates('data', only('id', 'name', 'url'))),
      atPaths(/^\/v1\/catalogs$/, misstates('data', only('id', 'name', 'source', 'status'))),
      atPaths(
        /^\/v1\/catalogs\//,
        misstates('data', only('id', 'name', 'source', 'status', 'contentCount', 'created', 'updated', 'removed')),
      ),
      atPaths(/^\/v1\/auth/, misstates('user', without('teamName'))),
    ),
  ),
  liberty(
    "objects have every field of the vendor's schemas, and no others",
    'The OpenAPI document has these further fields. It has no template, fullWidth or siteEnabled on a document, no parent in a list, and no slug on a catalog.',
    givesAnyObject,
    together(
      atPaths(
        /^\/v1\/documents/,
        misstates('data', (document, { method, url }) => ({
          ...{ tasks: { completed: 0, total: 0 }, index: 'P', createdBy: null, updatedBy: null },
          ...{ archivedAt: null, deletedAt: null, ...document },
          ...without('template', 'templateId', 'fullWidth', 'siteEnabled'),
          ...(method === 'GET' && /^\/v1\/documents(\?|$)/.test(url) && without('parentDocumentId')),
        })),
      ),
      atPaths(
        /^\/v1\/collections/,
        misstates('data', (collection) => ({ documents: [], deletedAt: null, ...collection })),
      ),
      atPaths(
        /^\/v1\/catalogs/,
        misstates('data', ({ teamId }) => ({ enabled: true, dailySync: false, createdBy: teamId, slug: undefined })),
      ),
    ),
  ),
  liberty(
    'a field that would be null is left out',
    'The OpenAPI document requires none of the fields that may be null.',
    givesAnyObject,
    misstates('data', (object) => without(...Object.keys(object).filter((key) => object[key] === null))),
  ),
  liberty(
    'timestamps are whole seconds in a local zone, and revisions count from 0',
    'The OpenAPI document asks for a date-time, which may have any offset and no fraction, and for a revision that is any integer.',
    '.*',
    atPaths(
      /^\/v1\/(?!kit\/)/,
      together(
        formatsTimes(tenHoursEast),
        rewritesResponse((response) => ({
          ...response,
          text: response.text.replace(/(?<="revision":)\d+/g, (revision) => String(Number(revision) - 1)),
        })),
      ),
    ),
  ),
  liberty(
    "a task's id is not a UUID, and it starts as pending",
    'The OpenAPI document makes task_id and status plain strings.',
    'generateArticleSuggestion|getTask',
    together(
      misreadsUrl(/(?<=\/tasks\/)discovery-/, ''),
      misstates('data', ({ task_id, status }) => ({
        task_id: `discovery-${task_id}`,
        status: status === 'queued' ? 'pending' : status,
      })),
    ),
  ),
  liberty(
    'a CDN adds headers, and drops X-Request-Id and the charset',
    "The only response headers in the OpenAPI document are those of a 429. The Brainfish guide puts the request's id in the body.",
    '.*',
    atPaths(/^\/v1\//, behindCdn),
  ),
];
