/** A narrow table of its own, so that making room among siblings rewrites no document's text. */
export const documentOrder: string[] = [
  `create table document_order (
    document_id text primary key references documents (id) on delete cascade,
    container_id text not null,
    position integer not null)`,
  `insert into document_order (document_id, container_id, position)
    select id, coalesce(parent_id, collection_id),
      row_number() over (partition by coalesce(parent_id, collection_id) order by created_at, id) - 1
    from documents`,
  'create index document_order_by_container on document_order (container_id, position)',
];
