import { rules } from '../rules/index.ts';
import type { Case } from '../runner/case.ts';
import { accessCases as brainfishAccess } from './brainfish/access.ts';
import { answerCases } from './brainfish/answers.ts';
import { badInputCases as brainfishBadInput } from './brainfish/bad-input.ts';
import { catalogCases } from './brainfish/catalogs.ts';
import { collectionCases } from './brainfish/collections.ts';
import { documentCases } from './brainfish/documents.ts';
import { kitCases } from './brainfish/kit.ts';
import { listCases } from './brainfish/lists.ts';
import { rateLimitCases } from './brainfish/rate-limit.ts';
import { searchCases } from './brainfish/search.ts';
import { suggestionCases } from './brainfish/suggestions.ts';
import { oauthCases } from './mcp/oauth.ts';
import { protocolCases } from './mcp/protocol.ts';
import { resourceCases as mcpResources } from './mcp/resources.ts';
import { toolCases } from './mcp/tools.ts';
import { accessCases } from './orchestration/access.ts';
import { agentToolCases } from './orchestration/agent-tools.ts';
import { badInputCases } from './orchestration/bad-input.ts';
import { createCases } from './orchestration/create.ts';
import { destinationCases } from './orchestration/destinations.ts';
import { inheritedCases } from './orchestration/inherited.ts';
import { manifestCases } from './orchestration/manifest.ts';
import { outageCases } from './orchestration/outages.ts';
import { proxyCases } from './orchestration/proxy.ts';
import { referenceCases } from './orchestration/references.ts';
import { resourceCases } from './orchestration/resources.ts';
import { responseCases } from './orchestration/responses.ts';
import { updateCases } from './orchestration/update.ts';
import { sweepCases } from './sweeps.ts';

const unordered = [
  [responseCases, accessCases, createCases, referenceCases, destinationCases, updateCases, inheritedCases],
  [outageCases, resourceCases, badInputCases, manifestCases, agentToolCases, proxyCases],
  [brainfishAccess, brainfishBadInput, rateLimitCases, documentCases, listCases, collectionCases, searchCases],
  [answerCases, suggestionCases, catalogCases, kitCases],
  [toolCases, mcpResources, protocolCases, oauthCases],
  [sweepCases],
].flat(2);

/** Every case, in the order of the rules. No case depends on another. */
export const allCases: Case[] = rules.flatMap(({ id }) => unordered.filter(({ rule }) => rule === id));
