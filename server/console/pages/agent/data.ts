import type { OrchestrationClient, OrchestrationSchemas } from '../../../../sdk/index.ts';
import type { Save } from '../../hooks.ts';
import type { References } from '../../parts/server-summary.tsx';

export interface AgentData {
  agent: OrchestrationSchemas['Agent'];
  tools: OrchestrationSchemas['AgentTools'];
  manifest: OrchestrationSchemas['Manifest'];
  /** By where a server is defined. */
  references: Record<OrchestrationSchemas['ManifestServer']['origin'], References[]>;
  /** The secrets that the agent has, of its own or from its orchestration. */
  secretKeys: string[];
}

export async function readAgent(client: OrchestrationClient, agent_id: string): Promise<AgentData> {
  const [agent, tools, manifest, own, secrets] = await Promise.all([
    client.getAgent({ agent_id }),
    client.getAgentTools({ agent_id }),
    client.getManifest({ agent_id }),
    client.listAgentSecretReferences({ agent_id }),
    client.listInheritedSecrets({ agent_id }),
  ]);
  const { source } = tools.inherited;
  const inherited = source && (await client.listSecretReferences({ orchestration_id: source.id }));
  return {
    agent,
    tools,
    manifest,
    references: { agent: own.servers, orchestration: inherited?.servers ?? [], builtin: [] },
    secretKeys: [...(agent.secret_keys ?? []), ...secrets.inherited.map(({ key }) => key)],
  };
}

export interface Section extends AgentData {
  client: OrchestrationClient;
  agent_id: string;
  save: Save;
}
