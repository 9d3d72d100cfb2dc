import { randomInt } from 'node:crypto';
import type { BrainfishSchemas } from '../../../sdk/index.ts';
import { eventStreamType, streamEvents } from '../../runner/event-stream.ts';
import { at } from '../../runner/http.ts';
import type { ArgumentsOf, Probe } from '../../runner/probe.ts';
import { namePrefix } from '../../runner/session.ts';
import { requireOwn } from '../ownership.ts';
import { untilIndexed } from '../patience.ts';
import { idsOf } from '../values.ts';

export type Document = BrainfishSchemas['Document'];
export type DocumentFields = Partial<ArgumentsOf<'createDocument'>>;
export type CatalogFile = BrainfishSchemas['CatalogFile'];

export interface SuiteCatalog {
  id: string;
  /** What the create answered, if this run had to make it. */
  created?: BrainfishSchemas['Catalog'];
}

/** No route deletes a catalog, so every run uses this one. */
export const catalogFields = { name: namePrefix, slug: namePrefix, source: 'external' } as const;
const placeholder: CatalogFile = { url: namePrefix, title: namePrefix, content: 'Placeholder.' };

function letters(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** A word that no article holds, and that a stemmer leaves alone. */
export function rareWord(): string {
  return `zq${letters('bcdfghkmpqvwxz', 12)}`;
}

export function unknownConversation(): string {
  return letters('0123456789abcdefghijklmnopqrstuvwxyz', 25);
}

export async function newCollection(t: Probe, name = t.name()): Promise<string> {
  const { data } = await t.setUp('createCollection', { name });
  requireOwn(t, 'createCollection', data.name, name);
  return data.id;
}

/** For cases that look only at documents of their own. Sharing it spares the rate limit. */
export function sharedCollection(t: Probe): Promise<string> {
  return t.shared('collection', () => newCollection(t));
}

export async function newDocument(t: Probe, fields: DocumentFields = {}): Promise<Document> {
  const collectionId = fields.collectionId ?? (await sharedCollection(t));
  const title = fields.title ?? t.name();
  const { data } = await t.setUp('createDocument', { text: 'First words.', ...fields, collectionId, title });
  requireOwn(t, 'createDocument', `${data.collectionId} ${data.title}`, `${collectionId} ${title}`);
  return data;
}

/** For cases that expect it to stay as it is. */
export function sharedDocument(t: Probe): Promise<Document> {
  return t.shared('document', () => newDocument(t));
}

/** A published document that is the only match for its word. */
export async function newArticle(
  t: Probe,
  fields: DocumentFields = {},
  word = rareWord(),
): Promise<Document & { word: string }> {
  const text = `To tune the ${word}, turn the amber dial twice.`;
  return { ...(await newDocument(t, { text, publish: true, ...fields })), word };
}

export async function readDocument(t: Probe, id: string): Promise<Document> {
  return (await t.ok('getDocument', { id })).data;
}

export async function listedIds(t: Probe, query: ArgumentsOf<'listDocuments'>): Promise<string[]> {
  return idsOf((await t.ok('listDocuments', query)).data);
}

async function foundIds(t: Probe, query: ArgumentsOf<'searchDocuments'>): Promise<string[]> {
  return idsOf((await t.ok('searchDocuments', query)).data);
}

/** Expects a search to find all of these, once they are indexed. */
export async function expectFound(t: Probe, query: ArgumentsOf<'searchDocuments'>, ids: string[]): Promise<void> {
  const found = await untilIndexed(
    t,
    () => foundIds(t, query),
    (hits) => ids.every((id) => hits.includes(id)),
  );
  for (const id of ids) t.contains(`the hits for ${JSON.stringify(query)}`, found, id);
}

export async function expectNotFound(t: Probe, query: ArgumentsOf<'searchDocuments'>, ids: string[]): Promise<void> {
  const found = await foundIds(t, query);
  for (const id of ids) t.lacks(`the hits for ${JSON.stringify(query)}`, found, id);
}

export async function newSuggestion(t: Probe, documentId?: string): Promise<string> {
  const target = documentId ?? (await newDocument(t)).id;
  const { data } = await t.setUp('suggestDocumentChanges', { documentId: target, text: 'Better words.' });
  requireOwn(t, 'suggestDocumentChanges', data.documentId, target);
  return data.id;
}

async function findCatalog(t: Probe): Promise<string | undefined> {
  const { source, name, slug } = catalogFields;
  for (let offset = 0; offset < 2000; offset += 100) {
    const { data } = await t.setUp('listCatalogs', { source, limit: 100, offset });
    const found = data.find((catalog) => catalog.name === name && (catalog.slug ?? slug) === slug);
    if (found || data.length < 100) return found?.id;
  }
  return t.cannotTell('the team has too many catalogs to find the one that the suite reuses');
}

/** The suite's one catalog, found or made. */
export function suiteCatalog(t: Probe): Promise<SuiteCatalog> {
  return t.shared('catalog', async () => {
    const foundId = await findCatalog(t);
    if (foundId) {
      t.session.belongings.leaveCatalog(foundId, catalogFields.name);
      return { id: foundId };
    }
    const { data: created } = await t.setUp('createCatalog', catalogFields);
    requireOwn(t, 'createCatalog', created.name, catalogFields.name);
    return { id: created.id, created };
  });
}

/** The suite's catalog, which goes back to one placeholder when the case ends, since a sync cannot empty it. */
export async function catalogToSync(t: Probe): Promise<string> {
  const { id } = await suiteCatalog(t);
  t.deferCall('syncCatalogContent', { id, files: [placeholder] });
  return id;
}

export function newFile(word = rareWord()): CatalogFile {
  return { url: `${namePrefix}/${word}`, title: `About the ${word}`, content: `The ${word} hums when it is ready.` };
}

export interface Answered {
  events: unknown[];
  text: string;
  conversationId: string;
}

/** Asks a question, and puts the stream together. The vendor also sends text as `answer-text-chunk`. */
export async function ask(t: Probe, question: ArgumentsOf<'generateAnswer'>): Promise<Answered> {
  const reply = await t.accepted('generateAnswer', question);
  if (reply.mediaType !== eventStreamType) {
    return {
      events: [],
      text: String(at(reply.json, 'answer')),
      conversationId: String(at(reply.json, 'conversationId')),
    };
  }
  const events = streamEvents(reply.text);
  const pieces = events.filter((event) => ['content', 'answer-text-chunk'].includes(String(at(event, 'type'))));
  return {
    events,
    text: pieces.map((event) => at(event, 'content')).join(''),
    conversationId: String(events.map((event) => at(event, 'conversationId')).find(Boolean)),
  };
}

export async function sharedConversation(t: Probe): Promise<string> {
  return t.shared('conversation', async () => (await ask(t, { query: 'How do I reset my password?' })).conversationId);
}

/** A task that writes drafts into the suite's own collection, and so reaches no other article. */
export function draftTask(collection_id: string): ArgumentsOf<'generateArticleSuggestion'> {
  const word = rareWord();
  const content = `# Tuning the ${word}\n\nTo tune the ${word}, open its panel and turn the amber dial twice.`;
  return { content, collection_id, new_article: true };
}
