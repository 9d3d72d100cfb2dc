import fc from 'fast-check';
import { sometimes, withoutUndefined } from '../../../engine/fuzz/values.ts';
import type { Context } from '../builders.ts';
import { idleCommand, otherIdleCommand, publicUrl } from '../fixtures.ts';
import type { Fields, Step, Variables } from '../model/servers.ts';
import { Stage } from '../model/stage.ts';

function mostly<Value>(usual: Value[], rare: Value): fc.Arbitrary<Value> {
  return fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 12 }, { arbitrary: fc.constant(rare), weight: 1 });
}

// Few names and values, so that steps meet each other's work.
const name = mostly(['a', 'b'], 'brainbase-c');
const variables = mostly<Variables>([{ a: 'one' }, { b: 'two', c: 'three' }, {}, null], {
  a: 'Bearer ${BRAINKIT_VERIFY_FIRST}',
});
const opening: Step = {
  call: 'createMcpServer',
  name: 'a',
  fields: { command: idleCommand, args: ['-y'], env: { z: 'first' }, headers: { z: 'first' } },
};
const fields: fc.Arbitrary<Fields> = fc
  .record({
    url: sometimes(mostly([publicUrl, `${publicUrl}/2`], publicUrl.replace('https', 'http'))),
    command: sometimes(fc.constantFrom(idleCommand, otherIdleCommand)),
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
  {
    weight: 1,
    arbitrary: fc.record({
      call: fc.constant('updateSecrets'),
      key: fc.constantFrom('BRAINKIT_VERIFY_FIRST', 'SECOND'),
    }),
  },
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

/** Each opens with a server that has something to lose. In the scratch orchestration, only servers change. */
export function sequences(t: Context): fc.Arbitrary<Step[]> {
  const allowed = t.uses('scratchOrchestration') ? step.filter(({ call }) => call.endsWith('McpServer')) : step;
  return fc.array(fc.noBias(allowed), { maxLength: 20, size: 'max' }).map((steps) => [opening, ...steps]);
}

export async function playSequence(t: Context, steps: Step[]): Promise<void> {
  const stage = await Stage.open(t);
  const entries = t.ledger.mark();
  for (const taken of steps) if (entries.disagreements().length === 0) await stage.take(taken);
}
