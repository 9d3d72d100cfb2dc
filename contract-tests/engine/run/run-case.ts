import { inputValue } from '../checks/inputs.ts';
import type { Requirement } from '../context/requirement.ts';
import { perSession, type Session } from '../context/session.ts';
import { TestContext } from '../context/test-context.ts';
import { asBroken, CannotRun, messageOf, NotTested, Unavailable } from '../http/interruptions.ts';
import { type Case, waysOf } from '../suite/case.ts';
import type { Suite } from '../suite/suite.ts';
import { describeFailure, describeFindings } from './failures.ts';
import { describeLack, wayFor } from './obstacles.ts';
import { type CaseResult, type Failure, secondsSince } from './results.ts';
import { type Outcome, scenarioFailures, scenarioOutcome } from './scenario-results.ts';

/** Only a target that cannot be reached makes a failed undo end the run. Anything else is listed. */
export async function finishQuietly(t: TestContext): Promise<void> {
  await t.finish().catch((error) => {
    if (error instanceof CannotRun) throw error;
    t.session.cleanup.leave(`a change that could not be undone: ${messageOf(error)}`);
  });
}

/** The optional operations without which there is no point in asking the user for anything. */
function preconditionsOf(testCase: Case, way: Requirement, session: Session): string[] {
  const { options, inputs, contract } = session;
  // Asking about a write takes a request with its method, which a read-only run never sends.
  const canAsk = inputValue(inputs, way.needs[0] ?? '') !== undefined && (way.effect === 'read' || options.write);
  const own = testCase.operationId ? [testCase.operationId] : [];
  if (!canAsk) return own.filter((operationId) => session.isExcluded(operationId));
  const forInputs = way.needs.flatMap((need) => {
    const entry = contract.inputs[need];
    return entry?.section !== 'tokens' && entry?.isFor && options.write ? [entry.isFor] : [];
  });
  return [...own, ...forInputs];
}

function untested(error: NotTested, testCase: Case, way: Requirement, session: Session): Outcome {
  const reason = session.redactor.line(error.message);
  if (testCase.isExtra && !wayFor(testCase, session)) return { outcome: 'not tested', reason, isMoot: true };
  if (!(error instanceof Unavailable)) return { outcome: 'not tested', reason };
  const outcome = error.why === 'not served' ? error.why : 'not tested';
  if (error.operationId === testCase.operationId) return { outcome, reason, isMoot: true };
  // It was the second way that met the gap, and the first needs only an entry in the config.
  const [preferred] = waysOf(testCase);
  if (!preferred || preferred.needs.every((need) => way.needs.includes(need))) return { outcome, reason };
  return { outcome: 'not tested', reason: `${describeLack([preferred], session)}, since ${reason}` };
}

/** A script that has run. */
interface Played {
  t: TestContext;
  way: Requirement;
  /** Why it ended early. */
  interruption: NotTested | undefined;
  /** The failures that no case's result holds yet. */
  failures: Failure[];
}

const playedScenarios = perSession(() => new Map<Case['run'], Played>());

async function play(suite: Suite, session: Session, testCase: Case): Promise<Played> {
  const { rule, title, scenario } = testCase;
  const possibleWay = wayFor(testCase, session);
  const way = possibleWay ?? testCase;
  const t = new TestContext(session, way, suite.protocolOf(rule, session));
  if (!scenario) t.rule = rule;
  const place = { during: title, repeat: `--only ${rule}` };
  const played: Played = { t, way, interruption: undefined, failures: [] };
  try {
    const obstacle = session.options.adapter?.obstacleTo?.(rule);
    if (obstacle) throw new NotTested(obstacle);
    for (const operationId of preconditionsOf(testCase, way, session)) await t.requireAvailable(operationId);
    if (!possibleWay) throw new NotTested(describeLack(waysOf(testCase), session));
    // What no check of a scenario expected says nothing about any one of its rules.
    await (scenario ? t.prepare(() => testCase.run(t)) : testCase.run(t));
  } catch (error) {
    if (error instanceof NotTested) played.interruption = error;
    else played.failures.push(describeFailure(t, { ...place, rule, case: title }, asBroken(error, t.lastReply)));
  } finally {
    await finishQuietly(t);
  }
  played.failures.push(...scenarioFailures(t, testCase), ...describeFindings(t, place));
  return played;
}

export async function runCase(suite: Suite, session: Session, testCase: Case): Promise<CaseResult> {
  const startedAt = performance.now();
  const { rule, title, run, scenario } = testCase;
  const played = playedScenarios(session).get(run) ?? (await play(suite, session, testCase));
  if (scenario) playedScenarios(session).set(run, played);
  const { t, way, interruption } = played;

  const isForAnotherCase = (failure: Failure): boolean =>
    failure.rule !== rule && Boolean(scenario?.rules.includes(failure.rule)) && session.isSelected(failure.rule);
  const failures = played.failures.filter((failure) => !isForAnotherCase(failure));
  played.failures = played.failures.filter(isForAnotherCase);

  const gap = (error: NotTested): Outcome => untested(error, testCase, way, session);
  const whole: Outcome = scenario ? scenarioOutcome(t, testCase, gap) : { outcome: t.isStaged ? 'example' : 'passed' };
  const isFailed = failures.some((failure) => failure.rule === rule);
  return {
    rule,
    title,
    ...(interruption ? gap(interruption) : whole),
    ...(isFailed && { outcome: 'failed' }),
    failures,
    seconds: secondsSince(startedAt),
  };
}
