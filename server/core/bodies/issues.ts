import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Schema } from '../../../openapi/document.ts';
import { type FieldIssue, mostIssues } from '../errors.ts';
import { fieldName, pointerSegments, schemaProblem } from '../schema-issues.ts';

type Path = (string | number)[];

export interface SchemaError extends Pick<ErrorObject, 'keyword' | 'params'> {
  /** Leads to the bad value, or to the key that is missing or unknown. */
  path: Path;
  message: string;
}

let ajv: Ajv2020 | undefined;
const validators = new WeakMap<Schema, ValidateFunction>();

/** Checks a value itself, and nothing inside it. */
function shallowValidator(schema: Schema): ValidateFunction {
  let validate = validators.get(schema);
  if (!validate) {
    const { properties, additionalProperties, propertyNames, items, required, $ref, $defs, $schema, $id, ...own } =
      schema;
    // In Unicode mode, a pattern that repeats overflows the stack on a few megabytes of text.
    ajv ??= addFormats(new Ajv2020({ strict: false, validateSchema: false, meta: false, unicodeRegExp: false }));
    // With their type, Ajv looks items up in a table. Without it, it compares every pair.
    const itemType = own.uniqueItems && items?.type ? { items: { type: items.type } } : {};
    validate = ajv.compile({ ...own, ...itemType });
    validators.set(schema, validate);
  }
  return validate;
}

function errorAt(path: Path, keyword: string, params = {}): SchemaError {
  return { path, keyword, message: '', params };
}

function* errorsOfObject(root: Schema, schema: Schema, object: object, path: Path): Generator<SchemaError> {
  const { required = [], properties = {}, additionalProperties, propertyNames } = schema;
  const names = Object.keys(object);
  for (const name of required) if (!Object.hasOwn(object, name)) yield errorAt([...path, name], 'required');
  if (propertyNames && !names.every((name) => errorsOf(root, Object(propertyNames), name, path).next().done)) {
    yield errorAt(path, 'propertyNames');
  }
  for (const name of names) {
    const field = Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
    if (field === false) yield errorAt([...path, name], 'additionalProperties', { properties });
    else if (typeof field === 'object') yield* errorsOf(root, field, Reflect.get(object, name), [...path, name]);
  }
}

function resolve(root: Schema, schema: Schema): Schema {
  return schema.$ref ? pointerSegments(schema.$ref).reduce<Schema>((parent, key) => Object(parent[key]), root) : schema;
}

/** The choice that a value is meant to be: the last whose required fields it has, or else the first. */
function choiceFor(root: Schema, choices: Schema[], value: unknown): Schema | undefined {
  const isMeant = (choice: Schema): unknown => resolve(root, choice).required?.every((name) => name in Object(value));
  return choices.findLast(isMeant) ?? choices[0];
}

function* errorsOf(root: Schema, schema: Schema, value: unknown, path: Path): Generator<SchemaError> {
  const choice = schema.oneOf?.every(({ $ref }) => $ref) && choiceFor(root, schema.oneOf, value);
  if (choice) return yield* errorsOf(root, choice, value, path);
  if (schema.$ref) yield* errorsOf(root, resolve(root, schema), value, path);
  const validate = shallowValidator(schema);
  const [error] = validate(value) ? [] : (validate.errors ?? []);
  if (error) {
    const { instancePath, keyword, message = '', params } = error;
    yield { path: [...path, ...pointerSegments(instancePath)], keyword, message, params };
  } else if (Array.isArray(value)) {
    const { items } = schema;
    if (items) for (const [index, item] of value.entries()) yield* errorsOf(root, items, item, [...path, index]);
  } else if (value && typeof value === 'object') yield* errorsOfObject(root, schema, value, path);
}

/**
 * The errors of a value, each found when it is asked for. Ajv can stop at the first error or find them all, and finding
 * all costs more than the square of their number. This does not look inside a list that is too long. It follows a
 * reference, and a `oneOf` of references that differ in their required fields, but none inside `allOf` and the like.
 */
export function schemaErrors(schema: Schema, value: unknown): Generator<SchemaError> {
  return errorsOf(schema, schema, value, []);
}

/** The first unknown key, or else the first error. A misspelt key also leaves a required one missing. */
export function errorToName(errors: Iterable<SchemaError>): SchemaError | undefined {
  let first: SchemaError | undefined;
  for (const error of errors) {
    if (error.keyword === 'additionalProperties') return error;
    first ??= error;
  }
  return first;
}

/** What is wrong, with the choices where there are some. */
export function problemOf({ keyword, message, params }: SchemaError): string {
  const problem = schemaProblem(keyword, message);
  if (keyword === 'enum') return `${problem}: ${params.allowedValues.join(', ')}`;
  return params.properties ? `${problem}. The fields are: ${Object.keys(params.properties).join(', ')}` : problem;
}

/** The first bad fields of a body. */
export function bodyIssues(schema: Schema, body: unknown): FieldIssue[] {
  const issues: FieldIssue[] = [];
  for (const { path, keyword, message } of schemaErrors(schema, body)) {
    const field = fieldName(path) || 'body';
    if (issues.push({ place: 'body', field, problem: schemaProblem(keyword, message), keyword }) >= mostIssues) break;
  }
  return issues;
}
