import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { loadSpec, type SpecName, specNames } from '../../../openapi/lib/node/specs.ts';
import {
  type DocumentedError,
  documentedErrors,
  listOperations,
  type Operation,
} from '../../../openapi/lib/operations.ts';
import { callOf, withSetUp } from './calls.ts';
import { curlScript } from './curl.ts';

/** One example of an error. A name has several when it has several causes, statuses or APIs. */
export interface ErrorCause extends DocumentedError {
  api: SpecName;
  spec: OpenApiDocument;
  operations: [Operation, ...Operation[]];
}

/** Every cause in every spec, by API and then by status. */
export function listErrorCauses(): ErrorCause[] {
  return specNames.flatMap((api) => {
    const spec = loadSpec(api);
    const causes = new Map<string, ErrorCause>();
    for (const operation of listOperations(spec)) {
      for (const error of documentedErrors(spec, operation)) {
        const key = `${error.status} ${error.name} ${error.summary}`;
        const known = causes.get(key);
        if (known) known.operations.push(operation);
        else causes.set(key, { ...error, api, spec, operations: [operation] });
      }
    }
    return [...causes.values()].sort((a, b) => a.status - b.status);
  });
}

/** A script that gets the error from a fresh sandbox. Undefined when the spec gives no way to. */
export function provokingScript({ spec, status, name, operations, ...example }: ErrorCause): string | undefined {
  const recipes = example['x-provoke'];
  if (!recipes) return undefined;
  const recipe = recipes.find(({ operationId }) => operationId);
  if (!recipe) {
    const [operation] = operations;
    const fault = { operationId: operation.operationId, code: name, status, times: 1 };
    const note = 'No short request causes this error, so have the sandbox inject it once';
    return curlScript(withSetUp(callOf(spec, operation), [{ note, operationId: 'addFault', body: fault }]), ['-i']);
  }
  const { by, operationId, parameters, body, token, calls } = recipe;
  const operation = operations.find((candidate) => candidate.operationId === operationId);
  if (!operation) throw new Error(`x-provoke names ${operationId}, which has no ${status} ${name}`);
  const call = callOf(spec, operation, {
    parameters,
    body,
    token: by === 'no-token' ? '' : token,
    contentType: by === 'wrong-content-type' ? 'text/plain' : undefined,
  });
  return curlScript(withSetUp(call, calls), ['-i']);
}
