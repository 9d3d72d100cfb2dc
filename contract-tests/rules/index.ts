import { brainfishRules } from './brainfish.ts';
import { fuzzRules } from './fuzz.ts';
import { mcpRules } from './mcp.ts';
import { orchestrationRules } from './orchestration.ts';
import type { RuleText, SuiteApi } from './rule.ts';

const ruleTexts = { ...orchestrationRules, ...brainfishRules, ...mcpRules, ...fuzzRules };

export type RuleId = keyof typeof ruleTexts;

export interface Rule extends RuleText {
  id: RuleId;
  api: SuiteApi;
}

export function apiOf(id: RuleId): SuiteApi {
  return id.slice(0, id.indexOf('.')) as SuiteApi;
}

/** Whether only `--fuzz` tests the rule. */
export function isFuzzRule(id: RuleId): boolean {
  return id in fuzzRules;
}

/** Whether a pattern is the rule's id, or its first parts. */
export function selects(pattern: string, id: RuleId): boolean {
  return `${id}.`.startsWith(pattern.replace(/\.?\*?$/, '.'));
}

/** Every rule. Statements use Markdown's backticks. */
export const rules: Rule[] = (Object.keys(ruleTexts) as RuleId[]).map((id) => ({
  id,
  api: apiOf(id),
  ...ruleTexts[id],
}));
