const unchangedColumns = `id, team_id, kind, status, base_revision, sets_title, collection_id, result_document_id,
  created_at, updated_at, source, source_id, reason, title, text`;

export const reviewTables: string[] = [
  `create table document_revisions (
    document_id text not null references documents (id) on delete cascade,
    revision integer not null,
    title text not null,
    text text not null,
    primary key (document_id, revision))`,
  // The base of a pending change is still known while its document has not been edited.
  `insert into document_revisions
    select id, revision, title, text from documents where exists (
      select 1 from suggestions
      where document_id = documents.id and base_revision = documents.revision and status = 'pending')`,
  // SQLite cannot alter a foreign key, so the table is made again.
  'alter table suggestions rename to old_suggestions',
  `create table suggestions (
    id text primary key,
    team_id text not null,
    kind text not null,
    status text not null,
    revision integer not null,
    document_id text references documents (id) on delete cascade,
    base_document_id text references documents (id) on delete set null,
    collection_id text references collections (id) on delete set null,
    base_revision integer,
    sets_title integer not null,
    result_document_id text,
    replaced_revision integer,
    result_revision integer,
    created_at text not null,
    updated_at text not null,
    source text not null,
    source_id text,
    reason text not null,
    title text not null,
    text text not null)`,
  `insert into suggestions (revision, document_id, base_document_id, ${unchangedColumns})
    select
      1,
      case when kind = 'change' then document_id end,
      case when kind = 'new_document' then document_id end,
      ${unchangedColumns}
    from old_suggestions`,
  'drop table old_suggestions',
  'create index suggestions_by_team on suggestions (team_id, status, created_at, id)',
  'create index suggestions_by_document on suggestions (document_id, status)',
  'create index suggestions_by_base on suggestions (base_document_id)',
  'create index suggestions_by_collection on suggestions (collection_id)',
];
