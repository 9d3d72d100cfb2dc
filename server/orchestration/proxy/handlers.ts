import type { IncomingMessage } from 'node:http';
import { type Caller, type CallerWork, reading } from '../../caller.ts';
import type { Relay } from '../../http/handlers.ts';
import { reachAgent } from '../access.ts';
import { composeFor } from '../agents/layers.ts';
import { notFound } from '../errors.ts';
import { expandReferences } from '../rules/references.ts';
import { sealedSecrets } from '../secrets/store.ts';
import { forward, type Remote } from './forward.ts';

interface ProxyRequest {
  path: { agent_id: string; name: string };
  incoming: IncomingMessage;
}

async function remoteFor(work: CallerWork, { agent_id, name }: ProxyRequest['path']): Promise<Remote> {
  const { db, vault, principal } = work;
  // Only the member itself may act with the server's credentials.
  if (!principal.agentId) throw notFound('Agent');
  const { delivered, source } = await composeFor(work, await reachAgent(work, agent_id));
  const server = delivered.find((candidate) => candidate.name === name);
  if (!server?.url) throw notFound('MCP server');
  // An agent chooses the URL of its own servers, so no secret is ever sent to one.
  const secrets = source && server.origin === 'orchestration' ? await sealedSecrets(db, source.id) : undefined;
  const headers = server.headers.map((header) => {
    const written = vault.open(header.sealedValue);
    return [header.name, secrets ? expandReferences(written, (key) => vault.open(secrets.get(key) ?? '')) : written];
  });
  return { url: server.url, headers: Object.fromEntries(headers) };
}

async function proxy({ path, incoming }: ProxyRequest, caller: Caller): Promise<Relay> {
  const remote = await reading(caller, (work) => remoteFor(work, path));
  return { relay: (response) => forward(remote, incoming, response, caller.runtime.egress) };
}

export { proxy as proxyMcpMessage, proxy as proxyMcpSessionEnd, proxy as proxyMcpStream };
