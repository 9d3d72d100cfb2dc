import { untyped } from '../../engine/suite/case.ts';
import type { ApiProfile } from '../../engine/suite/profile.ts';
import { untypedSamples } from '../../engine/suite/samples.ts';
import { accessCases } from './cases/access.ts';
import { agentToolCases } from './cases/agent-tools.ts';
import { badInputCases } from './cases/bad-input.ts';
import { createCases } from './cases/create.ts';
import { destinationCases } from './cases/destinations.ts';
import { inheritedCases } from './cases/inherited.ts';
import { inheritedSecretCases } from './cases/inherited-secrets.ts';
import { kitRouteCases } from './cases/kit-routes.ts';
import { manifestCases } from './cases/manifest.ts';
import { notFoundCases } from './cases/not-found.ts';
import { outageCases } from './cases/outages.ts';
import { proxyCases } from './cases/proxy.ts';
import { referenceCases } from './cases/references.ts';
import { resourceCases } from './cases/resources.ts';
import { responseCases } from './cases/responses.ts';
import { settingCases } from './cases/settings.ts';
import { updateCases } from './cases/update.ts';
import { checkInputs, ping } from './check-inputs.ts';
import { dialect } from './dialect.ts';
import { fuzzing } from './fuzzing.ts';
import { doorPlans } from './plans/doors.ts';
import { serverPlans } from './plans/servers.ts';
import { rules } from './rules.ts';
import { samples } from './samples.ts';
import { sweepsOf } from './sweeps.ts';

export const orchestration: ApiProfile = {
  name: 'orchestration',
  title: 'Orchestration API',
  dialect,
  rules,
  cases: [
    [serverPlans, doorPlans],
    [responseCases, accessCases, notFoundCases, createCases, referenceCases, destinationCases, updateCases],
    [inheritedCases, inheritedSecretCases, outageCases, resourceCases, settingCases],
    [badInputCases, manifestCases, agentToolCases, kitRouteCases, proxyCases],
  ].flat(2),
  ping,
  checkInputs: untyped(checkInputs),
  samples: untypedSamples(samples),
  sweepsOf,
  fuzzing,
};
