import { withoutUndefined } from '../../../engine/fuzz/values.ts';
import { inPairs } from '../../../engine/model/values.ts';
import { type Context, scenario } from '../builders.ts';
import { idleCommand, otherIdleCommand, publicUrl } from '../fixtures.ts';
import type { Fields, Step } from '../model/servers.ts';
import { Stage } from '../model/stage.ts';

const [kept, intact] = ['orchestration.data.kept', 'orchestration.data.intact'] as const;

const full = {
  command: idleCommand,
  args: ['-y', 'first'],
  env: { ONE: 'one', TWO: 'two' },
  headers: { 'x-one': 'one' },
  is_enabled: true,
  icon: 'box',
  icon_color: '#336699',
} satisfies Fields;

const create = (name: string, fields: Fields): Step => ({ call: 'createMcpServer', name, fields });
const update = (name: string, fields: Fields): Step => ({ call: 'updateMcpServer', name, fields });
const remove = (name: string): Step => ({ call: 'deleteMcpServer', name });

/** Each pair of ways to send, or leave out, two fields. Every update starts from a server that has all to lose. */
const merges = inPairs({
  env: [undefined, null, {}, { TWO: 'other', THREE: '' }],
  headers: [undefined, null, {}, { 'x-two': 'two' }],
  args: [undefined, null, [], ['second']],
  is_enabled: [undefined, false],
}).flatMap((fields) => [update('a', withoutUndefined(fields)), update('a', full)]);

async function changeServers(t: Context): Promise<void> {
  const stage = await Stage.open(t);
  const steps = [
    ...[
      create('a', full),
      create('aa', { url: publicUrl, is_enabled: false }),
      create('a', { command: otherIdleCommand }),
    ],
    ...merges,
    ...[
      update('a', { icon: 'star' }),
      update('a', { icon_color: '#000000' }),
      update('a', { command: otherIdleCommand }),
    ],
    ...[update('aa', { url: `${publicUrl}/2?a=1` }), update('aa', { args: ['third'] })],
    update('a', { env: null, icon: 'lost', url: publicUrl.replace('https', 'http') }),
    update('a', { args: null, headers: { 'x-one': '${BRAINKIT_VERIFY_ABSENT}' } }),
    update('a', { env: { OTHER: 'lost' }, is_enabled: null }),
    ...[
      remove('a'),
      remove('a'),
      update('a', { icon: 'back' }),
      create('a', { command: idleCommand, is_enabled: true }),
    ],
  ];
  for (const step of steps) await stage.take(step);
  const args = ['', ' padded ', 'a b', 'a,b', 'a,b', `"it's" <b> & \\ $HOME %41`, 'Ünï 日本語 🐟'];
  await stage.take(create('text', { command: idleCommand, args, is_enabled: false }), intact);
  await stage.take(update('text', { args: args.toReversed() }), intact);
}

/** Two orchestrations have servers of the same names, and an agent comes, overrides, suppresses and goes. */
async function changeNeighbours(t: Context): Promise<void> {
  const stage = await Stage.open(t);
  const other = await Stage.open(t, stage.suffix);
  const rows = (...enabled: [string, boolean][]): Step => ({
    call: 'updateAgent',
    rows: enabled.map(([name, is_enabled]) => ({ name, is_enabled })),
  });
  for (const step of [
    { call: 'updateOrchestration', isMember: true } as const,
    create('a', full),
    create('z', full),
    rows(['b', true]),
  ])
    await other.take(step);
  const steps: Step[] = [
    ...[create('a', full), create('b', full)],
    { call: 'updateOrchestration', isMember: true },
    ...[rows(['a', true], ['b', false]), update('a', { args: ['changed'] }), rows(['a', false]), rows()],
    { call: 'updateSecrets', key: 'FIRST' },
    { call: 'updateSecrets', key: 'SECOND' },
    update('a', { env: { KEY: '${FIRST}' }, headers: { 'x-key': 'Bearer ${SECOND}' } }),
    update('a', { env: { KEY: 'plain' } }),
    ...[update('a', { headers: null }), update('z', { icon: 'lost' }), remove('z'), remove('a')],
    { call: 'updateOrchestration', isMember: false },
    { call: 'updateOrchestration', isMember: true },
  ];
  for (const step of steps) await stage.take(step);
  await other.take(update('z', { env: { KEY: '${FIRST}' } }));
}

export const serverPlans = [
  ...scenario({
    title: 'the life of servers',
    effect: 'write',
    needs: [['scratchOrchestration', 'scratchAgent'], ['group']],
    rules: [kept, intact],
    play: changeServers,
  }),
  ...scenario({
    title: 'two orchestrations, and their agents',
    effect: 'write',
    needs: [['group']],
    rules: [kept],
    play: changeNeighbours,
  }),
];
