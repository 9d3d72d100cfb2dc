import { type RawBuilder, sql } from 'kysely';
import { megabyte } from '../../core/bodies/budget.ts';
import { type Db, upsert } from '../../core/store/store.ts';
import { definitionColumns, sealedColumns } from './definitions.ts';
import { refuse } from './errors.ts';
import type { GroupTable } from './group-rows.ts';
import type { AgentRow, OrchestrationRow } from './tables.ts';

// The lists of servers, agents and orchestrations have no pages, so what they show is limited when it is written.

export interface SizeLimit {
  most: number;
  /** The message of a refusal. */
  rule: string;
  measure(db: Db): Promise<number>;
}

const shownColumns = definitionColumns.filter((column) => column !== 'is_enabled');

function measuring(total: RawBuilder<unknown>, rows: RawBuilder<unknown>): SizeLimit['measure'] {
  const query = sql<{ total: number | string | null }>`select ${total} as total from ${rows}`;
  return async (db) => Number((await query.execute(db)).rows[0]?.total ?? 0);
}

/** Uses `octet_length`, which SQLite and PostgreSQL answer without loading the text. */
function bytesLimit(what: string, megabytes: number, columns: readonly string[], rows: RawBuilder<unknown>): SizeLimit {
  const sizes = columns.map((column) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  return {
    most: megabytes * megabyte,
    rule: `${what} must not pass ${megabytes} MB in all`,
    measure: measuring(sql`sum(${sql.join(sizes, sql` + `)})`, rows),
  };
}

function countLimit(what: string, most: number, rows: RawBuilder<unknown>): SizeLimit {
  return { most, rule: `A group holds at most ${most} ${what}`, measure: measuring(sql`count(*)`, rows) };
}

const rowsOfGroup = (table: GroupTable, groupId: string): RawBuilder<unknown> =>
  sql`${sql.table(table)} where group_id = ${groupId}`;

const ownServersOfGroup = (groupId: string): RawBuilder<unknown> =>
  sql`agent_mcp_servers where agent_id in (select id from ${rowsOfGroup('agents', groupId)})`;

export const serversOfOrchestration = (id: string): SizeLimit =>
  bytesLimit(
    "An orchestration's servers, apart from their values,",
    8,
    [...shownColumns, 'icon', 'icon_color'],
    sql`mcp_servers where orchestration_id = ${id}`,
  );

export const serversOfGroupsAgents = (groupId: string): SizeLimit =>
  bytesLimit(
    "The own servers of a group's agents, apart from their values,",
    16,
    shownColumns,
    ownServersOfGroup(groupId),
  );

export const numberOfOwnServers = (groupId: string): SizeLimit =>
  countLimit('own servers of agents', 20_000, ownServersOfGroup(groupId));

/** Replacing an agent's servers loads all their stored values, to keep those that the request leaves out. */
export const valuesOfAgent = (id: string): SizeLimit =>
  bytesLimit(
    "The values of an agent's own servers, as stored,",
    16,
    sealedColumns,
    sql`agent_mcp_servers where agent_id = ${id}`,
  );

const ordinaryBytes = 4096;

/** Whether a write is small enough to skip the group's size check, which reads every row of the group. */
export function isOrdinary(values: unknown[]): boolean {
  const text = values.join('');
  return text.length <= ordinaryBytes && new TextEncoder().encode(text).length <= ordinaryBytes;
}

/** Makes a write, and fails its transaction if it passes a limit. Older data that is past one can still shrink. */
export async function within(db: Db, limits: SizeLimit[], write: () => Promise<void>): Promise<void> {
  const before = await Promise.all(limits.map(({ measure }) => measure(db)));
  await write();
  for (const [index, { most, rule, measure }] of limits.entries()) {
    if ((await measure(db)) > Math.max(most, before[index] ?? 0)) throw refuse('invalid_value', rule);
  }
}

/** Refuses so many more agents or orchestrations if their group has no room for them. */
export async function requireRoom(db: Db, table: GroupTable, groupId: string, count = 1): Promise<void> {
  const { most, rule, measure } = countLimit(table, 5000, rowsOfGroup(table, groupId));
  if ((await measure(db)) + count > most) throw refuse('invalid_value', rule);
}

/** Saves an agent or an orchestration whose settings may have grown. */
export async function saveWithinLimit(db: Db, table: GroupTable, row: AgentRow | OrchestrationRow): Promise<void> {
  // An agent's description is among its details.
  const settings = { details: row.details, ...('description' in row && { description: row.description }) };
  const limit = bytesLimit(
    `The settings of a group's ${table}`,
    16,
    Object.keys(settings),
    rowsOfGroup(table, row.group_id),
  );
  await within(db, isOrdinary(Object.values(settings)) ? [] : [limit], () => upsert(db, table, row));
}
