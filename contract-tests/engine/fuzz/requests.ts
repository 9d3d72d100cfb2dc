import fc from 'fast-check';
import type { Schema } from '../../../openapi/lib/document.ts';
import { isReadOnly, jsonContent } from '../../../openapi/lib/operations.ts';
import type { Contract, ContractOperation } from '../checks/contract.ts';
import type { TestContext } from '../context/test-context.ts';
import type { Values } from '../http/json.ts';
import type { ApiProfile } from '../suite/profile.ts';
import { anyText, resolved, sometimes, suspectValue, validValue } from './values.ts';

export type FuzzedApi = Required<Pick<ApiProfile, 'name' | 'dialect' | 'samples' | 'fuzzing'>>;

/** A generated request. It holds no id of the target's, so that a seed gives the same ones on every run. */
export interface Draft {
  fields: Values;
  /** Text for the first path parameter. Only a read gets one, since it might name something real. */
  pathValue: string | undefined;
  /** Aim it at things that do not exist, and not at the run's own. */
  isStrayed: boolean;
  /** If it succeeds, send it again with no token and with a wrong one. */
  triesAuth: boolean;
}

function bodySchema({ spec, requestBody }: ContractOperation): Schema | undefined {
  const schema = jsonContent(requestBody)?.schema;
  return schema && resolved(spec, schema);
}

function freeFields(operation: ContractOperation, pinnedFields: string[]): Schema {
  const body = bodySchema(operation);
  const query = operation.parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema }) => [name, schema] as const);
  const isFree = (name: string): boolean => isReadOnly(operation) || !pinnedFields.includes(name);
  const properties = [...query, ...Object.entries(body?.properties ?? {})].filter(([name]) => isFree(name));
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: (body?.required ?? []).filter(isFree),
  };
}

export function drafts({ fuzzing }: FuzzedApi, operation: ContractOperation): fc.Arbitrary<Draft> {
  const schema = freeFields(operation, fuzzing.pinnedFields);
  const source = { ...fuzzing, spec: operation.spec };
  const valid = validValue(source, schema).map((fields): Values => Object(fields));
  const spoilers = Object.entries(schema.properties ?? {}).map(([name, field]) =>
    suspectValue(source, field).map((value): Values => ({ [name]: value })),
  );
  if (operation.requestBody) spoilers.push(fc.constant({ no_such_field: 1 }));
  const spoiler = spoilers.length > 0 ? sometimes(fc.oneof(...spoilers)) : fc.constant(undefined);
  const oneIn = (count: number): fc.Arbitrary<boolean> =>
    fc.noBias(fc.nat(count - 1)).map((value) => value === count - 1);
  const pathValues = anyText.filter((text) => !/^\.{0,2}$/.test(text));
  const hasOpenPath = isReadOnly(operation) && operation.path.includes('{');
  return fc.record({
    fields: fc.tuple(valid, spoiler).map(([fields, spoilt]) => ({ ...fields, ...spoilt })),
    pathValue: hasOpenPath ? sometimes(pathValues) : fc.constant(undefined),
    isStrayed: oneIn(10),
    triesAuth: oneIn(5),
  });
}

async function baseArguments(
  t: TestContext,
  { samples, dialect }: FuzzedApi,
  operationId: string,
  isStrayed: boolean,
): Promise<Values> {
  if (t.session.options.write && !isStrayed) return samples.own(t, operationId);
  const args = await samples.stray(t, operationId);
  const existing = Object.entries((!isStrayed && dialect.existingArguments?.(t.session.inputs)) || {});
  return { ...args, ...Object.fromEntries(existing.filter(([name, id]) => id && name in args)) };
}

export async function argumentsOf(
  t: TestContext,
  api: FuzzedApi,
  operation: ContractOperation,
  { fields, isStrayed, pathValue }: Draft,
): Promise<Values> {
  const args = { ...(await baseArguments(t, api, operation.operationId, isStrayed)), ...fields };
  const inPath = operation.parameters.find((parameter) => parameter.in === 'path');
  if (inPath && pathValue !== undefined) args[inPath.name] = pathValue;
  for (const { name, in: place, schema } of operation.parameters) {
    if (place !== 'query' || args[name] === undefined) continue;
    const asText = (value: unknown): unknown => (typeof value === 'object' ? JSON.stringify(value) : value);
    args[name] = resolved(operation.spec, schema).items ? [args[name]].flat().map(asText) : asText(args[name]);
  }
  return api.fuzzing.confine(t, operation, args);
}

/** A query holds only text, so a value is judged as the server will read it. Undefined when readers may differ. */
function isValidInQuery(
  contract: Contract,
  { spec }: ContractOperation,
  schema: Schema,
  text: string,
): boolean | undefined {
  const { type } = resolved(spec, schema);
  if (type === 'string') return text === '' ? undefined : contract.schemaErrors(spec, schema, text).length === 0;
  if (type === 'boolean' && /^(true|false)$/.test(text)) return true;
  if (type === 'integer' && /^-?\d+$/.test(text)) return contract.schemaErrors(spec, schema, Number(text)).length === 0;
  return Number.isNaN(Number(text)) && !/^(true|false|null|yes|no|on|off|[tfyn])$/i.test(text) ? false : undefined;
}

export function isValidRequest(
  contract: Contract,
  operation: ContractOperation,
  args: Values,
  body: string | undefined,
): boolean | undefined {
  const schema = bodySchema(operation);
  const parts = operation.parameters
    .filter(({ name, in: place }) => place === 'query' && args[name] !== undefined)
    .flatMap(({ name, schema: whole }) => {
      // A list is judged by its items.
      const { items = whole } = resolved(operation.spec, whole);
      return [args[name]].flat().map((item) => isValidInQuery(contract, operation, items, String(item)));
    });
  if (schema && body) parts.push(contract.schemaErrors(operation.spec, schema, JSON.parse(body)).length === 0);
  return parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;
}
