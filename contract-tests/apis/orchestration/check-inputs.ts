import { randomUUID } from 'node:crypto';
import type { Call } from '../../engine/checks/call.ts';
import { discoveryOf } from '../../engine/context/discovery.ts';
import { httpChannel } from '../../engine/context/http-channel.ts';
import type { Session } from '../../engine/context/session.ts';
import { Broken, CannotRun, NotTested } from '../../engine/http/interruptions.ts';
import { at, listAt, textAt } from '../../engine/http/json.ts';
import type { Reply } from '../../engine/http/messages.ts';
import type { Context } from './builders.ts';
import { codeIn } from './dialect.ts';
import { idle, referenceTo } from './fixtures.ts';

const list = 'listMcpServers';
const inherited = 'listInheritedMcpServers';
const sameUserTokens = ['brainbaseSession', 'brainbaseReadOnly'] as const;

export function ping(session: Session, as: string | null): Promise<Reply> {
  const { orchestration, scratchOrchestration } = session.inputs.ids;
  const args = { orchestration_id: orchestration ?? scratchOrchestration ?? randomUUID() };
  return httpChannel(session)(session.contract.operation(list), { operationId: list, args, as });
}

/** The reply, or nothing when the check cannot be made. The other checks still can. */
function attempt(t: Context, call: Call): Promise<Reply | undefined> {
  return t.send(call).catch((error: unknown) => {
    if (error instanceof Broken || error instanceof NotTested) return undefined;
    throw error;
  });
}

function isLikeUnknownPath(
  { session }: Context,
  operationId: string,
  idArgument: string,
  id: string,
): Promise<boolean> {
  return discoveryOf(session).answersAsUnknownPath(session.contract.operation(operationId), { [idArgument]: id });
}

async function checkOrchestration(t: Context, key: 'orchestration' | 'scratchOrchestration'): Promise<void> {
  const orchestration_id = t.session.inputs.ids[key];
  if (!orchestration_id) return;
  const statusAs = async (as: string): Promise<number | undefined> =>
    (await attempt(t, { operationId: list, args: { orchestration_id }, as }))?.status;
  const tokens = sameUserTokens.filter((name) => t.uses(name));
  const statuses = [];
  for (const token of ['brainbase', ...tokens]) statuses.push({ token, status: await statusAs(token) });
  const [shutOut] = statuses.filter(({ status }) => status === 404);
  const [letIn] = statuses.filter(({ status }) => status === 200);
  if (!shutOut) return;
  if (letIn) {
    throw new CannotRun(
      `tokens.${shutOut.token} gets 404 for ids.${key}, which tokens.${letIn.token} can read. It must be a user's, with manage access.`,
    );
  }
  const cause = (await isLikeUnknownPath(t, list, 'orchestration_id', orchestration_id))
    ? 'as it does for an unknown path. Check that id, and --url'
    : 'so there is no such orchestration, or tokens.brainbase cannot reach it';
  throw new CannotRun(`The target answers 404 for ids.${key}, ${cause}.`);
}

/** The agent's inherited read, unless the endpoint itself is missing, which is for the rules to report. */
async function readAgent(t: Context, key: string, agent_id: string): Promise<unknown> {
  const reply = await attempt(t, { operationId: inherited, args: { agent_id } });
  if (reply?.status !== 404) return reply?.status === 200 ? reply.json : undefined;
  const isLikeUnknown = await isLikeUnknownPath(t, inherited, 'agent_id', agent_id);
  if (isLikeUnknown && !(await isLikeUnknownPath(t, list, 'orchestration_id', randomUUID()))) return undefined;
  throw new CannotRun(
    `The target answers 404 for ${key}, so there is no such agent, or tokens.brainbase cannot reach it.`,
  );
}

async function serversOf(t: Context, orchestration_id: unknown): Promise<unknown[] | undefined> {
  if (typeof orchestration_id !== 'string' || !/^[\w-]+$/.test(orchestration_id)) return undefined;
  const reply = await attempt(t, { operationId: list, args: { orchestration_id } });
  return reply?.status === 200 ? listAt(reply.json, 'servers') : undefined;
}

async function checkMember(
  t: Context,
  key: 'agent' | 'scratchAgent',
  homeKey: 'orchestration' | 'scratchOrchestration',
): Promise<void> {
  if (!t.uses(key)) return;
  const read = await readAgent(t, `ids.${key}`, t.given(key));
  const [homeId, sourceId] = [t.session.inputs.ids[homeKey], textAt(read, 'source', 'id')];
  if (at(read, 'ambiguous') === true)
    throw new CannotRun(`The target says that ids.${key} is in more than one orchestration. It must be in one only.`);
  // A wrong source is the server's fault unless it is a real orchestration.
  if (homeId && sourceId?.toLowerCase() !== homeId.toLowerCase() && (await serversOf(t, sourceId)))
    throw new CannotRun(`The target says that ids.${key} is a member of ${sourceId}, and not of ids.${homeKey}.`);
  const inheritsNothing = at(read, 'source') === null && listAt(read, 'servers').length === 0;
  if (inheritsNothing && (await serversOf(t, homeId))?.some((server) => at(server, 'is_enabled')))
    throw new CannotRun(`The target says that ids.${key} inherits nothing. It must be a member of ids.${homeKey}.`);
}

async function checkInheritedServer(t: Context, key: 'overridden' | 'suppressed'): Promise<void> {
  if (!t.uses(key)) return;
  const { agent, server } = t.given(key);
  const read = await readAgent(t, `given.${key}.agent`, agent);
  const hasIt = (servers: unknown[] = []): boolean => servers.some((one) => at(one, 'name') === server);
  // If its orchestration has the server, then leaving it out of the read is the server's fault.
  if (!read || hasIt(listAt(read, 'servers')) || hasIt(await serversOf(t, at(read, 'source', 'id')))) return;
  throw new CannotRun(`given.${key}.server names ${server}, and given.${key}.agent inherits no server of that name.`);
}

function checkMayWrite(operationId: string, reply: Reply | undefined): void {
  if (reply?.status !== 403) return;
  throw new CannotRun(`The target answers ${operationId} with 403: --write needs a tokens.brainbase that can write.`);
}

async function checkScratchWrites(t: Context): Promise<void> {
  const orchestration_id = t.given('scratchOrchestration');
  const create = (env?: object): Promise<Reply | undefined> =>
    attempt(t, { operationId: 'createMcpServer', args: { orchestration_id, name: t.name(), ...idle, env } });
  // Nothing is made that could not be removed.
  if (t.session.isExcluded('deleteMcpServer')) return;
  checkMayWrite('createMcpServer', await create());
  const secrets = t.uses('secrets') ? t.given('secrets') : [];
  // During that outage, what the target says of a secret is for the rules to judge.
  for (const secret of t.session.options.state === 'secrets-unavailable' ? [] : secrets) {
    const code = codeIn((await create({ KEY: referenceTo(secret) }))?.json);
    if (code?.endsWith('_secret_reference'))
      throw new CannotRun(`given.secrets names ${secret}, which ids.scratchOrchestration does not have (${code}).`);
  }
  if (!t.uses('foreignSecret')) return;
  const foreign = t.given('foreignSecret');
  const listed = listAt((await attempt(t, { operationId: 'listSecrets', args: { orchestration_id } }))?.json, 'keys');
  if ([...secrets, ...listed].includes(foreign))
    throw new CannotRun(`given.foreignSecret names ${foreign}, which ids.scratchOrchestration has.`);
}

async function checkGroup(t: Context): Promise<void> {
  const operationId = 'createOrchestration';
  const canRemove = await t.requireAvailable('deleteOrchestration').then(
    () => true,
    (error: unknown) => (error instanceof NotTested ? false : Promise.reject(error)),
  );
  if (!canRemove) return;
  const reply = await attempt(t, { operationId, args: { group_id: t.given('group'), name: t.name() } });
  checkMayWrite(operationId, reply);
  if (reply?.status === 404)
    throw new CannotRun(`The target answers ${operationId} with 404. Check ids.group, or run without --write.`);
}

export async function checkInputs(t: Context, _pings: Map<string, Reply>, writes: boolean): Promise<void> {
  await checkOrchestration(t, 'orchestration');
  if (t.uses('scratchOrchestration')) await checkOrchestration(t, 'scratchOrchestration');
  await checkMember(t, 'agent', 'orchestration');
  await checkMember(t, 'scratchAgent', 'scratchOrchestration');
  if (t.uses('ambiguousAgent')) await readAgent(t, 'ids.ambiguousAgent', t.given('ambiguousAgent'));
  await checkInheritedServer(t, 'overridden');
  await checkInheritedServer(t, 'suppressed');
  if (writes && t.uses('scratchOrchestration')) await checkScratchWrites(t);
  if (writes && t.uses('group')) await checkGroup(t);
}
