import { untyped } from '../../engine/suite/case.ts';
import type { ApiProfile } from '../../engine/suite/profile.ts';
import { untypedSamples } from '../../engine/suite/samples.ts';
import { accessCases } from './cases/access.ts';
import { answerCases } from './cases/answers.ts';
import { badInputCases } from './cases/bad-input.ts';
import { boundCases } from './cases/bounds.ts';
import { documentCases } from './cases/documents.ts';
import { kitCases } from './cases/kit.ts';
import { moveCases } from './cases/moves.ts';
import { rateLimitCases } from './cases/rate-limit.ts';
import { revocationCases } from './cases/revocation.ts';
import { searchCases } from './cases/search.ts';
import { sessionCases } from './cases/sessions.ts';
import { suggestionCases } from './cases/suggestions.ts';
import { checkInputs, ping } from './check-inputs.ts';
import { dialect } from './dialect.ts';
import { fuzzing } from './fuzzing.ts';
import { catalogPlan } from './plans/catalogs.ts';
import { collectionPlan } from './plans/collections.ts';
import { conversationPlan } from './plans/conversations.ts';
import { documentPlan } from './plans/documents.ts';
import { doorPlan } from './plans/doors.ts';
import { existingDataPlan } from './plans/existing-data.ts';
import { harmPlans } from './plans/harm.ts';
import { searchPlan } from './plans/search.ts';
import { valuePlan } from './plans/values.ts';
import { rules } from './rules.ts';
import { samples } from './samples.ts';
import { sweepsOf } from './sweeps.ts';

export const brainfish: ApiProfile = {
  name: 'brainfish',
  title: 'Brainfish',
  dialect,
  rules,
  cases: [
    [documentPlan, collectionPlan, searchPlan, catalogPlan, conversationPlan, existingDataPlan],
    [doorPlan, harmPlans, valuePlan],
    [accessCases, boundCases, badInputCases, rateLimitCases, documentCases, moveCases, searchCases, revocationCases],
    [answerCases, sessionCases, suggestionCases, kitCases],
  ].flat(2),
  ping,
  checkInputs: untyped(checkInputs),
  samples: untypedSamples(samples),
  sweepsOf,
  fuzzing,
};
