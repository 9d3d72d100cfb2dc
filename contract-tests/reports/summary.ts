import { type Failure, type Report, type RuleResult, type Verdict, verdicts } from '../runner/results.ts';

export const headings: Record<Verdict, string> = {
  passed: 'Passed',
  example: 'Shown by an example only',
  'not tested': 'Not tested',
  'partly tested': 'Partly tested',
  noted: 'Notes: fields that the spec does not know',
  accepted: 'Known failures',
  differs: 'Differences from what brainkit assumes',
  failed: 'Failed',
};

export const mostFailuresShown = 5;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The rules by result, from the best to the worst, without the empty groups. */
export function byVerdict({ rules }: Report): [Verdict, RuleResult[]][] {
  const groups = verdicts.map((verdict): [Verdict, RuleResult[]] => [
    verdict,
    rules.filter((rule) => rule.verdict === verdict),
  ]);
  return groups.filter(([, group]) => group.length > 0);
}

/** A failure as labelled lines. `command` is how the run was started, less the flags that select rules. */
export function failureLines(
  { during, what, expected, actual, curl, repeat }: Failure,
  command: string,
): [string, string][] {
  const lines: [string, string | undefined][] = [
    ['case', during],
    ['checked', what],
    ['expected', expected],
    ['actual', actual],
    ['request', curl],
    ['repeat', `${command} ${repeat}`],
  ];
  return lines.flatMap(([label, text]): [string, string][] => (text === undefined ? [] : [[label, text]]));
}

/** What else the reader must act on, as headed lists. */
export function notices({ rules, staleKnownFailures, leftovers }: Report): [heading: string, items: string[]][] {
  const all: [string, string[]][] = [
    [
      'Required, but not fully tested',
      rules.filter(({ isUnmet }) => isUnmet).map(({ id, reasons }) => `${id}: ${reasons.join('; ')}`),
    ],
    ['Known failures that no longer fail; remove them from the config', staleKnownFailures.map(({ rule }) => rule)],
    ['Left on the target', leftovers],
  ];
  return all.filter(([, items]) => items.length > 0);
}

export function runLine({ url, target, write, requests, seconds, fuzz }: Report): string {
  const fuzzing = fuzz ? `, ${fuzz.requests} of them generated with --seed ${fuzz.seed}` : '';
  const kind = target === 'other' ? '' : ` (${target})`;
  return `${url}${kind}, ${write ? 'with writes' : 'read-only'}: ${counted(requests, 'request')} in ${seconds.toFixed(1)} s${fuzzing}.`;
}

/** The verdict, which always ends with how much was not tested. */
export function lastLine({ rules, exitCode }: Report): string {
  const count = (verdict: Verdict): number => rules.filter((rule) => rule.verdict === verdict).length;
  const unmet = rules.filter(({ isUnmet }) => isUnmet).length;
  const broken = count('failed') > 0 ? 'The contract is broken' : `The run fails on ${counted(unmet, 'required rule')}`;
  const verdict = ['The contract holds', broken, 'No verdict'][exitCode];
  const others = {
    differ: count('differs'),
    'known to fail': count('accepted'),
    noted: count('noted'),
    'by example only': count('example'),
  };
  const parts = Object.entries(others).flatMap(([label, number]) => (number > 0 ? [`${number} ${label}`] : []));
  const partly = count('partly tested') > 0 ? `, and ${count('partly tested')} more only in part` : '';
  const tally = [`${count('passed')} passed`, `${count('failed')} failed`, ...parts].join(', ');
  return `${verdict}: ${tally}. ${count('not tested')} of ${counted(rules.length, 'rule')} not tested${partly}.`;
}
