import { readFileSync } from 'node:fs';
import { packagePath } from '../../../openapi/lib/node/package-path.ts';
import type { Session } from '../context/session.ts';
import type { Suite } from '../suite/suite.ts';
import type { RunOptions } from './options.ts';
import type { CaseResult, KnownFailure, Report, RuleResult } from './results.ts';
import { isExcluded, type Selection } from './selection.ts';
import { entriesFor, isStale, judge } from './verdicts.ts';

/** What a run did, before it is judged. */
export interface Run {
  suite: Suite;
  session: Session;
  options: RunOptions;
  selection: Selection;
  results: CaseResult[];
  stopped: string | undefined;
  date: string;
  seconds: number;
  seed: number;
}

function judgeAll({ suite, session, options, selection, results }: Run, knownFailures: KnownFailure[]): RuleResult[] {
  const noteRules = suite.contract.dialects.map(({ responseRules }) => responseRules.unknownField);
  const policy = { session, required: options.require ?? [], knownFailures, noteRules };
  return (
    suite.rules
      .filter((rule) => !isExcluded(suite, options.exclude, rule))
      .map((rule) => judge(rule, results, policy))
      // Every response is checked against the spec, so a rule can break although it was not selected.
      .filter(({ id, failures }) => failures.length > 0 || selection.rules.some((rule) => rule.id === id))
  );
}

/** Whether the run could have met every response that any run can. */
function isWholeRun({ options: { write, only = [], exclude = [], apis, state }, stopped }: Run): boolean {
  return Boolean(write) && only.length + exclude.length === 0 && !apis && !state && !stopped;
}

export function reportOf(run: Run): Report {
  const { suite, session, options, selection, results, stopped, date, seconds, seed } = run;
  const { knownFailures = [], require: required = [], exclude = [], state } = options;
  const newKnownFailures =
    options.accept && !stopped
      ? entriesFor(judgeAll(run, knownFailures), `Accepted on ${date.slice(0, 10)}`)
      : undefined;
  const rules = judgeAll(run, [...knownFailures, ...(newKnownFailures ?? [])]);
  const notServed = [...session.notServed].sort();
  const missing = notServed.filter((name) => session.isStrict || required.includes(name));
  const isBroken = missing.length > 0 || rules.some(({ verdict, isUnmet }) => verdict === 'failed' || isUnmet);
  const { isReference = false, isSandbox = false } = session.kind ?? {};
  const line = (text: string): string => session.redactor.line(text);
  return {
    version: JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version,
    date,
    url: line(options.url),
    target: isSandbox ? 'sandbox' : isReference ? 'reference server' : 'other',
    write: options.write ?? false,
    ...(state && { state }),
    exitCode: stopped ? 2 : isBroken ? 1 : 0,
    ...(stopped && { stopped }),
    rules,
    cases: results,
    excluded: {
      rules: selection.excluded.map(({ id }) => id),
      operations: exclude.filter((name) => suite.contract.has(name)),
    },
    notServed,
    missing,
    staleKnownFailures: knownFailures.filter((entry) => isStale(entry, rules, results, isWholeRun(run))),
    ...(newKnownFailures && { newKnownFailures }),
    leftovers: session.cleanup.leftovers().map(line),
    seen: [...session.seen].map(line).sort(),
    requests: session.requests,
    seconds,
    ...(options.fuzz && { fuzz: { requests: session.fuzzedRequests, seed } }),
  };
}
