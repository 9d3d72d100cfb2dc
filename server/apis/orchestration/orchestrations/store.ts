import { batches, type Db } from '../../../core/store/store.ts';
import { saveWithinLimit } from '../size-limits.ts';
import type { OrchestrationRow } from '../tables.ts';

export function findOrchestration(db: Db, id: string): Promise<OrchestrationRow | undefined> {
  return db.selectFrom('orchestrations').selectAll().where('id', '=', id.toLowerCase()).executeTakeFirst();
}

export function orchestrationsOfGroup(db: Db, groupId: string): Promise<OrchestrationRow[]> {
  return db
    .selectFrom('orchestrations')
    .selectAll()
    .where('group_id', '=', groupId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export function orchestrationsOfAgent(db: Db, agentId: string): Promise<OrchestrationRow[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('orchestrations', 'orchestrations.id', 'memberships.orchestration_id')
    .selectAll('orchestrations')
    .where('agent_id', '=', agentId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export async function saveOrchestration(db: Db, row: OrchestrationRow): Promise<void> {
  await saveWithinLimit(db, 'orchestrations', row);
}

export async function removeOrchestration(db: Db, id: string): Promise<void> {
  await db.deleteFrom('orchestrations').where('id', '=', id).execute();
}

export async function listMembers(db: Db, orchestrationId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('memberships')
    .select('agent_id')
    .where('orchestration_id', '=', orchestrationId)
    .orderBy('position')
    .execute();
  return rows.map(({ agent_id }) => agent_id);
}

/** The members of many orchestrations, by orchestration. */
export async function membersOf(db: Db, orchestrations: OrchestrationRow[]): Promise<Map<string, string[]>> {
  const members = new Map<string, string[]>(orchestrations.map(({ id }) => [id, []]));
  for (const ids of batches(members.keys())) {
    const rows = await db
      .selectFrom('memberships')
      .select(['orchestration_id', 'agent_id'])
      .where('orchestration_id', 'in', ids)
      .orderBy('position')
      .execute();
    for (const { orchestration_id, agent_id } of rows) members.get(orchestration_id)?.push(agent_id);
  }
  return members;
}

export async function replaceMembers(db: Db, orchestration_id: string, agentIds: string[]): Promise<void> {
  await db.deleteFrom('memberships').where('orchestration_id', '=', orchestration_id).execute();
  const rows = agentIds.map((agent_id, position) => ({ orchestration_id, agent_id, position }));
  for (const batch of batches(rows)) await db.insertInto('memberships').values(batch).execute();
}
