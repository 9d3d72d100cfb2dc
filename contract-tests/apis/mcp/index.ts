import type { Session } from '../../engine/context/session.ts';
import { Broken } from '../../engine/http/interruptions.ts';
import type { Reply } from '../../engine/http/messages.ts';
import { untyped } from '../../engine/suite/case.ts';
import type { ApiProfile } from '../../engine/suite/profile.ts';
import { checkInputs, ping as pingRest } from '../brainfish/check-inputs.ts';
import { dialect } from '../brainfish/dialect.ts';
import { oauthCases } from './cases/oauth.ts';
import { protocolCases } from './cases/protocol.ts';
import { resourceCases } from './cases/resources.ts';
import { sessionCases } from './cases/sessions.ts';
import { toolCases } from './cases/tools.ts';
import { plans } from './plans.ts';
import { toolProtocol } from './protocol.ts';
import { rules } from './rules.ts';
import { defaultPath, initializeRequest } from './wire.ts';

/** A server may let any token initialize, so one that the REST API has not checked is tried on a tool. */
async function ping(session: Session, as: string | null): Promise<Reply> {
  const reply = await session.send(initializeRequest(session, { as }));
  if (reply.status !== 200 || as === null || session.checkedTokens.has(as)) return reply;
  // MCP states no rate limit, and a REST API beside it may.
  if (as === dialect.mainToken) await pingRest(session, as).catch(() => undefined);
  const call = { operationId: 'validateToken', args: {}, as };
  const answer = await toolProtocol(session)
    .call(session.contract.operation(call.operationId), call)
    .catch((error: unknown) => (error instanceof Broken ? reply : Promise.reject(error)));
  return answer.status === 401 || answer.json !== undefined ? answer : reply;
}

export const mcp: ApiProfile = {
  name: 'mcp',
  title: 'MCP and OAuth',
  dialect,
  rules,
  cases: [...plans, ...toolCases, ...sessionCases, ...resourceCases, ...protocolCases, ...oauthCases],
  protocol: toolProtocol,
  endpointPath: defaultPath,
  ping,
  checkInputs: untyped(checkInputs),
};
