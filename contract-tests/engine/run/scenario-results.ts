import type { TestContext } from '../context/test-context.ts';
import { type NotTested, Unavailable } from '../http/interruptions.ts';
import type { Case } from '../suite/case.ts';
import { describeFailure } from './failures.ts';
import type { CaseResult, Failure } from './results.ts';

export type Outcome = Pick<CaseResult, 'outcome' | 'reason' | 'isMoot'>;

/** The failures in a scenario's ledger. One of a rule that was not selected is left out, unless it is harm. */
export function scenarioFailures(t: TestContext, { rule: played, title, scenario }: Case): Failure[] {
  const { session } = t;
  return t.ledger.disagreements.flatMap((disagreement) => {
    const rule = scenario ? scenario.translate(disagreement.rule) : disagreement.rule;
    if (!rule || !session.isReported(rule)) return [];
    const only = scenario?.rules.includes(rule) ? [rule] : [played, rule];
    const repeat = only.map((id) => `--only ${id}`).join(' ');
    return [describeFailure(t, { rule, case: disagreement.name, during: title, repeat }, disagreement)];
  });
}

/** How far a scenario that ran to its end tested one of its rules. */
export function scenarioOutcome(
  t: TestContext,
  { rule, scenario, isExtra }: Case,
  untested: (error: NotTested) => Outcome,
): Outcome & Pick<CaseResult, 'held'> {
  const isOwn = (entry: { rule: string }): boolean => scenario?.translate(entry.rule) === rule;
  const broken = t.ledger.disagreements.filter(isOwn).map(({ name }) => name);
  const held = [...new Set(t.ledger.held.filter(isOwn).map(({ name }) => name))].filter(
    (name) => !broken.includes(name),
  );
  const gaps = t.ledger.gaps.filter(isOwn).map(({ error }) => error);
  if (t.isStaged) return { outcome: 'example' };
  if (held.length + broken.length === 0) {
    const [gap] = gaps;
    if (isExtra) return { outcome: 'not tested', isMoot: true };
    return gap ? untested(gap) : { outcome: 'not tested', reason: 'the target does not show what it is about' };
  }
  // A rule is judged on the operations that are there.
  const gap = gaps.find((error) => !(error instanceof Unavailable));
  return gap ? { ...untested(gap), outcome: 'partly tested', held } : { outcome: 'passed', held };
}
