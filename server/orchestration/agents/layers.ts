import type { AgentRow } from '../../db/tables.ts';
import type { Work } from '../../runtime.ts';
import { listServers, type McpServer } from '../mcp-servers/store.ts';
import { orchestrationsOfAgent } from '../orchestrations/store.ts';
import { type Composition, compose } from '../rules/composition.ts';
import { listSecretKeys } from '../secrets/store.ts';
import { listConnections, listOwnServers } from './store.ts';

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
