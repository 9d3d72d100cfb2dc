import type { Db } from '../../../core/store/store.ts';
import type { ConversationRow } from '../tables.ts';

/** What the next answer and the follow-ups need to know of the last answer. */
export interface Memory {
  /** What the last answer was about, most telling first. Empty until an answer completes. */
  topic: string[];
  lastSourceIds: string[];
  citedIds: string[];
  collectionIds: string[];
}

export interface Conversation extends Memory, Pick<ConversationRow, 'id' | 'team_id' | 'route'> {}

export type MemoryColumns = Pick<ConversationRow, 'topic' | 'last_source_ids' | 'cited_ids' | 'collection_ids'>;

export const noMemory: Memory = { topic: [], lastSourceIds: [], citedIds: [], collectionIds: [] };

export function memoryColumns({ topic, lastSourceIds, citedIds, collectionIds }: Memory): MemoryColumns {
  return {
    topic: JSON.stringify(topic),
    last_source_ids: JSON.stringify(lastSourceIds),
    cited_ids: JSON.stringify(citedIds),
    collection_ids: JSON.stringify(collectionIds),
  };
}

export async function findConversation(db: Db, teamId: string, id: string): Promise<Conversation | undefined> {
  const row = await db
    .selectFrom('conversations')
    .select(['id', 'team_id', 'route', 'topic', 'last_source_ids', 'cited_ids', 'collection_ids'])
    .where('id', '=', id)
    .where('team_id', '=', teamId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { topic, last_source_ids, cited_ids, collection_ids, ...rest } = row;
  return {
    ...rest,
    topic: JSON.parse(topic),
    lastSourceIds: JSON.parse(last_source_ids),
    citedIds: JSON.parse(cited_ids),
    collectionIds: JSON.parse(collection_ids),
  };
}
