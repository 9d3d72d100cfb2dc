import { randomUUID } from 'node:crypto';
import {
  type Deployment,
  type Group,
  type McpServer,
  newServer,
  type Orchestration,
  type Outage,
  type Principal,
} from './model.ts';

const agent = '7c1d52e8-40b6-4f0a-9d37-e5a86b21c901';

export const fixtures = {
  tokens: {
    session: 'independent-session',
    publish: 'independent-pat-publish',
    readOnly: 'independent-pat-read-only',
    agent: 'independent-pat-agent',
    thread: 'independent-pat-thread',
    task: 'independent-pat-task',
    viewer: 'independent-session-viewer',
    outsider: 'independent-pat-outsider',
  },
  ids: {
    orchestration: '3f9a6c04-8b1e-4d72-a5c3-19e07d4b6f01',
    agent,
    ambiguousAgent: 'b82e07d9-5a63-4c18-8f4b-72c9d0e3a502',
    scratchOrchestration: 'd4507b1a-e29c-4836-b7d0-6a3f85c12e03',
    scratchAgent: '19c6f3b7-0d84-4ae5-92a1-c84b7e60d704',
    loneAgent: '6ea83d25-f7c0-41b9-8c56-0b2d94a7f305',
  },
  secrets: ['STAGING_TOKEN', 'STAGING_PASSWORD'],
  foreignSecret: 'HELPDESK_TOKEN',
  overridden: { agent, server: 'wiki' },
  suppressed: { agent, server: 'log-reader' },
} as const;

const { tokens, ids, secrets, foreignSecret, overridden, suppressed } = fixtures;

function reference(secret: string): string {
  return `\${${secret}}`;
}

function byName(...servers: McpServer[]): Map<string, McpServer> {
  return new Map(servers.map((server) => [server.name, server]));
}

export function seedDeployment(outage: Outage | undefined): Deployment {
  const group: Group = {
    members: new Map([
      ['manager', { canManage: true }],
      ['viewer', { canManage: false }],
    ]),
  };
  const support: Orchestration = {
    id: ids.orchestration,
    name: 'Support',
    group,
    secretNames: [foreignSecret, 'HELPDESK_SIGNING_KEY'],
    servers: byName(
      newServer('helpdesk', {
        url: 'https://helpdesk.example.com/mcp',
        env: { SIGNING_KEY: reference('HELPDESK_SIGNING_KEY'), REGION: 'north-2' },
        headers: { Authorization: `Bearer ${reference(foreignSecret)}`, 'X-Queue': 'second-line' },
        icon: 'ticket',
        icon_color: '#2266aa',
      }),
      newServer(overridden.server, { url: 'https://wiki.example.com/mcp' }),
      newServer(suppressed.server, { command: 'log-reader', args: ['--stdio'] }),
    ),
  };
  const billing: Orchestration = {
    id: randomUUID(),
    name: 'Billing',
    group,
    secretNames: [],
    servers: byName(newServer('ledger', { url: 'https://ledger.example.com/mcp' })),
  };
  const scratch: Orchestration = {
    id: ids.scratchOrchestration,
    name: 'Staging',
    group,
    secretNames: [...secrets],
    servers: byName(
      newServer('staging-api', {
        url: 'https://staging.example.com/mcp',
        env: { STAGE: 'canary-7' },
        headers: { Authorization: `Bearer ${reference(secrets[0])}`, 'X-Tenant': 'tenant-41' },
      }),
      newServer('staging-db', {
        command: 'db-mcp',
        args: ['--read-only'],
        env: { DB_PASSWORD: reference(secrets[1]), DB_USER: 'reporting-ro' },
        headers: { 'X-Pool': 'replica-3' },
      }),
    ),
  };
  const elsewhere: Orchestration = {
    id: randomUUID(),
    name: 'Research',
    group: { members: new Map([['outsider', { canManage: true }]]) },
    secretNames: [],
    servers: byName(),
  };
  return {
    outage,
    principals: new Map<string, Principal>([
      [tokens.session, { kind: 'session', user: 'manager' }],
      [tokens.publish, { kind: 'user-pat', user: 'manager', scopes: ['read', 'publish'] }],
      [tokens.readOnly, { kind: 'user-pat', user: 'manager', scopes: ['read'] }],
      [tokens.agent, { kind: 'resource-pat', resource: 'agent', id: ids.agent }],
      [tokens.thread, { kind: 'resource-pat', resource: 'thread', id: randomUUID() }],
      [tokens.task, { kind: 'resource-pat', resource: 'task', id: randomUUID() }],
      [tokens.viewer, { kind: 'session', user: 'viewer' }],
      [tokens.outsider, { kind: 'user-pat', user: 'outsider', scopes: ['read', 'publish'] }],
    ]),
    orchestrations: [support, billing, scratch, elsewhere],
    agents: [
      {
        id: ids.agent,
        group,
        orchestrations: [support],
        ownServers: [
          { name: overridden.server, enabled: true },
          { name: suppressed.server, enabled: false },
        ],
      },
      { id: ids.ambiguousAgent, group, orchestrations: [support, billing], ownServers: [] },
      { id: ids.scratchAgent, group, orchestrations: [scratch], ownServers: [] },
      { id: ids.loneAgent, group, orchestrations: [], ownServers: [] },
    ],
  };
}
