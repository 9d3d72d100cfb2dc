import type { Db, Reseal, SealedValues } from '../../core/store/store.ts';

async function resealSecrets(
  db: Db,
  table: 'secrets' | 'agent_secrets',
  ownerKind: 'orchestration' | 'agent',
  reseal: Reseal,
): Promise<void> {
  const ownerColumn = `${ownerKind}_id` as const;
  for (const id of await db.selectFrom(table).select([ownerColumn, 'key']).execute()) {
    const row = await db
      .selectFrom(table)
      .select('sealed_value')
      .where((where) => where.and(id))
      .executeTakeFirstOrThrow();
    await db
      .updateTable(table)
      .set({ sealed_value: reseal(row.sealed_value, `the secret ${id.key} of ${ownerKind} ${id[ownerColumn]}`) })
      .where((where) => where.and(id))
      .execute();
  }
}

async function resealServers(
  db: Db,
  table: 'mcp_servers' | 'agent_mcp_servers',
  ownerColumn: 'orchestration_id' | 'agent_id',
  reseal: Reseal,
): Promise<void> {
  for (const id of await db.selectFrom(table).select([ownerColumn, 'name']).execute()) {
    const row = await db
      .selectFrom(table)
      .select(['sealed_env as env', 'sealed_headers as headers'])
      .where((where) => where.and(id))
      .executeTakeFirstOrThrow();
    const resealed = (column: 'env' | 'headers'): string => {
      const variables: { name: string; sealedValue: string }[] = JSON.parse(row[column]);
      for (const variable of variables) {
        const owner = `${column}.${variable.name} of the server ${id.name} of ${id[ownerColumn]}`;
        variable.sealedValue = reseal(variable.sealedValue, owner);
      }
      return JSON.stringify(variables);
    };
    await db
      .updateTable(table)
      .set({ sealed_env: resealed('env'), sealed_headers: resealed('headers') })
      .where((where) => where.and(id))
      .execute();
  }
}

export const sealedValues: SealedValues = {
  tables: ['secrets', 'agent_secrets', 'mcp_servers', 'agent_mcp_servers'],
  resealAll: async (db, reseal) => {
    await resealSecrets(db, 'secrets', 'orchestration', reseal);
    await resealSecrets(db, 'agent_secrets', 'agent', reseal);
    await resealServers(db, 'mcp_servers', 'orchestration_id', reseal);
    await resealServers(db, 'agent_mcp_servers', 'agent_id', reseal);
  },
};
