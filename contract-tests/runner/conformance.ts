import type { ErrorObject } from 'ajv';
import type { Schema } from '../../openapi/document.ts';
import { dereference } from '../../openapi/operations.ts';
import type { RuleId } from '../rules/index.ts';
import type { Contract, ContractOperation } from './contract.ts';
import { eventStreamType, streamEvents } from './event-stream.ts';
import { exposedValues } from './exposed-values.ts';
import { at, type Reply } from './http.ts';
import type { Mismatch } from './interruptions.ts';
import { canaryPattern } from './redactor.ts';
import { codeIn } from './refusals.ts';
import { unknownFields } from './unknown-fields.ts';

export type Aspect = 'status' | 'content type' | 'headers' | 'body' | 'code' | 'unknown field' | 'leak';

export interface Violation extends Mismatch {
  aspect: Aspect;
  /** The write-only values that came, which no report may repeat. */
  leaked?: string[];
}

const guideEndpoints = /^(list|create|update|delete)(Inherited)?McpServers?$/;

/** Whether it is one of the five endpoints that the orchestration guide describes. */
export function isGuideEndpoint(operationId: string): boolean {
  return guideEndpoints.test(operationId);
}

function schemaViolation({ instancePath, keyword, params, message = '', data }: ErrorObject): Violation {
  const isMissing = keyword === 'required';
  const field = `${instancePath}${isMissing ? `/${params.missingProperty}` : ''}`.slice(1).replace(/\/\d+/g, '[]');
  return {
    aspect: 'body',
    what: field ? `field ${field.replaceAll('/', '.')}` : 'body',
    expected: isMissing ? 'a value' : `it ${message}`,
    actual: isMissing ? undefined : JSON.stringify(data),
  };
}

function valueViolations(contract: Contract, { spec }: ContractOperation, schema: Schema, value: unknown): Violation[] {
  const errors = contract.schemaErrors(spec, schema, value).filter(({ keyword }) => keyword !== 'additionalProperties');
  const unknown = unknownFields(spec, [schema], value).map(
    (path): Violation => ({
      aspect: 'unknown field',
      what: `field ${path}`,
      expected: 'no such field',
      actual: 'it is there',
    }),
  );
  return [...errors.map(schemaViolation), ...unknown];
}

function exposureViolations(operation: ContractOperation, { json }: Reply): Violation[] {
  // The manifest gives an agent its own values, and the proxy's body is the remote server's.
  if (operation.operationId === 'getManifest' || operation['x-passthrough']) return [];
  return exposedValues(json, operation.writeOnlyNames).map(({ path, values }) => ({
    aspect: 'leak',
    what: `field ${path}`,
    expected: 'no write-only value',
    actual: '[write-only]',
    leaked: values,
  }));
}

// A reader must skip event types that it does not know, so only the known ones are checked.
function streamViolations(contract: Contract, operation: ContractOperation, text: string): Violation[] {
  const { spec } = operation;
  const known = (spec.components.schemas.AnswerEvent?.oneOf ?? []).map((schema) => dereference<Schema>(spec, schema));
  return streamEvents(text).flatMap((event) => {
    const schema = known.find(({ properties }) => properties?.type?.const === at(event, 'type'));
    return schema ? valueViolations(contract, operation, schema, event) : [];
  });
}

function headerViolations(contract: Contract, { spec, responses }: ContractOperation, reply: Reply): Violation[] {
  return Object.entries(responses[reply.status]?.headers ?? {}).flatMap(([name, reference]) => {
    const { schema, required } = dereference(spec, reference);
    const text = reply.headers.get(name) ?? undefined;
    const value = schema.type === 'integer' && /^\d+$/.test(text ?? '') ? Number(text) : text;
    const isFit = text === undefined ? !required : contract.schemaErrors(spec, schema, value).length === 0;
    return isFit ? [] : [{ aspect: 'headers', what: `header ${name}`, expected: schema, actual: text }];
  });
}

function declaredViolations(contract: Contract, operation: ContractOperation, reply: Reply): Violation[] {
  const { status, mediaType, text, json } = reply;
  const response = operation.responses[status];
  // A success through the proxy is the remote server's own.
  if (operation['x-passthrough'] && status < 300) return [];
  if (!response) {
    const statuses = Object.keys(operation.responses);
    // A client takes any 2xx for the success, so its body must still be the success's.
    const success = status < 300 && status !== 204 && statuses.find((declared) => declared.startsWith('2'));
    const inBody = success ? declaredViolations(contract, operation, { ...reply, status: Number(success) }) : [];
    return [{ aspect: 'status', what: 'status', expected: statuses.join(', '), actual: status }, ...inBody];
  }
  if (!response.content) return text ? [{ aspect: 'body', what: 'body', expected: 'none', actual: text }] : [];
  const media = Object.hasOwn(response.content, mediaType) && response.content[mediaType];
  if (!media) {
    const expected = Object.keys(response.content).join(', ');
    return [{ aspect: 'content type', what: 'content type', expected, actual: mediaType || undefined }];
  }
  if (mediaType === eventStreamType) return streamViolations(contract, operation, text);
  if (json === undefined) return [{ aspect: 'body', what: 'body', expected: 'JSON', actual: text }];

  const code = status >= 400 && codeIn(json);
  const violations = valueViolations(contract, operation, media.schema, json);
  if (!code || code in media.examples || violations.some(({ aspect }) => aspect === 'body')) return violations;
  const expected = `one that the spec has an example of: ${Object.keys(media.examples).join(', ')}`;
  return [...violations, { aspect: 'code', what: 'error code', expected, actual: code }];
}

export function leakViolations({ text, headers }: Reply): Violation[] {
  const leaked = [text, ...headers.values()].find((part) => canaryPattern.test(part));
  return leaked ? [{ aspect: 'leak', what: 'response', expected: 'no write-only value', actual: leaked }] : [];
}

/** How a reply departs from the spec. Each `what` names the operation, the status and the field. */
export function violationsOf(contract: Contract, operation: ContractOperation, reply: Reply): Violation[] {
  return [
    ...declaredViolations(contract, operation, reply),
    ...headerViolations(contract, operation, reply),
    ...exposureViolations(operation, reply),
    ...leakViolations(reply),
  ].map((violation) => ({ ...violation, what: `${operation.operationId} ${reply.status}: ${violation.what}` }));
}

/** A violation breaks a documented rule only where a vendor describes that response. */
export function ruleBrokenBy(operation: ContractOperation, status: number, { aspect }: Violation): RuleId {
  const { api, operationId } = operation;
  if (aspect === 'leak') return 'orchestration.values.write-only';
  if (aspect === 'unknown field') return `${api}.responses.known-fields`;
  const isShape = aspect === 'body' || aspect === 'content type';
  if (!isShape || operation['x-origin'] === 'kit') return `${api}.responses.declared`;
  if (api === 'brainfish') {
    if ([413, 415].includes(status)) return 'brainfish.responses.declared';
    return status < 400 ? 'brainfish.responses.shape' : 'brainfish.envelope.errors';
  }
  if ([401, 403, 404].includes(status)) return 'orchestration.envelope.plain';
  if (isGuideEndpoint(operationId) && status < 400) return 'orchestration.responses.shape';
  if (isGuideEndpoint(operationId) && [400, 409, 503].includes(status)) return 'orchestration.envelope.coded';
  return 'orchestration.responses.declared';
}
