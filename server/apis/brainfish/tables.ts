import type { Generated } from 'kysely';
import type { Flag, Timestamps } from '../../core/store/tables.ts';

export interface CollectionRow extends Timestamps {
  id: string;
  team_id: string;
  url_id: string;
  name: string;
  name_key: string;
  description: string | null;
  icon: string | null;
  color: string | null;
  permission: 'read' | 'read_write' | null;
  sharing: Flag;
  site_enabled: Flag;
  position: number;
}

/** Kept up by every write, so that a page's total costs the same however many documents there are. */
interface DocumentCounts {
  document_count: Generated<number>;
  template_count: Generated<number>;
}

export interface DocumentRow extends Timestamps {
  id: string;
  team_id: string;
  collection_id: string;
  parent_id: string | null;
  url_id: string;
  title_key: string;
  revision: number;
  is_template: Flag;
  template_id: string | null;
  full_width: Flag;
  site_enabled: Flag;
  published_at: string | null;
  /** The document whose deletion took this one along, which may be itself. Null while it is live. */
  deleted_with: string | null;
  title: string;
  summary: string;
  text: string;
}

export interface SuggestionRow extends Timestamps {
  id: string;
  team_id: string;
  kind: 'change' | 'new_document';
  status: 'pending' | 'accepted' | 'rejected';
  revision: number;
  /** The document that this suggestion would change. Null for a new document. */
  document_id: string | null;
  /** The document that a suggested new document is modelled on. Null once that model is deleted for good. */
  base_document_id: string | null;
  base_revision: number | null;
  /** 0 when `title` is only a copy of the document's title, which an accept must not apply. */
  sets_title: Flag;
  collection_id: string | null;
  result_document_id: string | null;
  /** The document's revisions just before and just after the accept. */
  replaced_revision: number | null;
  result_revision: number | null;
  title: string;
  text: string;
  reason: string;
  source: string;
  source_id: string | null;
}

export interface TaskRow {
  id: string;
  team_id: string;
  status: 'queued' | 'completed' | 'failed';
  content_hash: string;
  collection_id: string | null;
  new_article: Flag;
  document_ids: string;
  suggestion_ids: string;
  error: string | null;
  created_at: string;
  content: string;
}

export interface CatalogRow extends Timestamps {
  id: string;
  team_id: string;
  name: string;
  slug: string | null;
  source: string;
  status: 'inprogress' | 'completed' | 'failed';
  configurations: string;
  last_sync_error: string | null;
  content_count: number;
}

export interface CatalogFileRow {
  id: string;
  catalog_id: string;
  fingerprint: string;
  url: string;
  title: string;
  updated_at: string;
  content: string;
}

/** The search index. It can be rebuilt from the documents and the catalog files. */
export interface PassageRow {
  id: Generated<number>;
  team_id: string;
  /** A document or a catalog file. */
  source_id: string;
  collection_id: string | null;
  is_cms: Flag;
  updated_at: string;
  embedding_model: Generated<string>;
  title: string;
  text: string;
  title_terms: string;
  text_terms: string;
  /** Little-endian 32-bit floats of unit length. */
  embedding: Generated<Uint8Array | ArrayBuffer | null>;
}

/** Copied from a conversation's turns, so that a list need not read them. With no turn, the ids and `last_query_at` are empty. */
export interface ConversationSummary {
  created_at: string;
  turn_count: number;
  answered_count: number;
  first_turn_id: string;
  last_turn_id: string;
  last_outcome: TurnRow['outcome'];
  last_query_at: string;
  /** The latest feedback on any of its turns. */
  feedback: TurnRow['feedback'];
}

export interface ConversationRow extends ConversationSummary {
  id: string;
  team_id: string;
  topic: string;
  last_source_ids: string;
  cited_ids: string;
  collection_ids: string;
  /** The answer route that it began on. */
  route: 'agent' | 'user';
  /** The channel, or `api`. */
  source: string;
  /** On the user route, the user that the token acts as. */
  user_id: string | null;
  external_user_id: string | null;
  /** The agent key's id. */
  widget_id: string | null;
  has_attributes: Flag;
  start_url: string | null;
}

export interface TurnRow {
  id: string;
  conversation_id: string;
  /** From 1. */
  position: number;
  /** `incomplete` until the answer has been sent whole. */
  outcome: 'answered' | 'unanswered' | 'incomplete';
  feedback: 'positive' | 'negative' | null;
  attachment_count: number;
  created_at: string;
  query_key: string;
  query: string;
  answer: string | null;
}

declare module '../../core/store/tables.ts' {
  interface Tables {
    collections: CollectionRow & DocumentCounts;
    documents: DocumentRow;
    /** The container is the parent, or the collection for a document at the top. Positions may have gaps. */
    document_order: { document_id: string; container_id: string; position: number };
    document_revisions: { document_id: string; revision: number; title: string; text: string };
    suggestions: SuggestionRow;
    tasks: TaskRow;
    catalogs: CatalogRow;
    catalog_files: CatalogFileRow;
    passages: PassageRow;
    conversations: ConversationRow;
    turns: TurnRow;
    session_insights: { id: string; created_at: string; insights: string };
  }
}
