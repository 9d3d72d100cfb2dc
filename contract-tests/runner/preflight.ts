import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SuiteApi } from '../rules/rule.ts';
import type { Call } from './call.ts';
import type { Case } from './case.ts';
import { restChannel } from './channels.ts';
import { at, type Reply, requestLine } from './http.ts';
import { mainToken, type TokenName, tokenNames } from './inputs.ts';
import { Broken, CannotRun } from './interruptions.ts';
import { initializeRequest } from './mcp.ts';
import { askControl } from './sandbox.ts';
import type { Session, TargetKind } from './session.ts';

const pollMs = 250;
const gatewayStatuses = [502, 503, 504];

/** A target that is not there yet, or a proxy with nothing behind it. Waiting may cure it. */
class NotUp extends CannotRun {}

async function answerOrNotUp(send: () => Promise<Reply>): Promise<Reply> {
  return send().catch((error) => {
    if (error instanceof Broken) throw new NotUp(`The target closed the connection during ${error.mismatch.what}.`);
    throw error instanceof CannotRun ? new NotUp(error.message) : error;
  });
}

function checkAnswer(session: Session, token: TokenName, reply: Reply): void {
  const { status, mediaType, json, headers, request } = reply;
  const answered = `The target answered ${requestLine(request)} with ${status}`;
  if (gatewayStatuses.includes(status)) throw new NotUp(`${answered}, so it is not up.`);
  if (status >= 300 && status < 400) {
    throw new CannotRun(`${answered}, a redirect to ${headers.get('location')}. None is followed: give the final URL.`);
  }
  if (json === undefined && mediaType !== 'text/event-stream') {
    // An ingress answers with a page of its own until the route is registered.
    throw new NotUp(`${answered} and ${mediaType || 'no content type'}, not JSON. Check --url and --api.`);
  }
  if (status === 401 || (status === 403 && token === 'brainfish')) {
    const { variable } = session.options.inputs.tokens[token] ?? {};
    throw new CannotRun(`${answered}: it rejects tokens.${token} ($${variable}).`);
  }
}

/** A read with each token that the cases will use, so that a wrong token is not reported as fifty broken rules. */
export async function checkApi(session: Session, api: SuiteApi, cases: Pick<Case, 'needs'>[]): Promise<void> {
  const { ids } = session.options.inputs;
  const call: Call =
    api === 'orchestration'
      ? { operationId: 'listMcpServers', args: { orchestration_id: ids.orchestration ?? randomUUID() } }
      : { operationId: 'validateToken', args: {} };
  const used = tokenNames.filter(
    (name) => name !== 'brainfishAgentKey' && cases.some(({ needs }) => needs.includes(name)),
  );
  for (const as of used) {
    const reply = await answerOrNotUp(() =>
      api === 'mcp'
        ? session.send(initializeRequest(session, { as }))
        : restChannel(session)(session.contract.operation(call.operationId), { ...call, as }),
    );
    checkAnswer(session, as, reply);
    if (as !== mainToken[api] || reply.status !== 404) continue;
    if (api !== 'orchestration')
      throw new CannotRun(`The target has no ${requestLine(reply.request)}. Check --url and --api.`);
    if (ids.orchestration)
      throw new CannotRun('The target answers 404 for ids.orchestration. Check it, --url and --api.');
  }
}

async function identify(session: Session): Promise<TargetKind> {
  // Someone else's server owes these routes nothing, not even an answer.
  const ask = (path: string): Promise<unknown> =>
    askControl(session, 'GET', path).then(
      ({ json }) => json,
      () => undefined,
    );
  const isReference = at(await ask('/health'), 'server') === 'brainkit';
  return {
    isReference,
    isSandbox: isReference && typeof at(await ask('/sandbox/settings'), 'mcpServersEnabled') === 'boolean',
  };
}

/** Makes sure that a verdict is possible, waiting for the target if asked to, and learns what kind it is. */
export async function preflight(session: Session, casesByApi: [SuiteApi, Pick<Case, 'needs'>[]][]): Promise<void> {
  const { waitSeconds = 0 } = session.options;
  const deadline = Date.now() + waitSeconds * 1000;
  for (const [api, cases] of casesByApi) {
    for (;;) {
      session.throwIfStopped();
      try {
        await checkApi(session, api, cases);
        break;
      } catch (error) {
        if (!(error instanceof NotUp) || waitSeconds === 0) throw error;
        if (Date.now() >= deadline) throw new CannotRun(`Waited ${waitSeconds} s. ${error.message}`);
        await sleep(pollMs);
      }
    }
  }
  if (session.requests > 0) session.kind = await identify(session);
}
