import type { Effect } from '../context/requirement.ts';
import type { Vocabulary } from '../context/vocabulary.ts';
import { type Case, type Need, type Script, untyped, withNeeds } from './case.ts';

/** A fixed plan of calls that is judged against a model. It runs once, and is a case of each of its rules. */
export interface Scenario<RuleId extends string, V extends Vocabulary> {
  title: string;
  effect: Effect;
  /** The config entries that it uses: one list, or either of two. */
  needs?: Need<V>[][];
  /** What it needs in order to test its rules by reads alone, where it may not write. It asks `t.mayWrite`. */
  readsWith?: Need<V>[];
  /** Further entries that it uses if the config has them. */
  wants?: Need<V>[];
  /** The rules that it sets out to test. Its checks may find that others are broken too. */
  rules: RuleId[];
  /** Documented rules that it tests further. `--only documented` does not run it for these, to keep to its budget. */
  furtherRules?: RuleId[];
  /** For a plan that was written for another API: the rule that stands for one of that API's here, if any does. */
  translate?(rule: string): RuleId | undefined;
  play: Script<V>;
}

export function scenarioCases<RuleId extends string, V extends Vocabulary>(scenario: Scenario<RuleId, V>): Case[] {
  const {
    title,
    effect,
    needs = [],
    readsWith,
    wants = [],
    rules,
    furtherRules = [],
    translate = (rule) => rule,
    play,
  } = scenario;
  const shared = {
    title,
    wants,
    run: untyped(play),
    scenario: { rules: [...rules, ...furtherRules], translate },
    ...withNeeds({ effect, needs: [] }, needs),
  };
  if (readsWith) shared.otherwise = { effect: 'read', needs: readsWith };
  return [
    ...rules.map((rule): Case => ({ rule, ...shared })),
    ...furtherRules.map((rule): Case => ({ rule, ...shared, isExtra: true })),
  ];
}
