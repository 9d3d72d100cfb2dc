import type { ErrorObject } from 'ajv';
import type { Schema } from '../../../openapi/lib/document.ts';
import { dereference } from '../../../openapi/lib/operations.ts';
import { eventStreamType, streamEvents } from '../http/event-stream.ts';
import type { Mismatch } from '../http/interruptions.ts';
import { at } from '../http/json.ts';
import { type Reply, type ReplyContent, withheld } from '../http/messages.ts';
import { canaryPattern } from '../http/redactor.ts';
import type { Contract, ContractOperation } from './contract.ts';
import { exposedValues } from './exposed-values.ts';
import { unknownFields } from './unknown-fields.ts';

export type Aspect = 'status' | 'content type' | 'headers' | 'body' | 'code' | 'unknown field' | 'leak';

interface Departure extends Mismatch {
  aspect: Aspect;
}

export interface Violation extends Departure {
  rule: string;
}

const mostObjectsQuoted = 500;
const mostUnknownFields = 1000;
const longestPointer = 200;

/** A target's JSON may be nested deeper than `JSON.stringify` can follow, so only its first objects are quoted. */
function quoted(data: unknown): string {
  let objects = 0;
  return JSON.stringify(data, (_key, value) =>
    typeof value === 'object' && ++objects > mostObjectsQuoted ? '…' : value,
  );
}

/** A map's key may be any text. It is kept or dropped whole, since the redactor would not know a part of a secret. */
function shortened(pointer: string): string {
  return pointer.length > longestPointer ? `${pointer.slice(0, pointer.lastIndexOf('/', longestPointer))}/…` : pointer;
}

/** Writes `/data/0/a~1b` as `data[].a/b`. */
function fieldAt(pointer: string): string {
  const path = pointer.slice(1).replace(/\/\d+(?=\/|$)/g, '[]');
  return path.replaceAll('/', '.').replaceAll('~1', '/').replaceAll('~0', '~');
}

function schemaDeparture({ instancePath, keyword, params, message = '', data }: ErrorObject): Departure {
  const isMissing = keyword === 'required';
  const pointer = `${instancePath}${isMissing ? `/${params.missingProperty}` : ''}`;
  const field = fieldAt(shortened(pointer));
  return {
    aspect: 'body',
    what: field ? `field ${field}` : 'body',
    expected: isMissing ? 'a value' : `it ${message}`,
    actual: isMissing ? undefined : quoted(data),
  };
}

function valueDepartures(contract: Contract, { spec }: ContractOperation, schema: Schema, value: unknown): Departure[] {
  const errors = contract.replyErrors(spec, schema, value);
  const paths = [...new Set(unknownFields(spec, [schema], value))].slice(0, mostUnknownFields);
  const unknown = paths.map(
    (path): Departure => ({
      aspect: 'unknown field',
      what: `field ${path}`,
      expected: 'no such field',
      actual: 'it is there',
    }),
  );
  return [...errors.map(schemaDeparture), ...unknown];
}

// A reader must skip event types that it does not know, so only the known ones are checked.
function streamDepartures(contract: Contract, operation: ContractOperation, text: string): Departure[] {
  const { spec, dialect } = operation;
  const alternatives = spec.components.schemas[dialect.eventSchema ?? '']?.oneOf ?? [];
  const known = alternatives.map((schema) => dereference<Schema>(spec, schema));
  return streamEvents(text).flatMap((event) => {
    const schema = known.find(({ properties }) => properties?.type?.const === at(event, 'type'));
    return schema ? valueDepartures(contract, operation, schema, event) : [];
  });
}

function headerDepartures(contract: Contract, { spec, responses }: ContractOperation, reply: Reply): Departure[] {
  return Object.entries(responses[reply.status]?.headers ?? {}).flatMap(([name, reference]) => {
    const { schema, required } = dereference(spec, reference);
    const text = reply.headers.get(name) ?? undefined;
    const value = schema.type === 'integer' && /^\d+$/.test(text ?? '') ? Number(text) : text;
    const isFit = text === undefined ? !required : contract.schemaErrors(spec, schema, value).length === 0;
    return isFit ? [] : [{ aspect: 'headers', what: `header ${name}`, expected: schema, actual: text }];
  });
}

function specDepartures(contract: Contract, operation: ContractOperation, reply: Reply): Departure[] {
  const { status, mediaType, text, json } = reply;
  const response = operation.responses[status];
  // A success that is passed through is the remote server's own.
  if (operation['x-passthrough'] && status < 300) return [];
  if (!response) {
    const statuses = Object.keys(operation.responses);
    // A client takes any 2xx for the success, so its body must still be the success's.
    const success = status < 300 && status !== 204 && statuses.find((declared) => declared.startsWith('2'));
    const inBody = success ? specDepartures(contract, operation, { ...reply, status: Number(success) }) : [];
    return [{ aspect: 'status', what: 'status', expected: statuses.join(', '), actual: status }, ...inBody];
  }
  if (!response.content) return text ? [{ aspect: 'body', what: 'body', expected: 'none', actual: text }] : [];
  const media = Object.hasOwn(response.content, mediaType) && response.content[mediaType];
  if (!media) {
    const expected = Object.keys(response.content).join(', ');
    return [{ aspect: 'content type', what: 'content type', expected, actual: mediaType || undefined }];
  }
  if (mediaType === eventStreamType) return streamDepartures(contract, operation, text);
  if (json === undefined) return [{ aspect: 'body', what: 'body', expected: 'JSON', actual: text }];

  const code = status >= 400 && operation.dialect.codeIn(json);
  const departures = valueDepartures(contract, operation, media.schema, json);
  if (!code || code in media.examples || departures.some(({ aspect }) => aspect === 'body')) return departures;
  const expected = `one that the spec has an example of: ${Object.keys(media.examples).join(', ')}`;
  return [...departures, { aspect: 'code', what: 'error code', expected, actual: code }];
}

/** How a body falls short of what the vendor promises. Only this can break a documented rule about shapes. */
export function brokenPromises(contract: Contract, operation: ContractOperation, reply: ReplyContent): Violation[] {
  const { spec, dialect } = operation;
  const promised = operation['x-origin'] === 'vendor' && dialect.promisedShape(operation, reply.status);
  if (!promised) return [];
  const { schema, rule } = promised;
  if (reply.json === undefined) return [{ aspect: 'body', what: 'body', expected: 'JSON', actual: reply.text, rule }];
  return contract.replyErrors(spec, schema, reply.json).map((error) => ({ ...schemaDeparture(error), rule }));
}

/** The values in a reply that no report may repeat, whether or not the reply was right to hold them. */
export function sensitiveValues({ dialect, writeOnlyNames }: ContractOperation, { json }: Reply): string[] {
  return exposedValues(json, [...writeOnlyNames, ...(dialect.sensitiveFields ?? [])]).flatMap(({ values }) => values);
}

/** The paths of the write-only fields whose values a body shows, and must not. */
export function leakedFields(operation: ContractOperation, body: unknown): string[] {
  const { dialect, writeOnlyNames } = operation;
  const mayShow = operation['x-passthrough'] || dialect.showsValues?.(operation);
  const hiddenNames = writeOnlyNames.filter((name) => !dialect.sensitiveFields?.includes(name));
  return mayShow ? [] : exposedValues(body, hiddenNames).map(({ path }) => path);
}

export function leaks(operation: ContractOperation, { json, text, headers }: Reply): Violation[] {
  const { dialect } = operation;
  const rule = dialect.leakRule?.(operation) ?? dialect.responseRules.undeclared;
  const leak = { rule, aspect: 'leak', expected: 'no write-only value' } as const;
  const inFields = leakedFields(operation, json).map((path) => ({
    ...leak,
    what: `field ${path}`,
    actual: '[write-only]',
  }));
  const withCanary = [text, ...headers.values()].find((part) => canaryPattern.test(part));
  return withCanary ? [...inFields, { ...leak, what: 'response', actual: withCanary }] : inFields;
}

function quotesBody({ aspect, actual }: Violation): boolean {
  return (aspect === 'body' || aspect === 'leak') && actual !== undefined;
}

/** How a reply departs from the vendor's text and the spec. Each `what` names the operation, the status and the field. */
export function violationsOf(contract: Contract, operation: ContractOperation, reply: Reply): Violation[] {
  const { undeclared, unknownField } = operation.dialect.responseRules;
  const broken = brokenPromises(contract, operation, reply);
  const departures = [...specDepartures(contract, operation, reply), ...headerDepartures(contract, operation, reply)]
    // The spec would only say the same again.
    .filter(({ aspect }) => aspect !== 'body' || broken.length === 0)
    .map((departure) => ({ ...departure, rule: departure.aspect === 'unknown field' ? unknownField : undeclared }));
  return [...broken, ...departures, ...leaks(operation, reply)].map((violation) => ({
    ...violation,
    what: `${operation.operationId} ${reply.status}: ${violation.what}`,
    cause: `${reply.status}: ${violation.what}`,
    ...(reply.isPrivate && quotesBody(violation) && { actual: withheld }),
  }));
}
