import { type CallerWork, reading, writing } from '../../caller.ts';
import { orchestrationToChange, reachAgent, reachOrchestration, requireFeature, requireUser } from '../access.ts';
import { composeFor } from '../agents/layers.ts';
import { presentDefinition } from '../definitions.ts';
import { notFound } from '../errors.ts';
import type { Handler, Schemas } from '../types.ts';
import { addServer, changeServer } from './changes.ts';
import { findServer, listServers, type McpServer, removeServer } from './store.ts';

function present(server: McpServer): Schemas['McpServer'] {
  const { id, icon, icon_color, created_at, updated_at } = server;
  return { id, ...presentDefinition(server), icon, icon_color, created_at, updated_at };
}

async function serverToChange(work: CallerWork, path: { orchestration_id: string; name: string }): Promise<McpServer> {
  const { id } = await orchestrationToChange(work, path.orchestration_id);
  requireFeature(work);
  const server = await findServer(work.db, id, path.name);
  if (!server) throw notFound('MCP server');
  return server;
}

export const listMcpServers: Handler<'listMcpServers'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const { id } = await reachOrchestration(work, path.orchestration_id);
    const enabled = work.settings.mcpServersEnabled;
    return { status: 200, body: { enabled, servers: enabled ? (await listServers(work.db, id)).map(present) : [] } };
  });

export const createMcpServer: Handler<'createMcpServer'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const { id } = await orchestrationToChange(work, path.orchestration_id);
    requireFeature(work);
    return { status: 201, body: present(await addServer(work, id, body)) };
  });

export const updateMcpServer: Handler<'updateMcpServer'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await serverToChange(work, path);
    return { status: 200, body: present(await changeServer(work, stored, body)) };
  });

export const deleteMcpServer: Handler<'deleteMcpServer'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    await removeServer(work.db, (await serverToChange(work, path)).id);
    return { status: 204 };
  });

export const listInheritedMcpServers: Handler<'listInheritedMcpServers'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    const agent = await reachAgent(work, path.agent_id);
    const { source, ambiguous, degraded, warnings, inherited } = await composeFor(work, agent);
    return {
      status: 200,
      body: {
        enabled: work.settings.mcpServersEnabled,
        source: source ? { kind: 'orchestration', id: source.id, name: source.name } : null,
        ambiguous,
        degraded,
        warnings,
        servers: inherited.map(({ server, status }) => ({ ...present(server), status })),
      },
    };
  });
