import { batches, type Db } from '../../../core/store/store.ts';
import { definitionColumns, fromColumns, fromSealedColumns, toColumns } from '../definitions.ts';
import type { Connection } from '../rules/composition.ts';
import type { Definition, SealedDefinition } from '../rules/definition.ts';
import {
  isOrdinary,
  numberOfOwnServers,
  saveWithinLimit,
  serversOfGroupsAgents,
  valuesOfAgent,
  within,
} from '../size-limits.ts';
import type { AgentRow } from '../tables.ts';

export function findAgent(db: Db, id: string): Promise<AgentRow | undefined> {
  return db.selectFrom('agents').selectAll().where('id', '=', id.toLowerCase()).executeTakeFirst();
}

export function listAgentsOfGroup(db: Db, groupId: string): Promise<AgentRow[]> {
  return db
    .selectFrom('agents')
    .selectAll()
    .where('group_id', '=', groupId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export async function saveAgent(db: Db, row: AgentRow): Promise<void> {
  await saveWithinLimit(db, 'agents', row);
}

export async function removeAgent(db: Db, id: string): Promise<void> {
  await db.deleteFrom('agents').where('id', '=', id).execute();
}

export async function listOwnServers(db: Db, agentId: string): Promise<Definition[]> {
  const rows = await db
    .selectFrom('agent_mcp_servers')
    .select(definitionColumns)
    .where('agent_id', '=', agentId)
    .orderBy('position')
    .execute();
  return rows.map(fromColumns);
}

/** The own servers of many agents, by agent. */
export async function ownServersOf(db: Db, agents: AgentRow[]): Promise<Map<string, Definition[]>> {
  const servers = new Map<string, Definition[]>(agents.map(({ id }) => [id, []]));
  for (const ids of batches(servers.keys())) {
    const rows = await db
      .selectFrom('agent_mcp_servers')
      .select([...definitionColumns, 'agent_id'])
      .where('agent_id', 'in', ids)
      .orderBy('position')
      .execute();
    for (const row of rows) servers.get(row.agent_id)?.push(fromColumns(row));
  }
  return servers;
}

export async function listOwnServersWithValues(db: Db, agentId: string): Promise<SealedDefinition[]> {
  const rows = await db
    .selectFrom('agent_mcp_servers')
    .selectAll()
    .where('agent_id', '=', agentId)
    .orderBy('position')
    .execute();
  return rows.map((row) => ({ ...fromColumns(row), ...fromSealedColumns(row) }));
}

export async function replaceOwnServers(db: Db, agent: AgentRow, servers: SealedDefinition[]): Promise<void> {
  const rows = servers.map((server, position) => ({ ...toColumns(server), agent_id: agent.id, position }));
  const lengthOf = (row: object): number => Object.values(row).reduce((sum, value) => sum + String(value).length, 0);
  const limits = isOrdinary(rows.flatMap(Object.values))
    ? []
    : [serversOfGroupsAgents(agent.group_id), valuesOfAgent(agent.id)];
  const stored = await db.selectFrom('agent_mcp_servers').select('name').where('agent_id', '=', agent.id).execute();
  if (rows.length > stored.length) limits.push(numberOfOwnServers(agent.group_id));
  await within(db, limits, async () => {
    await db.deleteFrom('agent_mcp_servers').where('agent_id', '=', agent.id).execute();
    for (const batch of batches(rows, lengthOf)) await db.insertInto('agent_mcp_servers').values(batch).execute();
  });
}

export async function replaceOwnSecrets(
  db: Db,
  agent_id: string,
  secrets: { key: string; sealed_value: string }[],
): Promise<void> {
  await db.deleteFrom('agent_secrets').where('agent_id', '=', agent_id).execute();
  const rows = secrets.map((secret) => ({ ...secret, agent_id }));
  for (const batch of batches(rows, ({ sealed_value }) => sealed_value.length)) {
    await db.insertInto('agent_secrets').values(batch).execute();
  }
}

export async function listConnections(db: Db, agentId: string): Promise<Connection[]> {
  const rows = await db.selectFrom('connections').select('name').where('agent_id', '=', agentId).execute();
  return rows.map(({ name }) => name).sort();
}

export async function setConnection(db: Db, agent_id: string, name: Connection, isConnected: boolean): Promise<void> {
  await db.deleteFrom('connections').where('agent_id', '=', agent_id).where('name', '=', name).execute();
  if (isConnected) await db.insertInto('connections').values({ agent_id, name }).execute();
}
