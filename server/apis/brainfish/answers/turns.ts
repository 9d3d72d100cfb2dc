import { codeFrom, firstFree } from '../../../core/basics/ids.ts';
import type { Caller } from '../../../core/caller.ts';
import type { Work } from '../../../core/runtime.ts';
import { type Db, unlessAborted } from '../../../core/store/store.ts';
import { flag } from '../../../core/store/tables.ts';
import { found } from '../errors.ts';
import { truncate } from '../names.ts';
import type { ConversationRow, TurnRow } from '../tables.ts';
import { type Conversation, findConversation, type Memory, memoryColumns, noMemory } from './store.ts';

/** What either answer route was sent. Who asks, and through which channel, is kept from a conversation's first question. */
export interface Question {
  route: ConversationRow['route'];
  query: string;
  conversationId?: string | undefined;
  collectionIds?: string[] | undefined;
  channelType?: string | undefined;
  /** Only the id is kept, and whether there was more. No route gives the rest back. */
  user?: { userId?: string | undefined } | undefined;
  /** Only their number is kept, since a URL may hold a signature. */
  attachments?: unknown[] | undefined;
  /** The id of the agent key that was sent. */
  widgetId?: string | undefined;
}

/** A question that is stored, and waits for its answer. */
export interface OpenTurn {
  id: string;
  query: string;
  conversation: Conversation;
}

const longestQuery = 4000;
// Short enough for any database's index.
const longestUserId = 500;

export function newConversationId({ ids, sha256 }: Pick<Work, 'ids' | 'sha256'>): string {
  return firstFree(ids, () => codeFrom(sha256, ids.uuid(), 25, '0123456789abcdefghijklmnopqrstuvwxyz'));
}

/** What a search of questions compares. Upper case, because a letter's lower case can depend on its place in the word. */
export function queryKey(text: string): string {
  return text.normalize('NFC').toUpperCase();
}

export function queryColumns(text: string): Pick<TurnRow, 'query' | 'query_key'> {
  const query = truncate(text, longestQuery);
  return { query, query_key: queryKey(query) };
}

export function storedUserId(userId: string): string {
  return truncate(userId, longestUserId);
}

export function userColumns(user: Question['user']): Pick<ConversationRow, 'external_user_id' | 'has_attributes'> {
  const { userId, ...attributes } = user ?? {};
  return {
    external_user_id: userId ? storedUserId(userId) : null,
    has_attributes: flag(Object.keys(attributes).length > 0),
  };
}

/** Not under the team's own lock, which a long sync may hold. */
export function writingConversations<Result>(
  { runtime, principal, gone }: Caller,
  queries: (db: Db) => Promise<Result>,
): Promise<Result> {
  return runtime.store.write(`conversations ${principal.ownerId}`, unlessAborted(gone, queries), gone);
}

async function addConversation(
  db: Db,
  { runtime, principal }: Caller,
  question: Question,
  first: Pick<TurnRow, 'id' | 'created_at'>,
): Promise<Conversation> {
  const identity = { id: newConversationId(runtime), team_id: principal.ownerId, route: question.route };
  await db
    .insertInto('conversations')
    .values({
      ...identity,
      ...memoryColumns(noMemory),
      ...userColumns(question.user),
      source: question.channelType ?? 'api',
      user_id: question.route === 'user' ? principal.ownerId : null,
      widget_id: question.widgetId ?? null,
      turn_count: 0,
      answered_count: 0,
      last_outcome: 'incomplete',
      first_turn_id: first.id,
      last_turn_id: first.id,
      last_query_at: first.created_at,
      created_at: first.created_at,
    })
    .execute();
  return { ...identity, ...noMemory };
}

/** Stores a question, in a new conversation unless it names one. An unknown conversation is a 404. */
export function beginTurn(caller: Caller, question: Question): Promise<OpenTurn> {
  const { query, conversationId, collectionIds = [], attachments = [] } = question;
  return writingConversations(caller, async (db) => {
    const [id, now] = [caller.runtime.ids.uuid(), caller.runtime.now().toISOString()];
    const conversation = conversationId
      ? found('Conversation', await findConversation(db, caller.principal.ownerId, conversationId))
      : await addConversation(db, caller, question, { id, created_at: now });
    const { position } = await db
      .updateTable('conversations')
      .set((row) => ({
        turn_count: row('turn_count', '+', 1),
        // A conversation from an older store may have no turn yet.
        first_turn_id: row.case('turn_count').when(0).then(id).else(row.ref('first_turn_id')).end(),
        last_turn_id: id,
        last_outcome: 'incomplete',
        last_query_at: now,
      }))
      .where('id', '=', conversation.id)
      .returning('turn_count as position')
      .executeTakeFirstOrThrow();
    await db
      .insertInto('turns')
      .values({
        id,
        conversation_id: conversation.id,
        position,
        outcome: 'incomplete',
        attachment_count: attachments.length,
        created_at: now,
        ...queryColumns(query),
      })
      .execute();
    return { id, query, conversation: { ...conversation, collectionIds } };
  });
}

/** Stores an answer that was sent whole. It counts as answered if it has a source. */
export function completeTurn(caller: Caller, turn: OpenTurn, answer: string, memory: Memory): Promise<void> {
  const isAnswered = memory.lastSourceIds.length > 0;
  const outcome = isAnswered ? 'answered' : 'unanswered';
  return writingConversations(caller, async (db) => {
    await db.updateTable('turns').set({ outcome, answer }).where('id', '=', turn.id).execute();
    await db
      .updateTable('conversations')
      .set((row) => ({
        ...memoryColumns(memory),
        answered_count: row('answered_count', '+', flag(isAnswered)),
        // A later question may have been asked meanwhile.
        last_outcome: row
          .case('last_turn_id')
          .when(turn.id)
          .then<typeof outcome>(outcome)
          .else(row.ref('last_outcome'))
          .end(),
      }))
      .where('id', '=', turn.conversation.id)
      .execute();
  });
}
