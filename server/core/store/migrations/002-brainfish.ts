import type { Dialect } from '../store.ts';

const documentSorts = {
  created: 'created_at',
  updated: 'updated_at',
  published: "coalesce(published_at, '')",
  title: 'title_key',
};

// One index for each way to list, so that a page never sorts the whole table.
const documentListIndexes = ['team', 'collection'].flatMap((scope) =>
  Object.entries(documentSorts).map(
    ([name, key]) =>
      `create index documents_of_${scope}_by_${name} on documents (${scope}_id, (${key}), id) where deleted_with is null`,
  ),
);

const sqliteSearchIndex = [
  // What a search filters by, apart from the text, so that weighing many matches reads few pages.
  'create index passage_labels on passages (id, team_id, source_id, collection_id, is_cms, updated_at)',
  `create virtual table passage_index using fts5 (
    title_terms, text_terms, content = 'passages', content_rowid = 'id', tokenize = 'ascii')`,
  `create trigger passage_added after insert on passages begin
    insert into passage_index (rowid, title_terms, text_terms) values (new.id, new.title_terms, new.text_terms);
  end`,
  `create trigger passage_removed after delete on passages begin
    insert into passage_index (passage_index, rowid, title_terms, text_terms)
    values ('delete', old.id, old.title_terms, old.text_terms);
  end`,
];

// A letter before each term keeps PostgreSQL's parser from splitting one such as 12e45abc at a number.
const lexemesOf = (column: string): string => `to_tsvector('simple', 'x' || replace(${column}, ' ', ' x'))`;

const postgresSearchIndex = [
  `alter table passages add column lexemes tsvector generated always as (
    setweight(${lexemesOf('title_terms')}, 'A') || ${lexemesOf('text_terms')}) stored`,
  'create index passage_index on passages using gin (lexemes)',
  'create index passages_by_team on passages (team_id)',
];

// A sort key compares by its bytes, whatever the database's locale.
const dialects = {
  sqlite: { sortKey: 'text', serial: 'integer', bytes: 'blob', searchIndex: sqliteSearchIndex },
  postgres: { sortKey: 'text collate "C"', serial: 'bigserial', bytes: 'bytea', searchIndex: postgresSearchIndex },
};

// Long text comes last in a row, so that SQLite reads it only when asked.
const tables = ({ sortKey, serial, bytes, searchIndex }: (typeof dialects)[Dialect]): string[] => [
  `create table collections (
    id text primary key,
    team_id text not null references owners (id),
    url_id text not null unique,
    name_key ${sortKey} not null,
    position integer not null,
    document_count integer not null default 0,
    template_count integer not null default 0,
    permission text,
    sharing integer not null,
    site_enabled integer not null,
    created_at text not null,
    updated_at text not null,
    color text,
    icon text,
    name text not null,
    description text)`,
  'create index collections_by_team on collections (team_id, position)',
  `create table documents (
    id text primary key,
    team_id text not null,
    collection_id text not null references collections (id) on delete cascade,
    parent_id text,
    url_id text not null unique,
    title_key ${sortKey} not null,
    revision integer not null,
    is_template integer not null,
    template_id text,
    full_width integer not null,
    site_enabled integer not null,
    created_at text not null,
    updated_at text not null,
    published_at text,
    deleted_with text,
    summary text not null,
    title text not null,
    text text not null)`,
  ...documentListIndexes,
  'create index documents_by_collection on documents (collection_id)',
  'create index documents_by_parent on documents (parent_id) where parent_id is not null',
  'create index templates_by_team on documents (team_id) where is_template = 1',
  `create table suggestions (
    id text primary key,
    team_id text not null,
    kind text not null,
    status text not null,
    document_id text references documents (id) on delete cascade,
    base_revision integer,
    sets_title integer not null,
    collection_id text references collections (id) on delete cascade,
    result_document_id text,
    created_at text not null,
    updated_at text not null,
    source text not null,
    source_id text,
    reason text not null,
    title text not null,
    text text not null)`,
  'create index suggestions_by_team on suggestions (team_id, status, created_at, id)',
  'create index suggestions_by_document on suggestions (document_id, status)',
  'create index suggestions_by_collection on suggestions (collection_id)',
  `create table tasks (
    id text primary key,
    team_id text not null,
    status text not null,
    content_hash text not null,
    collection_id text,
    new_article integer not null,
    document_ids text not null,
    suggestion_ids text not null,
    error text,
    created_at text not null,
    content text not null)`,
  'create index tasks_by_content on tasks (team_id, content_hash, created_at)',
  'create index tasks_by_status on tasks (status, created_at, id)',
  `create table catalogs (
    id text primary key,
    team_id text not null references owners (id),
    name text not null,
    slug text,
    source text not null,
    status text not null,
    last_sync_error text,
    content_count integer not null,
    created_at text not null,
    updated_at text not null,
    configurations text not null,
    unique (team_id, slug))`,
  `create table catalog_files (
    id text primary key,
    catalog_id text not null references catalogs (id),
    fingerprint text not null,
    updated_at text not null,
    url text not null,
    title text not null,
    content text not null)`,
  'create index catalog_files_by_catalog on catalog_files (catalog_id)',
  `create table passages (
    id ${serial} primary key,
    team_id text not null,
    source_id text not null,
    collection_id text,
    is_cms integer not null,
    updated_at text not null,
    embedding_model text not null default '',
    title text not null,
    text text not null,
    title_terms text not null,
    text_terms text not null,
    embedding ${bytes})`,
  'create index passages_by_source on passages (source_id)',
  'create index passages_by_model on passages (embedding_model)',
  ...searchIndex,
  `create table conversations (
    id text primary key,
    team_id text not null,
    topic text not null,
    last_source_ids text not null,
    cited_ids text not null,
    collection_ids text not null,
    created_at text not null)`,
];

export function brainfishTables(dialect: Dialect): string[] {
  return tables(dialects[dialect]);
}
