import type { Schema } from '../../../../openapi/lib/document.ts';
import { inlineSchema } from '../../../../openapi/lib/json-schema.ts';
import { fieldsOf, isRecord, type Values } from '../../../../sdk/core/values.ts';
import { type FieldIssue, invalidField } from '../../basics/errors.ts';
import type { Call } from '../../core.ts';
import { firstError } from '../../first-error.ts';
import { queryOf } from '../../query.ts';
import { fieldName } from '../../schema-issues.ts';
import type { KnownOperation } from '../operations.ts';

// A call's arguments are its parameters and its body's fields as one object, which is how the SDK takes them.

interface Argument {
  place: FieldIssue['place'];
  schema: Schema;
}

const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

function isSame(wanted: unknown, sent: unknown): boolean {
  const isId = typeof wanted === 'string' && typeof sent === 'string' && uuid.test(wanted);
  return isId ? wanted.toLowerCase() === sent.toLowerCase() : wanted === sent;
}

/** An object may have further fields. A list may not have further items. */
function includes(sent: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) {
    return Array.isArray(sent) && sent.length === wanted.length && wanted.every((item, i) => includes(sent[i], item));
  }
  if (!isRecord(wanted)) return isSame(wanted, sent);
  return (
    isRecord(sent) && Object.keys(wanted).every((key) => Object.hasOwn(sent, key) && includes(sent[key], wanted[key]))
  );
}

/** A parameter travels as text, so `5` is `"5"`, and one value is a list of one. */
function parameterValues(value: unknown, schema: Schema): unknown[] {
  return [value].flat().map((item) => spelledBy(item, schema.items ?? schema));
}

/** Refuses a name that the schema lacks, at any depth. */
function checkNames(value: unknown, schema: Schema, path: (string | number)[], owner: string): void {
  const { properties, additionalProperties, items } = schema;
  if (Array.isArray(value) && items) {
    for (const [index, item] of value.entries()) checkNames(item, items, [...path, index], `a field of ${path.at(-1)}`);
  }
  if (!isRecord(value) || !properties || additionalProperties) return;
  for (const [name, child] of Object.entries(value)) {
    const field = Object.hasOwn(properties, name) ? properties[name] : undefined;
    const known = Object.keys(properties).join(', ') || 'none';
    if (!field) throw invalidField(fieldName([...path, name]), `is not ${owner}, which has: ${known}`);
    checkNames(child, field, [...path, name], `a field of ${name}`);
  }
}

/** The value that a parameter's text stands for. */
function spelledBy(item: unknown, { type }: Schema): unknown {
  const text = String(item);
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  return (type === 'integer' || type === 'number') && /^-?[\d.]+$/.test(text) ? Number(text) : text;
}

/** A schema with only its types and its lists of choices. A match is partial, so no other rule applies to it. */
function typesOnly({ type, enum: choices, items, properties = {}, additionalProperties: others }: Schema): object {
  return {
    type,
    enum: choices,
    items: items && typesOnly(items),
    properties: Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, typesOnly(field)])),
    additionalProperties: typeof others === 'object' ? typesOnly(others) : true,
  };
}

function checkType(name: string, value: unknown, { place, schema }: Argument): void {
  if (place !== 'body' && [value].flat().some((item) => typeof item === 'object')) {
    throw invalidField(`match.${name}`, 'must be a string, a number, a boolean or a list of those');
  }
  const [values, each] =
    place === 'body' ? [[value], schema] : [parameterValues(value, schema), schema.items ?? schema];
  const types = typesOnly(each);
  for (const one of values) {
    const error = firstError(types, one);
    if (error) throw invalidField(fieldName(['match', name, ...error.path]), error.problem);
  }
}

/** The arguments that one operation takes. */
export class OperationArguments {
  /** Body fields first, then the query, then the path. */
  readonly #byName = new Map<string, Argument>();

  constructor(private readonly known: KnownOperation) {
    const { contract, operation } = known;
    const { properties = {} } = operation['x-passthrough'] ? {} : contract.bodySchema(operation);
    for (const [name, schema] of Object.entries(properties)) this.#byName.set(name, { place: 'body', schema });
    for (const place of ['query', 'path', 'header'] as const) {
      for (const { name, schema } of operation.parameters.filter((parameter) => parameter.in === place)) {
        this.#byName.set(name, { place, schema: inlineSchema(contract.spec, schema) });
      }
    }
  }

  get schema(): Schema {
    return { properties: Object.fromEntries([...this.#byName].map(([name, { schema }]) => [name, schema])) };
  }

  /** Refuses a `match` that no call could meet. */
  check(match: Values): void {
    checkNames(match, this.schema, ['match'], `an argument of ${this.known.operation.operationId}`);
    for (const [name, value] of Object.entries(match)) {
      const argument = this.#byName.get(name);
      if (argument) checkType(name, value, argument);
    }
  }

  sentIn({ operation, path, exchange: { request } }: Call, body: unknown): Values {
    const places = { path, query: queryOf(operation, request.target), body: fieldsOf(body) };
    const entries = [...this.#byName].map(([name, { place }]) => [
      name,
      place === 'header' ? request.headers[name.toLowerCase()] : places[place][name],
    ]);
    return Object.fromEntries(entries);
  }

  /** An argument that was left out counts as its default. */
  include(sent: Values, match: Values): boolean {
    return [...this.#byName].every(([name, { place, schema }]) => {
      if (!Object.hasOwn(match, name)) return true;
      const value = sent[name] === undefined ? schema.default : sent[name];
      if (value === undefined) return false;
      if (place === 'body') return includes(value, match[name]);
      return includes(parameterValues(value, schema), parameterValues(match[name], schema));
    });
  }

  /** Blames a field that the call sent: one that `match` names if it can, and an id in the path only if it must. */
  issueWith(sent: Values, match: Values): FieldIssue | undefined {
    const given = [...this.#byName].filter(([name, { place }]) => sent[name] !== undefined && place !== 'header');
    const blamed = given.find(([name, { place }]) => place !== 'path' && name in match) ?? given[0];
    return blamed && { place: blamed[1].place, field: blamed[0], problem: 'is not valid', keyword: 'invalid' };
  }
}
