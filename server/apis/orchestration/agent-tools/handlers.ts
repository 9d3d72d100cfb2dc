import { megabyte } from '../../../core/bodies/budget.ts';
import { type Caller, type CallerWork, reading, writing } from '../../../core/caller.ts';
import { agentToChange, reachAgent, requireUser } from '../access.ts';
import { changeAgent, revised } from '../agents/changes.ts';
import { listOwnServers, listOwnServersWithValues, replaceOwnServers, setConnection } from '../agents/store.ts';
import { presentDefinition } from '../definitions.ts';
import { refuse } from '../errors.ts';
import { presentInherited } from '../mcp-servers/present.ts';
import type { Connection, Delivery, InheritanceStatus } from '../rules/composition.ts';
import type { SealedVariable } from '../rules/definition.ts';
import type { AgentRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { composeFor, valuesOf } from './layers.ts';
import { checkRevision, revisionOf, rowChanges, transportOf, withRowChange } from './rules.ts';

interface ToolsReply {
  status: 200;
  headers: Record<string, string>;
  body: Schemas['AgentTools'];
}

async function toolsOf(work: CallerWork, agent: AgentRow): Promise<ToolsReply> {
  const composition = await composeFor(work, agent);
  const { own, connections } = composition;
  const revision = revisionOf(work.sha256, own);
  // An agent's own PAT may not read the topology around it.
  const inherited = {
    ...presentInherited(composition, work.settings),
    ...(work.principal.agentId && { source: null }),
  };
  const body = { revision, mcp_servers: own.map(presentDefinition), connections, inherited };
  return { status: 200, headers: { ETag: `"${revision}"` }, body };
}

function presentDelivery(agentId: string, server: Delivery): Schemas['ManifestServer'] {
  const { name, origin, url } = server;
  const { env_keys, headers_keys } = presentDefinition(server);
  const proxy_path = url && `/v2/kit/agents/${agentId}/proxy/${name}`;
  return { name, origin, ...transportOf(server), env_keys, headers_keys, proxy_path };
}

const manifestMegabytes = 16;

export const getManifest: Handler<'getManifest'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    const { db, principal, vault } = work;
    const agent = await reachAgent(work, path.agent_id);
    const { delivered, warnings, source } = await composeFor(work, agent);
    let bytes = 0;
    const asWritten = (variables: SealedVariable[]): Record<string, string> => {
      for (const { sealedValue } of variables) bytes += sealedValue.length;
      if (bytes > manifestMegabytes * megabyte) {
        throw refuse(
          'invalid_value',
          `The values of the agent's servers, as stored, pass ${manifestMegabytes} MB in all`,
        );
      }
      return Object.fromEntries(variables.map(({ name, sealedValue }) => [name, vault.open(sealedValue)]));
    };
    const servers: Schemas['ManifestServer'][] = [];
    for (const server of delivered) {
      const owners = { agentId: agent.id, orchestrationId: source?.id };
      const values = principal.agentId === agent.id && (await valuesOf(db, server, owners));
      servers.push({
        ...presentDelivery(agent.id, server),
        ...(values && { env: asWritten(values.env), headers: asWritten(values.headers) }),
      });
    }
    return { status: 200, body: { revision: revisionOf(work.sha256, delivered), servers, warnings } };
  });

export const listInheritedMcpServers: Handler<'listInheritedMcpServers'> = ({ path }, caller) =>
  reading(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    const agent = await reachAgent(work, path.agent_id);
    return { status: 200, body: presentInherited(await composeFor(work, agent), work.settings) };
  });

export const getAgentTools: Handler<'getAgentTools'> = ({ path }, caller) =>
  reading(caller, async (work) => toolsOf(work, await reachAgent(work, path.agent_id)));

export const replaceAgentServers: Handler<'replaceAgentServers'> = ({ path, body, headers }, caller) =>
  writing(caller, async (work) => {
    const agent = await agentToChange(work, path.agent_id);
    const revision = revisionOf(work.sha256, await listOwnServers(work.db, agent.id));
    checkRevision(headers['if-match']?.toString() ?? '', revision);
    return toolsOf(work, await changeAgent(work, agent, body));
  });

function changeConnection(
  caller: Caller,
  path: { agent_id: string; connection: Connection },
  isConnected: boolean,
): Promise<ToolsReply> {
  return writing(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    const agent = await agentToChange(work, path.agent_id);
    await setConnection(work.db, agent.id, path.connection, isConnected);
    return toolsOf(work, agent);
  });
}

export const connectBuiltin: Handler<'connectBuiltin'> = ({ path }, caller) => changeConnection(caller, path, true);

export const disconnectBuiltin: Handler<'disconnectBuiltin'> = ({ path }, caller) =>
  changeConnection(caller, path, false);

function changeRow(
  caller: Caller,
  path: { agent_id: string; name: string },
  change: keyof typeof rowChanges,
  onlyWhen?: InheritanceStatus,
): Promise<ToolsReply> {
  return writing(caller, async (work) => {
    const agent = await agentToChange(work, path.agent_id);
    const { inherited } = await composeFor(work, agent);
    const own = await listOwnServersWithValues(work.db, agent.id);
    const rows = withRowChange({ own, inherited }, path.name, rowChanges[change], onlyWhen);
    await replaceOwnServers(work.db, agent, rows);
    return toolsOf(work, await changeAgent(work, revised(agent), {}));
  });
}

export const overrideServer: Handler<'overrideServer'> = ({ path }, caller) => changeRow(caller, path, 'override');

export const removeOverride: Handler<'removeOverride'> = ({ path }, caller) =>
  changeRow(caller, path, 'removeOverride', 'overridden');

export const suppressServer: Handler<'suppressServer'> = ({ path }, caller) => changeRow(caller, path, 'suppress');

export const removeSuppression: Handler<'removeSuppression'> = ({ path }, caller) =>
  changeRow(caller, path, 'removeSuppression', 'suppressed');
