import type { Scope } from '../context/session.ts';
import { CannotRun } from '../http/interruptions.ts';
import { isFuzzRule, matches, namesBasis, type Rule } from '../suite/rule.ts';
import type { Suite } from '../suite/suite.ts';
import type { RunOptions } from './options.ts';

export interface Selection {
  rules: Rule[];
  /** The rules that the run would have been about, but for `--exclude`. */
  excluded: Rule[];
}

export function isMatchedBy(patterns: string[] = [], rule: Rule): boolean {
  return patterns.some((pattern) => matches(pattern, rule));
}

/** The id of one rule does not also exclude the essential rules whose ids start with it. */
export function isExcluded({ rules }: Suite, patterns: string[] = [], rule: Rule): boolean {
  const isAnothers = (pattern: string): boolean => pattern !== rule.id && rules.some(({ id }) => id === pattern);
  return isMatchedBy(rule.basis === 'essential' ? patterns.filter((pattern) => !isAnothers(pattern)) : patterns, rule);
}

function checkChoice(flag: string, value: string | undefined, choices: string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new CannotRun(`${flag} must be one of ${choices.join(', ')}.`);
}

/** A basis narrows the other patterns, so that it can go with a prefix. */
function isWanted(only: string[], rule: Rule): boolean {
  const groups = [only.filter(namesBasis), only.filter((pattern) => !namesBasis(pattern))];
  return groups.every((patterns) => patterns.length === 0 || isMatchedBy(patterns, rule));
}

/** The rules that a run is about. A pattern that matches nothing is an error, since a typo would pass unseen. */
export function selectRules(suite: Suite, options: Partial<RunOptions>): Selection {
  const { apis = suite.apiNames, only = [], require = [], exclude = [], fuzz, state } = options;
  for (const api of apis) checkChoice('--api', api, suite.apiNames);
  checkChoice('--state', state, Object.keys(suite.contract.states));
  const wanted = suite.rules.filter(
    (rule) => apis.includes(rule.api) && (fuzz || !isFuzzRule(rule.id)) && isWanted(only, rule),
  );
  const rules = wanted.filter((rule) => !isExcluded(suite, exclude, rule));

  const check = (flag: string, patterns: string[], among: Rule[], takesOperations: boolean): void => {
    for (const pattern of patterns) {
      if (among.some((rule) => matches(pattern, rule)) || (takesOperations && suite.contract.has(pattern))) continue;
      const problem = suite.rules.some((rule) => matches(pattern, rule))
        ? 'matches no rule of this run. Check --api, --only, --exclude and --fuzz'
        : `matches no rule${takesOperations ? ' and no operationId' : ''}. See --list`;
      throw new CannotRun(`${flag} ${pattern} ${problem}.`);
    }
  };
  check('--exclude', exclude, suite.rules, true);
  check('--only', only, wanted, false);
  check('--require', require, rules, true);
  const contradicted = require.find((pattern) => exclude.includes(pattern));
  if (contradicted) throw new CannotRun(`${contradicted} is both required and excluded.`);
  return { rules, excluded: wanted.filter((rule) => !rules.includes(rule)) };
}

export function scopeOf({ rules }: Suite, selection: Selection, required: string[] | undefined): Scope {
  const ids = (some: Rule[]): string[] => some.map(({ id }) => id);
  return {
    selected: ids(selection.rules),
    essential: ids(rules.filter(({ basis }) => basis === 'essential')),
    optional: ids(rules.filter((rule) => rule.basis === 'assumed' && !isMatchedBy(required, rule))),
  };
}
