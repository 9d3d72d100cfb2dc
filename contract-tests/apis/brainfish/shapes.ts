import type { Schema } from '../../../openapi/lib/document.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import type { PromisedShape } from '../../engine/checks/dialect.ts';
import { flag, integer, listOf, objectWith, orNull, text } from '../../engine/checks/shapes.ts';
import { sessionSuccesses } from './session-shapes.ts';

// What the vendor's OpenAPI document promises of its responses, and no more. It requires few fields.

const uuid: Schema = { type: 'string', format: 'uuid' };
const time: Schema = { type: 'string', format: 'date-time' };
const dates = { createdAt: time, updatedAt: time };

const listedDocument = { id: uuid, url: text, urlId: text, title: text };
const documentDetails = {
  ...dates,
  publishedAt: orNull(time),
  collectionId: uuid,
  parentDocumentId: orNull(uuid),
  revision: integer,
  isPublic: flag,
  hasPendingSuggestion: flag,
};
const document = objectWith({ ...listedDocument, text }, documentDetails);

const collection = objectWith(
  { id: text, url: text, name: text },
  { ...dates, description: text, icon: text, color: text, permission: orNull(text), sharing: flag, siteEnabled: flag },
);

const catalog = objectWith(
  { id: uuid, name: text, source: text, status: { enum: ['inprogress', 'completed', 'failed'] } },
  { ...dates, contentCount: integer, created: integer, updated: integer, removed: integer },
);

const hit = objectWith(
  {},
  {
    id: text,
    title: text,
    chunk: text,
    url: text,
    score: { type: 'number', minimum: 0, maximum: 1 },
    percent: { ...integer, minimum: 0, maximum: 100 },
  },
);

function result(fields: Record<string, Schema>): Schema {
  return objectWith({ ...fields, timestamp: time });
}

function pageOf(item: Schema): Schema {
  return result({ data: listOf(item), pagination: objectWith({ offset: integer, limit: integer, total: integer }) });
}

const successes: Record<string, Schema> = {
  searchDocuments: result({
    data: listOf(hit),
    pagination: objectWith({ limit: integer, total: integer }),
    query: text,
  }),
  listDocuments: pageOf(objectWith(listedDocument, documentDetails)),
  createDocument: result({ data: document }),
  getDocument: result({ data: document }),
  updateDocument: result({ data: document }),
  deleteDocument: result({ success: flag }),
  moveDocument: result({
    data: objectWith({
      documents: listOf(objectWith({ id: text, url: text, title: text }, documentDetails)),
      collections: listOf(collection),
    }),
  }),
  generateArticleSuggestion: result({ data: objectWith({}, { task_id: text, status: text }), message: text }),
  listCollections: pageOf(collection),
  createCollection: result({ data: collection }),
  getCollection: result({ data: collection }),
  updateCollection: result({ data: collection }),
  deleteCollection: result({ success: flag }),
  generateFollowUps: result({ data: objectWith({ followUps: listOf(text) }) }),
  ...sessionSuccesses,
  listCatalogs: pageOf(catalog),
  createCatalog: result({ data: catalog }),
  getCatalog: result({ data: catalog }),
  syncCatalogContent: result({ data: catalog }),
  revokeToken: result({ success: flag, message: text }),
  validateToken: result({ valid: flag, user: objectWith({ id: text, name: text, email: text, teamId: text }) }),
};

const error = objectWith(
  { error: text, message: text },
  { timestamp: time, requestId: text, validationErrors: listOf(objectWith({})) },
);
const errorStatuses = [401, 403, 404, 409, 422, 429, 500];

export function promisedShape({ operationId }: Operation, status: number): PromisedShape | undefined {
  if (errorStatuses.includes(status)) return { rule: 'brainfish.envelope.errors', schema: error };
  const schema = status < 300 && successes[operationId];
  return schema ? { rule: 'brainfish.responses.shape', schema } : undefined;
}
