/** The stored rows. Times are ISO text, flags are 0 or 1 and lists are JSON text, on every database. */

export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

interface Timestamps {
  created_at: string;
  updated_at: string;
}

export interface TokenRow {
  id: string;
  hash: string;
  kind: 'session' | 'pat' | 'agent-pat' | 'brainfish' | 'agent-key';
  /** A group or a team. */
  owner_id: string;
  agent_id: string | null;
  /** Comma-separated. */
  scopes: string;
  is_demo: Flag;
  created_at: string;
  revoked_at: string | null;
}

export interface OwnerRow {
  id: string;
  kind: 'group' | 'team';
  name: string;
}

export interface OrchestrationRow extends Timestamps {
  id: string;
  group_id: string;
  name: string;
  description: string | null;
  secrets_updated_at: string | null;
}

export interface AgentRow extends Timestamps {
  id: string;
  group_id: string;
  title: string;
  runtime_kind:
    | 'claude_code'
    | 'codex'
    | 'cursor'
    | 'factory'
    | 'kafka_cloud'
    | 'opencode'
    | 'qoder'
    | 'qwen'
    | 'kafka';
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

export interface McpServerRow extends DefinitionColumns, Timestamps {
  id: string;
  orchestration_id: string;
  icon: string | null;
  icon_color: string | null;
}

export interface Tables {
  meta: { name: 'format' | 'key_fingerprint' | 'seeded'; value: string };
  owners: OwnerRow;
  tokens: TokenRow;
  orchestrations: OrchestrationRow;
  agents: AgentRow;
  memberships: { orchestration_id: string; agent_id: string; position: number };
  secrets: { orchestration_id: string; key: string; sealed_value: string };
  mcp_servers: McpServerRow;
  agent_mcp_servers: DefinitionColumns & { agent_id: string; position: number };
}
