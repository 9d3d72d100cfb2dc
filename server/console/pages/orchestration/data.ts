import type { OrchestrationClient, OrchestrationSchemas } from '../../../../sdk/index.ts';
import type { Save } from '../../hooks.ts';
import type { References } from '../../parts/server-summary.tsx';

export type SecretsState = OrchestrationSchemas['Secrets'] & { references: References[] };

export async function readSecrets(client: OrchestrationClient, orchestration_id: string): Promise<SecretsState> {
  const [secrets, { servers }] = await Promise.all([
    client.listSecrets({ orchestration_id }),
    client.listSecretReferences({ orchestration_id }),
  ]);
  return { ...secrets, references: servers };
}

export interface OrchestrationData {
  enabled: boolean;
  servers: OrchestrationSchemas['McpServer'][];
  orchestration: OrchestrationSchemas['Orchestration'];
  secrets: SecretsState;
  /** All of the group's, which the list of members and the choice of a new one need. */
  agents: OrchestrationSchemas['Agent'][];
  orchestrations: OrchestrationSchemas['ListedOrchestration'][];
}

export async function readOrchestration(
  client: OrchestrationClient,
  orchestration_id: string,
): Promise<OrchestrationData> {
  const [orchestration, list, secrets, agents, orchestrations] = await Promise.all([
    client.getOrchestration({ orchestration_id }),
    client.listMcpServers({ orchestration_id }),
    readSecrets(client, orchestration_id),
    client.listAgents(),
    client.listOrchestrations(),
  ]);
  return { ...list, orchestration, secrets, agents: agents.items, orchestrations: orchestrations.items };
}

export interface Section extends OrchestrationData {
  client: OrchestrationClient;
  orchestration_id: string;
  save: Save;
}
