import { listThreads } from './analytics.ts';
import { agentAnswer, followUps, userAnswer } from './answers.ts';
import { revokeToken, validateToken } from './auth.ts';
import { createCatalog, getCatalog, listCatalogs, syncCatalog } from './catalogs.ts';
import { createCollection, deleteCollection, getCollection, listCollections, updateCollection } from './collections.ts';
import {
  createDocument,
  deleteDocument,
  getDocument,
  listDocuments,
  moveDocument,
  updateDocument,
} from './documents.ts';
import { notFound } from './errors.ts';
import type { Call, Reply } from './model.ts';
import { searchDocuments } from './search.ts';
import { getInsights, getSession, getTimeline, searchSessions } from './sessions.ts';
import { suggestArticle } from './suggestions.ts';

type Handler = (call: Call) => Reply;

const reads: Record<string, Handler> = {
  'POST /auth/validate': validateToken,
  'POST /auth/revoke': revokeToken,
  'GET /collections': listCollections,
  'GET /collections/:id': getCollection,
  'GET /documents': listDocuments,
  'GET /documents/:id': getDocument,
  'POST /documents/search': searchDocuments,
  'GET /catalogs': listCatalogs,
  'GET /catalogs/:id': getCatalog,
  'POST /agents/answer': agentAnswer,
  'POST /users/answer': userAnswer,
  'POST /conversations/:id/follow-ups': followUps,
  'POST /sessions/search': searchSessions,
  'GET /sessions/:id': getSession,
  'GET /sessions/:id/timeline': getTimeline,
  'POST /sessions/:id/insights': getInsights,
  'POST /analytics/threads': listThreads,
};

const writes: Record<string, Handler> = {
  'POST /collections': createCollection,
  'PUT /collections/:id': updateCollection,
  'DELETE /collections/:id': deleteCollection,
  'POST /documents': createDocument,
  'PUT /documents/:id': updateDocument,
  'DELETE /documents/:id': deleteDocument,
  'POST /documents/:id/move': moveDocument,
  'POST /documents/suggestion': suggestArticle,
  'POST /catalogs': createCatalog,
  'POST /catalogs/:id/content': syncCatalog,
};

const table = Object.entries({ ...reads, ...writes }).map(([name, handler]) => ({
  name,
  handler,
  isWrite: name in writes,
  pattern: new RegExp(`^${name.replace(' ', ' /v1').replace(':id', '([^/]+)')}$`),
}));

export function route(method: string, path: string): { name: string; handler: Handler; isWrite: boolean; id: string } {
  for (const { pattern, ...found } of table) {
    const match = pattern.exec(`${method} ${path}`);
    if (match !== null) return { ...found, id: match[1] ?? '' };
  }
  throw notFound('route');
}
