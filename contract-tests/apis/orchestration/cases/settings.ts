import { at } from '../../../engine/http/json.ts';
import type { Case } from '../../../engine/suite/case.ts';
import { type Context, inGroup } from '../builders.ts';
import { idleCommand, newAgent, newOrchestration, staleRevision } from '../fixtures.ts';

// The vendor may return an agent's own secrets, so these are no canaries.
const plainValue = 'not a real secret';

async function labelledOrchestration(t: Context, metadata: Record<string, string>): Promise<string> {
  const orchestration_id = await newOrchestration(t);
  await t.setUp('updateOrchestration', { orchestration_id, metadata });
  return orchestration_id;
}

export const settingCases: Case[] = [
  inGroup('orchestration.orchestrations.fields', 'all of them, with a trigger that is off', async (t) => {
    const [from_agent_id, to_agent_id] = [await newAgent(t), await newAgent(t)];
    const fields = { icon: 'inbox', icon_color: '#2563eb', credit_limit: 25, metadata: { team: 'support' } };
    const edge = { from_agent_id, to_agent_id, description: 'Hand over.' };
    const schedule = { trigger_type: 'schedule', cron_expression: '0 4 1 1 *', is_active: false } as const;
    const name = t.name();
    const made = await t.ok('createOrchestration', {
      group_id: t.given('group'),
      name,
      members: [from_agent_id, to_agent_id],
      ...fields,
      edges: [edge],
      triggers: [{ ...schedule, edges: [{ to_agent_id }] }],
    });
    t.requireOwn('createOrchestration', made.name, name);
    const orchestration_id = made.id;
    await t.ok('updateOrchestration', { orchestration_id, description: 'Changed.' });
    const read = await t.ok('getOrchestration', { orchestration_id });
    t.has('the orchestration', read, fields);
    t.has('its edge', read.edges?.[0], edge);
    t.has('its trigger', read.triggers?.[0], schedule);
    t.has("its trigger's edge", read.triggers?.[0]?.edges[0], { to_agent_id });
  }),

  inGroup('orchestration.orchestrations.filters', 'one label, two labels and a limit', async (t) => {
    const run = t.name();
    const first = await labelledOrchestration(t, { run, tier: 'first' });
    const second = await labelledOrchestration(t, { run, tier: 'second' });
    await labelledOrchestration(t, { tier: 'first' });
    const listed = async (filter: { metadata: string[]; limit?: number }): Promise<string[]> =>
      (await t.ok('listOrchestrations', { group_id: t.given('group'), ...filter })).items.map(({ id }) => id);
    t.same('those with one label', await listed({ metadata: [`run:${run}`] }), [first, second]);
    t.same('those with both', await listed({ metadata: [`run:${run}`, 'tier:first'] }), [first]);
    t.equal('the length of a limited list', (await listed({ metadata: [`run:${run}`], limit: 1 })).length, 1);
  }),

  inGroup('orchestration.orchestrations.edges', 'an agent that is no member, and one that leaves', async (t) => {
    const [from_agent_id, to_agent_id] = [await newAgent(t), await newAgent(t)];
    const orchestration_id = await newOrchestration(t, [from_agent_id]);
    const edges = [{ from_agent_id, to_agent_id }];
    await t.refused('invalid_value', 'updateOrchestration', { orchestration_id, edges });
    await t.ok('updateOrchestration', { orchestration_id, members: [from_agent_id, to_agent_id], edges });
    t.has('the orchestration', await t.ok('updateOrchestration', { orchestration_id, members: [from_agent_id] }), {
      edges: [],
    });
  }),

  inGroup('orchestration.agents.fields', 'create, change one and read', async (t) => {
    const fields = { instructions: 'Be brief.', entrypoint: idleCommand, metadata: { team: 'support' } };
    const agent_id = await newAgent(t, fields);
    t.has('the new agent', await t.ok('getAgent', { agent_id }), fields);
    await t.ok('updateAgent', { agent_id, instructions: 'Be kind.' });
    t.has('the changed agent', await t.ok('getAgent', { agent_id }), { ...fields, instructions: 'Be kind.' });
  }),

  inGroup('orchestration.agents.filters', 'a label and a limit', async (t) => {
    const metadata = { run: t.name() };
    const labelled = [await newAgent(t, { metadata }), await newAgent(t, { metadata })];
    await newAgent(t, { metadata: { run: 'another' } });
    const filter = { group_id: t.given('group'), metadata: [`run:${metadata.run}`] };
    const { items } = await t.ok('listAgents', filter);
    t.same(
      'those with the label',
      items.map(({ id }) => id),
      labelled,
    );
    t.equal('the length of a limited list', (await t.ok('listAgents', { ...filter, limit: 1 })).items.length, 1);
  }),

  inGroup('orchestration.agents.secrets', 'one key stays, one goes and one is new', async (t) => {
    const agent_id = await newAgent(t, { secrets: { KEPT: plainValue, GONE: plainValue } });
    await t.ok('updateAgent', { agent_id, secrets: { KEPT: plainValue, ADDED: plainValue } });
    const { secrets, secret_keys } = await t.ok('getAgent', { agent_id });
    t.same('the keys', secret_keys ?? Object.keys(secrets ?? {}), ['ADDED', 'KEPT']);
  }),

  inGroup('orchestration.values.agent-secrets', 'an agent with a secret', async (t) => {
    const agent = await t.ok('getAgent', { agent_id: await newAgent(t, { secrets: { OWN: plainValue } }) });
    t.equal('whether the agent has the field secrets', 'secrets' in agent, false);
    t.equal('its secret_keys', agent.secret_keys, ['OWN']);
  }),

  inGroup('orchestration.agents.revision', 'a stale revision, the current one, and that one again', async (t) => {
    const agent_id = await newAgent(t, { instructions: 'First.' });
    const stale = { agent_id, instructions: 'Lost.', expected_revision: staleRevision };
    const { json } = await t.refused('revision_conflict', 'updateAgent', stale);
    t.has('the agent', await t.ok('getAgent', { agent_id }), { instructions: 'First.' });
    t.has('the detail', at(json, 'detail'), { expected: staleRevision });
    const expected_revision = Number(at(json, 'detail', 'current'));
    await t.ok('updateAgent', { agent_id, instructions: 'Second.', expected_revision });
    await t.refused('revision_conflict', 'updateAgent', { ...stale, expected_revision });
  }),

  inGroup('orchestration.agents.template', 'a slug that nobody has', async (t) => {
    const agent = { group_id: t.given('group'), title: t.name(), template_slug: `${t.name()}/absent` };
    await t.refused('template_not_found', 'createAgent', agent);
  }),
];
