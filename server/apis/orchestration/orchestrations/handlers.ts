import { type Caller, reading, writing } from '../../../core/caller.ts';
import { type Db, removeAll } from '../../../core/store/store.ts';
import {
  groupToAddTo,
  orchestrationToChange,
  reachAgent,
  reachGroup,
  reachOrchestration,
  requirePublish,
  requireUser,
} from '../access.ts';
import { listRows } from '../group-rows.ts';
import { filterRows } from '../rules/details.ts';
import { requireRoom } from '../size-limits.ts';
import type { OrchestrationRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { addOrchestration, changeOrchestration, setMembership } from './changes.ts';
import { orchestrationDetailsOf } from './details.ts';
import { amongMembers } from './graph.ts';
import { listMembers, membersOf } from './store.ts';

function presentWith(row: OrchestrationRow, members: string[]): Schemas['Orchestration'] {
  const { id, group_id, name, description, created_at, updated_at } = row;
  const details = orchestrationDetailsOf(row);
  const graph = amongMembers(details, members);
  return { id, group_id, name, description, members, ...details, ...graph, created_at, updated_at };
}

async function present(db: Db, row: OrchestrationRow): Promise<Schemas['Orchestration']> {
  return presentWith(row, await listMembers(db, row.id));
}

export const listOrchestrations: Handler<'listOrchestrations'> = ({ query }, caller) =>
  reading(caller, async ({ db, principal }) => {
    requireUser(principal, 'Group');
    const rows = await listRows(db, 'orchestrations', reachGroup(principal, query.group_id));
    const listed = filterRows(rows, query, orchestrationDetailsOf);
    const members = await membersOf(db, listed);
    return { status: 200, body: { items: listed.map((row) => presentWith(row, members.get(row.id) ?? [])) } };
  });

export const createOrchestration: Handler<'createOrchestration'> = ({ body }, caller) =>
  writing(caller, async (work) => {
    const group_id = groupToAddTo(work.principal, body.group_id);
    await requireRoom(work.db, 'orchestrations', group_id);
    const row = await changeOrchestration(work, await addOrchestration(work, group_id, body.name), body);
    return { status: 201, body: await present(work.db, row) };
  });

export const getOrchestration: Handler<'getOrchestration'> = ({ path }, caller) =>
  reading(caller, async (work) => ({
    status: 200,
    body: await present(work.db, await reachOrchestration(work, path.orchestration_id)),
  }));

export const updateOrchestration: Handler<'updateOrchestration'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const row = await changeOrchestration(work, await orchestrationToChange(work, path.orchestration_id), body);
    return { status: 200, body: await present(work.db, row) };
  });

export const deleteOrchestration: Handler<'deleteOrchestration'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    const { id } = await orchestrationToChange(work, path.orchestration_id);
    await removeAll(work.db, 'orchestrations', [id]);
    return { status: 200, body: { deleted: true } };
  });

function changeMembership(
  caller: Caller,
  path: { orchestration_id: string; agent_id: string },
  isMember: boolean,
): Promise<{ status: 200; body: Schemas['Orchestration'] }> {
  return writing(caller, async (work) => {
    const stored = await reachOrchestration(work, path.orchestration_id);
    const agent = await reachAgent(work, path.agent_id);
    requirePublish(work.principal);
    return { status: 200, body: await present(work.db, await setMembership(work, stored, agent.id, isMember)) };
  });
}

export const addMember: Handler<'addMember'> = ({ path }, caller) => changeMembership(caller, path, true);

export const removeMember: Handler<'removeMember'> = ({ path }, caller) => changeMembership(caller, path, false);
