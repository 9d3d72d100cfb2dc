import { expandReferences } from '../../../../sdk/orchestration/rules/references.ts';
import { type Caller, type CallerWork, reading } from '../../../core/caller.ts';
import type { Relay, Relayed, Remote } from '../../../core/handlers.ts';
import { reachAgent } from '../access.ts';
import { composeFor, valuesOf } from '../agent-tools/layers.ts';
import { notFound, refuse } from '../errors.ts';
import { secretsOf } from '../rules/composition.ts';
import { proxyRefusal } from '../rules/proxy-secrets.ts';
import { sealedSecrets } from '../secrets/store.ts';

interface ProxyRequest {
  path: { agent_id: string; name: string };
  relay: Relay | undefined;
}

async function remoteFor(work: CallerWork, { agent_id, name }: ProxyRequest['path']): Promise<Remote> {
  const { db, vault, principal } = work;
  // Only the member itself may act with the server's credentials.
  if (!principal.agentId) throw notFound('Agent');
  const agent = await reachAgent(work, agent_id);
  const composition = await composeFor(work, agent);
  const server = composition.delivered.find((candidate) => candidate.name === name);
  if (!server?.url) throw notFound('MCP server');
  const refusal = proxyRefusal(server, composition);
  if (refusal) throw refusal;
  const keys = secretsOf({ ...server, env: [] });
  const secrets = composition.source && (await sealedSecrets(db, composition.source.id, keys));
  const values = await valuesOf(db, server, { agentId: agent.id, orchestrationId: composition.source?.id });
  const headers = values.headers.map((header) => [
    header.name,
    expandReferences(vault.open(header.sealedValue), (key) => vault.open(secrets?.get(key) ?? '')),
  ]);
  return { url: server.url, headers: Object.fromEntries(headers) };
}

async function proxy({ path, relay }: ProxyRequest, caller: Caller): Promise<Relayed> {
  const remote = await reading(caller, (work) => remoteFor(work, path));
  if (!relay) throw refuse('mcp_server_unreachable', 'Only the reference server connects to remote servers');
  return relay(remote);
}

export { proxy as proxyMcpMessage, proxy as proxyMcpSessionEnd, proxy as proxyMcpStream };
