import type { Work } from '../../../core/runtime.ts';
import { notFound, RevisionConflict, refuse } from '../errors.ts';
import { applyChange, checkDestination, checkSyntax, checkTransport, emptyDefinition } from '../rules/definition.ts';
import { withChanges } from '../rules/details.ts';
import { saveWithinLimit } from '../size-limits.ts';
import type { AgentRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { agentDetailsOf } from './details.ts';
import { listOwnServersWithValues, replaceOwnSecrets, replaceOwnServers } from './store.ts';

/** Replaces the list. A row starts from nothing, except for the write-only values stored under its name. */
async function changeOwnServers(work: Work, agent: AgentRow, inputs: Schemas['AgentMcpServerInputs']): Promise<void> {
  const { db, allowedDestinations } = work;
  const stored = new Map((await listOwnServersWithValues(db, agent.id)).map((server) => [server.name, server]));
  const servers = inputs.map((input, index) => {
    const at = `mcp_servers[${index}].`;
    if (inputs.findIndex(({ name }) => name === input.name) < index) {
      throw refuse('invalid_value', `${at}name is used by an earlier row`);
    }
    const { env = [], headers = [] } = stored.get(input.name) ?? {};
    const server = applyChange({ ...emptyDefinition(input.name), env, headers }, input, work);
    if (server.is_enabled) checkTransport(server, at);
    checkSyntax(input, at);
    if (server.url) checkDestination(server.url, allowedDestinations, at);
    return server;
  });
  await replaceOwnServers(db, agent, servers);
}

type AgentChange = Schemas['AgentUpdate'] & Pick<Schemas['AgentCreate'], 'description' | 'machine_kind'>;

async function saveWithChange(work: Work, stored: AgentRow, change: AgentChange): Promise<AgentRow> {
  const { title = stored.title, runtime_kind = stored.runtime_kind, mcp_servers, secrets } = change;
  const details = withChanges(agentDetailsOf(stored), change);
  if (secrets) details.secret_keys = Object.keys(secrets).sort();
  const row = { ...stored, title, runtime_kind, details: JSON.stringify(details), updated_at: work.now };
  await saveWithinLimit(work.db, 'agents', row);
  if (mcp_servers) await changeOwnServers(work, row, mcp_servers);
  if (secrets) await replaceOwnSecrets(work, row.id, secrets);
  return row;
}

export async function addAgent(
  work: Work,
  group_id: string,
  input: Schemas['AgentCreate'],
  id: string = work.ids.uuid(),
): Promise<AgentRow> {
  if (input.template_slug) throw notFound('Template');
  const times = { created_at: work.now, updated_at: work.now };
  const blank: AgentRow = {
    id,
    group_id,
    title: '',
    runtime_kind: 'claude_code',
    revision: 1,
    details: '{}',
    ...times,
  };
  return saveWithChange(work, blank, input);
}

/** What the vendor's revision covers, of the fields that this server has. */
const revisedFields = ['instructions', 'skills', 'mcp_servers', 'secrets'] as const;

export async function changeAgent(work: Work, stored: AgentRow, change: Schemas['AgentUpdate']): Promise<AgentRow> {
  const { expected_revision = stored.revision } = change;
  if (expected_revision !== stored.revision) throw new RevisionConflict(expected_revision, stored.revision);
  const isRevised = revisedFields.some((field) => change[field] !== undefined);
  return saveWithChange(work, isRevised ? revised(stored) : stored, change);
}

export function revised(agent: AgentRow): AgentRow {
  return { ...agent, revision: agent.revision + 1 };
}
