import { HttpError } from '../../core/basics/errors.ts';
import type { CallerWork, Principal } from '../../core/caller.ts';
import type { Work } from '../../core/runtime.ts';
import { notFound, refuse } from './errors.ts';
import { findRow } from './group-rows.ts';
import type { AgentRow, OrchestrationRow } from './tables.ts';

// What is out of reach gets the 404 of what does not exist, and gets it before any 403.

/** Refuses a resource-scoped PAT, and a member without manage access. */
export function requireUser({ kind }: Principal, hidden: Parameters<typeof notFound>[0]): void {
  if (kind !== 'session' && kind !== 'pat') throw notFound(hidden);
}

function requireUserOrAgent(principal: Principal, hidden: Parameters<typeof notFound>[0]): void {
  if (principal.kind !== 'agent-pat') requireUser(principal, hidden);
}

export function reachGroup(principal: Principal, groupId: string | undefined): string {
  requireUserOrAgent(principal, 'Group');
  if (groupId !== undefined && groupId.toLowerCase() !== principal.ownerId) throw notFound('Group');
  return principal.ownerId;
}

export async function reachOrchestration({ db, principal }: CallerWork, id: string): Promise<OrchestrationRow> {
  requireUser(principal, 'Orchestration');
  const orchestration = await findRow(db, 'orchestrations', id);
  if (orchestration?.group_id !== principal.ownerId) throw notFound('Orchestration');
  return orchestration;
}

export async function reachAgent({ db, principal }: CallerWork, id: string): Promise<AgentRow> {
  requireUserOrAgent(principal, 'Agent');
  const agent = await findRow(db, 'agents', id);
  if (agent?.group_id !== principal.ownerId || (principal.agentId && principal.agentId !== agent.id)) {
    throw notFound('Agent');
  }
  return agent;
}

export function mayPublish({ kind, scopes }: Principal): boolean {
  return kind === 'session' || scopes.includes('publish');
}

export function requirePublish(principal: Principal): void {
  if (!mayPublish(principal)) throw new HttpError(403, 'PAT lacks required scope: publish');
}

export function requireFeature({ settings }: Work): void {
  if (!settings.mcpServersEnabled) {
    throw refuse('orchestration_mcp_servers_disabled', 'Orchestration MCP servers are disabled on this deployment');
  }
}

/** The group in which the caller may make an agent or an orchestration. */
export function groupToAddTo(principal: Principal, groupId?: string): string {
  requireUser(principal, 'Group');
  const id = reachGroup(principal, groupId);
  requirePublish(principal);
  return id;
}

export async function orchestrationToChange(work: CallerWork, id: string): Promise<OrchestrationRow> {
  const orchestration = await reachOrchestration(work, id);
  requirePublish(work.principal);
  return orchestration;
}

export async function agentToChange(work: CallerWork, id: string): Promise<AgentRow> {
  const agent = await reachAgent(work, id);
  requirePublish(work.principal);
  return agent;
}
