import { findManaged, requirePublishScope } from './access.ts';
import { badRequest, HttpError } from './errors.ts';
import { parseBody, parseChanges, parseName } from './fields.ts';
import { type Agent, type Deployment, type McpServer, newServer, type Orchestration, type Principal } from './model.ts';
import { checkChanges, requireTransport } from './policy.ts';
import { secretsByKey } from './references.ts';

export interface Call {
  deployment: Deployment;
  principal: Principal;
  id: string;
  name: string;
  text: string;
}

export interface Reply {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

function present({ env, headers, ...readable }: McpServer): object {
  return {
    ...readable,
    env_refs: secretsByKey(env),
    env_keys: Object.keys(env),
    headers_refs: secretsByKey(headers),
    headers_keys: Object.keys(headers),
  };
}

function readableOrchestration({ deployment, id, principal }: Call): Orchestration {
  return findManaged(deployment.orchestrations, id, principal, 'orchestration');
}

function writableOrchestration(call: Call): Orchestration {
  const orchestration = readableOrchestration(call);
  requirePublishScope(call.principal);
  if (call.deployment.outage === 'feature-off') {
    throw new HttpError(503, 'Orchestration MCP servers are switched off here', 'orchestration_mcp_servers_disabled');
  }
  return orchestration;
}

function findServer(orchestration: Orchestration, name: string): McpServer {
  const server = orchestration.servers.get(name);
  if (!server) throw new HttpError(404, 'No such MCP server');
  return server;
}

function inheritanceStatus(agent: Agent, name: string): string {
  const own = agent.ownServers.find((server) => server.name === name);
  if (!own) return 'inherited';
  return own.enabled ? 'overridden' : 'suppressed';
}

export function listServers(call: Call): Reply {
  const { servers } = readableOrchestration(call);
  const enabled = call.deployment.outage !== 'feature-off';
  return { status: 200, body: { enabled, servers: enabled ? Array.from(servers.values(), present) : [] } };
}

export function createServer(call: Call): Reply {
  const { servers, secretNames } = writableOrchestration(call);
  const body = parseBody(call.text);
  const name = parseName(body.name);
  const changes = parseChanges(body);
  const server = newServer(name, changes);
  requireTransport(server);
  checkChanges(changes, secretNames, call.deployment.outage);
  if (servers.has(name)) throw new HttpError(409, `The name ${name} is taken`, 'scoped_mcp_server_exists');
  servers.set(name, server);
  return { status: 201, body: present(server) };
}

export function updateServer(call: Call): Reply {
  const orchestration = writableOrchestration(call);
  const stored = findServer(orchestration, call.name);
  const body = parseBody(call.text);
  if (body.name !== undefined && parseName(body.name) !== stored.name) {
    throw badRequest('invalid_value', 'A server cannot be renamed');
  }
  const changes = parseChanges(body);
  const server = { ...stored, ...changes, updated_at: new Date().toISOString() };
  requireTransport(server);
  checkChanges(changes, orchestration.secretNames, call.deployment.outage);
  orchestration.servers.set(server.name, server);
  return { status: 200, body: present(server) };
}

export function deleteServer(call: Call): Reply {
  const orchestration = writableOrchestration(call);
  orchestration.servers.delete(findServer(orchestration, call.name).name);
  return { status: 204 };
}

export function listInherited({ deployment, id, principal }: Call): Reply {
  const agent = findManaged(deployment.agents, id, principal, 'agent');
  const enabled = deployment.outage !== 'feature-off';
  const ambiguous = enabled && agent.orchestrations.length > 1;
  const source = enabled && !ambiguous ? agent.orchestrations[0] : undefined;
  return {
    status: 200,
    body: {
      enabled,
      source: source ? { kind: 'orchestration', id: source.id, name: source.name } : null,
      ambiguous,
      degraded: false,
      warnings: ambiguous ? ['Nothing is inherited while the agent is in several orchestrations'] : [],
      servers: [...(source?.servers.values() ?? [])]
        .filter((server) => server.is_enabled)
        .map((server) => ({ ...present(server), status: inheritanceStatus(agent, server.name) })),
    },
  };
}
