import { Ajv2020, type ErrorObject, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Parameter, Schema } from '../../openapi/lib/document.ts';
import { allowingUnknownFields, inlineSchema } from '../../openapi/lib/json-schema.ts';
import type { Operation } from '../../openapi/lib/operations.ts';
import type { Contract } from './contract.ts';
import { compilingQuickly } from './first-error.ts';
import { type ValidatorError, withNulSearch } from './validator-errors.ts';

/** An Ajv that reads schemas as the server does. */
export function requestAjv(options: Options): Ajv2020 {
  return addFormats(new Ajv2020({ strict: false, ...compilingQuickly, ...options }), { mode: 'fast' });
}

/** Compiles a schema when it is first needed, and keeps the result for as long as its part of the spec lives. */
function compiler(options: Options): (part: object, schemaOf: () => Schema) => ValidateFunction {
  let ajv: Ajv2020 | undefined;
  const compiled = new WeakMap<object, ValidateFunction>();
  return (part, schemaOf) => {
    ajv ??= requestAjv(options);
    const validate = compiled.get(part) ?? ajv.compile(withNulSearch(schemaOf()));
    compiled.set(part, validate);
    return validate;
  };
}

// The options are those that express-openapi-validator gives its own Ajv.
const parametersValidator = compiler({ allErrors: true, useDefaults: true, coerceTypes: true });
const bodyValidator = compiler({ allErrors: true, useDefaults: true });

const largeBodyValidator = compiler({});
const knownFieldsValidator = compiler({});
const responseValidator = compiler({});

function parametersSchema(contract: Contract, operation: Operation): Schema {
  const schemaFor = (place: Parameter['in']): Schema => {
    const parameters = operation.parameters
      .filter((parameter) => parameter.in === place)
      .map((parameter) => (place === 'header' ? { ...parameter, name: parameter.name.toLowerCase() } : parameter));
    return {
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, inlineSchema(contract.spec, schema)])),
    };
  };
  return { properties: { query: schemaFor('query'), headers: schemaFor('header'), params: schemaFor('path') } };
}

function errorsOf(validate: ValidateFunction, value: unknown, root = ''): ValidatorError[] {
  const describe = ({ instancePath, keyword, message = '', params }: ErrorObject): ValidatorError => {
    const child = params.missingProperty ?? params.additionalProperty;
    return {
      // express-openapi-validator loses the place of a key that is empty, and names the whole body.
      pointer: child === '' ? '' : root + instancePath + (child ? `/${child}` : ''),
      keyword,
      message: keyword === 'enum' ? `${message}: ${params.allowedValues.join(', ')}` : message,
    };
  };
  return validate(value) ? [] : (validate.errors ?? []).map(describe);
}

/** Checks whichever of `query`, `headers` and `params` are given, and fills in their defaults. */
export function parameterErrors(contract: Contract, operation: Operation, parameters: object): ValidatorError[] {
  const validate = parametersValidator(operation, () => parametersSchema(contract, operation));
  return errorsOf(validate, parameters);
}

/** Also fills in the body's defaults. */
export function bodyErrors(contract: Contract, operation: Operation, body: unknown): ValidatorError[] {
  const validate = bodyValidator(operation, () => contract.bodySchema(operation));
  return errorsOf(validate, body, '/body');
}

/** To list every error is slow, so a body with more values gets only those of its first bad field. */
export const mostValuesFullyChecked = 500;

/** The errors of the first bad field, as `bodyErrors` words them. */
export function firstBodyErrors(contract: Contract, operation: Operation, body: unknown): ValidatorError[] {
  const validate = largeBodyValidator(operation, () => contract.bodySchema(operation));
  return errorsOf(validate, body, '/body');
}

/** Like `firstBodyErrors`, but reads on past an unknown field. */
export function firstKnownFieldErrors(contract: Contract, operation: Operation, body: unknown): ValidatorError[] {
  const validate = knownFieldsValidator(operation, () => allowingUnknownFields(contract.bodySchema(operation)));
  return errorsOf(validate, body, '/body');
}

/** The first way in which a value breaks a schema of a response. Its pointer starts with `root`. */
export function responseError(
  { spec }: Contract,
  schema: Schema,
  value: unknown,
  root: string,
): ValidatorError | undefined {
  const validate = responseValidator(schema, () => inlineSchema(spec, schema));
  return errorsOf(validate, value, root)[0];
}
