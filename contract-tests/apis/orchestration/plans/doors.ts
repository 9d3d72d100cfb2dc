import { isDeepStrictEqual } from 'node:util';
import { isReadOnly } from '../../../../openapi/lib/operations.ts';
import type { ContractOperation } from '../../../engine/checks/contract.ts';
import type { Values } from '../../../engine/http/json.ts';
import { isSuccess, statusAndBody } from '../../../engine/http/messages.ts';
import { canary } from '../../../engine/http/redactor.ts';
import { type Estate, type Intruder, strangers, tryEveryDoor } from '../../../engine/model/doors.ts';
import { attempt, check, judge } from '../../../engine/model/judging.ts';
import { type Context, scenario } from '../builders.ts';
import { addSecrets, newAgent, newOrchestration, newServer, workspace } from '../fixtures.ts';
import { samples } from '../samples.ts';
import { isGuideEndpoint } from '../shapes.ts';

const rules = { reads: 'orchestration.auth.outsiders.reads', writes: 'orchestration.auth.outsiders.writes' } as const;

type Ids = Record<'group' | 'orchestration' | 'agent' | 'server', string | undefined>;

/** Each read that shows the things, without the times that a refused write may touch. */
async function snapshot(t: Context, { orchestration: orchestration_id, agent: agent_id }: Ids): Promise<Values> {
  const reads = t.uses('group')
    ? ['listMcpServers', 'getOrchestration', 'listSecrets', 'getAgent']
    : ['listMcpServers'];
  const shown: Values = {};
  for (const operationId of reads) {
    const { status, text } = await t.send({
      operationId,
      args: operationId === 'getAgent' ? { agent_id } : { orchestration_id },
    });
    const isOthers = (value: unknown): boolean =>
      !t.uses('group') && !String(Object(value).name).includes(t.session.prefix);
    shown[operationId] =
      status === 200
        ? JSON.parse(text, (key, value) =>
            key === 'updated_at'
              ? undefined
              : key === 'servers'
                ? value.filter((one: unknown) => !isOthers(one))
                : value,
          )
        : status;
  }
  return shown;
}

function estateOf(ids: Ids, marks: string[]): Estate {
  return { ids: Object.fromEntries(Object.entries(ids).flatMap(([kind, id]) => (id ? [[kind, { id }]] : []))), marks };
}

/** In the scratch orchestration, only a server is the run's own. */
async function makeEstate(t: Context): Promise<Estate> {
  const secret = t.name();
  const isOwn = t.uses('group');
  const agent = isOwn ? await newAgent(t, { instructions: secret }) : t.given('scratchAgent');
  const orchestration = isOwn ? await newOrchestration(t, [agent]) : await workspace(t);
  const { name: server } = await newServer(t, { orchestration_id: orchestration, args: [secret], is_enabled: true });
  if (isOwn) await addSecrets(t, orchestration);
  const ids = { group: isOwn ? t.given('group') : undefined, orchestration, agent, server };
  const before = await snapshot(t, ids);
  return {
    ...estateOf(ids, [secret, orchestration, agent]),
    async audit(step): Promise<void> {
      for (const [operationId, actual] of Object.entries(await snapshot(t, ids))) {
        const expected = before[operationId];
        judge(t, rules.writes, `${operationId}, after ${step}`, isDeepStrictEqual(actual, expected), {
          expected,
          actual,
        });
      }
    },
  };
}

const kinds: Record<string, string> = { member: 'agent', overrider: 'agent', suppressor: 'agent' };

async function requestsAbout(
  t: Context,
  { operationId, path }: ContractOperation,
  estate: Estate | undefined,
): Promise<Record<string, Values>> {
  const idOf = (thing: string): string | undefined =>
    estate?.ids[kinds[thing] ?? thing.replace('spare', '').toLowerCase()]?.id;
  const sample = await samples.about(t, operationId, idOf);
  const args = { ...sample, ...(operationId === 'updateSecrets' && { set: { [`KEY_${Date.now()}`]: canary() } }) };
  const inCapitals = Object.entries(args).map(([name, value]) => [
    name,
    name.endsWith('_id') ? String(value).toUpperCase() : value,
  ]);
  return { '': args, ...(path.includes('_id}') && { ', with ids in capitals': Object.fromEntries(inCapitals) }) };
}

function intruders(t: Context): Intruder[] {
  const isWrite = (operation: ContractOperation): boolean => !isReadOnly(operation);
  const others: [Parameters<Context['uses']>[0], string, (operation: ContractOperation) => boolean][] = [
    ['brainbaseOutsider', 'an outsider', () => true],
    [
      'brainbaseViewer',
      'a member without manage access',
      (operation) => /McpServer$|^(list|update)Secrets$/.test(operation.operationId),
    ],
    ['brainbaseReadOnly', 'a PAT without publish', isWrite],
  ];
  return [
    ...others.filter(([as]) => t.uses(as)).map(([as, who, tries]) => ({ who, options: { as }, tries })),
    ...strangers(t.session, 'brainbase'),
  ];
}

function tryDoors(
  t: Context,
  isTried: (operation: ContractOperation) => boolean,
  make: () => Promise<Estate>,
): Promise<void> {
  const operations = t.session.contract.operations
    .filter(
      (operation) => operation.dialect.name === 'orchestration' && !operation['x-passthrough'] && isTried(operation),
    )
    .filter((operation) => operation['x-origin'] !== 'kit' || t.session.hasKit);
  const requests = (operation: ContractOperation, estate: Estate | undefined): Promise<Record<string, Values>> =>
    requestsAbout(t, operation, estate);
  return tryEveryDoor(t, {
    operations,
    intruders: intruders(t),
    rules,
    makeEstate: make,
    kindIn: () => undefined,
    requests,
  });
}

/** The one place for a foreign id in a request that is otherwise the caller's own. */
async function takeForeignMember(t: Context): Promise<void> {
  const outsider = { as: 'brainbaseOutsider' } as const;
  const agent = await attempt(t, rules.writes, "an outsider's agent", () =>
    t.prepare(() => t.ok('createAgent', { title: t.name() }, outsider)),
  );
  if (!agent) return;
  const attempts = {
    createOrchestration: { group_id: t.given('group'), name: t.name() },
    updateOrchestration: { orchestration_id: await newOrchestration(t) },
  };
  for (const [operationId, args] of Object.entries(attempts)) {
    await check(t, rules.writes, `${operationId}, with a foreign agent in members`, async () => {
      const reply = await t.send({ operationId, args: { ...args, members: [agent.id] } });
      t.that('the answer', !isSuccess(reply) || !reply.text.includes(agent.id), 'a refusal', statusAndBody(reply));
    });
  }
}

const isGuides = ({ operationId }: ContractOperation): boolean => isGuideEndpoint(operationId);
const wants = ['brainbaseViewer' as const, 'brainbaseReadOnly' as const];

export const doorPlans = [
  ...scenario({
    title: 'the reads of what the config names',
    effect: 'read',
    needs: [['brainbaseOutsider', 'orchestration', 'agent']],
    wants,
    rules: [rules.reads],
    play(t) {
      const [orchestration, agent] = [t.given('orchestration'), t.given('agent')];
      const estate = estateOf({ group: t.session.inputs.ids.group, orchestration, agent, server: undefined }, [
        orchestration,
        agent,
      ]);
      return tryDoors(t, isReadOnly, async () => estate);
    },
  }),
  ...scenario({
    title: 'the five endpoints, with each credential',
    effect: 'write',
    needs: [
      ['brainbaseOutsider', 'scratchOrchestration', 'scratchAgent'],
      ['brainbaseOutsider', 'group'],
    ],
    wants,
    rules: [rules.reads, rules.writes],
    play: (t) => tryDoors(t, isGuides, () => makeEstate(t)),
  }),
  ...scenario({
    title: 'the other routes, with each credential',
    effect: 'write',
    needs: [['brainbaseOutsider', 'group']],
    wants,
    rules: [rules.writes],
    async play(t) {
      await tryDoors(
        t,
        (operation) => !isGuides(operation),
        () => makeEstate(t),
      );
      await takeForeignMember(t);
    },
  }),
];
