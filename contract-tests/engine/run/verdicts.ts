import type { Session } from '../context/session.ts';
import type { Rule } from '../suite/rule.ts';
import type { CaseResult, Failure, KnownFailure, RuleResult, Verdict } from './results.ts';
import { isMatchedBy } from './selection.ts';

export interface Policy {
  session: Pick<Session, 'isStrict' | 'isDecisive'>;
  required: string[];
  knownFailures: KnownFailure[];
  /** The rules about fields that the spec does not know, whose failures are only notes. */
  noteRules: string[];
}

function accepts(entry: KnownFailure, failure: Failure): boolean {
  return entry.rule === failure.rule && (entry.case === undefined || entry.case === failure.case);
}

/** A rule's failures in the whole run, each once, and the accepted ones last. */
function failuresOf({ id }: Rule, results: CaseResult[], { knownFailures }: Policy): Failure[] {
  const distinct = new Map<string, Failure>();
  for (const failure of results.flatMap((result) => result.failures).filter(({ rule }) => rule === id)) {
    const key = `${failure.case} ${failure.what} ${failure.expected}`;
    const entry = knownFailures.find((known) => accepts(known, failure));
    if (!distinct.has(key)) distinct.set(key, { ...failure, ...(entry && { acceptedBecause: entry.reason }) });
  }
  return [...distinct.values()].sort(
    (one, other) => Number('acceptedBecause' in one) - Number('acceptedBecause' in other),
  );
}

function brokenVerdict({ id }: Rule, { session, noteRules }: Policy): Verdict {
  if (session.isDecisive(id)) return 'failed';
  return noteRules.includes(id) ? 'noted' : 'differs';
}

function unbrokenVerdict(outcomes: CaseResult['outcome'][]): Verdict {
  if (outcomes.includes('example')) return 'example';
  if (outcomes.includes('passed') || outcomes.includes('partly tested'))
    return outcomes.every((outcome) => outcome === 'passed') ? 'passed' : 'partly tested';
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'not served') ? 'not served' : 'not tested';
}

/** A rule passes only when all of its cases ran, and no response of the whole run broke it. */
export function judge(rule: Rule, results: CaseResult[], policy: Policy): RuleResult {
  const all = results.filter((result) => result.rule === rule.id);
  const own = all.every(({ isMoot }) => isMoot) ? all : all.filter(({ isMoot }) => !isMoot);
  const failures = failuresOf(rule, results, policy);
  const isAccepted = failures.every(({ acceptedBecause }) => acceptedBecause !== undefined);
  const outcomes = own.map(({ outcome }) => outcome);
  const broken = isAccepted ? 'accepted' : brokenVerdict(rule, policy);
  const verdict = failures.length > 0 ? broken : unbrokenVerdict(outcomes);

  const hasGaps = outcomes.some((outcome) => outcome !== 'passed' && outcome !== 'failed');
  const isDemanded = isMatchedBy(policy.required, rule) || (policy.session.isStrict && verdict === 'not served');
  const isUnmet = verdict !== 'failed' && hasGaps && isDemanded;
  const acceptances = failures.flatMap(({ acceptedBecause }) => acceptedBecause ?? []);
  const gaps = failures.length === 0 || isUnmet ? own.flatMap(({ reason }) => reason ?? []) : [];
  const seconds = Math.round(all.reduce((sum, result) => sum + result.seconds, 0) * 1000) / 1000;
  return { ...rule, verdict, isUnmet, reasons: [...new Set([...acceptances, ...gaps])], failures, seconds };
}

/** An entry is stale when what it names was put to the test, and held. */
export function isStale(
  entry: KnownFailure,
  judged: RuleResult[],
  results: CaseResult[],
  isWholeRun: boolean,
): boolean {
  const { verdict, failures = [] } = judged.find(({ id }) => id === entry.rule) ?? {};
  if (failures.some((failure) => accepts(entry, failure))) return false;
  if (entry.case === undefined) return verdict === 'passed';
  const isHeldIn = ({ rule, held }: CaseResult): boolean =>
    rule === entry.rule && Boolean(held?.includes(entry.case ?? ''));
  if (results.some(isHeldIn)) return true;
  const named = results.find(({ rule, title }) => rule === entry.rule && title === entry.case);
  // Any case can meet a response that departs from the spec, so only a run of them all shows that none does.
  const isFullyTested = results.every(
    ({ rule, outcome, isMoot }) => rule !== entry.rule || isMoot || outcome !== 'not tested',
  );
  return named ? named.outcome === 'passed' : isWholeRun && verdict !== undefined && isFullyTested;
}

/** An entry for each case that fails or differs, and is not accepted yet. */
export function entriesFor(judged: RuleResult[], reason: string): KnownFailure[] {
  return judged
    .filter(({ verdict }) => verdict === 'failed' || verdict === 'differs')
    .flatMap(({ id, failures }) => {
      const open = failures.filter(({ acceptedBecause }) => acceptedBecause === undefined);
      return [...new Set(open.map((failure) => failure.case))].map((name) => ({ rule: id, case: name, reason }));
    });
}
