import type { Work } from '../../../core/runtime.ts';
import { batches, type Db, insertAll } from '../../../core/store/store.ts';
import { definitionColumns, fromColumns, fromSealedColumns, toColumns } from '../definitions.ts';
import type { Connection } from '../rules/composition.ts';
import type { Definition, SealedDefinition } from '../rules/definition.ts';
import { isOrdinary, numberOfOwnServers, serversOfGroupsAgents, valuesOfAgent, within } from '../size-limits.ts';
import type { AgentRow } from '../tables.ts';

export async function listOwnServers(db: Db, agentId: string): Promise<Definition[]> {
  return (await ownServersOf(db, [{ id: agentId }])).get(agentId) ?? [];
}

/** The own servers of many agents, by agent. */
export async function ownServersOf(db: Db, agents: { id: string }[]): Promise<Map<string, Definition[]>> {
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
    await insertAll(db, 'agent_mcp_servers', rows, lengthOf);
  });
}

export async function replaceOwnSecrets(
  { db, vault }: Work,
  agent_id: string,
  secrets: Record<string, string>,
): Promise<void> {
  await db.deleteFrom('agent_secrets').where('agent_id', '=', agent_id).execute();
  const rows = Object.entries(secrets).map(([key, value]) => ({ agent_id, key, sealed_value: vault.seal(value) }));
  await insertAll(db, 'agent_secrets', rows, ({ sealed_value }) => sealed_value.length);
}

export async function listConnections(db: Db, agentId: string): Promise<Connection[]> {
  const rows = await db.selectFrom('connections').select('name').where('agent_id', '=', agentId).execute();
  return rows.map(({ name }) => name).sort();
}

export async function setConnection(db: Db, agent_id: string, name: Connection, isConnected: boolean): Promise<void> {
  await db.deleteFrom('connections').where('agent_id', '=', agent_id).where('name', '=', name).execute();
  if (isConnected) await db.insertInto('connections').values({ agent_id, name }).execute();
}
