import type { ResponseObject, Schema } from '../../../../openapi/lib/document.ts';
import { dereference, jsonContent } from '../../../../openapi/lib/operations.ts';
import { fieldsOf } from '../../../../sdk/core/values.ts';
import { invalidField } from '../../basics/errors.ts';
import type { Contract } from '../../contract.ts';
import { invalidRequestFrom } from '../../validator-errors.ts';
import { responseError } from '../../validators.ts';
import type { KnownOperation } from '../operations.ts';
import type { Schemas } from '../types.ts';

export type ScriptedAnswer = Schemas['ScriptedAnswer'];

const bodilessStatuses = [204, 205, 304];
const framingHeaders = /^(connection|content-(encoding|length)|keep-alive|trailer|transfer-encoding|upgrade)$/i;
const anyObject: Schema = { type: 'object' };

function streams(response: ResponseObject | undefined): boolean {
  return response?.content?.['text/event-stream'] !== undefined;
}

/** The events, if the answer is a stream. */
export function eventsOf({ status, body }: ScriptedAnswer, { operation }: KnownOperation): object[] | undefined {
  return Array.isArray(body) && streams(operation.responses[status]) ? body : undefined;
}

function checkValue(contract: Contract, schema: Schema, value: unknown, pointer: string): void {
  const error = responseError(contract, schema, value, `/body/respond/${pointer}`);
  if (error) throw invalidRequestFrom([error]);
}

/** Checks each event against the schema for its `type`, so that an error names the right field. */
function checkEvents(events: unknown[], { contract, operation }: KnownOperation): void {
  const { spec } = contract;
  const kinds = spec.components.schemas[operation['x-events'] ?? '']?.oneOf;
  const types = kinds?.map((kind) => dereference<Schema>(spec, kind).properties?.type?.const) ?? [];
  for (const [index, event] of events.entries()) {
    checkValue(contract, anyObject, event, `body/${index}`);
    if (!kinds) continue;
    const kind = kinds[types.indexOf(fieldsOf(event).type)];
    if (!kind) throw invalidField(`respond.body[${index}].type`, `must be one of: ${types.join(', ')}`);
    checkValue(contract, kind, event, `body/${index}`);
  }
}

function checkHeaders({ status, headers = {} }: ScriptedAnswer, declared: ResponseObject, contract: Contract): void {
  const known = Object.entries(declared.headers ?? {});
  for (const [name, value] of Object.entries(headers)) {
    const [, header] = known.find(([knownName]) => knownName.toLowerCase() === name.toLowerCase()) ?? [];
    const field = `respond.headers.${name}`;
    const names = known.map(([knownName]) => knownName).join(', ') || 'none';
    if (!header) throw invalidField(field, `is not a header of this ${status}, which has: ${names}`);
    if (dereference(contract.spec, header).schema.type === 'integer' && !/^\d+$/.test(value)) {
      throw invalidField(field, 'must be a whole number');
    }
  }
}

/** Refuses an answer that HTTP cannot carry. */
export function checkSendable({ status, body, headers = {} }: ScriptedAnswer): void {
  if (body !== undefined && bodilessStatuses.includes(status)) {
    throw invalidField('respond.body', `cannot go with a ${status}`);
  }
  const framing = Object.keys(headers).find((name) => framingHeaders.test(name));
  if (framing) throw invalidField(`respond.headers.${framing}`, 'is for the server to set');
}

/** Refuses an answer that the operation's spec does not allow. */
export function checkAgainstSpec(answer: ScriptedAnswer, known: KnownOperation): void {
  const { status, body } = answer;
  const { contract, operation } = known;
  const declared = operation.responses[status];
  if (!declared) {
    const statuses = Object.keys(operation.responses).join(', ');
    throw invalidField('respond.status', `is not a status of ${operation.operationId}, which has: ${statuses}`);
  }
  checkHeaders(answer, declared, contract);
  const events = eventsOf(answer, known);
  const schema = jsonContent(declared)?.schema;
  if (events) checkEvents(events, known);
  else if (streams(declared) && (!schema || typeof body !== 'object')) {
    throw invalidField('respond.body', 'must be a list of events');
  } else if (!schema) {
    if (body !== undefined) throw invalidField('respond.body', `cannot go with a ${status}`);
  } else if (body === undefined) throw invalidField('respond.body', 'is required');
  else checkValue(contract, schema, body, 'body');
}
