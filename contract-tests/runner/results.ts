import type { Rule, RuleId } from '../rules/index.ts';
import type { KnownFailure } from './options.ts';

/** Every text in it is already redacted and printable. */
export interface Failure {
  rule: RuleId;
  /** The case during which it happened, which may test another rule. */
  during: string;
  what: string;
  expected: string;
  actual: string;
  curl?: string;
  /** The flags of `brainkit verify` that repeat it. */
  repeat: string;
}

export interface CaseResult {
  rule: RuleId;
  title: string;
  outcome: 'passed' | 'failed' | 'example' | 'not tested';
  /** Why it was not tested. */
  reason?: string;
  /** Its own failure, and each way in which a response departed from the spec. */
  failures: Failure[];
}

export const stoppedFirst = 'the run stopped first';

export const verdicts = [
  'passed',
  'example',
  'not tested',
  'partly tested',
  'noted',
  'accepted',
  'differs',
  'failed',
] as const;
export type Verdict = (typeof verdicts)[number];

export interface RuleResult extends Rule {
  verdict: Verdict;
  /** `--require` names it, and some of its cases did not run. */
  isUnmet: boolean;
  /** Why cases did not run, or why its failure is accepted. */
  reasons: string[];
  failures: Failure[];
}

export interface Report {
  url: string;
  target: 'reference server' | 'sandbox' | 'other';
  write: boolean;
  /** 0 when the contract holds, 1 when it is broken, and 2 when there is no verdict. */
  exitCode: 0 | 1 | 2;
  /** Why there is no verdict. */
  stopped?: string;
  rules: RuleResult[];
  cases: CaseResult[];
  /** Accepted failures that no longer fail. */
  staleKnownFailures: KnownFailure[];
  /** What the run made and did not remove. */
  leftovers: string[];
  /** Each operation, status and error code that came. */
  seen: string[];
  requests: number;
  seconds: number;
  fuzz?: { requests: number; seed: number };
}
