import type { CallToolResult } from '@modelcontextprotocol/client';
import { buildRequest, type Call, tokenNameOf } from './call.ts';
import { type ContractOperation, successStatus } from './contract.ts';
import { type Expected, exampleArguments, preferHeader } from './examples.ts';
import { at, type Reply } from './http.ts';
import { CannotRun, NotTested } from './interruptions.ts';
import type { Session } from './session.ts';

export interface Answer extends Reply {
  /** `example` when the suite chose the response, and `tool` when it is an MCP tool's result. */
  source?: 'example' | 'tool';
  result?: CallToolResult;
}

/** A way to call an operation. */
export type Channel = (operation: ContractOperation, call: Call, expected?: Expected) => Promise<Answer>;

const mostRateLimitWaits = 4;

/** Sends a Brainfish call when its token's rate limit allows, and again if it is refused all the same. */
export async function paced(
  session: Session,
  operation: ContractOperation,
  call: Call,
  send: () => Promise<Answer>,
): Promise<Answer> {
  if (call.unpaced) return send();
  // A call that names no token may still carry the main one, in another header.
  const token = tokenNameOf(operation, call) ?? (call.headers && tokenNameOf(operation, {})) ?? 'anonymous';
  for (let waits = 0; waits <= mostRateLimitWaits; waits++) {
    await session.pacer
      .take(token, call.unstoppable ? undefined : session.options.signal)
      .catch(() => session.throwIfStopped());
    const reply = await send();
    session.pacer.observe(token, reply);
    if (reply.status !== 429) return reply;
  }
  throw new CannotRun(`The target still answers 429 after ${mostRateLimitWaits} waits for its rate limit.`);
}

export function restChannel(session: Session): Channel {
  const { url, inputs, prism } = session.options;
  return async (operation, call) => {
    if (prism && call.raw) throw new NotTested('Prism answers a malformed request itself');
    const request = buildRequest(url, inputs, operation, call);
    const reply = await paced(session, operation, call, () => session.send(request));
    if (prism?.upstream && String(at(reply.json, 'type')).endsWith('prism/errors#UNAUTHORIZED')) {
      throw new NotTested("Prism's proxy answers a missing credential itself");
    }
    return reply;
  };
}

/** Prism keeps no state, so `Prefer` selects the response. Only a missing token is left for it to notice. */
export function mockChannel(session: Session): Channel {
  const rest = restChannel(session);
  // The same request gets the same example, so each is asked for once in a run.
  const asked = session.examples;
  return async (operation, call, expected) => {
    if (call.raw?.method || call.raw?.unrouted) throw new NotTested('the spec has no example of it');
    if (call.as === null && !call.headers) return rest(operation, call);
    const prefer = preferHeader(expected ?? { status: successStatus(operation), example: call.example });
    // The spec's own request, because Prism ignores `Prefer` on one that it finds invalid.
    const staged = { operationId: call.operationId, args: exampleArguments(operation), headers: { prefer } };
    const key = `${call.operationId} ${prefer}`;
    const reply = asked.get(key) ?? (await rest(operation, { ...staged, unpaced: true }));
    asked.set(key, reply);
    return { ...reply, source: 'example' };
  };
}
