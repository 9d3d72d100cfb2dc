import { batches, type Db, insertAll } from '../../../core/store/store.ts';
import type { OrchestrationRow } from '../tables.ts';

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

export async function listMembers(db: Db, orchestrationId: string): Promise<string[]> {
  return (await membersOf(db, [{ id: orchestrationId }])).get(orchestrationId) ?? [];
}

/** The members of many orchestrations, by orchestration. */
export async function membersOf(db: Db, orchestrations: { id: string }[]): Promise<Map<string, string[]>> {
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
  await insertAll(db, 'memberships', rows);
}
