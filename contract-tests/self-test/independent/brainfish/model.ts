import type { Variant } from './variants.ts';

export type Json = Record<string, unknown>;

export interface Collection {
  id: string;
  urlId: string;
  name: string;
  description?: string;
  icon?: string;
  color?: string;
  index: string;
  permission: string | null;
  sharing: boolean;
  siteEnabled: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface Doc {
  id: string;
  urlId: string;
  teamId: string;
  authorId: string;
  collectionId: string;
  parentDocumentId: string | null;
  title: string;
  text: string;
  indexedText: string;
  position: number;
  revision: number;
  template: boolean;
  templateId: string | null;
  fullWidth: boolean;
  siteEnabled: boolean;
  createdAt: string;
  updatedAt: string;
  publishedAt: string | null;
  deletedAt: string | null;
}

export interface CatalogFile {
  id: string;
  url: string;
  title: string;
  content: string;
  updatedAt: string;
}

export interface Catalog {
  id: string;
  name: string;
  source: string;
  slug?: string;
  status: 'inprogress' | 'completed' | 'failed';
  configurations: Json;
  lastSyncError: string | null;
  createdAt: string;
  updatedAt: string;
  files: Map<string, CatalogFile>;
  indexedFiles: Map<string, CatalogFile>;
}

export interface Turn {
  id: string;
  query: string;
  suggestedAnswer: string | null;
  isAnswered: boolean;
  feedback: 'positive' | 'negative' | null;
  createdAt: string;
}

export interface Conversation {
  id: string;
  route: 'agent' | 'user';
  source: string;
  externalUserId: string | null;
  turns: [Turn, ...Turn[]];
  insights?: { data: Json; expiresAt: number };
}

/** One searchable document or catalog file. */
export interface Entry {
  id: string;
  title: string;
  text: string;
  url: string;
  collectionId?: string;
  cms: boolean;
  isPublic: boolean;
  updatedAt: string;
}

export interface Team {
  id: string;
  name: string;
  user: { id: string; name: string; email: string };
  agentKey: string;
  widgetId: string;
  collections: Collection[];
  documents: Doc[];
  catalogs: Catalog[];
  conversations: Conversation[];
  /** Versions of the search index, oldest first. */
  snapshots: { visibleAt: number; entries: Entry[] }[];
}

export interface Grant {
  team: Team;
  canWrite: boolean;
  revoked: boolean;
  window: { resetAt: number; used: number };
}

export interface State {
  teams: Team[];
  grants: Map<string, Grant>;
  /** When each suggestion's duplicate window ends. */
  suggestions: Map<string, number>;
  on(variant: Variant): boolean;
  now(): string;
}

export interface Call extends State {
  grant: Grant;
  team: Team;
  id: string;
  query: URLSearchParams;
  body: Json;
  agentKey: string | undefined;
}

export type Reply = { json: Json } | { events: Json[] };
