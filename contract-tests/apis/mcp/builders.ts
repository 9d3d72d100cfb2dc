import { caseBuilders } from '../../engine/suite/case.ts';
import { scenarioCases } from '../../engine/suite/scenario.ts';
import type { Brainfish } from '../brainfish/builders.ts';
import type { RuleId } from './rules.ts';

export const scenario = scenarioCases<RuleId, Brainfish>;
export const { reading, writing, sandboxed } = caseBuilders<RuleId, Brainfish>();
