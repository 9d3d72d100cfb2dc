import { seedOwner, seedToken } from '../../core/auth/seed.ts';
import type { Place, SeedSchemas } from '../../core/seed-source.ts';
import { countOf, type Seeder } from '../../core/seeder.ts';
import { addAgent } from './agents/changes.ts';
import { setConnection } from './agents/store.ts';
import { addServer } from './mcp-servers/changes.ts';
import { addOrchestration, agentsOfGroup, changeOrchestration } from './orchestrations/changes.ts';
import { replaceMembers } from './orchestrations/store.ts';
import { changeSecrets } from './secrets/changes.ts';
import { generateAgent, generateOrchestration, generateServer } from './seed-generators.ts';
import { requireRoom } from './size-limits.ts';

async function seedAgent(
  seeder: Seeder,
  ownerId: string,
  agent: SeedSchemas['SeedAgent'],
  place: Place,
): Promise<void> {
  const { id: agentId } = await addAgent(seeder.work, ownerId, agent, seeder.id(place, agent.id));
  for (const connection of agent.connections ?? []) await setConnection(seeder.work.db, agentId, connection, true);
  await seeder.each([...place, 'tokens'], agent.tokens, ({ token, scopes }, at) =>
    seedToken(seeder, at, token, { kind: 'agent-pat', ownerId, agentId, scopes }),
  );
}

async function seedOrchestration(
  seeder: Seeder,
  group_id: string,
  orchestration: SeedSchemas['SeedOrchestration'],
  place: Place,
): Promise<void> {
  const { work } = seeder;
  const { members = [], secrets, mcp_servers, ...fields } = orchestration;
  const added = await addOrchestration(work, group_id, fields.name, seeder.id(place, fields.id));
  await seeder.each([...place, 'members'], members, (id) => agentsOfGroup(work.db, group_id, [id]));
  await replaceMembers(work.db, added.id, await agentsOfGroup(work.db, group_id, members));
  const row = await changeOrchestration(work, added, fields);
  if (secrets) await seeder.at([...place, 'secrets'], () => changeSecrets(work, row, { set: secrets }));
  await seeder.eachOrGenerated([...place, 'mcp_servers'], mcp_servers, generateServer, (server) =>
    addServer(work, row.id, server),
  );
}

async function seedGroup(seeder: Seeder, group: SeedSchemas['SeedGroup'], place: Place): Promise<void> {
  const ownerId = await seedOwner(seeder, place, 'group', group);
  for (const list of ['agents', 'orchestrations'] as const) {
    await seeder.at([...place, list], () => requireRoom(seeder.work.db, list, ownerId, countOf(group[list])));
  }
  await seeder.each([...place, 'tokens'], group.tokens, ({ token, kind = 'pat', scopes }, at) =>
    seedToken(seeder, at, token, { kind, ownerId, scopes }),
  );
  await seeder.eachOrGenerated([...place, 'agents'], group.agents, generateAgent, (agent, at) =>
    seedAgent(seeder, ownerId, agent, at),
  );
  await seeder.eachOrGenerated(
    [...place, 'orchestrations'],
    group.orchestrations,
    generateOrchestration,
    (orchestration, at) => seedOrchestration(seeder, ownerId, orchestration, at),
  );
}

export function seed(seeder: Seeder): Promise<void> {
  return seeder.each(['groups'], seeder.source.data.groups, (group, place) => seedGroup(seeder, group, place));
}
