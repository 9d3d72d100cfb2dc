import { revokeTokens } from '../../../core/auth/tokens.ts';
import { reading, writing } from '../../../core/caller.ts';
import { type Db, removeAll } from '../../../core/store/store.ts';
import { agentToChange, groupToAddTo, reachAgent, reachGroup, requireUser } from '../access.ts';
import { presentDefinition } from '../definitions.ts';
import { listRows } from '../group-rows.ts';
import type { Definition } from '../rules/definition.ts';
import { filterRows } from '../rules/details.ts';
import { requireRoom } from '../size-limits.ts';
import type { AgentRow } from '../tables.ts';
import type { Handler, Schemas } from '../types.ts';
import { addAgent, changeAgent } from './changes.ts';
import { agentDetailsOf } from './details.ts';
import { listOwnServers, ownServersOf } from './store.ts';

/** The vendor's fields for things that this server does not have. */
const absentFeatures = {
  owner_user_id: null,
  accelerator: null,
  pinned_version_id: null,
  pinned_at: null,
  pinned_by: null,
  template_warnings: [],
};

function presentWith(row: AgentRow, servers: Definition[]): Schemas['Agent'] {
  const { id, group_id, title, runtime_kind, revision, created_at, updated_at } = row;
  return {
    id,
    group_id,
    title,
    runtime_kind,
    mcp_servers: servers.map(presentDefinition),
    ...agentDetailsOf(row),
    ...absentFeatures,
    revision,
    created_at,
    updated_at,
  };
}

async function present(db: Db, row: AgentRow): Promise<Schemas['Agent']> {
  return presentWith(row, await listOwnServers(db, row.id));
}

export const listAgents: Handler<'listAgents'> = ({ query }, caller) =>
  reading(caller, async (work) => {
    const { db, principal } = work;
    const groupId = reachGroup(principal, query.group_id);
    const rows = principal.agentId
      ? [await reachAgent(work, principal.agentId)]
      : await listRows(db, 'agents', groupId);
    const listed = filterRows(rows, query, agentDetailsOf);
    const servers = await ownServersOf(db, listed);
    return { status: 200, body: { items: listed.map((row) => presentWith(row, servers.get(row.id) ?? [])) } };
  });

export const createAgent: Handler<'createAgent'> = ({ body }, caller) =>
  writing(caller, async (work) => {
    const groupId = groupToAddTo(work.principal, body.group_id);
    await requireRoom(work.db, 'agents', groupId);
    return { status: 201, body: await present(work.db, await addAgent(work, groupId, body)) };
  });

export const getAgent: Handler<'getAgent'> = ({ path }, caller) =>
  reading(caller, async (work) => ({
    status: 200,
    body: await present(work.db, await reachAgent(work, path.agent_id)),
  }));

export const updateAgent: Handler<'updateAgent'> = ({ path, body }, caller) =>
  writing(caller, async (work) => {
    const stored = await agentToChange(work, path.agent_id);
    return { status: 200, body: await present(work.db, await changeAgent(work, stored, body)) };
  });

export const deleteAgent: Handler<'deleteAgent'> = ({ path }, caller) =>
  writing(caller, async (work) => {
    requireUser(work.principal, 'Agent');
    const { id } = await agentToChange(work, path.agent_id);
    await revokeTokens(work, 'agent_id', id);
    await removeAll(work.db, 'agents', [id]);
    return { status: 200, body: { deleted: true } };
  });
