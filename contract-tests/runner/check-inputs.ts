import type { SuiteApi } from '../rules/rule.ts';
import type { Call } from './call.ts';
import type { Case } from './case.ts';
import { restChannel } from './channels.ts';
import { type InputName, mainToken } from './inputs.ts';
import { Broken, CannotRun } from './interruptions.ts';
import { toolChannel } from './mcp.ts';
import { Probe } from './probe.ts';
import { finishQuietly } from './run-case.ts';
import type { Session } from './session.ts';

/** The status of one call. Whatever else is wrong with the answer is left for the cases to find. */
async function statusOf(session: Session, api: SuiteApi, call: Call): Promise<number | undefined> {
  const channel = (api === 'mcp' ? toolChannel : restChannel)(session);
  const probe = new Probe(
    session,
    { effect: session.options.write ? 'write' : 'read', needs: [mainToken[api], 'brainfishAgentKey'] },
    channel,
  );
  try {
    return (await probe.send(call)).status;
  } catch (error) {
    if (error instanceof Broken) return undefined;
    throw error;
  } finally {
    await finishQuietly(probe);
  }
}

/** Tries each id, the agent key and the right to write, so that a slip in the config is not reported as broken rules. */
export async function checkInputs(
  session: Session,
  api: SuiteApi,
  cases: Pick<Case, 'needs' | 'effect'>[],
): Promise<void> {
  const { ids, tokens } = session.options.inputs;
  const isUsed = (name: InputName): boolean => cases.some(({ needs }) => needs.includes(name));
  for (const name of (['agent', 'ambiguousAgent'] as const).filter(isUsed)) {
    const status = await statusOf(session, api, {
      operationId: 'listInheritedMcpServers',
      args: { agent_id: ids[name] },
    });
    if (status === 404) throw new CannotRun(`The target answers 404 for ids.${name}.`);
  }
  if (isUsed('brainfishAgentKey')) {
    const status = await statusOf(session, api, {
      operationId: 'generateFollowUps',
      args: { conversationId: '0'.repeat(25) },
    });
    if (status === 401)
      throw new CannotRun(`The target rejects tokens.brainfishAgentKey ($${tokens.brainfishAgentKey?.variable}).`);
  }
  if (cases.every(({ effect }) => effect === 'read')) return;

  const name = `${session.prefix}-trial`;
  const create: Call =
    api === 'orchestration'
      ? { operationId: 'createOrchestration', args: { group_id: ids.group, name } }
      : { operationId: 'createCollection', args: { name } };
  const status = await statusOf(session, api, create);
  const refusal = `The target answers ${create.operationId} with ${status}`;
  if (status === 403) throw new CannotRun(`${refusal}: --write needs a tokens.${mainToken[api]} that can write.`);
  if (status === 404 && api === 'orchestration')
    throw new CannotRun(`${refusal}. Check ids.group, or run without --write.`);
}
