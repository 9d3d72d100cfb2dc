import type { Effect, Requirement } from '../context/requirement.ts';
import type { TestContext } from '../context/test-context.ts';
import type { AnyVocabulary, InputName, Vocabulary } from '../context/vocabulary.ts';

export type Script<V extends Vocabulary = AnyVocabulary> = (t: TestContext<V>) => Promise<unknown>;

/** A config entry, or `kit` for the operations that only the reference server has. */
export type Need<V extends Vocabulary> = InputName<V> | 'kit';

export interface Case extends Requirement {
  rule: string;
  /** Unique within its rule, because `knownFailures` names a case by it. */
  title: string;
  run: Script;
  /** A second way to run it, for a target that does not meet the first. */
  otherwise?: Requirement;
  /** Set when the case repeats a rule for one operation. It does not count where that operation is absent. */
  operationId?: string;
  /** Set when several rules share `run`, which then runs once and enters its checks in the ledger. */
  scenario?: { rules: string[]; translate(rule: string): string | undefined };
  /** Further config entries that it uses if they are there. */
  wants?: string[];
  /** It tests its rule beyond the usual budget. It does not count where it cannot run, nor under `--only documented`. */
  isExtra?: true;
  /** The case runs last, because it judges the other cases' responses. */
  isLast?: true;
}

export type CaseBuilder<RuleId extends string, V extends Vocabulary> = (
  rule: RuleId,
  title: string,
  run: Script<V>,
  needs?: Need<V>[],
) => Case;

export interface CaseBuilders<RuleId extends string, V extends Vocabulary> {
  /** A case that changes nothing. */
  reading: CaseBuilder<RuleId, V>;
  /** One that changes only what the run itself made. */
  writing: CaseBuilder<RuleId, V>;
  /** One that could reach other data, or that works the switches or the clock. */
  sandboxed: CaseBuilder<RuleId, V>;
}

/** The engine runs every script with the same context. An API's vocabulary only narrows its types. */
export function untyped<V extends Vocabulary, Rest extends unknown[], Value>(
  work: (t: TestContext<V>, ...rest: Rest) => Value,
): (t: TestContext, ...rest: Rest) => Value {
  return work as unknown as (t: TestContext, ...rest: Rest) => Value;
}

export function caseBuilders<RuleId extends string, V extends Vocabulary>(): CaseBuilders<RuleId, V> {
  const builder =
    (effect: Effect): CaseBuilder<RuleId, V> =>
    (rule, title, run, needs = []) => ({ rule, title, effect, needs, run: untyped(run) });
  return { reading: builder('read'), writing: builder('write'), sandboxed: builder('sandbox') };
}

/** The case, for a target that is in a state. Its script calls `t.enterState()` once it has set itself up. */
export function inState(state: string, testCase: Case): Case {
  return { ...testCase, state, ...(testCase.otherwise && { otherwise: { ...testCase.otherwise, state } }) };
}

/** The ways to run a piece of work, the preferred one first. */
export function waysOf(work: Requirement & { otherwise?: Requirement }): Requirement[] {
  const { effect, needs, state, otherwise } = work;
  return [{ effect, needs, ...(state && { state }) }, ...(otherwise ? [otherwise] : [])];
}

/** A requirement with one list of further needs, or with either of two. */
export function withNeeds(
  { effect, needs }: Requirement,
  [first = [], second]: string[][],
): Requirement & { otherwise?: Requirement } {
  return {
    effect,
    needs: [...needs, ...first],
    ...(second && { otherwise: { effect, needs: [...needs, ...second] } }),
  };
}
