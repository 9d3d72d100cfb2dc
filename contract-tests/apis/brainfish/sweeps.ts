import type { ContractOperation } from '../../engine/checks/contract.ts';
import type { Values } from '../../engine/http/json.ts';
import { untyped } from '../../engine/suite/case.ts';
import type { Prepared, Provocation } from '../../engine/suite/provocations.ts';
import { provocationsFromSpec } from '../../engine/suite/recipes.ts';
import { untypedSamples } from '../../engine/suite/samples.ts';
import type { Sweep, SweepsOf } from '../../engine/suite/sweeps.ts';
import type { Context } from './builders.ts';
import { revocationSweeps } from './cases/revocation.ts';
import { catalogFields, refusedCatalog, suiteCatalog } from './fixtures/catalogs.ts';
import { newDocument } from './fixtures/documents.ts';
import { newSuggestion } from './fixtures/suggestions.ts';
import { unknownConversation } from './fixtures/words.ts';
import type { RuleId } from './rules.ts';
import { samples } from './samples.ts';

async function reviewedSuggestion(t: Context): Promise<Values> {
  const suggestionId = await newSuggestion(t);
  await t.setUp('rejectSuggestion', { suggestionId });
  return { suggestionId };
}

/** For each operation that can answer 409, the arguments that make it do so. */
const conflicts: Record<string, (t: Context) => Promise<Values>> = {
  generateArticleSuggestion: async (t) => {
    const task = await samples.own(t, 'generateArticleSuggestion');
    await t.accepted('generateArticleSuggestion', task);
    return task;
  },
  createCatalog: async (t) => {
    await t.prepare(() => suiteCatalog(t));
    return { ...(await refusedCatalog(t, 'a slug that is taken')), slug: catalogFields.slug };
  },
  updateSuggestion: reviewedSuggestion,
  acceptSuggestion: reviewedSuggestion,
  rejectSuggestion: reviewedSuggestion,
  undoSuggestion: async (t) => ({ suggestionId: await newSuggestion(t) }),
  restoreDocument: async (t) => {
    const parent = await newDocument(t);
    const child = await newDocument(t, { parentDocumentId: parent.id });
    await t.setUp('deleteDocument', { id: parent.id });
    return { id: child.id };
  },
};

function conflict({ operationId }: ContractOperation): Provocation | undefined {
  const conflicting = conflicts[operationId];
  return (
    conflicting && {
      error: 'conflict',
      prepare: untyped(async (t: Context): Promise<Prepared> => [await conflicting(t)]),
    }
  );
}

function limitSpent({ operationId }: ContractOperation): Provocation {
  const prepare = async (t: Context): Promise<Prepared> => {
    await t.sandbox.set({ rateLimit: 1 });
    await t.send({ operationId: 'validateToken', args: {}, unpaced: true });
    return [await samples.stray(t, operationId)];
  };
  return { error: 'rate_limit_exceeded', effect: 'sandbox', prepare: untyped(prepare) };
}

function notFoundRule({ operationId, tags }: ContractOperation): RuleId {
  if (tags.includes('Answers')) return 'brainfish.answers.unknown-conversation';
  if (tags.includes('Sessions')) return 'brainfish.sessions.not-found';
  // The vendor's OpenAPI document gives this create no 404.
  return operationId === 'createDocument' ? 'brainfish.errors.unknown-collection' : 'brainfish.errors.not-found';
}

/** A server that fails to refuse a new catalog keeps it for ever, so each attempt is made under a name of its own. */
function provocationsOf(operation: ContractOperation): ReturnType<typeof provocationsFromSpec> {
  const inputs = {
    readOnlyToken: 'brainfishReadOnly',
    unknownIds: operation['x-events'] ? { conversationId: unknownConversation() } : {},
  };
  const all = provocationsFromSpec(operation, untypedSamples(samples), inputs);
  if (operation.operationId !== 'createCatalog') return all;
  const entries = Object.keys(all).map((key) => {
    const attempt = (t: Context): Promise<Values> => refusedCatalog(t, `in place of ${key}`);
    const own = provocationsFromSpec(operation, untypedSamples({ ...samples, own: attempt, stray: attempt }), inputs);
    return [key, Object(own)[key]];
  });
  return Object.fromEntries(entries);
}

export const sweepsOf: SweepsOf = (operation) => {
  const { operationId } = operation;
  if (operation['x-ends-token']) return revocationSweeps;
  const fromSpec = provocationsOf(operation);
  // The kit's routes are kept apart, so that a vendor's rule can be tested in full on a server that has none.
  const of = (rule: RuleId, provocation: Provocation | undefined): Sweep | undefined =>
    provocation && { ...provocation, rule: operation['x-origin'] === 'kit' ? 'brainfish.kit.errors' : rule };
  // A server reads every body in one place, so two operations are enough where requests count against a limit.
  const sparing = (sweep: Sweep | undefined): Sweep | undefined =>
    sweep && !['searchDocuments', 'updateDocument'].includes(operationId) ? { ...sweep, isExtra: true } : sweep;
  return {
    'an unknown token': of('brainfish.auth.token-required', fromSpec.unknownToken),
    401: of('brainfish.auth.token-required', fromSpec[401]),
    403: of('brainfish.auth.forbidden', fromSpec[403]),
    404: of(notFoundRule(operation), fromSpec[404]),
    // The duplicate task has a case of its own.
    409:
      operationId === 'generateArticleSuggestion'
        ? conflict(operation)
        : of('brainfish.catalogs.slug-taken', conflict(operation)),
    413: sparing(of('brainfish.input.limits', fromSpec[413])),
    415: sparing(of('brainfish.input.content-type', fromSpec[415])),
    422: sparing(of('brainfish.input.malformed', fromSpec[422])),
    429: of('brainfish.rate-limit.every-operation', limitSpent(operation)),
    500: of('brainfish.errors.internal', fromSpec[500]),
  };
};
