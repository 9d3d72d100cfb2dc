export const suiteApis = ['orchestration', 'brainfish', 'mcp'] as const;
export type SuiteApi = (typeof suiteApis)[number];

/** `documented` when a vendor says so, and `assumed` when brainkit chose. */
export type Basis = 'documented' | 'assumed';

export interface RuleText {
  statement: string;
  basis: Basis;
}

export function documented(statement: string): RuleText {
  return { statement, basis: 'documented' };
}

export function assumed(statement: string): RuleText {
  return { statement, basis: 'assumed' };
}
