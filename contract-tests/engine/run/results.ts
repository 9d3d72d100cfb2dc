import type { Rule } from '../suite/rule.ts';

export interface KnownFailure {
  rule: string;
  /** Narrows the entry to the failures whose `case` this is. */
  case?: string;
  reason: string;
}

/** Every text in it is already redacted and printable. */
export interface Failure {
  rule: string;
  /** What `knownFailures` calls it: the title of a case, the name of a scenario's check, or how a response departed from the spec. */
  case: string;
  /** The case during which it happened, which may test another rule. */
  during: string;
  what: string;
  /** Failures that one bug would explain have the same cause. */
  cause: string;
  expected: string;
  actual: string;
  /** The status and the body that came. */
  response?: string;
  curl?: string;
  /** Why that line does not work as it stands. */
  curlNote?: string;
  /** The flags of `brainkit verify` that repeat it. */
  repeat: string;
  /** The reason of the `knownFailures` entry that accepts it. */
  acceptedBecause?: string;
}

export interface CaseResult {
  rule: string;
  title: string;
  outcome: 'passed' | 'failed' | 'example' | 'partly tested' | 'not tested' | 'not served';
  /** Why it was not tested. */
  reason?: string;
  /** It repeats its rule for an operation that is not served or is excluded, so the rule's result ignores it. */
  isMoot?: true;
  /** For a scenario, the names of its checks of this rule that held. */
  held?: string[];
  /** Its own failures, and each way in which a response departed from the spec. */
  failures: Failure[];
  seconds: number;
}

export const stoppedFirst = 'the run stopped first';

/** From the worst to the best. */
export const verdicts = [
  'failed',
  'differs',
  'accepted',
  'noted',
  'not served',
  'partly tested',
  'not tested',
  'example',
  'passed',
] as const;
export type Verdict = (typeof verdicts)[number];

export interface RuleResult extends Rule {
  verdict: Verdict;
  /** The run demands a full result of it, and some of its cases did not run. */
  isUnmet: boolean;
  /** Why cases did not run, or why its failures are accepted. */
  reasons: string[];
  failures: Failure[];
  seconds: number;
}

export interface Report {
  /** The version of brainkit. */
  version: string;
  /** When the run began. */
  date: string;
  url: string;
  target: 'reference server' | 'sandbox' | 'other';
  write: boolean;
  state?: string;
  /** 0 when the contract holds, 1 when it is broken, and 2 when there is no verdict. */
  exitCode: 0 | 1 | 2;
  /** Why there is no verdict. */
  stopped?: string;
  rules: RuleResult[];
  cases: CaseResult[];
  /** The rules and operations that the user left out. */
  excluded: { rules: string[]; operations: string[] };
  /** The optional operations and tools that the target does not have. */
  notServed: string[];
  /** Those of them that `strict` or `--require` demands. They fail the run. */
  missing: string[];
  /** Accepted failures that no longer fail. */
  staleKnownFailures: KnownFailure[];
  /** With `--accept`, the entries that this run adds to the config. */
  newKnownFailures?: KnownFailure[];
  /** What the run made and did not remove. */
  leftovers: string[];
  /** Each operation, status and error code that came. */
  seen: string[];
  requests: number;
  seconds: number;
  fuzz?: { requests: number; seed: number };
}

export function secondsSince(start: number): number {
  return Math.round(performance.now() - start) / 1000;
}
