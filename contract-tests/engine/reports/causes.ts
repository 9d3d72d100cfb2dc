import type { Failure, RuleResult } from '../run/results.ts';
import { counted } from './summary.ts';

export interface Cause {
  first: Failure;
  /** What else it breaks. */
  alsoLine: string | undefined;
}

const mostNamed = 4;

function alsoLineOf(first: Failure, others: Failure[]): string | undefined {
  if (others.length === 0) return undefined;
  const names = others.map(({ rule, case: name }) => (rule === first.rule ? name : `${rule} (${name})`));
  const more = names.length > mostNamed ? `; and ${counted(names.length - mostNamed, 'more case')}` : '';
  return `${names.slice(0, mostNamed).join('; ')}${more}`;
}

/** Each cause, under the first of the rules that it breaks. An accepted failure never stands for a new one. */
export function causesIn(rules: RuleResult[]): Map<RuleResult, Cause[]> {
  const groups = new Map<string, Failure[]>();
  for (const failure of rules.flatMap(({ failures }) => failures)) {
    const key = JSON.stringify([failure.cause, failure.acceptedBecause]);
    groups.set(key, [...(groups.get(key) ?? []), failure]);
  }
  const causes = [...groups.values()].flatMap(([first, ...others]) =>
    first ? [{ first, alsoLine: alsoLineOf(first, others) }] : [],
  );
  return new Map(rules.map((rule) => [rule, causes.filter(({ first }) => first.rule === rule.id)]));
}

/** A cause as labelled lines. `command` is how the run was started, less the flags that select rules. */
export function labelledLines({ first: failure, alsoLine }: Cause, command: string): [string, string][] {
  const { during, what, expected, actual, response, curl, curlNote, repeat, acceptedBecause } = failure;
  const lines: [string, string | undefined][] = [
    ['case', failure.case],
    ['during', during === failure.case ? undefined : during],
    ['checked', what === failure.case ? undefined : what],
    ['expected', expected],
    ['actual', actual],
    ['response', response === actual ? undefined : response],
    ['request', curl],
    ['note', curlNote],
    ['repeat', `${command} ${repeat}`],
    ['accepted', acceptedBecause],
    ['also', alsoLine],
  ];
  return lines.flatMap(([label, text]): [string, string][] => (text === undefined ? [] : [[label, text]]));
}
