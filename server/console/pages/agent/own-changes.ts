import { isApiError, type OrchestrationSchemas } from '../../../../sdk/index.ts';
import { checkedWrite, requireUnchanged } from '../../guards.ts';
import { secretsInHeaders } from '../../parts/header-secrets.ts';
import type { ServerChange } from '../../parts/server-form.tsx';
import { named } from '../../parts/server-summary.tsx';
import { InvalidFields, serverMessage } from '../../refusals.ts';
import type { Section } from './data.ts';

type Rows = OrchestrationSchemas['AgentMcpServerInputs'];

/** The own servers as a write takes them. A row that leaves out env and headers keeps its stored values. */
function rowsOf({ tools }: Section): Rows {
  return tools.mcp_servers.map(({ name, url, command, args, is_enabled }) => ({
    name,
    url,
    command,
    args,
    is_enabled,
  }));
}

/** Is refused if the agent's servers are no longer those on show. */
async function replaceRows({ client, agent_id, tools }: Section, mcp_servers: Rows, changed: string): Promise<unknown> {
  requireUnchanged("the agent's servers", tools.revision, (await client.getAgentTools({ agent_id })).revision);
  return checkedWrite(() => client.replaceAgentServers({ agent_id, 'If-Match': tools.revision, mcp_servers })).catch(
    (error) => {
      if (!isApiError(error, 400)) throw error;
      // The server checks every row, and names one by its place. Only the changed one has fields on show.
      const inWords = (_place: string, index: string): string => {
        const name = mcp_servers[Number(index)]?.name;
        return name === changed ? '' : `Correct the agent's server ${name} first: its `;
      };
      throw new InvalidFields(
        serverMessage(error)
          .replace(/mcp_servers\[(\d+)\]\./g, inWords)
          .replace(/^mcp_servers /, "The agent's servers "),
      );
    },
  );
}

/** For an override, the MCP proxy sends only the inherited server's secrets, to its URL. Empty if the change keeps to that. */
export function warningOfOverride({ tools, references }: Section, change: ServerChange): string {
  const { name } = change;
  if (change.url === undefined && change.headers === undefined) return '';
  const inherited = named(tools.inherited.servers, name);
  const url = change.url === undefined ? named(tools.mcp_servers, name)?.url : change.url;
  const secrets = secretsInHeaders(named(references.agent, name), change);
  if (!inherited || !url) return '';
  const allowed = url === inherited.url ? secretsInHeaders(named(references.orchestration, name)) : [];
  const refused = [...new Set(secrets)].filter((key) => !allowed.includes(key)).join(', ');
  if (!refused) return '';
  return url === inherited.url
    ? `This breaks the override: the MCP proxy does not send ${refused}, which the inherited server's headers do not use.`
    : `This breaks the override: the MCP proxy sends ${refused} only to the inherited server's URL.`;
}

export function addOwnServer(section: Section, server: ServerChange): Promise<unknown> {
  return replaceRows(section, [...rowsOf(section), server], server.name);
}

export async function changeOwnServer(section: Section, change: ServerChange): Promise<unknown> {
  const { name } = change;
  const rows = rowsOf(section);
  if (!named(rows, name)) throw new Error(`Someone has removed ${name}. Add it again.`);
  const next = rows.map((row) => (row.name === name ? { ...row, ...change } : row));
  return replaceRows(section, next, name);
}

export function removeOwnServer(section: Section, name: string): Promise<unknown> {
  const rest = rowsOf(section).filter((row) => row.name !== name);
  return replaceRows(section, rest, name);
}
