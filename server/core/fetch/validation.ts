import { jsonContent } from '../../../openapi/lib/operations.ts';
import type { Call, ValidInput } from '../core.ts';
import type { Reply } from '../handlers.ts';
import { queryOf } from '../query.ts';
import { invalidRequestFrom } from '../validator-errors.ts';
import { bodyErrors, parameterErrors, responseError } from '../validators.ts';

/** Checks a request against the spec, and fills in its defaults. */
export function validateRequest(call: Call, body: unknown): ValidInput {
  const { contract, operation, path, exchange } = call;
  const query = queryOf(operation, exchange.request.target);
  const parameters = { query, headers: { ...exchange.request.headers }, params: { ...path } };
  const errors = parameterErrors(contract, operation, parameters);
  if (body !== undefined) errors.push(...bodyErrors(contract, operation, body));
  if (errors.length > 0) throw invalidRequestFrom(errors);
  return { query, body };
}

/** Gives the reply back if the spec allows it. The error is for the log, and holds no value. */
export function validateResponse({ contract, operation }: Call, reply: Reply): Reply {
  const broken = (problem: string): Error =>
    new Error(`The ${reply.status} of ${operation.operationId} breaks the spec: ${problem}`);
  if (reply.text !== undefined) return reply;
  const declared = operation.responses[reply.status];
  if (!declared) throw broken('the status is not declared');
  if (reply.events) return reply;
  const schema = jsonContent(declared)?.schema;
  if (!schema) {
    if (reply.body !== undefined) throw broken('it must have no body');
    return reply;
  }
  const error = responseError(contract, schema, reply.body, '/body');
  if (error) throw broken(`${error.pointer} ${error.message}`);
  return reply;
}
