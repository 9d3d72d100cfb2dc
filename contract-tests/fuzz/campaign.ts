import type { ApiName } from '../../openapi/specs.ts';
import type { Rule, RuleId } from '../rules/index.ts';
import type { Requirement } from '../runner/case.ts';
import { restChannel } from '../runner/channels.ts';
import type { ContractOperation } from '../runner/contract.ts';
import { type Mismatch, NotTested } from '../runner/interruptions.ts';
import { Probe } from '../runner/probe.ts';
import type { CaseResult, Failure } from '../runner/results.ts';
import { asBroken, describeFailure, finishQuietly } from '../runner/run-case.ts';
import type { Session } from '../runner/session.ts';
import { checkDraft, checkMethods, type Observation } from './checks.ts';
import { drafts } from './requests.ts';
import { smallestFailure } from './search.ts';
import { checkSequence, sequences } from './sequences.ts';

/** Each round has fresh fixtures, so that generated writes never pile up against a limit. */
const runsPerRound = 25;
const title = 'generated requests';

/** The fuzzing of one API, and what it has found. */
export class Campaign {
  readonly #made = new Set<RuleId>();
  readonly #failures: Failure[] = [];
  readonly #setUpProblems = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly api: ApiName,
    private readonly rules: Rule[],
    private readonly seed: number,
  ) {}

  async fuzzOperation(operation: ContractOperation, requirement: Requirement, count: number): Promise<void> {
    const inputs = drafts(operation);
    const failed = new Set<string>();
    const offset = this.session.contract.operations.indexOf(operation) * 1_000_003;
    for (let done = 0; done < count; done += runsPerRound) {
      await this.#round(requirement, async (t) => {
        const failure = await smallestFailure({
          inputs,
          seed: this.seed + offset + done,
          numRuns: Math.min(runsPerRound, count - done),
          examine: async (draft, isShrinking) => this.#note(await checkDraft(t, operation, draft), isShrinking ? 0 : 1),
          isSought: (check) => this.#isSelected(check) && !failed.has(check),
        });
        if (failure) failed.add(failure.check);
        return failure ? [failure] : [];
      });
    }
  }

  async tryMethods(operation: ContractOperation, requirement: Requirement): Promise<void> {
    if (this.#isSelected('unsupported_method'))
      await this.#round(requirement, async (t) => this.#note(await checkMethods(t, operation), 0));
  }

  /** Runs sequences until they have taken `steps` steps in all. */
  async fuzzSequences(requirement: Requirement, steps: number): Promise<void> {
    if (!this.#isSelected('model')) return;
    const goal = this.session.fuzzedRequests + steps;
    await this.#round(requirement, async (t) => {
      const failure = await smallestFailure({
        inputs: sequences,
        seed: this.seed,
        numRuns: steps,
        examine: async (sequence, isShrinking) => {
          const taken = isShrinking ? sequence : sequence.slice(0, goal - this.session.fuzzedRequests);
          return taken.length > 0 ? this.#note(await checkSequence(t, taken), isShrinking ? 0 : taken.length) : [];
        },
        isSought: () => true,
      });
      return failure ? [failure] : [];
    });
  }

  /** One result for each rule. `obstacle` is why a check may not have been made. */
  results(obstacle: string): CaseResult[] {
    const reason = [...this.#setUpProblems][0] ?? obstacle;
    return this.rules.map(({ id: rule }, index): CaseResult => {
      // A response may also break a rule of the suite proper. The first result carries those.
      const isCarried = (failure: Failure): boolean => index === 0 && !this.rules.some(({ id }) => id === failure.rule);
      const failures = this.#failures.filter((failure) => failure.rule === rule || isCarried(failure));
      if (failures.some((failure) => failure.rule === rule)) return { rule, title, outcome: 'failed', failures };
      return this.#made.has(rule)
        ? { rule, title, outcome: 'passed', failures }
        : { rule, title, outcome: 'not tested', reason, failures };
    });
  }

  #ruleOf(check: Observation['check']): RuleId {
    return `${this.api}.fuzz.${check}` as RuleId;
  }

  #isSelected(check: Observation['check']): boolean {
    return this.rules.some(({ id }) => id === this.#ruleOf(check));
  }

  #note(observations: Observation[], requests: number): Observation[] {
    this.session.fuzzedRequests += requests;
    for (const { check } of observations) this.#made.add(this.#ruleOf(check));
    return observations;
  }

  async #round(requirement: Requirement, work: (t: Probe) => Promise<Observation[]>): Promise<void> {
    const { session } = this;
    const probe = new Probe(session, requirement, restChannel(session), new Map());
    const record = (rule: RuleId, only: string, ...rest: [Mismatch, Observation['reply']]): void => {
      const repeat = `--fuzz ${session.options.fuzz} --seed ${this.seed} --only ${only}`;
      this.#failures.push(describeFailure(session, { rule, during: title, repeat }, ...rest));
    };
    try {
      for (const failure of (await work(probe)).filter(({ holds }) => !holds)) {
        record(this.#ruleOf(failure.check), this.#ruleOf(failure.check), failure, failure.reply);
      }
    } catch (error) {
      if (error instanceof NotTested) this.#setUpProblems.add(session.redactor.line(error.message));
      else {
        // A dropped connection, or a set-up that cannot be read, is the server's error too.
        const { mismatch, reply } = asBroken(error, probe);
        record(this.#ruleOf('not_a_server_error'), `${this.api}.fuzz`, mismatch, reply);
      }
    } finally {
      await finishQuietly(probe);
    }
    for (const { rule, violation, reply } of probe.findings) record(rule, `${this.api}.fuzz`, violation, reply);
  }
}
