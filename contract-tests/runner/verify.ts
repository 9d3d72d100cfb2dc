import { randomInt } from 'node:crypto';
import { allCases } from '../cases/index.ts';
import { planFuzzing } from '../fuzz/plan.ts';
import { apiOf, type Rule, rules } from '../rules/index.ts';
import { suiteApis } from '../rules/rule.ts';
import type { Case } from './case.ts';
import { forecast } from './forecast.ts';
import { Broken, CannotRun } from './interruptions.ts';
import type { VerifyOptions } from './options.ts';
import { preflight } from './preflight.ts';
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
  const isRunnable = (testCase: Omit<Case, 'title' | 'run'>): boolean => !obstacleTo(testCase, session);
  const fuzzing = planFuzzing(session, selected, seed);
  // The target's kind is not known yet, so its tokens are checked for every case that it might run.
  session.kind = { isReference: true, isSandbox: true };
  const possible = [...cases, ...fuzzing.requirements].filter(isRunnable);
  session.kind = { isReference: false, isSandbox: false };
  if (possible.length > 0) {
    await preflight(
      session,
      suiteApis.map((api) => [api, possible.filter(({ rule }) => apiOf(rule) === api)]),
    );
    const duration = await forecast(session, cases.filter(isRunnable), fuzzing.brainfishCalls());
    if (duration) onMessage?.(duration);
  }
  for (const testCase of cases) {
    session.throwIfStopped();
    const result = await runCase(testCase, session);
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
  const { isReference, isSandbox } = session.kind;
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
