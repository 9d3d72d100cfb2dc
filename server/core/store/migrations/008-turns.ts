import { sql } from 'kysely';
import type { Db } from '../store.ts';

const conversationColumns = [
  "route text not null default 'agent'",
  "source text not null default 'api'",
  'user_id text',
  'external_user_id text',
  'widget_id text',
  'has_attributes integer not null default 0',
  'start_url text',
  'turn_count integer not null default 0',
  'answered_count integer not null default 0',
  "first_turn_id text not null default ''",
  "last_turn_id text not null default ''",
  "last_outcome text not null default 'incomplete'",
  "last_query_at text not null default ''",
  'feedback text',
];

const tables = [
  ...conversationColumns.map((column) => `alter table conversations add column ${column}`),
  `create table turns (
    id text primary key,
    conversation_id text not null references conversations (id),
    position integer not null,
    outcome text not null,
    feedback text,
    attachment_count integer not null,
    created_at text not null,
    query_key text not null,
    query text not null,
    answer text,
    unique (conversation_id, position))`,
  `create table session_insights (
    id text primary key references conversations (id),
    created_at text not null,
    insights text not null)`,
];

const indexes = [
  'create index conversations_by_start on conversations (team_id, created_at, first_turn_id)',
  'create index conversations_by_last_query on conversations (team_id, last_query_at, last_turn_id)',
  `create index conversations_by_external_user on conversations (team_id, external_user_id, last_query_at, last_turn_id)
    where external_user_id is not null`,
];

interface Released {
  id: string;
  topic: string;
  last_source_ids: string;
  created_at: string;
}

/** The first 200 UTF-16 units of a source's title, which is what a topic ends with. */
async function shortTitleOf(db: Db, sourceId: string): Promise<string> {
  const { rows } = await sql<{ title: string }>`
    select substr(title, 1, 200) as title from documents where id = ${sourceId}
    union all select substr(title, 1, 200) from catalog_files where id = ${sourceId}`.execute(db);
  return (rows[0]?.title ?? '').slice(0, 200).replace(/[\ud800-\udbff]$/, '');
}

/** Until now a conversation kept only a topic: its last question joined to a source's title, and that source's passage. */
async function recoverLastTurn(db: Db, { id, topic, last_source_ids, created_at }: Released): Promise<void> {
  const [joined = '', passage]: string[] = JSON.parse(topic);
  const [sourceId]: string[] = JSON.parse(last_source_ids);
  const ending = ` ${sourceId ? await shortTitleOf(db, sourceId) : ''}`;
  // When the source has been renamed or removed, nothing shows where the question ends.
  const query = joined.endsWith(ending) ? joined.slice(0, -ending.length) : joined;
  const outcome = sourceId ? 'answered' : 'unanswered';
  await sql`
    insert into turns (id, conversation_id, position, outcome, attachment_count, created_at, query_key, query, answer)
    values (${crypto.randomUUID()}, ${id}, 1, ${outcome}, 0, ${created_at},
      ${query.normalize('NFC').toUpperCase()}, ${query}, ${passage || null})`.execute(db);
}

async function recoverLastTurns(db: Db): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const { rows }: { rows: Released[] } = await sql<Released>`
      select id, topic, last_source_ids, created_at from conversations
      where id > ${after} and topic <> '[]' order by id limit 500`.execute(db);
    for (const row of rows) await recoverLastTurn(db, row);
    after = rows.at(-1)?.id;
  }
}

/** Keeps each turn of a conversation, and on the conversation what its lists filter and sort by. */
export const turnTables = [
  ...tables,
  recoverLastTurns,
  `update conversations set
    turn_count = 1,
    first_turn_id = (select id from turns where conversation_id = conversations.id),
    last_turn_id = (select id from turns where conversation_id = conversations.id),
    last_query_at = created_at,
    answered_count = case when last_source_ids = '[]' then 0 else 1 end,
    last_outcome = case when last_source_ids = '[]' then 'unanswered' else 'answered' end
  where topic <> '[]'`,
  ...indexes,
];
