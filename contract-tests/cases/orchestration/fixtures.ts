import type { OrchestrationSchemas } from '../../../sdk/index.ts';
import type { Values } from '../../runner/call.ts';
import type { ArgumentsOf, Probe } from '../../runner/probe.ts';
import { canary } from '../../runner/redactor.ts';
import type { RefusalName } from '../../runner/refusals.ts';
import { requireOwn } from '../ownership.ts';

export type McpServer = OrchestrationSchemas['McpServer'];
export type ServerFields = Partial<ArgumentsOf<'createMcpServer'>>;
export type AgentFields = Partial<ArgumentsOf<'createAgent'>>;

export interface ServerKey extends Values {
  orchestration_id: string;
  name: string;
}

export const publicUrl = 'https://mcp.example.com/tools';

export const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };

export async function newOrchestration(t: Probe, members?: string[]): Promise<string> {
  const name = t.name();
  const made = await t.setUp('createOrchestration', { group_id: t.given('group'), name, ...(members && { members }) });
  requireOwn(t, 'createOrchestration', made.name, name);
  return made.id;
}

/** For cases that only add servers of their own, or expect to be refused. */
export function sharedOrchestration(t: Probe): Promise<string> {
  return t.shared('orchestration', () => newOrchestration(t));
}

/** Gives an orchestration the secrets `FIRST_SECRET` and `SECOND_SECRET`. */
export async function addSecrets(t: Probe, orchestration_id: string): Promise<void> {
  await t.setUp('updateSecrets', { orchestration_id, set: { FIRST_SECRET: canary(), SECOND_SECRET: canary() } });
}

export async function newAgent(t: Probe, fields: AgentFields = {}): Promise<string> {
  const title = t.name();
  const made = await t.setUp('createAgent', { title, group_id: t.given('group'), ...fields });
  requireOwn(t, 'createAgent', made.title, title);
  return made.id;
}

/** A name that no server has, in the shared orchestration unless another is given. */
export async function freeKey(t: Probe, orchestrationId?: string): Promise<ServerKey> {
  return { orchestration_id: orchestrationId ?? (await sharedOrchestration(t)), name: t.name() };
}

export async function newServer(t: Probe, fields: ServerFields = {}): Promise<ServerKey> {
  const key = { ...(await freeKey(t, fields.orchestration_id)), ...(fields.name && { name: fields.name }) };
  await t.setUp('createMcpServer', { url: publicUrl, ...fields, ...key });
  return key;
}

/** An agent that is the one member of a new orchestration, which has one server. */
export async function newMember(t: Probe, agent: AgentFields = {}): Promise<{ agent_id: string; server: ServerKey }> {
  const agent_id = await newAgent(t, agent);
  const orchestration_id = await newOrchestration(t, [agent_id]);
  return { agent_id, server: await newServer(t, { orchestration_id, name: 'wiki' }) };
}

/** The server as the list shows it, which is what was stored and not what a write echoed. */
export async function stored(t: Probe, { orchestration_id, name }: ServerKey): Promise<McpServer | undefined> {
  return (await t.ok('listMcpServers', { orchestration_id })).servers.find((server) => server.name === name);
}

export function namesOf(servers: { name: string }[]): string[] {
  return servers.map(({ name }) => name);
}

/** Each set of fields is refused, by a create and by an update, and nothing changes. */
export async function refusedOnWrite(t: Probe, error: RefusalName, attempts: Values[]): Promise<void> {
  const existing = await newServer(t);
  const fresh = await freeKey(t);
  const before = await stored(t, existing);
  for (const fields of attempts) {
    await t.refused(error, 'createMcpServer', { ...fresh, url: publicUrl, ...fields });
    await t.refused(error, 'updateMcpServer', { ...existing, ...fields });
  }
  t.equal('the server after refused updates', await stored(t, existing), before);
  t.equal('the server after refused creates', await stored(t, fresh), undefined);
}
