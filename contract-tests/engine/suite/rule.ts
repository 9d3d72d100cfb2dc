/** `documented` when a vendor says so, `essential` when no vendor needs to, and `assumed` when brainkit chose. */
export type Basis = 'documented' | 'essential' | 'assumed';

export interface RuleText {
  /** It may use Markdown's backticks. */
  statement: string;
  basis: Basis;
  /** For a documented rule, the vendor's document and its heading. */
  source?: string;
}

export interface Rule extends RuleText {
  id: string;
  api: string;
}

/** A rule as an API's `rules.ts` states it. */
export interface StatedRule {
  text: RuleText;
  /** The operations that the rule is about, besides those that its cases name. None for a rule of the whole API. */
  operationIds: string[];
  about(...operationIds: string[]): StatedRule;
}

function stated(text: RuleText, operationIds: string[] = []): StatedRule {
  return { text, operationIds, about: (...ids) => stated(text, ids) };
}

export function documented(source: string, statement: string): StatedRule {
  return stated({ statement, basis: 'documented', source });
}

export function essential(statement: string): StatedRule {
  return stated({ statement, basis: 'essential' });
}

export function assumed(statement: string): StatedRule {
  return stated({ statement, basis: 'assumed' });
}

/** Names the same operations for several rules. */
export function about<Id extends string>(operationIds: string[], rules: Record<Id, StatedRule>): typeof rules {
  const entries = Object.entries<StatedRule>(rules).map(([id, rule]) => [id, rule.about(...operationIds)]);
  return Object.fromEntries(entries);
}

/** Cites headings of one document. */
export function citing(document: string): (...headings: string[]) => string {
  return (...headings) => `${document}, ${headings.map((heading) => `"${heading}"`).join(' and ')}`;
}

export function apiOf(ruleId: string): string {
  return ruleId.replace(/\..*/s, '');
}

/** Whether only `--fuzz` tests the rule. */
export function isFuzzRule(ruleId: string): boolean {
  return ruleId.split('.')[1] === 'fuzz';
}

/** Whether a pattern selects rules by their basis. */
export function namesBasis(pattern: string): boolean {
  return pattern === 'documented' || pattern === 'essential';
}

/** Whether a pattern is the rule's id, its first parts, or its basis. */
export function matches(pattern: string, { id, basis }: Rule): boolean {
  return namesBasis(pattern) ? basis === pattern : `${id}.`.startsWith(pattern.replace(/\.?\*?$/, '.'));
}
