import type { operations } from '../../../sdk/generated/orchestration/schema.ts';
import type { TestContext } from '../../engine/context/test-context.ts';
import type { ArgumentsIn } from '../../engine/context/vocabulary.ts';
import {
  type Script as AnyScript,
  type Case,
  type CaseBuilder,
  caseBuilders,
  inState,
  type Need,
  withNeeds,
} from '../../engine/suite/case.ts';
import { scenarioCases } from '../../engine/suite/scenario.ts';
import type { refusals, states } from './dialect.ts';
import type { InputValues } from './inputs.ts';
import type { RuleId } from './rules.ts';

export type RefusalName = keyof typeof refusals;

export interface Orchestration {
  operations: operations;
  inputs: InputValues;
  refusal: RefusalName;
}

export type Context = TestContext<Orchestration>;
export type Script = AnyScript<Orchestration>;
export type ArgumentsOf<Id extends keyof operations> = ArgumentsIn<Orchestration, Id>;

export const scenario = scenarioCases<RuleId, Orchestration>;
export const { reading, writing, sandboxed } = caseBuilders<RuleId, Orchestration>();

/** A case that makes orchestrations or agents, which takes more than the guide's five endpoints. */
export const inGroup: CaseBuilder<RuleId, Orchestration> = (rule, title, run, needs = []) =>
  writing(rule, title, run, [...needs, 'group']);

/** The entries that stand in for set-up calls, so that the five endpoints are enough. */
export const scratchFacts: Need<Orchestration>[] = [
  'scratchAgent',
  'secrets',
  'foreignSecret',
  'agent',
  'orchestration',
];

/** A case that runs in the scratch orchestration, with any such entries that it lists, or else in one that it makes. */
export const inWorkspace: CaseBuilder<RuleId, Orchestration> = (rule, title, run, needs = []) => {
  const facts = needs.filter((need) => scratchFacts.includes(need));
  const testCase = writing(
    rule,
    title,
    run,
    needs.filter((need) => !facts.includes(need)),
  );
  return { ...testCase, ...withNeeds(testCase, [['scratchOrchestration', ...facts], ['group']]) };
};

/** A case that only reads when the config has these entries, and otherwise makes what it needs. */
export const givenOrMade: CaseBuilder<RuleId, Orchestration> = (rule, title, run, needs) => ({
  ...reading(rule, title, run, needs),
  otherwise: { effect: 'write', needs: ['group'] },
});

export const whileIn: (state: keyof typeof states, testCase: Case) => Case = inState;
