import type { OrchestrationSchemas } from '../../../../sdk/index.ts';
import { secretsInHeaders } from '../../parts/header-secrets.ts';
import type { ServerChange } from '../../parts/server-form.tsx';
import { named } from '../../parts/server-summary.tsx';
import type { Section } from './data.ts';

// The MCP proxy sends a secret for a member's override only while the inherited server is enabled, has the same URL,
// and uses that secret in a header of its own.

interface Override {
  agent: string;
  name: string;
  /** The secrets that its headers use. */
  keys: string[];
}

async function overridesOf({ client }: Section, { id, title }: OrchestrationSchemas['Agent']): Promise<Override[]> {
  const { servers } = await client.listAgentSecretReferences({ agent_id: id });
  const withSecrets = servers
    .filter(({ proxy_refusal }) => !proxy_refusal)
    .map((references) => ({ agent: title, name: references.name, keys: secretsInHeaders(references) }))
    .filter(({ keys }) => keys.length > 0);
  if (withSecrets.length === 0) return [];
  const { mcp_servers } = await client.getAgentTools({ agent_id: id });
  return withSecrets.filter(({ name }) => named(mcp_servers, name)?.url);
}

/** Asks each member, because no route lists an orchestration's overrides. Empty if none of them breaks. */
async function warning(
  section: Section,
  memberIds: string[],
  breaks: (override: Override) => boolean,
): Promise<string> {
  const members = section.agents.filter(({ id }) => memberIds.includes(id));
  const overrides = await Promise.all(members.map((member) => overridesOf(section, member)));
  const broken = overrides.flat().filter(breaks);
  if (broken.length === 0) return '';
  const list = broken.map(({ agent, name }) => `${agent}'s override of ${name}`).join(', ');
  return `This breaks ${list}: the MCP proxy will no longer send the secrets in its headers.`;
}

/** What removing or disabling a server does to the members' overrides. */
export function warningOfWithdrawal(section: Section, name: string): Promise<string> {
  return warning(section, section.orchestration.members, (override) => override.name === name);
}

export async function warningOfEdit(section: Section, change: ServerChange): Promise<string> {
  if (change.url !== undefined) return warningOfWithdrawal(section, change.name);
  if (change.headers === undefined) return '';
  const kept = secretsInHeaders(undefined, change);
  const breaks = ({ name, keys }: Override): boolean => name === change.name && keys.some((key) => !kept.includes(key));
  return warning(section, section.orchestration.members, breaks);
}

export function warningOfLeaving(section: Section, agentId: string): Promise<string> {
  return warning(section, [agentId], () => true);
}
