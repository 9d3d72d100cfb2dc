import type { ErrorRecipe, OpenApiDocument } from '../../../openapi/lib/document.ts';
import { listErrors } from '../../../openapi/lib/errors.ts';
import { memoized } from '../../../openapi/lib/memoized.ts';
import type { DocumentedError } from '../../../openapi/lib/operations.ts';
import type { ContractOperation } from '../checks/contract.ts';
import type { Refusal } from '../checks/dialect.ts';
import type { Values } from '../http/json.ts';
import { type Provocation, Provoker } from './provocations.ts';
import type { Samples } from './samples.ts';

/** What a recipe needs that only the suite knows. */
export interface RecipeInputs {
  /** The config entry of a token that cannot write. */
  readOnlyToken: string;
  /** Ids that name nothing, for arguments that the operation's sample leaves out. */
  unknownIds?: Values;
}

const errorsOf = memoized(listErrors);

function recipesFor(spec: OpenApiDocument, error: DocumentedError): ErrorRecipe[] {
  return errorsOf(spec).find(({ status, name }) => status === error.status && name === error.name)?.recipes ?? [];
}

/** The dialect's name for an error of the spec. What a case expects still comes from the dialect. */
function refusalName({ dialect }: ContractOperation, error: DocumentedError): string {
  const isSame = ([name, { status, code = name }]: [string, Refusal]): boolean =>
    status === error.status && code === error.name;
  return Object.entries(dialect.refusals).find(isSame)?.[0] ?? error.name;
}

function follow(recipe: ErrorRecipe, error: string, provoke: Provoker, inputs: RecipeInputs): Provocation | undefined {
  switch (recipe.by) {
    case 'no-token':
      return provoke.noToken(error);
    case 'unknown-token':
      return provoke.unknownToken(error, recipe.token ?? '');
    case 'read-only-token':
      return provoke.otherToken(error, inputs.readOnlyToken);
    case 'unknown-id':
      return provoke.unknownIds(error, inputs.unknownIds);
    case 'malformed-request':
      return provoke.malformed(error);
    case 'oversized-body':
      return provoke.oversized(error);
    case 'wrong-content-type':
      return provoke.notJson(error);
    case 'parameters':
      return provoke.changed(error, recipe.parameters ?? {});
    case 'fault':
      return provoke.injected(error);
    // One works only on the demo data, and the other needs code.
    case 'request':
    case 'set-up':
      return undefined;
  }
}

/**
 * What the spec's `x-provoke` recipes can do to one operation: for each status, the first that works on any target.
 * An unknown token has a key of its own, because a missing token has the same status.
 */
export function provocationsFromSpec(
  operation: ContractOperation,
  samples: Samples,
  inputs: RecipeInputs,
): Partial<Record<number | 'unknownToken', Provocation>> {
  const provoke = new Provoker(operation, samples);
  const provocations: Partial<Record<number | 'unknownToken', Provocation>> = {};
  for (const error of operation.errors) {
    for (const recipe of recipesFor(operation.spec, error)) {
      const key = recipe.by === 'unknown-token' ? 'unknownToken' : error.status;
      provocations[key] ??= follow(recipe, refusalName(operation, error), provoke, inputs);
    }
  }
  return provocations;
}
