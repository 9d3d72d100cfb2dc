import { setTimeout as sleep } from 'node:timers/promises';
import type { TokenEntry } from '../checks/inputs.ts';
import type { TargetKind } from '../context/options.ts';
import type { Requirement } from '../context/requirement.ts';
import type { Session } from '../context/session.ts';
import { TestContext } from '../context/test-context.ts';
import { Broken, CannotRun, NotTested } from '../http/interruptions.ts';
import { at } from '../http/json.ts';
import { type Reply, requestLine } from '../http/messages.ts';
import type { ApiProfile } from '../suite/profile.ts';
import type { Suite } from '../suite/suite.ts';
import { finishQuietly } from './run-case.ts';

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

function checkAnswer(session: Session, { dialect }: ApiProfile, token: string, reply: Reply, isOwnPage: boolean): void {
  const { status, mediaType, json, headers, request } = reply;
  const answered = `The target answered ${requestLine(request)} with ${status}`;
  if (status === 401) {
    throw new CannotRun(`${answered}: it rejects tokens.${token} ($${session.inputs.tokens[token]?.variable}).`);
  }
  // An error with a code comes from the API itself, so the API is there.
  if (gatewayStatuses.includes(status) && !dialect.codeIn(json)) throw new NotUp(`${answered}, so it is not up.`);
  if (status >= 300 && status < 400) {
    throw new CannotRun(`${answered}, a redirect to ${headers.get('location')}. None is followed: give the final URL.`);
  }
  if (json === undefined && mediaType !== 'text/event-stream' && !isOwnPage) {
    // An ingress answers with a page of its own until the route is registered.
    throw new NotUp(`${answered} and ${mediaType || 'no content type'}, not JSON. Check --url and --api.`);
  }
}

/** A ping may name an id that its token cannot reach. If the API is there, the form of that 404 is for the rules. */
async function isOwnNotFoundPage(session: Session, profile: ApiProfile, { status, json }: Reply): Promise<boolean> {
  if (status !== 404 || json !== undefined) return false;
  return (await answerOrNotUp(() => profile.ping(session, null))).json !== undefined;
}

function bearerTokensOf({ contract, inputs }: Session, works: Requirement[]): [string, TokenEntry][] {
  return Object.entries(contract.inputs).flatMap(([name, entry]): [string, TokenEntry][] => {
    const isUsed = inputs.tokens[name] && works.some(({ needs }) => needs.includes(name));
    return entry.section === 'tokens' && !entry.header && isUsed ? [[name, entry]] : [];
  });
}

/** A read with each token that the cases will use, so that a wrong token is not reported as fifty broken rules. */
export async function pingTokens(
  session: Session,
  profile: ApiProfile,
  works: Requirement[],
): Promise<Map<string, Reply>> {
  const { tokens } = session.inputs;
  const { mainToken, inputs: ownEntries } = profile.dialect;
  const pings = new Map<string, Reply>();
  for (const [name, entry] of bearerTokensOf(session, works).filter(([used]) => used in ownEntries)) {
    const { value, variable } = tokens[name] ?? {};
    if (name !== mainToken && !entry.mayBeMain && value === tokens[mainToken]?.value) {
      throw new CannotRun(
        `tokens.${name} ($${variable}) is the same as tokens.${mainToken}, and must be ${entry.about}.`,
      );
    }
    const reply = await answerOrNotUp(() => profile.ping(session, name));
    if (reply.status === 401 && entry.isOptionalInDemo && value === entry.demo) delete tokens[name];
    else checkAnswer(session, profile, name, reply, await isOwnNotFoundPage(session, profile, reply));
    pings.set(name, reply);
    session.checkedTokens.add(name);
  }
  return pings;
}

/** Runs the checks of the tokens until they pass, or the time to wait for the target is up. */
export async function onceUp<Value>(
  session: Session,
  waitSeconds: number,
  check: () => Promise<Value>,
): Promise<Value> {
  const deadline = Date.now() + waitSeconds * 1000;
  for (;;) {
    session.throwIfStopped();
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof NotUp) || waitSeconds === 0) throw error;
      if (Date.now() >= deadline) throw new CannotRun(`Waited ${waitSeconds} s. ${error.message}`);
      await sleep(pollMs);
    }
  }
}

export async function identify(session: Session): Promise<TargetKind> {
  // Someone else's server owes these routes nothing, not even an answer.
  const ask = (path: string): Promise<unknown> =>
    session.askControl('GET', path).then(
      ({ json }) => json,
      () => undefined,
    );
  const isReference = at(await ask('/health'), 'server') === 'brainkit';
  return { isReference, isSandbox: isReference && at(await ask('/sandbox/clock'), 'now') !== undefined };
}

/** Lets an API try the ids and facts that the cases will use. What else is wrong is left for the cases to find. */
export async function checkInputs(
  suite: Suite,
  session: Session,
  profile: ApiProfile,
  works: Requirement[],
  pings: Map<string, Reply>,
): Promise<void> {
  if (works.length === 0) return;
  const writes = works.some(({ effect }) => effect !== 'read');
  const needs = [...new Set(works.flatMap((work) => work.needs))];
  const t = new TestContext(
    session,
    { effect: writes ? 'write' : 'read', needs },
    suite.protocolOf(profile.name, session),
  );
  try {
    await profile.checkInputs?.(t, pings, writes);
  } catch (error) {
    if (!(error instanceof Broken || error instanceof NotTested)) throw error;
  } finally {
    await finishQuietly(t);
  }
}
