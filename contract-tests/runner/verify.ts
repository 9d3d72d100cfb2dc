import { randomInt } from 'node:crypto';
import { allCases } from '../cases/index.ts';
import { planFuzzing } from '../fuzz/plan.ts';
import { apiOf, type Rule, rules } from '../rules/index.ts';
import { type SuiteApi, suiteApis } from '../rules/rule.ts';
import type { Case, Requirement } from './case.ts';
import { checkInputs } from './check-inputs.ts';
import { forecast } from './forecast.ts';
import { Broken, CannotRun } from './interruptions.ts';
import type { VerifyOptions } from './options.ts';
import { checkApi, preflight } from './preflight.ts';
import { type CaseResult, type Report, type RuleResult, stoppedFirst } from './results.ts';
import { obstacleTo, runCase } from './run-case.ts';
import { selectRules } from './selection.ts';
import { Session } from './session.ts';
import { judge } from './verdicts.ts';

async function runAll(
  session: Session,
  selected: Rule[],
  cases: Case[],
  seed: number,
  results: CaseResult[],
): Promise<void> {
  const { onMessage, onCase } = session.options;
  const isRunnable = (testCase: Requirement): boolean => !obstacleTo(testCase, session);
  const fuzzing = planFuzzing(session, selected, seed);
  const runnableOf = (api: SuiteApi): Requirement[] =>
    [...cases, ...fuzzing.requirements].filter((each) => apiOf(each.rule) === api && isRunnable(each));
  if (!session.isMock) {
    await preflight(
      session,
      suiteApis.map((api) => [api, runnableOf(api)]),
    );
    for (const api of suiteApis) await checkInputs(session, api, runnableOf(api));
    const duration = await forecast(session, cases.filter(isRunnable), fuzzing.brainfishCalls());
    if (duration) onMessage?.(duration);
  }
  for (const testCase of cases) {
    session.throwIfStopped();
    session.hasSignOfOutage = false;
    const result = await runCase(testCase, session);
    // If the target itself has gone, that is the finding, and not a failure of every rule that is left.
    const isTroubled = result.outcome === 'failed' || result.outcome === 'not tested';
    if (isTroubled && session.hasSignOfOutage && !session.options.prism)
      await checkApi(session, apiOf(testCase.rule), [testCase]);
    results.push(result);
    onCase?.(result, results.length, cases.length);
  }
  await fuzzing.run(results);
}

async function cleanUp(session: Session): Promise<void> {
  try {
    await session.belongings.sweep();
  } catch (error) {
    if (!(error instanceof CannotRun || error instanceof Broken)) throw error;
    session.belongings.leave(
      `anything else named ${session.prefix}-*: the target stopped answering during the clean-up`,
    );
  }
}

function exitCodeFor(results: RuleResult[], stopped: string | undefined): Report['exitCode'] {
  if (stopped) return 2;
  return results.some(({ verdict, isUnmet }) => verdict === 'failed' || isUnmet) ? 1 : 0;
}

/** Runs the suite against a target. It throws `CannotRun` for bad options, and reports everything else. */
export async function verify(options: VerifyOptions): Promise<Report> {
  const startedAt = performance.now();
  const { knownFailures = [], require: required = [], seed = randomInt(2 ** 31) } = options;
  const selected = selectRules(options);
  const cases = allCases.filter(({ rule }) => selected.some(({ id }) => id === rule));
  const session = new Session(options);
  const results: CaseResult[] = [];
  let stopped: string | undefined;
  try {
    await runAll(session, selected, cases, seed, results);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    stopped = session.redactor.line(error.message);
  } finally {
    await cleanUp(session);
  }
  for (const { rule, title } of cases.slice(results.length)) {
    results.push({ rule, title, outcome: 'not tested', reason: stoppedFirst, failures: [] });
  }
  if (results.every(({ outcome }) => outcome === 'not tested')) stopped ??= 'Nothing was tested.';

  const policy = { isStrict: session.isStrict, required, knownFailures };
  // Every response is checked against the spec, so a rule can break although it was not selected.
  const judged = rules.map((rule) => judge(rule, results, policy));
  const ruleResults = judged.filter(
    ({ id, failures }) => failures.length > 0 || selected.some((rule) => rule.id === id),
  );
  const { isReference = false, isSandbox = false } = session.kind ?? {};
  return {
    url: session.redactor.line(options.url),
    target: isSandbox ? 'sandbox' : isReference ? 'reference server' : 'other',
    write: options.write ?? false,
    exitCode: exitCodeFor(ruleResults, stopped),
    ...(stopped && { stopped }),
    rules: ruleResults,
    cases: results,
    staleKnownFailures: knownFailures.filter(({ rule }) =>
      judged.some(({ id, verdict }) => id === rule && verdict === 'passed'),
    ),
    leftovers: session.belongings.leftovers().map((text) => session.redactor.line(text)),
    seen: [...session.seen].map((key) => session.redactor.line(key)).sort(),
    requests: session.requests,
    seconds: Math.round(performance.now() - startedAt) / 1000,
    ...(options.fuzz && { fuzz: { requests: session.fuzzedRequests, seed } }),
  };
}
