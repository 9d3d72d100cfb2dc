import { type Rule, selects } from '../rules/index.ts';
import type { KnownFailure } from './options.ts';
import type { CaseResult, Failure, RuleResult, Verdict } from './results.ts';

export interface Policy {
  isStrict: boolean;
  required: string[];
  knownFailures: KnownFailure[];
}

export function isRequired(required: string[], rule: Rule): boolean {
  return required.some((pattern) => (pattern === 'documented' ? rule.basis === pattern : selects(pattern, rule.id)));
}

function distinct(failures: Failure[]): Failure[] {
  const byText = new Map(failures.toReversed().map((failure) => [`${failure.what} ${failure.expected}`, failure]));
  return [...byText.values()].reverse();
}

function brokenVerdict({ id, basis }: Rule, isStrict: boolean): Verdict {
  if (isStrict || basis === 'documented') return 'failed';
  return id.endsWith('.known-fields') ? 'noted' : 'differs';
}

function unbrokenVerdict(outcomes: CaseResult['outcome'][]): Verdict {
  if (outcomes.includes('example')) return 'example';
  if (!outcomes.includes('passed')) return 'not tested';
  return outcomes.includes('not tested') ? 'partly tested' : 'passed';
}

/** A rule passes only when all of its cases ran, and no response of the whole run broke it. */
export function judge(rule: Rule, results: CaseResult[], policy: Policy): RuleResult {
  const own = results.filter((result) => result.rule === rule.id);
  const failures = distinct(results.flatMap((result) => result.failures).filter((failure) => failure.rule === rule.id));
  if (failures.length > 0) {
    const known = policy.knownFailures.find((entry) => entry.rule === rule.id);
    const verdict = known ? 'accepted' : brokenVerdict(rule, policy.isStrict || isRequired(policy.required, rule));
    return { ...rule, verdict, isUnmet: false, reasons: known ? [known.reason] : [], failures };
  }
  const verdict = unbrokenVerdict(own.map(({ outcome }) => outcome));
  const reasons = [...new Set(own.flatMap(({ reason }) => reason ?? []))];
  return { ...rule, verdict, isUnmet: verdict !== 'passed' && isRequired(policy.required, rule), reasons, failures };
}
