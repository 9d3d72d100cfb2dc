import { isFuzzRule, type Rule, rules, selects } from '../rules/index.ts';
import { suiteApis } from '../rules/rule.ts';
import { CannotRun } from './interruptions.ts';
import type { VerifyOptions } from './options.ts';
import { isRequired } from './verdicts.ts';

/** The rules that a run is about. A pattern that matches none is an error, since a typo would pass unseen. */
export function selectRules({ apis = [...suiteApis], only = [], require = [], fuzz }: Partial<VerifyOptions>): Rule[] {
  const available = rules.filter(({ id, api }) => apis.includes(api) && (fuzz || !isFuzzRule(id)));
  const selected = available.filter(({ id }) => only.length === 0 || only.some((pattern) => selects(pattern, id)));
  const complain = (flag: string, pattern: string): never => {
    const isKnown =
      rules.some((rule) => isRequired([pattern], rule)) && (flag === '--require' || pattern !== 'documented');
    const problem = isKnown
      ? 'matches no rule of this run. Check --api, --only and --fuzz'
      : 'matches no rule. See --list';
    throw new CannotRun(`${flag} ${pattern} ${problem}.`);
  };
  for (const pattern of only) if (!selected.some(({ id }) => selects(pattern, id))) complain('--only', pattern);
  for (const pattern of require)
    if (!selected.some((rule) => isRequired([pattern], rule))) complain('--require', pattern);
  return selected;
}
