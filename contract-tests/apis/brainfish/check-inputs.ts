import { httpChannel } from '../../engine/context/http-channel.ts';
import type { Session } from '../../engine/context/session.ts';
import { CannotRun } from '../../engine/http/interruptions.ts';
import { textAt } from '../../engine/http/json.ts';
import { type Reply, requestLine } from '../../engine/http/messages.ts';
import type { Context, TokenName } from './builders.ts';
import { sharedCollection } from './fixtures/collections.ts';

export function ping(session: Session, as: string | null): Promise<Reply> {
  const operationId = 'validateToken';
  return httpChannel(session)(session.contract.operation(operationId), { operationId, args: {}, as });
}

function checkTokens({ inputs }: Session, pings: Map<string, Reply>): void {
  const named = (token: TokenName): string => `tokens.${token} ($${inputs.tokens[token]?.variable})`;
  const main = pings.get('brainfish');
  if (main?.status === 404)
    throw new CannotRun(`The target has no ${requestLine(main.request)}. Check --url and --api.`);
  if (main?.status === 403)
    throw new CannotRun(`The target answered ${requestLine(main.request)} with 403: it rejects ${named('brainfish')}.`);
  const teamOf = (token: TokenName): string | undefined => textAt(pings.get(token)?.json, 'user', 'teamId');
  const team = teamOf('brainfish');
  if (team === undefined) return;
  if (teamOf('brainfishOutsider') === team)
    throw new CannotRun(
      `${named('brainfishOutsider')} is of the same team as tokens.brainfish, and must be of another.`,
    );
  if ((teamOf('brainfishReadOnly') ?? team) !== team)
    throw new CannotRun(
      `${named('brainfishReadOnly')} is of another team than tokens.brainfish, and must be of the same.`,
    );
}

async function checkAgentKey(t: Context): Promise<void> {
  const { status } = await t.send({ operationId: 'generateFollowUps', args: { conversationId: '0'.repeat(25) } });
  const { variable } = t.session.inputs.tokens.brainfishAgentKey ?? {};
  if (status === 401) throw new CannotRun(`The target rejects tokens.brainfishAgentKey ($${variable}).`);
}

async function checkMayWrite(t: Context): Promise<void> {
  await sharedCollection(t).catch((error: unknown) => {
    if (t.lastReply?.status !== 403) throw error;
    throw new CannotRun(
      'The target answers createCollection with 403: --write needs a tokens.brainfish that can write.',
    );
  });
}

export async function checkInputs(t: Context, pings: Map<string, Reply>, writes: boolean): Promise<void> {
  checkTokens(t.session, pings);
  // REST and MCP take the same tokens, so one check serves both.
  if (t.uses('brainfishAgentKey')) await t.shared('agent key is checked', () => checkAgentKey(t));
  if (writes) await checkMayWrite(t);
}
