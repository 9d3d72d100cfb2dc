import fc from 'fast-check';
import { newAgent, newOrchestration, publicUrl } from '../cases/orchestration/fixtures.ts';
import type { Values } from '../runner/call.ts';
import { Broken } from '../runner/interruptions.ts';
import type { Probe } from '../runner/probe.ts';
import { codeIn } from '../runner/refusals.ts';
import type { Observation } from './checks.ts';
import { type Fields, Model, type Step, type Variables } from './model.ts';
import { sometimes, withoutUndefined } from './values.ts';

function mostly<Value>(usual: Value[], rare: Value): fc.Arbitrary<Value> {
  return fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 12 }, { arbitrary: fc.constant(rare), weight: 1 });
}

// Few names and values, so that steps meet each other's work.
const name = mostly(['a', 'b'], 'brainbase-c');
const variables = mostly<Variables>([{ A: 'one' }, { B: 'two', C: 'three' }, {}, null], { A: 'Bearer ${FIRST}' });
const opening: Step = {
  call: 'createMcpServer',
  name: 'a',
  fields: { command: 'npx', args: ['-y'], env: { Z: 'first' }, headers: { Z: 'first' } },
};
const fields: fc.Arbitrary<Fields> = fc
  .record({
    url: sometimes(mostly([publicUrl, `${publicUrl}/2`], 'http://mcp.example.com/tools')),
    command: sometimes(fc.constantFrom('npx', 'uvx')),
    args: sometimes(mostly([['-y'], [], null], ['${FIRST}'])),
    env: sometimes(variables),
    headers: sometimes(variables),
    is_enabled: sometimes(mostly([true, true, false], null)),
  })
  .map(withoutUndefined);
const row = fc.record({ name: fc.constantFrom('a', 'b'), is_enabled: fc.boolean() }, { noNullPrototype: true });

const step: fc.Arbitrary<Step> = fc.oneof(
  { weight: 3, arbitrary: fc.record({ call: fc.constant('createMcpServer'), name, fields }) },
  { weight: 6, arbitrary: fc.record({ call: fc.constant('updateMcpServer'), name, fields }) },
  { weight: 1, arbitrary: fc.record({ call: fc.constant('deleteMcpServer'), name }) },
  { weight: 1, arbitrary: fc.record({ call: fc.constant('updateSecrets'), key: fc.constantFrom('FIRST', 'SECOND') }) },
  {
    weight: 1,
    arbitrary: fc.record({
      call: fc.constant('updateAgent'),
      rows: fc.uniqueArray(row, { maxLength: 2, selector: (own) => own.name }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ call: fc.constant('updateOrchestration'), isMember: fc.constantFrom(true, true, false) }),
  },
);

/** Each opens with a server that has something to lose. */
export const sequences: fc.Arbitrary<Step[]> = fc
  .array(fc.noBias(step), { maxLength: 20, size: 'max' })
  .map((steps) => [opening, ...steps]);

function argumentsOf(taken: Step, orchestration_id: string, agent_id: string): Values {
  switch (taken.call) {
    case 'updateSecrets':
      return { orchestration_id, set: { [taken.key]: 'value' } };
    case 'updateAgent':
      return { agent_id, mcp_servers: taken.rows.map((own) => ({ ...own, command: 'mine' })) };
    case 'updateOrchestration':
      return { orchestration_id, members: taken.isMember ? [agent_id] : [] };
    default:
      return { orchestration_id, name: taken.name, ...('fields' in taken && taken.fields) };
  }
}

async function compareState(t: Probe, model: Model, orchestration_id: string, agent_id: string): Promise<void> {
  const { servers } = await t.ok('listMcpServers', { orchestration_id });
  const expected = model.listed();
  t.same(
    'the names',
    servers.map((server) => server.name),
    Object.keys(expected),
  );
  for (const server of servers) {
    const sorted = { ...server, env_keys: server.env_keys.toSorted(), headers_keys: server.headers_keys.toSorted() };
    t.has(`server ${server.name}`, sorted, { ...expected[server.name] });
  }
  const inherited = (await t.ok('listInheritedMcpServers', { agent_id })).servers.filter(
    ({ is_enabled }) => is_enabled,
  );
  t.equal(
    'the inherited statuses',
    Object.fromEntries(inherited.map((server) => [server.name, server.status])),
    model.inherited(),
  );
}

/** Takes the steps on a new orchestration and on the model, and compares the two after each. */
export async function checkSequence(t: Probe, steps: Step[]): Promise<Observation[]> {
  const [orchestration_id, agent_id] = [await newOrchestration(t), await newAgent(t)];
  const model = new Model();
  try {
    for (const taken of steps) {
      const allowed = model.apply(taken);
      const { status, json } = await t.send({
        operationId: taken.call,
        args: argumentsOf(taken, orchestration_id, agent_id),
      });
      const outcome = status < 300 ? 'ok' : (codeIn(json) ?? String(status));
      t.that(`the outcome of ${taken.call}`, allowed.includes(outcome), allowed.join(' or '), outcome);
      await compareState(t, model, orchestration_id, agent_id);
    }
    return [
      { check: 'model', holds: true, what: 'a sequence', expected: undefined, actual: undefined, reply: undefined },
    ];
  } catch (error) {
    if (!(error instanceof Broken)) throw error;
    const what = `${error.mismatch.what}, in the sequence ${JSON.stringify(steps)}`;
    return [{ check: 'model', holds: false, ...error.mismatch, what, reply: error.reply }];
  } finally {
    await t.finish();
  }
}
