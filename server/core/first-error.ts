import { Ajv2020, type KeywordDefinition, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { memoized } from '../../openapi/lib/memoized.ts';
import { pointerSegments, schemaProblem } from './schema-issues.ts';

export interface SchemaError {
  /** Leads to the bad value, or to the key that is missing or unknown. */
  path: string[];
  /** What is wrong, with the choices where there are some. */
  problem: string;
}

/** Most validators run only a few times, so compiling quickly matters more than running quickly. */
export const compilingQuickly = { validateSchema: false, meta: false, inlineRefs: false, code: { optimize: false } };

/** The validator stops at the first error, because finding all of them costs more than the square of their number. */
export function compileSchema<Data>(schema: object, keywords: KeywordDefinition[] = []): ValidateFunction<Data> {
  // In Unicode mode, a pattern that repeats overflows the stack on a few megabytes of text.
  const ajv = new Ajv2020({ strict: false, unicodeRegExp: false, verbose: true, keywords, ...compilingQuickly });
  return addFormats(ajv, { keywords: false }).compile<Data>(schema);
}

const validatorOf = memoized(compileSchema);

/** Undefined if the value fits the schema. */
export function firstError(schema: object, value: unknown): SchemaError | undefined {
  const validate = validatorOf(schema);
  if (validate(value)) return undefined;
  // A `oneOf` gives an error for each choice. A choice that lacks a required field is the least likely to be meant.
  const errors = validate.errors ?? [];
  const error = errors.findLast(({ keyword }) => keyword !== 'oneOf' && keyword !== 'required') ?? errors[0];
  // The errors would keep the value in memory, and it may be huge.
  validate.errors = null;
  if (!error) throw new Error('Ajv refused a value and gave no error');

  const { keyword, message = '', params, instancePath, data, parentSchema } = error;
  const path = pointerSegments(instancePath);
  // A misspelt key also leaves a required key missing, and the misspelt key is the one to name.
  if (parentSchema?.additionalProperties === false && ['required', 'additionalProperties'].includes(keyword)) {
    const fields = Object.keys(parentSchema.properties ?? {});
    const unknown = Object.keys(Object(data)).find((key) => !fields.includes(key));
    const problem = `${schemaProblem('additionalProperties', '')}. The fields are: ${fields.join(', ')}`;
    if (unknown !== undefined) return { path: [...path, unknown], problem };
  }
  if (keyword === 'required') path.push(params.missingProperty);
  const choices = keyword === 'enum' ? `: ${params.allowedValues.join(', ')}` : '';
  return { path, problem: schemaProblem(keyword, message) + choices };
}
