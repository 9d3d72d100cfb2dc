import { randomInt, randomUUID } from 'node:crypto';
import type { Catalog, Collection, Doc, Team } from './model.ts';

export function randomId(length: number): string {
  return Array.from({ length }, () => randomInt(36).toString(36)).join('');
}

export function slugOf(title: string): string {
  return (
    title
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, 80)
      .replace(/^-|-$/g, '') || 'untitled'
  );
}

export function documentUrl(doc: Doc): string {
  return `/doc/${slugOf(doc.title)}-${doc.urlId}`;
}

/** Padding makes the order of the strings that of the numbers. */
export function indexKey(position: number): string {
  return String(position).padStart(6, '0');
}

export function addCollection(team: Team, name: string, at: string): Collection {
  const collection: Collection = {
    id: randomUUID(),
    urlId: randomId(10),
    name,
    index: indexKey(Number(team.collections.at(-1)?.index ?? 0) + 1),
    permission: 'read_write',
    sharing: true,
    siteEnabled: false,
    createdAt: at,
    updatedAt: at,
  };
  team.collections.push(collection);
  return collection;
}

export function addDocument(
  team: Team,
  fields: Pick<Doc, 'collectionId' | 'title' | 'text'> & Partial<Doc>,
  at: string,
): Doc {
  const position = team.documents.reduce((next, doc) => Math.max(next, doc.position + 1), 0);
  const doc: Doc = {
    id: randomUUID(),
    urlId: randomId(10),
    teamId: team.id,
    authorId: team.user.id,
    parentDocumentId: null,
    indexedText: fields.text,
    position,
    revision: 1,
    template: false,
    templateId: null,
    fullWidth: false,
    siteEnabled: false,
    createdAt: at,
    updatedAt: at,
    publishedAt: null,
    deletedAt: null,
    ...fields,
  };
  team.documents.push(doc);
  return doc;
}

export function addCatalog(
  team: Team,
  fields: Pick<Catalog, 'name' | 'source'> & Partial<Catalog>,
  at: string,
): Catalog {
  const catalog: Catalog = {
    id: randomUUID(),
    status: 'completed',
    configurations: {},
    lastSyncError: null,
    createdAt: at,
    updatedAt: at,
    files: new Map(),
    indexedFiles: new Map(),
    ...fields,
  };
  team.catalogs.push(catalog);
  return catalog;
}
