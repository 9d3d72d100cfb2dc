import { randomUUID } from 'node:crypto';

export type Outage = 'feature-off' | 'secrets-unavailable' | 'destination-policy-unavailable';
export type Values = Record<string, string>;

export interface Settings {
  url: string | null;
  command: string | null;
  args: string[];
  env: Values;
  headers: Values;
  is_enabled: boolean;
  icon: string | null;
  icon_color: string | null;
}

export interface McpServer extends Settings {
  id: string;
  name: string;
  created_at: string;
  updated_at: string;
}

export interface Group {
  members: Map<string, { canManage: boolean }>;
}

export interface Orchestration {
  id: string;
  name: string;
  group: Group;
  secretNames: string[];
  servers: Map<string, McpServer>;
}

export interface Agent {
  id: string;
  group: Group;
  orchestrations: Orchestration[];
  ownServers: { name: string; enabled: boolean }[];
}

export type Principal =
  | { kind: 'session'; user: string }
  | { kind: 'user-pat'; user: string; scopes: string[] }
  | { kind: 'resource-pat'; resource: 'agent' | 'thread' | 'task'; id: string };

export interface Deployment {
  outage: Outage | undefined;
  principals: Map<string, Principal>;
  orchestrations: Orchestration[];
  agents: Agent[];
}

export function newServer(name: string, settings: Partial<Settings>): McpServer {
  const now = new Date().toISOString();
  return {
    id: randomUUID(),
    name,
    url: null,
    command: null,
    args: [],
    env: {},
    headers: {},
    is_enabled: true,
    icon: null,
    icon_color: null,
    ...settings,
    created_at: now,
    updated_at: now,
  };
}
