import type { MediaType } from '../../../openapi/lib/document.ts';
import { dereference, jsonContent } from '../../../openapi/lib/operations.ts';
import { Broken, Overstep } from '../http/interruptions.ts';
import type { Values } from '../http/json.ts';
import { type HttpRequest, type Reply, toReply } from '../http/messages.ts';
import { type ContractOperation, successStatus } from './contract.ts';
import type { Refusal } from './dialect.ts';

/** A response of the spec: a status, and one of its named examples. */
export interface Expected {
  status: number;
  example?: string | undefined;
}

export function exampleValue({ spec }: ContractOperation, media: MediaType | undefined, name?: string): unknown {
  const example = name ? media?.examples[name] : Object.values(media?.examples ?? {})[0];
  return example && dereference(spec, example).value;
}

/** The arguments of the spec's own example request. */
export function exampleArguments(operation: ContractOperation): Values {
  const parameters = operation.parameters
    .filter(({ required }) => required)
    .map(({ name, example }) => [name, example]);
  return { ...Object.fromEntries(parameters), ...Object(exampleValue(operation, jsonContent(operation.requestBody))) };
}

/** The spec's example of a response, as a reply that nobody sent. */
export function exampleReply(operation: ContractOperation, request: HttpRequest, expected?: Expected): Reply {
  const status = expected?.status ?? successStatus(operation);
  const [mediaType = '', media] = Object.entries(operation.responses[status]?.content ?? {})[0] ?? [];
  const value = exampleValue(operation, media, expected?.example) ?? '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return toReply(request, status, new Headers({ 'content-type': mediaType }), text);
}

/** The status, the code and the example of a named error. The spec must have that example, or it has lost an error. */
export function expectedError(operation: ContractOperation, error: string | number): Expected & Refusal {
  if (typeof error === 'number') return { status: error };
  const { operationId, dialect, errors } = operation;
  const refusal = dialect.refusals[error];
  if (!refusal) throw new Overstep(`${dialect.title} has no error named ${error}`);
  const example = refusal.code ?? error;
  if (errors.some(({ status, name }) => status === refusal.status && name === example)) return { ...refusal, example };
  const what = `the spec's ${operationId} ${refusal.status}`;
  throw new Broken({ what, expected: `an example named ${example}`, actual: 'none' }, undefined);
}
