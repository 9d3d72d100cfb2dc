import { sql } from 'kysely';
import type { Db } from '../../../core/store/store.ts';
import type { DocumentRow } from '../tables.ts';

export interface TreeNode extends Pick<DocumentRow, 'id' | 'is_template' | 'deleted_with'> {
  /** 1 for the root. */
  level: number;
}

/** A document and everything under it, deleted or not. */
export async function subtreeOf(db: Db, rootId: string): Promise<TreeNode[]> {
  const { rows } = await sql<TreeNode>`
    with recursive tree (id, is_template, deleted_with, level) as (
      select id, is_template, deleted_with, 1 from documents where id = ${rootId}
      union all
      select child.id, child.is_template, child.deleted_with, tree.level + 1
      from tree join documents child on child.parent_id = tree.id)
    select * from tree`.execute(db);
  return rows;
}

/** A document's id and those of its ancestors. */
export async function lineageOf(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive lineage (id, parent_id) as (
      select id, parent_id from documents where id = ${id}
      union all
      select parent.id, parent.parent_id from lineage join documents parent on parent.id = lineage.parent_id)
    select id from lineage`.execute(db);
  return rows.map((row) => row.id);
}
