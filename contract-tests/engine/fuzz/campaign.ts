import type { ContractOperation } from '../checks/contract.ts';
import type { Requirement } from '../context/requirement.ts';
import type { Session } from '../context/session.ts';
import { TestContext } from '../context/test-context.ts';
import { asBroken, type Broken, NotTested } from '../http/interruptions.ts';
import { describeFailure, describeFindings } from '../run/failures.ts';
import { type CaseResult, type Failure, secondsSince } from '../run/results.ts';
import { finishQuietly } from '../run/run-case.ts';
import type { Observation } from '../suite/fuzzing.ts';
import type { Rule } from '../suite/rule.ts';
import type { Suite } from '../suite/suite.ts';
import { checkDraft, checkMethods, checkSequence } from './checks.ts';
import { drafts, type FuzzedApi } from './requests.ts';
import { smallestFailure } from './search.ts';

/** Each round has fresh fixtures, so that generated writes never pile up against a limit. */
const runsPerRound = 25;
const title = 'generated requests';

/** The fuzzing of one API, and what it has found. */
export class Campaign {
  readonly #made = new Set<string>();
  readonly #startedAt = performance.now();
  readonly #failures: Failure[] = [];
  readonly #setUpProblems = new Set<string>();

  constructor(
    private readonly suite: Suite,
    private readonly session: Session,
    private readonly api: FuzzedApi,
    private readonly rules: Rule[],
    private readonly seed: number,
    private readonly total: number | undefined,
  ) {}

  async fuzzOperation(operation: ContractOperation, requirement: Requirement, count: number): Promise<void> {
    const inputs = drafts(this.api, operation);
    const failed = new Set<string>();
    const offset = this.session.contract.operations.indexOf(operation) * 1_000_003;
    for (let done = 0; done < count; done += runsPerRound) {
      await this.#round(operation.operationId, requirement, async (t) => {
        await t.requireAvailable(operation.operationId);
        const failure = await smallestFailure({
          inputs,
          seed: this.seed + offset + done,
          numRuns: Math.min(runsPerRound, count - done),
          examine: async (draft, isShrinking) =>
            this.#note(await checkDraft(t, this.api, operation, draft), isShrinking ? 0 : 1),
          isSought: (check) => this.#isSelected(check) && !failed.has(check),
        });
        if (failure) failed.add(failure.check);
        return failure ? [failure] : [];
      });
    }
  }

  async tryMethods(operation: ContractOperation, requirement: Requirement): Promise<void> {
    if (this.#isSelected('unsupported_method'))
      await this.#round(operation.path, requirement, async (t) =>
        this.#note(await checkMethods(t, this.api, operation), 0),
      );
  }

  /** Runs sequences until they have taken `steps` steps in all. */
  async fuzzSequences(requirement: Requirement, steps: number): Promise<void> {
    const { sequences } = this.api.fuzzing;
    if (!sequences || !this.#isSelected('model')) return;
    const goal = this.session.fuzzedRequests + steps;
    await this.#round('sequences', requirement, async (t) => {
      const failure = await smallestFailure({
        inputs: sequences.steps(t),
        seed: this.seed,
        numRuns: steps,
        examine: async (sequence, isShrinking) => {
          const taken = isShrinking ? sequence : sequence.slice(0, goal - this.session.fuzzedRequests);
          if (taken.length === 0) return [];
          return this.#note([await checkSequence(t, sequences, taken)], isShrinking ? 0 : taken.length);
        },
        isSought: () => true,
      });
      return failure ? [failure] : [];
    });
  }

  /** One result for each rule. `obstacle` is why a check may not have been made. */
  results(obstacle: string | undefined): CaseResult[] {
    const reason = obstacle ?? [...this.#setUpProblems][0] ?? 'needs a larger --fuzz';
    // Every request serves all the checks, so they share the time.
    const seconds = secondsSince(this.#startedAt) / this.rules.length;
    return this.rules.map(({ id: rule }, index): CaseResult => {
      // A response may also break a rule of the suite proper. The first result carries those.
      const isCarried = (failure: Failure): boolean => index === 0 && !this.rules.some(({ id }) => id === failure.rule);
      const failures = this.#failures.filter((failure) => failure.rule === rule || isCarried(failure));
      const result = { rule, title, failures, seconds };
      if (failures.some((failure) => failure.rule === rule)) return { ...result, outcome: 'failed' };
      return this.#made.has(rule) ? { ...result, outcome: 'passed' } : { ...result, outcome: 'not tested', reason };
    });
  }

  #ruleOf(check: Observation['check']): string {
    return `${this.api.name}.fuzz.${check}`;
  }

  #isSelected(check: Observation['check']): boolean {
    return this.rules.some(({ id }) => id === this.#ruleOf(check));
  }

  #note(observations: Observation[], requests: number): Observation[] {
    this.session.fuzzedRequests += requests;
    for (const { check } of observations) this.#made.add(this.#ruleOf(check));
    return observations;
  }

  /** `subject` is what the round's failures are called in `knownFailures`. */
  async #round(
    subject: string,
    requirement: Requirement,
    work: (t: TestContext) => Promise<Observation[]>,
  ): Promise<void> {
    const { session, api } = this;
    const t = new TestContext(session, requirement, this.suite.protocolOf(api.name, session), new Map());
    const place = (only: string): Pick<Failure, 'during' | 'repeat'> => ({
      during: title,
      repeat: `--fuzz ${this.total} --seed ${this.seed} --only ${only}`,
    });
    const record = (rule: string, only: string, broken: Pick<Broken, 'mismatch' | 'reply'>): void => {
      this.#failures.push(describeFailure(t, { ...place(only), rule, case: `${title}: ${subject}` }, broken));
    };
    try {
      for (const failure of (await work(t)).filter(({ holds }) => !holds)) {
        const own = this.#ruleOf(failure.check);
        for (const rule of [own, ...(failure.alsoBreaks ?? [])])
          record(rule, own, { mismatch: failure, reply: failure.reply });
      }
    } catch (error) {
      if (error instanceof NotTested) this.#setUpProblems.add(session.redactor.line(error.message));
      // A dropped connection, or a set-up that cannot be read, is the server's error too.
      else record(this.#ruleOf('not_a_server_error'), `${api.name}.fuzz`, asBroken(error, t.lastReply));
    } finally {
      await finishQuietly(t);
    }
    this.#failures.push(...describeFindings(t, place(`${api.name}.fuzz`)));
  }
}
