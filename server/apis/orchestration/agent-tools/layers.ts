import type { Work } from '../../../core/runtime.ts';
import type { Db } from '../../../core/store/store.ts';
import { listConnections, listOwnServers } from '../agents/store.ts';
import { fromSealedColumns, type SealedValues, sealedColumns } from '../definitions.ts';
import { listServers, type McpServer } from '../mcp-servers/store.ts';
import { orchestrationsOfAgent } from '../orchestrations/store.ts';
import { type Composition, compose, type Delivery } from '../rules/composition.ts';
import { listSecretKeys } from '../secret-keys.ts';
import type { AgentRow } from '../tables.ts';

/** Loads everything that decides an agent's tools, and composes it. */
export async function composeFor({ db, settings }: Work, agent: AgentRow): Promise<Composition<McpServer>> {
  const memberships = await Promise.all(
    (await orchestrationsOfAgent(db, agent.id)).map(async ({ id, name }) => ({
      id,
      name,
      servers: await listServers(db, id),
      secretKeys: await listSecretKeys(db, id),
    })),
  );
  return compose({
    featureEnabled: settings.mcpServersEnabled,
    runtimeKind: agent.runtime_kind,
    own: await listOwnServers(db, agent.id),
    connections: await listConnections(db, agent.id),
    memberships,
  });
}

/** Loads the values of one server that an agent receives. */
export async function valuesOf(
  db: Db,
  { name, origin, env, headers }: Delivery,
  owners: { agentId: string; orchestrationId: string | undefined },
): Promise<SealedValues> {
  if (env.length + headers.length === 0) return { env: [], headers: [] };
  const query =
    origin === 'agent'
      ? db
          .selectFrom('agent_mcp_servers')
          .select(sealedColumns)
          .where('agent_id', '=', owners.agentId)
          .where('name', '=', name)
      : db
          .selectFrom('mcp_servers')
          .select(sealedColumns)
          .where('orchestration_id', '=', owners.orchestrationId ?? '')
          .where('name', '=', name);
  return fromSealedColumns(await query.executeTakeFirstOrThrow());
}
