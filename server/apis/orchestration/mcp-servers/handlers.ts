import { type CallerWork, reading, writing } from '../../../core/caller.ts';
import { removeAll } from '../../../core/store/store.ts';
import { orchestrationToChange, reachOrchestration, requireFeature } from '../access.ts';
import { notFound } from '../errors.ts';
import type { Handler } from '../types.ts';
import { addServer, changeServer } from './changes.ts';
import { presentServer } from './present.ts';
import { findServer, listServers, type SealedMcpServer } from './store.ts';

async function serverToChange(
  work: CallerWork,
  path: { orchestration_id: string; name: string },
): Promise<SealedMcpServer> {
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
    return {
      status: 200,
      body: { enabled, servers: enabled ? (await listServers(work.db, id)).map(presentServer) : [] },
    };
  });

export const createMcpServer: Handler<'createMcpServer'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const { id } = await orchestrationToChange(work, path.orchestration_id);
    requireFeature(work);
    return { status: 201, body: presentServer(await addServer(work, id, body)) };
  });

export const updateMcpServer: Handler<'updateMcpServer'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await serverToChange(work, path);
    return { status: 200, body: presentServer(await changeServer(work, stored, body)) };
  });

export const deleteMcpServer: Handler<'deleteMcpServer'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    await removeAll(work.db, 'mcp_servers', [(await serverToChange(work, path)).id]);
    return { status: 204 };
  });
