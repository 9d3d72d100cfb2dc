import type { Flag, Timestamps } from '../../core/store/tables.ts';
import type { Schemas } from './types.ts';

export interface OrchestrationRow extends Timestamps {
  id: string;
  group_id: string;
  name: string;
  description: string | null;
  secrets_updated_at: string | null;
  /** A JSON object of the fields that no query looks at. */
  details: string;
}

export interface AgentRow extends Timestamps {
  id: string;
  group_id: string;
  title: string;
  runtime_kind: Schemas['RuntimeKind'];
  revision: number;
  /** A JSON object of the fields that no query looks at. */
  details: string;
}

export interface DefinitionColumns {
  name: string;
  url: string | null;
  command: string | null;
  args: string;
  env: string;
  headers: string;
  is_enabled: Flag;
}

/** `env` and `headers` again, with their values. Lists leave these out. */
export interface SealedColumns {
  sealed_env: string;
  sealed_headers: string;
}

export interface McpServerRow extends DefinitionColumns, SealedColumns, Timestamps {
  id: string;
  orchestration_id: string;
  icon: string | null;
  icon_color: string | null;
}

declare module '../../core/store/tables.ts' {
  interface Tables {
    orchestrations: OrchestrationRow;
    agents: AgentRow;
    connections: { agent_id: string; name: 'linear' | 'meeting' | 'github' };
    memberships: { orchestration_id: string; agent_id: string; position: number };
    secrets: { orchestration_id: string; key: string; sealed_value: string };
    agent_secrets: { agent_id: string; key: string; sealed_value: string };
    mcp_servers: McpServerRow;
    agent_mcp_servers: DefinitionColumns & SealedColumns & { agent_id: string; position: number };
  }
}
