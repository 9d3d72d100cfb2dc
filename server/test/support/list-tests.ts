import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openStore, type StoreLocation } from '../../node/store/open.ts';
import { testKey } from './postgres.ts';
import { demoId, serve } from './servers.ts';

const group_id = demoId(1);
const time = '2020-01-01T00:00:00.000Z';
const idOfRow = "'11111111-0000-4000-8000-' || (100000000000 + n)";

/** The limits on the lists that have no pages. */
export function listTests(newLocation: () => Promise<StoreLocation>) {
  /** A store that holds what an earlier version allowed. Each statement adds a row for every `n` up to the count. */
  async function startWith(count: number, ...inserts: string[]) {
    const location = await newLocation();
    const server = await serve({ location, key: testKey, rateLimit: null });
    const { store } = await openStore(location, testKey);
    const numbers = `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})`;
    await store.write('setup', async (db) => {
      for (const insert of inserts) await sql.raw(`${numbers} ${insert} from numbers`).execute(db);
    });
    await store.close();
    await server.close();
    return serve({ location, key: testKey, rateLimit: null });
  }

  const agents = `insert into agents (id, group_id, title, runtime_kind, created_at, updated_at)
    select ${idOfRow}, '${group_id}', 'a' || n, 'codex', '${time}', '${time}'`;
  const serversAt = (position: number) => `insert into agent_mcp_servers
    (agent_id, position, name, command, args, env, headers, sealed_env, sealed_headers, is_enabled)
    select ${idOfRow}, ${position}, 's${9 - position}-' || n, 'a', '[]', '[]', '[]', '[]', '[]', 1`;
  const orchestrations = `insert into orchestrations (id, group_id, name, created_at, updated_at)
    select ${idOfRow}, '${group_id}', 'o' || n, '${time}', '${time}'`;
  const memberships = `insert into memberships (orchestration_id, agent_id, position) select ${idOfRow}, ${idOfRow}, 0`;

  test('a group that is past the limits on agents, servers and orchestrations is read whole, and cannot grow', async () => {
    const { brainbase } = await startWith(5001, agents, ...[0, 1, 2, 3].map(serversAt), orchestrations, memberships);
    const listed = (await brainbase.listAgents()).items.slice(0, -5);
    expect(listed.map(({ mcp_servers }) => mcp_servers.map(({ name }) => name).join())).toEqual(
      Array.from({ length: 5001 }, (_, index) => [9, 8, 7, 6].map((name) => `s${name}-${index + 1}`).join()),
    );
    const desks = (await brainbase.listOrchestrations({ group_id })).items.slice(0, -2);
    expect(desks.map(({ members }) => members.join())).toEqual(listed.map(({ id }) => id));

    await expect(brainbase.createAgent({ title: 'a' })).rejects.toThrow('at most 5000 agents');
    await expect(brainbase.createOrchestration({ group_id, name: 'a' })).rejects.toThrow('at most 5000 orchestrations');
    const withServers = (count: number) =>
      brainbase.updateAgent({
        agent_id: listed[0].id,
        mcp_servers: Array.from({ length: count }, (_, index) => ({ name: `t${index}`, command: 'b' })),
      });
    await expect(withServers(5)).rejects.toThrow('at most 20000 own servers');
    expect((await withServers(4)).mcp_servers).toHaveLength(4);
    expect(await brainbase.deleteAgent({ agent_id: listed[0].id })).toEqual({ deleted: true });
  });

  test('the 5,000th agent is the last', async () => {
    const { brainbase } = await startWith(4994, agents);
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => brainbase.createAgent({ title: 'a' })));
    expect(outcomes.map(({ reason }) => reason?.code ?? 'created').sort()).toEqual([
      'created',
      'invalid_value',
      'invalid_value',
    ]);
  });

  test("descriptions count towards the settings of a group's orchestrations, by their bytes", async () => {
    const description = '語'.repeat(2000);
    const described = orchestrations
      .replace('name,', 'description, name,')
      .replace("'o' ||", `'${description}', 'o' ||`);
    const { brainbase } = await startWith(2800, described);
    await expect(brainbase.createOrchestration({ group_id, name: 'a', description })).rejects.toThrow('16 MB');
    expect((await brainbase.createOrchestration({ group_id, name: 'a', description: 'Short' })).name).toBe('a');
  });
}
