import { type KnownFailure, type Report, type RuleResult, type Verdict, verdicts } from '../run/results.ts';

export const headings: Record<Verdict, string> = {
  passed: 'Passed',
  example: 'Shown by an example only',
  'not tested': 'Not tested',
  'not served': 'Not served',
  'partly tested': 'Partly tested',
  noted: 'Notes: fields that the spec does not know',
  accepted: 'Known failures',
  differs: 'Differences from what brainkit assumes',
  failed: 'Failed',
};

export type HeadedList = [heading: string, items: string[]];

const mostIdsShown = 3;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function gravityOf({ basis }: RuleResult): number {
  return ['essential', 'documented', 'assumed'].indexOf(basis);
}

/** The rules by result, from the worst to the best and harm first, without the empty groups. */
export function byVerdict({ rules }: Report): [Verdict, RuleResult[]][] {
  const groups = verdicts.map((verdict): [Verdict, RuleResult[]] => [
    verdict,
    rules.filter((rule) => rule.verdict === verdict).sort((one, other) => gravityOf(one) - gravityOf(other)),
  ]);
  return groups.filter(([, group]) => group.length > 0);
}

/** One line for each cause of a gap, the widest first. */
export function gapLines({ rules }: Report): string[] {
  const withGaps = rules.filter(({ verdict }) => verdict === 'not tested' || verdict === 'partly tested');
  const causes = [...new Set(withGaps.flatMap(({ reasons }) => reasons))].map((cause) => ({
    cause,
    ids: withGaps.filter(({ reasons }) => reasons.includes(cause)).map(({ id }) => id),
  }));
  return causes
    .sort((one, other) => other.ids.length - one.ids.length)
    .map(({ cause, ids }) => `${cause}: ${ids.length > mostIdsShown ? counted(ids.length, 'rule') : ids.join(', ')}`);
}

export function describeEntry({ rule, case: name }: KnownFailure): string {
  return name === undefined ? rule : `${rule} (${name})`;
}

/** Many things that stay for one reason share a line. */
function leftoverLines(leftovers: string[]): string[] {
  const reasonOf = (leftover: string): string => leftover.match(/, since .*/)?.[0] ?? leftover;
  return [...new Set(leftovers.map(reasonOf))].flatMap((reason) => {
    const alike = leftovers.filter((leftover) => reasonOf(leftover) === reason);
    if (alike.length <= mostIdsShown) return alike;
    const [first = ''] = alike;
    return `${first.replace(reason, '')} and ${alike.length - 1} more, which --json lists${reason}`;
  });
}

/** What else the reader must act on, as headed lists. */
export function notices(report: Report): HeadedList[] {
  const { rules, missing, notServed, excluded, staleKnownFailures, newKnownFailures, leftovers } = report;
  const stale = `Known failures that no longer fail; ${newKnownFailures ? 'removed from' : 'remove them from'} the config`;
  const optional = notServed.filter((name) => !missing.includes(name));
  const all: [string, string[]][] = [
    ['Required, but not served', missing],
    [
      'Required, but not fully tested',
      rules.filter(({ isUnmet }) => isUnmet).map(({ id, reasons }) => `${id}: ${reasons.join('; ')}`),
    ],
    ['Added to knownFailures', (newKnownFailures ?? []).map(describeEntry)],
    [stale, staleKnownFailures.map(describeEntry)],
    ['Left on the target', leftoverLines(leftovers)],
    ['Excluded', [...excluded.operations, ...excluded.rules]],
    ['Optional, and not served', optional.length > 0 ? [optional.join(', ')] : []],
  ];
  return all.filter(([, items]) => items.length > 0);
}

export function runLine({ version, date, url, target, write, state, requests, seconds, fuzz }: Report): string {
  const fuzzing = fuzz ? `, ${fuzz.requests} of them generated with --seed ${fuzz.seed}` : '';
  const kind = target === 'other' ? '' : ` (${target})`;
  const mode = `${write ? 'with writes' : 'read-only'}${state ? `, in the state ${state}` : ''}`;
  const work = `${counted(requests, 'request')} in ${seconds.toFixed(1)} s${fuzzing}`;
  return `${url}${kind}, ${mode}: ${work}. brainkit ${version}, ${date.replace(/\.\d+/, '')}.`;
}

/** Such as ", apart from 2 accepted cases and 1 excluded rule". */
function reservations({ rules, excluded }: Report): string {
  const accepted = rules.flatMap(({ id, failures }) =>
    failures.flatMap((failure) => (failure.acceptedBecause === undefined ? [] : [`${id} ${failure.case}`])),
  );
  const counts = {
    'accepted case': new Set(accepted).size,
    'excluded rule': excluded.rules.length,
    'excluded operation': excluded.operations.length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  return parts.length > 0 ? `, apart from ${parts.join(' and ')}` : '';
}

function verdictOf(report: Report): string {
  const { rules, missing, exitCode } = report;
  if (exitCode === 2) return 'No verdict';
  if (exitCode === 0) return `The contract holds${reservations(report)}`;
  if (rules.some(({ verdict }) => verdict === 'failed')) return 'The contract is broken';
  if (missing.length > 0) return `The run fails on ${counted(missing.length, 'missing operation')}`;
  return `The run fails on ${counted(rules.filter(({ isUnmet }) => isUnmet).length, 'required rule')}`;
}

/** The verdict, which always ends with how much was not tested. */
export function lastLine(report: Report): string {
  const { rules } = report;
  const count = (verdict: Verdict): number => rules.filter((rule) => rule.verdict === verdict).length;
  const others = {
    differ: count('differs'),
    'known to fail': count('accepted'),
    noted: count('noted'),
    'not served': count('not served'),
    'by example only': count('example'),
  };
  const parts = Object.entries(others).flatMap(([label, number]) => (number > 0 ? [`${number} ${label}`] : []));
  const partly = count('partly tested') > 0 ? `, and ${count('partly tested')} more only in part` : '';
  const tally = [`${count('passed')} passed`, `${count('failed')} failed`, ...parts].join(', ');
  return `${verdictOf(report)}: ${tally}. ${count('not tested')} of ${counted(rules.length, 'rule')} not tested${partly}.`;
}
