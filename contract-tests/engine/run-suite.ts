import { randomInt } from 'node:crypto';
import { storesNothing } from './checks/contract.ts';
import type { Requirement } from './context/requirement.ts';
import { Session } from './context/session.ts';
import { TestContext } from './context/test-context.ts';
import { FuzzPlan } from './fuzz/plan.ts';
import { Broken, CannotRun, NotTested, Unavailable } from './http/interruptions.ts';
import { forecast } from './run/forecast.ts';
import { type Work, wayFor } from './run/obstacles.ts';
import type { RunOptions } from './run/options.ts';
import { checkInputs, identify, onceUp, pingTokens } from './run/preflight.ts';
import { reportOf } from './run/report.ts';
import { type CaseResult, type Report, secondsSince, stoppedFirst } from './run/results.ts';
import { runCase } from './run/run-case.ts';
import { scopeOf, selectRules } from './run/selection.ts';
import type { Case } from './suite/case.ts';
import type { ApiProfile } from './suite/profile.ts';
import type { Suite } from './suite/suite.ts';

interface Plan {
  suite: Suite;
  session: Session;
  options: RunOptions;
  cases: Case[];
  fuzzing: FuzzPlan;
}

/** Makes sure that a verdict is possible, learns what kind of target it is, and says how long the run will take. */
async function preflight({ suite, session, options, cases, fuzzing }: Plan): Promise<void> {
  const waysOf = ({ name }: ApiProfile): Requirement[] => {
    const works: Work[] = [
      ...cases.filter(({ rule }) => suite.profileOf(rule).name === name),
      ...fuzzing.requirementsOf(name),
    ];
    return works.flatMap((work) => wayFor(work, session) ?? []);
  };
  options.onMessage?.(`Checking the config against ${session.redactor.line(options.url)}.`);
  const pings = await onceUp(session, options.waitSeconds ?? 0, async () => {
    const answers = [];
    for (const profile of suite.profiles) answers.push(await pingTokens(session, profile, waysOf(profile)));
    return answers;
  });
  if (session.requests > 0) session.kind = await identify(session);
  for (const [index, profile] of suite.profiles.entries()) {
    await checkInputs(suite, session, profile, waysOf(profile), pings[index] ?? new Map());
  }
  for (const dialect of suite.contract.dialects) {
    const own = cases.filter(
      (testCase) => suite.profileOf(testCase.rule).dialect === dialect && wayFor(testCase, session),
    );
    const duration = await forecast(session, dialect, own, fuzzing.callsTo(dialect));
    if (duration) options.onMessage?.(duration);
  }
}

/** An operation that `--require` names must be looked for, even when no selected case calls it. */
async function findRequiredOperations({ suite, session, options }: Plan): Promise<void> {
  for (const operationId of options.require?.filter((name) => suite.contract.has(name)) ?? []) {
    const operation = suite.contract.operation(operationId);
    if (!options.write && !storesNothing(operation)) throw new CannotRun(`--require ${operationId} needs --write.`);
    const protocol = suite.protocolOf(operation.dialect.name, session);
    await new TestContext(session, { effect: 'read', needs: [] }, protocol)
      .requireAvailable(operationId)
      .catch((error) => {
        if (error instanceof Unavailable) return;
        throw error instanceof NotTested ? new CannotRun(`--require ${operationId} ${error.message}.`) : error;
      });
  }
}

async function runAll(plan: Plan, results: CaseResult[]): Promise<void> {
  const { suite, session, options, cases, fuzzing } = plan;
  if (!session.kind) await preflight(plan);
  await findRequiredOperations(plan);
  for (const testCase of cases) {
    session.throwIfStopped();
    session.hasSignOfOutage = false;
    const result = await runCase(suite, session, testCase);
    // If the target itself has gone, that is the finding, and not a failure of every rule that is left.
    if (result.outcome !== 'passed' && session.hasSignOfOutage && !options.adapter) {
      await pingTokens(session, suite.profileOf(testCase.rule), [testCase]);
    }
    results.push(result);
    options.onCase?.(result, results.length, cases.length);
  }
  await fuzzing.run(results);
}

async function cleanUp(session: Session): Promise<void> {
  try {
    await session.cleanup.sweep();
  } catch (error) {
    if (!(error instanceof CannotRun || error instanceof Broken || error instanceof NotTested)) throw error;
    session.cleanup.leave(`anything else named ${session.prefix}-*: the target stopped answering during the clean-up`);
  }
}

function whyNothingWasShown({ cases, options: { state } }: Plan, results: CaseResult[]): string | undefined {
  const wasRun = ({ outcome }: CaseResult): boolean => outcome !== 'not tested' && outcome !== 'not served';
  if (!results.some(wasRun)) return 'Nothing was tested.';
  const ofState = results.filter((_, index) => state !== undefined && cases[index]?.state === state);
  const [first] = ofState;
  return first && !ofState.some(wasRun) ? `No rule of --state ${state} was tested: it ${first.reason}.` : undefined;
}

/** Runs a suite against a target. It throws `CannotRun` for bad options, and reports everything else. */
export async function runSuite(suite: Suite, options: RunOptions): Promise<Report> {
  const [startedAt, date] = [performance.now(), new Date().toISOString()];
  const { seed = randomInt(2 ** 31) } = options;
  const selection = selectRules(suite, options);
  const cases = suite.cases
    .filter(({ rule }) => selection.rules.some(({ id }) => id === rule))
    .filter(({ isExtra }) => !isExtra || !options.only?.includes('documented'));
  const session = new Session(suite.contract, options, scopeOf(suite, selection, options.require));
  const plan = {
    suite,
    session,
    options,
    cases,
    fuzzing: new FuzzPlan(suite, session, options, selection.rules, seed),
  };
  const results: CaseResult[] = [];
  let stopped: string | undefined;
  try {
    await runAll(plan, results);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    stopped = session.redactor.line(error.message);
  } finally {
    await cleanUp(session);
  }
  for (const { rule, title } of cases.slice(results.length)) {
    results.push({ rule, title, outcome: 'not tested', reason: stoppedFirst, failures: [], seconds: 0 });
  }
  stopped ??= whyNothingWasShown(plan, results);
  return reportOf({ ...plan, selection, results, stopped, date, seconds: secondsSince(startedAt), seed });
}
