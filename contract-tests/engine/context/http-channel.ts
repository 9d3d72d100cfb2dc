import { buildRequest, type Call, tokenNameOf } from '../checks/call.ts';
import type { ContractOperation } from '../checks/contract.ts';
import { CannotRun } from '../http/interruptions.ts';
import type { Answer, Channel } from './options.ts';
import type { Session } from './session.ts';

const mostRateLimitWaits = 4;

/** Sends a call when its token's rate limit allows, and again if it is refused all the same. */
export async function paced(
  session: Session,
  operation: ContractOperation,
  call: Call,
  send: () => Promise<Answer>,
): Promise<Answer> {
  if (call.unpaced) return send();
  // A call that names no token may still carry the main one, in another header.
  const token = tokenNameOf(operation, call) ?? (call.headers && tokenNameOf(operation, {})) ?? 'anonymous';
  let first: Session['rateLimited'][number] | undefined;
  for (let waits = 0; waits <= mostRateLimitWaits; waits++) {
    await session.pacer
      .take(token, call.unstoppable ? undefined : session.options.signal)
      .catch(() => session.throwIfStopped());
    const reply = await send();
    session.pacer.observe(token, reply, operation.dialect.requestsPerMinute);
    if (first && waits === 1) first.hasRecovered = reply.status !== 429;
    if (reply.status !== 429) return reply;
    if (waits > 0 || reply.source) continue;
    first = { operation, reply, hasRecovered: false };
    session.rateLimited.push(first);
  }
  throw new CannotRun(`The target still answers 429 after ${mostRateLimitWaits} waits for its rate limit.`);
}

/** Calls an operation at its route, whether or not the target is known to have it. */
export function httpChannel(session: Session): Channel {
  const { url, adapter } = session.options;
  const channel: Channel = (operation, call) =>
    paced(session, operation, call, () => session.send(buildRequest(url, session.inputs, operation, call)));
  return adapter?.wrapChannel?.(channel) ?? channel;
}
