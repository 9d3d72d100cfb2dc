import type { Work } from '../../../core/runtime.ts';
import type { Db } from '../../../core/store/store.ts';
import { notFound, refuse } from '../errors.ts';
import { findRow } from '../group-rows.ts';
import { withChanges } from '../rules/details.ts';
import { saveWithinLimit } from '../size-limits.ts';
import type { OrchestrationRow } from '../tables.ts';
import type { Schemas } from '../types.ts';
import { orchestrationDetailsOf } from './details.ts';
import { agentsNamedIn, amongMembers, changeGraph } from './graph.ts';
import { listMembers, orchestrationsOfAgent, replaceMembers } from './store.ts';

/** The ids as they are stored, once each is known to be an agent of the group. */
export async function agentsOfGroup(db: Db, groupId: string, agentIds: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const id of agentIds) {
    const agent = await findRow(db, 'agents', id);
    if (agent?.group_id !== groupId) throw notFound('Agent');
    found.push(agent.id);
  }
  if (new Set(found).size < found.length) throw refuse('invalid_value', 'members names one agent twice');
  return found;
}

async function changeMembers(db: Db, orchestration: OrchestrationRow, agentIds: string[]): Promise<void> {
  const members = await agentsOfGroup(db, orchestration.group_id, agentIds);
  // Only a newcomer can conflict: older data may hold an agent twice, and must stay editable.
  const present = new Set(await listMembers(db, orchestration.id));
  for (const [index, id] of members.entries()) {
    if (!present.has(id) && (await orchestrationsOfAgent(db, id)).length > 0) {
      throw refuse('agent_already_in_orchestration', `members[${index}] already belongs to another orchestration`);
    }
  }
  await replaceMembers(db, orchestration.id, members);
}

async function requireMembers(db: Db, groupId: string, members: string[], named: [string, string][]): Promise<void> {
  const present = new Set(members);
  const [field, id] = named.find(([, agentId]) => !present.has(agentId.toLowerCase())) ?? [];
  if (id === undefined) return;
  // An agent that is out of reach gets the same 404 here as in `members`.
  await agentsOfGroup(db, groupId, [id]);
  throw refuse('invalid_value', `${field} is not a member of the orchestration`);
}

export async function changeOrchestration(
  { db, ids, now }: Work,
  stored: OrchestrationRow,
  change: Schemas['OrchestrationUpdate'],
): Promise<OrchestrationRow> {
  const {
    name = stored.name,
    description = stored.description,
    members: sentMembers,
    edges,
    triggers,
    ...rest
  } = change;
  if (sentMembers) await changeMembers(db, stored, sentMembers);
  const members = await listMembers(db, stored.id);
  await requireMembers(db, stored.group_id, members, agentsNamedIn(change));
  const details = withChanges(orchestrationDetailsOf(stored), rest);
  const graph = changeGraph({ ids, now, orchestration_id: stored.id }, amongMembers(details, members), change);
  const row = { ...stored, name, description, details: JSON.stringify({ ...details, ...graph }), updated_at: now };
  await saveWithinLimit(db, 'orchestrations', row);
  return row;
}

const mostMembers = 1000;

/** Makes one agent a member or not, and leaves the others. */
export async function setMembership(
  work: Work,
  stored: OrchestrationRow,
  agentId: string,
  isMember: boolean,
): Promise<OrchestrationRow> {
  const present = await listMembers(work.db, stored.id);
  if (present.includes(agentId) === isMember) return stored;
  if (!isMember) return changeOrchestration(work, stored, { members: present.filter((id) => id !== agentId) });
  if ((await orchestrationsOfAgent(work.db, agentId)).length > 0) {
    throw refuse('agent_already_in_orchestration', 'The agent already belongs to another orchestration');
  }
  if (present.length >= mostMembers)
    throw refuse('invalid_value', `An orchestration holds at most ${mostMembers} members`);
  return changeOrchestration(work, stored, { members: [...present, agentId] });
}

/** Adds one that has only a name. `changeOrchestration` gives it the rest. */
export async function addOrchestration(
  { db, ids, now }: Work,
  group_id: string,
  name: string,
  id: string = ids.uuid(),
): Promise<OrchestrationRow> {
  const unset = { description: null, secrets_updated_at: null, details: '{}' };
  const row = { id, group_id, name, ...unset, created_at: now, updated_at: now };
  await saveWithinLimit(db, 'orchestrations', row);
  return row;
}
