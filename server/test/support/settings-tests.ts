import { expect, test } from 'vitest';
import { failureOf } from '../../../sdk/test/support/stub.ts';
import type { StoreLocation } from '../../node/store/open.ts';
import { testKey } from './postgres.ts';
import { demoId, orchestration_id, serve } from './servers.ts';

const [triage, escalations, researcher, writer] = [201, 202, 203, 204].map(demoId);
const group_id = demoId(1);
const schedule = { trigger_type: 'schedule', cron_expression: '30 1 * * 2-6' } as const;

/** The vendor's fields of agents and orchestrations, on one database. */
export function settingsTests(newLocation: () => Promise<StoreLocation>) {
  const start = async (location?: StoreLocation) =>
    serve({ location: location ?? (await newLocation()), key: testKey });

  test("an agent's settings outlive a restart, and an update changes only what it names", async () => {
    const location = await newLocation();
    const first = await start(location);
    const fields = {
      title: 'Digest',
      description: 'Daily',
      instructions: 'Résumé 🐟\n'.repeat(9000),
      entrypoint: 'true',
      machine_kind: 'e2b',
      machine_size: 'l',
      default_model: 'a-model',
      shared_folder_enabled: true,
      skills: [{ source: 'registry:acme/pdf' }],
      metadata: { team: 'a' },
    };
    const { id: agent_id } = await first.brainbase.createAgent({ ...fields, secrets: { B: 'canary', A: 'canary' } });
    await first.close();

    const { brainbase } = await start(location);
    const read = await brainbase.getAgent({ agent_id });
    expect(read).toMatchObject({ ...fields, group_id, secret_keys: ['A', 'B'], revision: 1 });
    expect(JSON.stringify([read, await brainbase.listAgents()])).not.toMatch(/canary|"secrets"/);
    const changed = await brainbase.updateAgent({ agent_id, default_model: null, metadata: null, secrets: {} });
    const cleared = { default_model: null, metadata: {}, secret_keys: [] };
    expect(changed).toEqual({ ...read, ...cleared, revision: 2, updated_at: expect.any(String) });
  });

  test('of ten updates that expect one revision, one is applied', async () => {
    const { brainbase } = await start();
    const update = (_, index) =>
      brainbase.updateAgent({ agent_id: triage, instructions: `${index}`, expected_revision: 1 });
    const outcomes = await Promise.allSettled(Array.from({ length: 10 }, update));
    const refusals = outcomes.flatMap(({ reason }) => reason?.body.detail ?? []);
    expect(refusals).toMatchObject(Array(9).fill({ code: 'revision_conflict', expected: 1, current: 2 }));
    expect((await brainbase.updateAgent({ agent_id: triage, title: 'Renamed' })).revision).toBe(2);
    await brainbase.suppressServer({ agent_id: triage, name: 'crm' });
    expect((await brainbase.getAgent({ agent_id: triage })).revision).toBe(3);
  });

  test('a label matches exactly, whatever it holds, and the limit applies after it', async () => {
    const { brainbase, url } = await start();
    const value = 'https://example.com/?a=1&b=2, c+d é';
    await brainbase.updateAgent({ agent_id: writer, metadata: { link: value, empty: '' } });
    const listed = async (...metadata) =>
      (await brainbase.listAgents({ metadata, limit: 1 })).items.map(({ id }) => id);
    expect([await listed(`link:${value}`), await listed('empty:')]).toEqual([[writer], [writer]]);
    expect([await listed('link:https'), await listed('constructor:'), await listed('Team:support')]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await failureOf(listed('team'))).toMatchObject({
      status: 400,
      message: expect.stringContaining('metadata'),
    });
    const headers = { authorization: 'Bearer bbpat_demo_read' };
    const { items } = await (await fetch(`${url}/v2/agents?metadata=team:support`, { headers })).json();
    expect(items.map(({ id }) => id)).toEqual([triage, escalations]);
  });

  test('edges and triggers keep their ids when they are sent again, and edges go with their agents', async () => {
    const { brainbase } = await start();
    const edges = [
      { from_agent_id: triage, to_agent_id: escalations, settings: { wait: true } },
      { from_agent_id: triage, to_agent_id: researcher },
    ];
    const trigger = { ...schedule, edges: [{ to_agent_id: escalations }, { to_agent_id: triage }] };
    const first = await brainbase.updateOrchestration({ orchestration_id, edges, triggers: [trigger] });
    const [{ id, node_id, edges: triggerEdges }] = first.triggers;
    expect(first).toMatchObject({ edges, triggers: [{ ...trigger, is_active: false, state: 'off' }] });
    const triggers = [{ ...trigger, node_id, is_active: true }];
    expect(await brainbase.updateOrchestration({ orchestration_id, edges, triggers })).toMatchObject({
      edges: first.edges,
      triggers: [{ id, state: 'live', edges: triggerEdges }],
    });

    await brainbase.deleteAgent({ agent_id: escalations });
    const left = { edges: [first.edges[1]], triggers: [{ edges: [triggerEdges[1]] }] };
    expect(await brainbase.getOrchestration({ orchestration_id })).toMatchObject(left);
  });

  test('a bad edge or trigger is refused by name, and changes nothing', async () => {
    const { brainbase } = await start();
    const before = await brainbase.getOrchestration({ orchestration_id });
    const edge = { from_agent_id: triage, to_agent_id: escalations };
    for (const [change, message] of [
      [{ edges: [edge, edge] }, 'edges[1] repeats'],
      [{ edges: [edge], members: [triage] }, 'edges[0].to_agent_id is not a member'],
      [{ triggers: [{ ...schedule, edges: [{ to_agent_id: writer }] }] }, 'triggers[0].edges[0].to_agent_id is not a'],
      [{ triggers: [{ ...schedule, cron_expression: 'daily' }] }, 'triggers[0].cron_expression'],
      [{ edges: [{ ...edge, to_agent_id: demoId(299) }] }, 'Agent not found'],
    ]) {
      await expect(brainbase.updateOrchestration({ orchestration_id, ...change })).rejects.toThrow(message);
    }
    expect(await brainbase.getOrchestration({ orchestration_id })).toEqual(before);
  });

  test("two orchestrations conflict only over different values, and the agent's own secret ends it", async () => {
    const { brainbase } = await start();
    for (const id of [101, 102]) await brainbase.updateSecrets({ orchestration_id: demoId(id), set: { SAME: 'one' } });
    const inherited = [{ key: 'SAME', orchestration_id, orchestration_name: 'Support Desk' }];
    expect(await brainbase.listInheritedSecrets({ agent_id: researcher })).toMatchObject({
      inherited,
      conflicts: [{ key: 'TICKETS_TOKEN', orchestration_names: ['Support Desk', 'Research Desk'] }],
    });
    await brainbase.updateAgent({ agent_id: researcher, secrets: { SAME: 'mine', TICKETS_TOKEN: 'mine' } });
    expect(await brainbase.listInheritedSecrets({ agent_id: researcher })).toEqual({
      enabled: true,
      inherited,
      conflicts: [],
    });
  });

  test("a group's agents hold 16 MB of settings, and a small one still fits after that", async () => {
    const { brainbase } = await start();
    const create = () => brainbase.createAgent({ group_id, title: 'Large', instructions: 'x'.repeat(1_000_000) });
    for (let count = 0; count < 16; count++) await create();
    await expect(create()).rejects.toThrow('must not pass 16 MB');
    expect((await brainbase.createAgent({ title: 'Small' })).title).toBe('Small');
  });
}
