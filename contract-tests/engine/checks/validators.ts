import type { ErrorObject, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { allowingUnknownFields, standaloneSchema } from '../../../openapi/lib/json-schema.ts';
import { formats } from './formats.ts';

/** Compiles each schema when it is first needed. Equal schemas share a validator. */
export class Validators {
  #ajv: Ajv2020 | undefined;
  readonly #byText = new Map<string, ValidateFunction>();
  readonly #bySchema = new WeakMap<Schema, ValidateFunction>();

  /** An unknown field never counts as the first error, since it would hide the rest. */
  constructor(private readonly finds: 'all errors' | 'first error') {}

  errorsOf(spec: OpenApiDocument, schema: Schema, value: unknown): ErrorObject[] {
    const validate = this.#bySchema.get(schema) ?? this.#compile(spec, schema);
    const errors = validate(value) ? [] : (validate.errors ?? []);
    // The errors would keep the value in memory, and it may be huge.
    validate.errors = null;
    return errors;
  }

  #compile(spec: OpenApiDocument, schema: Schema): ValidateFunction {
    const allErrors = this.finds === 'all errors';
    this.#ajv ??= new Ajv2020({
      strict: false,
      allErrors,
      verbose: true,
      validateSchema: false,
      meta: false,
      code: { optimize: false },
      formats,
    });
    const key = `${spec.info.title} ${JSON.stringify(schema)}`;
    let validate = this.#byText.get(key);
    if (!validate) {
      const whole = standaloneSchema(spec, schema);
      validate = this.#ajv.compile(allErrors ? whole : allowingUnknownFields(whole));
    }
    this.#byText.set(key, validate);
    this.#bySchema.set(schema, validate);
    return validate;
  }
}
