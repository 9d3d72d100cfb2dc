import type { operations } from '../../../sdk/generated/brainfish/schema.ts';
import type { TestContext } from '../../engine/context/test-context.ts';
import type { ArgumentsIn } from '../../engine/context/vocabulary.ts';
import { type Script as AnyScript, caseBuilders } from '../../engine/suite/case.ts';
import { scenarioCases } from '../../engine/suite/scenario.ts';
import type { refusals } from './dialect.ts';
import type { inputs } from './inputs.ts';
import type { RuleId } from './rules.ts';

export type TokenName = keyof typeof inputs;

export interface Brainfish {
  operations: operations;
  inputs: Record<TokenName, string>;
  refusal: keyof typeof refusals;
}

export type Context = TestContext<Brainfish>;
export type Script = AnyScript<Brainfish>;
export type ArgumentsOf<Id extends keyof operations> = ArgumentsIn<Brainfish, Id>;

export const scenario = scenarioCases<RuleId, Brainfish>;
export const { reading, writing, sandboxed } = caseBuilders<RuleId, Brainfish>();
