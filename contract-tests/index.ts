export { terminalReport } from './reports/terminal.ts';
export { type Rule, type RuleId, rules } from './rules/index.ts';
export { demoInputs } from './runner/inputs.ts';
export type { VerifyOptions } from './runner/options.ts';
export type { Report } from './runner/results.ts';
export { verify } from './runner/verify.ts';
