import type { Schema } from '../../../openapi/lib/document.ts';
import { flag, listOf, objectWith, text } from '../../engine/checks/shapes.ts';
import { choicesOf } from '../../engine/model/values.ts';

// What the vendor's texts say of each request, and no more. Where its guide and its OpenAPI document differ, this has
// the weaker demand. Our own spec has further bounds.

const filled: Schema = { ...text, minLength: 1 };
const oneOf = (words: string): Schema => ({ ...text, enum: words.split(' ') });
const between = (minimum: number, maximum?: number): Schema => ({ type: 'integer', minimum, maximum });

const page = { limit: between(1, 100), offset: between(0) };
const direction = oneOf('ASC DESC');
const source = oneOf(
  'cms website zendesk github notion confluence intercom freshdesk helpscout readme readmev2 oas helpjuice googledrive guru discovery external',
);
const looks = {
  description: text,
  icon: text,
  color: { ...text, pattern: '^#[0-9A-Fa-f]{6}$' },
  permission: oneOf('read read_write'),
  sharing: flag,
  siteEnabled: flag,
};
const question = {
  conversationId: { ...text, pattern: '^[0-9a-z]{25}$' },
  stream: flag,
  channelType: oneOf('email whatsapp slack msteams'),
  attachments: { ...listOf(objectWith({})), maxItems: 10 },
};

export const catalogFile = objectWith({ url: filled, title: filled, content: text });

export const promisedRequests: Record<string, Schema> = {
  searchDocuments: objectWith(
    { query: filled },
    { collectionIds: listOf(text), dateFilter: oneOf('day week month year'), limit: between(1, 25), cmsOnly: flag },
  ),
  listDocuments: objectWith({}, { sort: oneOf('createdAt updatedAt publishedAt title'), direction, ...page }),
  createDocument: objectWith({}, { title: text, text, publish: flag, template: flag }),
  updateDocument: objectWith({}, { title: text, text, publish: flag, fullWidth: flag, siteEnabled: flag }),
  moveDocument: objectWith({ collectionId: text }),
  generateArticleSuggestion: objectWith({ content: filled }, { new_article: flag }),
  listCollections: objectWith({}, { sortBy: oneOf('updatedAt index name'), direction, ...page }),
  createCollection: objectWith({ name: filled }, looks),
  updateCollection: objectWith({}, { name: filled, ...looks }),
  generateAnswer: objectWith({ query: { ...filled, maxLength: 2000 } }, question),
  generateUserAnswer: objectWith({ query: filled }, question),
  generateFollowUps: objectWith({}, { limit: between(1, 10) }),
  listCatalogs: objectWith({}, { source, status: oneOf('inprogress completed failed'), ...page }),
  createCatalog: objectWith({ name: { ...filled, maxLength: 255 }, source }, { slug: { ...filled, maxLength: 100 } }),
  syncCatalogContent: objectWith({ files: listOf(catalogFile) }),
  searchSessions: objectWith({}, { limit: between(1, 100) }),
  getAnalyticsThreads: objectWith({ dateRange: objectWith({}) }, { limit: between(1, 100) }),
};

/** Each member of the enums of some of an operation's fields. */
export function choicesIn(operationId: string, ...fields: string[]): Record<string, unknown[]> {
  return Object.fromEntries(
    fields.map((field) => [field, choicesOf(promisedRequests[operationId]?.properties?.[field])]),
  );
}
