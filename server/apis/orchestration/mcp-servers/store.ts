import { type Db, upsert } from '../../../core/store/store.ts';
import { definitionColumns, fromColumns, fromSealedColumns, toColumns } from '../definitions.ts';
import { byName, type Definition, type SealedDefinition } from '../rules/definition.ts';
import { serversOfOrchestration, within } from '../size-limits.ts';
import type { DefinitionColumns, McpServerRow, SealedColumns } from '../tables.ts';

type OwnColumns = Omit<McpServerRow, keyof DefinitionColumns | keyof SealedColumns>;

export type McpServer = Definition & OwnColumns;
export type SealedMcpServer = SealedDefinition & OwnColumns;

export async function listServers(db: Db, orchestrationId: string): Promise<McpServer[]> {
  const rows = await db
    .selectFrom('mcp_servers')
    .select([...definitionColumns, 'id', 'orchestration_id', 'icon', 'icon_color', 'created_at', 'updated_at'])
    .where('orchestration_id', '=', orchestrationId)
    .execute();
  return rows.map((row) => ({ ...row, ...fromColumns(row) })).sort(byName);
}

export async function listServerNames(db: Db, orchestrationId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('mcp_servers')
    .select('name')
    .where('orchestration_id', '=', orchestrationId)
    .execute();
  return rows.map(({ name }) => name);
}

export async function findServer(db: Db, orchestrationId: string, name: string): Promise<SealedMcpServer | undefined> {
  const row = await db
    .selectFrom('mcp_servers')
    .selectAll()
    .where('orchestration_id', '=', orchestrationId)
    .where('name', '=', name)
    .executeTakeFirst();
  return row && { ...row, ...fromColumns(row), ...fromSealedColumns(row) };
}

export async function saveServer(db: Db, server: SealedMcpServer): Promise<void> {
  const row = { ...server, ...toColumns(server) };
  await within(db, [serversOfOrchestration(server.orchestration_id)], () => upsert(db, 'mcp_servers', row));
}
