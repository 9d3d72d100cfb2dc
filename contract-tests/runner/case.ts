import { apiOf, type RuleId } from '../rules/index.ts';
import { type InputName, mainToken } from './inputs.ts';
import type { Probe } from './probe.ts';

/**
 * The most that a case could change on a faulty target. The runner holds each case to it.
 * - `read`: nothing.
 * - `write`: only what the run itself made.
 * - `sandbox`: other data, the switches or the clock.
 */
export type Effect = 'read' | 'write' | 'sandbox';

/** `kit` stands for the operations that only the reference server has. */
export type Need = InputName | 'kit';

export type Script = (t: Probe) => Promise<unknown>;

export interface Case {
  rule: RuleId;
  title: string;
  effect: Effect;
  needs: Need[];
  run: Script;
}

/** What a piece of work asks of a target. */
export type Requirement = Pick<Case, 'rule' | 'effect' | 'needs'>;

type CaseBuilder = (rule: RuleId, title: string, run: Script, needs?: Need[]) => Case;

export function requirementOf(effect: Effect, rule: RuleId, needs: Need[] = []): Requirement {
  const api = apiOf(rule);
  const implied: Need[] = api === 'orchestration' && effect !== 'read' ? ['brainbase', 'group'] : [mainToken[api]];
  return { rule, effect, needs: [...new Set([...implied, ...needs])] };
}

export function defineCase(effect: Effect, rule: RuleId, title: string, run: Script, needs?: Need[]): Case {
  return { ...requirementOf(effect, rule, needs), title, run };
}

export const reading: CaseBuilder = (...parts) => defineCase('read', ...parts);
export const writing: CaseBuilder = (...parts) => defineCase('write', ...parts);
export const sandboxed: CaseBuilder = (...parts) => defineCase('sandbox', ...parts);
