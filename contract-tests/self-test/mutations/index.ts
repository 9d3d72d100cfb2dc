import type { RunOptions } from '../../engine/run/options.ts';
import { apiOf, isFuzzRule } from '../../engine/suite/rule.ts';
import type { Mutation } from '../proxy/mutation.ts';
import { brainfishMutations } from './brainfish/index.ts';
import { mcpMutations } from './mcp.ts';
import { orchestrationMutations } from './orchestration/index.ts';

/** Kept apart from the profiles, so that the published kit does not carry them. */
export const mutations: Mutation[] = [...orchestrationMutations, ...brainfishMutations, ...mcpMutations];

/** The options that test only the rule which a mutation breaks. */
export function aimedAt({ rule }: Mutation): Partial<RunOptions> {
  return { only: [rule], ...(isFuzzRule(rule) && { apis: [apiOf(rule)], fuzz: 400, seed: 1 }) };
}
