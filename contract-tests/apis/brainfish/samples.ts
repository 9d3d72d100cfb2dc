import { randomUUID } from 'node:crypto';
import { type Samples, type SampleTable, samplesFrom } from '../../engine/suite/samples.ts';
import type { Brainfish, Context } from './builders.ts';
import { sharedConversation } from './fixtures/answers.ts';
import { catalogToSync, newFile, suiteCatalog } from './fixtures/catalogs.ts';
import { newCollection, plainLooks, sharedCollection } from './fixtures/collections.ts';
import { newDocument, sharedArticle } from './fixtures/documents.ts';
import { anyTime } from './fixtures/sessions.ts';
import { draftTask, newSuggestion } from './fixtures/suggestions.ts';
import { unknownConversation } from './fixtures/words.ts';

/** A `spare` one may be deleted. */
const things = {
  collection: sharedCollection,
  spareCollection: (t) => newCollection(t),
  document: async (t) => (await sharedArticle(t)).id,
  spareDocument: async (t) => (await newDocument(t)).id,
  suggestion: (t) => newSuggestion(t),
  acceptedSuggestion: async (t) =>
    (await t.setUp('acceptSuggestion', { suggestionId: await newSuggestion(t) })).data.id,
  task: async (t) => (await t.setUp('generateArticleSuggestion', draftTask(await sharedCollection(t)))).data.task_id,
  catalog: async (t) => (await t.prepare(() => suiteCatalog(t))).id,
  catalogToSync: (t) => catalogToSync(t),
  conversation: sharedConversation,
} satisfies Record<string, (t: Context) => Promise<string>>;

const requests: SampleTable<Brainfish, keyof typeof things>['requests'] = {
  searchDocuments: async () => ({ query: 'password' }),
  listDocuments: async () => ({ limit: 5 }),
  createDocument: async (id, t) => ({ collectionId: await id('collection'), title: t.name() }),
  getDocument: async (id) => ({ id: await id('document') }),
  updateDocument: async (id) => ({ id: await id('document'), fullWidth: false }),
  deleteDocument: async (id) => ({ id: await id('spareDocument') }),
  moveDocument: async (id) => ({ id: await id('document'), collectionId: await id('collection') }),
  restoreDocument: async (id) => ({ id: await id('document') }),
  suggestDocumentChanges: async (id) => ({ documentId: await id('document'), text: 'Better words.' }),
  suggestNewDocument: async (id, t) => ({ baseDocumentId: await id('document'), title: t.name(), text: 'New words.' }),
  updateSuggestion: async (id) => ({ suggestionId: await id('suggestion'), reason: 'Clearer.' }),
  generateArticleSuggestion: async (id) => draftTask(await id('collection')),
  getTask: async (id) => ({ task_id: await id('task') }),
  listSuggestions: async () => ({ limit: 5 }),
  getSuggestionReview: async (id) => ({ suggestionId: await id('suggestion') }),
  undoSuggestion: async (id) => ({ suggestionId: await id('acceptedSuggestion') }),
  acceptSuggestion: async (id) => ({ suggestionId: await id('suggestion') }),
  rejectSuggestion: async (id) => ({ suggestionId: await id('suggestion') }),
  listCollections: async () => ({ limit: 5 }),
  createCollection: async (_id, t) => ({ name: t.name(), ...plainLooks, description: t.name() }),
  getCollection: async (id) => ({ id: await id('collection') }),
  updateCollection: async (id) => ({ id: await id('collection'), description: 'Changed.' }),
  deleteCollection: async (id) => ({ id: await id('spareCollection') }),
  generateAnswer: async () => ({ query: 'How do I reset my password?' }),
  generateUserAnswer: async () => ({ query: 'How do I reset my password?' }),
  generateFollowUps: async (id) => ({ conversationId: await id('conversation') }),
  searchSessions: async (id) => ({ conversationId: await id('conversation') }),
  getSession: async (id) => ({ id: await id('conversation') }),
  getSessionTimeline: async (id) => ({ id: await id('conversation') }),
  generateSessionInsights: async (id) => ({ id: await id('conversation') }),
  getAnalyticsThreads: async () => ({ dateRange: anyTime, limit: 1 }),
  listCatalogs: async () => ({ limit: 5 }),
  createCatalog: async (_id, t) => ({ name: t.name(), slug: t.name(), source: 'external' }),
  getCatalog: async (id) => ({ id: await id('catalog') }),
  syncCatalogContent: async (id) => ({ id: await id('catalogToSync'), files: [newFile()] }),
  validateToken: async () => ({}),
  getTokenAccess: async () => ({}),
  revokeToken: async () => ({}),
};

export const samples: Samples<Brainfish> = samplesFrom({
  things,
  requests,
  strayId: (thing) => (thing === 'conversation' ? unknownConversation() : randomUUID()),
  // A session is made by asking an agent.
  needsOf: ({ tags }) => [tags.includes('Sessions') ? ['brainfishAgentKey'] : []],
});
