import type { ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { type Document, isScalar } from 'yaml';
import { errorToName, problemOf, type SchemaError, schemaErrors } from '../core/bodies/issues.ts';
import { checkWellFormed } from '../core/bodies/json-limits.ts';
import { fieldName } from '../core/schema-issues.ts';
import { messageOf, StartupError, UnreadableFile } from '../startup-error.ts';
import { readIfTooLargeForYaml } from './large-json.ts';
import { readTextFile } from './text-file.ts';
import { type Place, YamlError, YamlText } from './yaml-text.ts';

export type { Place };

/** The validator stops at the first error. */
export function compileSchema<Data>(schema: object): ValidateFunction<Data> {
  // A file is checked once, so compiling quickly matters more than running quickly.
  const quickly = { validateSchema: false, meta: false, inlineRefs: false, code: { optimize: false } };
  // In Unicode mode, a pattern that repeats overflows the stack on a few megabytes of text.
  const ajv = new Ajv2020({ strict: false, unicodeRegExp: false, ...quickly });
  return addFormats(ajv, ['uuid']).compile<Data>(schema);
}

/** A YAML or JSON file that a person wrote. Its errors give the line and the field, and never a value. */
export class DataFile<Data> {
  readonly data: Data;
  /** Undefined for JSON that is too large to keep positions for. */
  readonly #yaml: YamlText | undefined;

  constructor(
    readonly path: string,
    validate: ValidateFunction<Data>,
  ) {
    const text = readTextFile(path);
    // YAML would read the whole of such a file as one text.
    if (/^\s*\/[/*]/.test(text)) throw new StartupError(`${path}:1:1: A comment must start with #`);
    const large = this.#attempt(() => readIfTooLargeForYaml(text));
    this.#yaml = large ? undefined : this.#attempt(() => new YamlText(text, { stringKeys: true, schema: 'core' }));
    const toData = (): unknown =>
      this.#attempt(() => {
        const data = large ? large.data : this.#yaml?.toData();
        checkWellFormed(data);
        return data;
      });

    const errorsOf = (data: unknown): Iterable<SchemaError> => schemaErrors(Object(validate.schema), data);

    let data = toData();
    if (!validate(data)) {
      for (const error of errorsOf(data)) this.#readAsText(error);
      data = toData();
    }
    if (!validate(data)) throw this.#schemaError(errorsOf(data));
    this.data = data;
  }

  /** The file with its comments, for writing it back. */
  get document(): Document {
    if (!this.#yaml) throw new UnreadableFile(this.path, 'it is too large to edit');
    return this.#yaml.document;
  }

  /** An error about the value at a place, or about the nearest thing around it that the file has. */
  errorAt(place: Place, problem: string): StartupError {
    const field = fieldName(place);
    const message = field ? `${field}: ${problem}` : problem;
    const { key, value = null } = this.#yaml?.find(place) ?? {};
    return this.#named(this.#yaml?.errorAt(key ?? value, message) ?? new Error(message));
  }

  #named(error: unknown): StartupError {
    const position = error instanceof YamlError ? `:${error.position.line}:${error.position.col}` : '';
    return new StartupError(`${this.path}${position}: ${messageOf(error)}`);
  }

  #attempt<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (error) {
      throw this.#named(error);
    }
  }

  // `version: 1.10` and `debug: true` mean their text, exactly as typed, where only text is allowed.
  #readAsText({ keyword, params, path }: SchemaError): void {
    if (!this.#yaml || keyword !== 'type' || ![params.type].flat().includes('string')) return;
    const { value, exact } = this.#yaml.find(path);
    const scalar = this.#yaml.resolve(value);
    if (exact && isScalar(scalar) && scalar.value !== null) scalar.value = scalar.source;
  }

  #schemaError(errors: Iterable<SchemaError>): StartupError {
    const error = errorToName(errors);
    const [place, problem] = error ? [error.path, problemOf(error)] : [[], 'is not valid'];
    const { key, value = null, exact } = this.#yaml?.find(place) ?? {};
    const pasted = this.#yaml?.pastingErrorAt(value) ?? this.#yaml?.pastingErrorAt(key ?? value);
    if (pasted) return this.#named(pasted);
    const hint =
      exact && isScalar(value) && value.value === null && value.comment ? '. Quote text that starts with #' : '';
    return this.errorAt(place, `${place.length > 0 ? '' : 'the file '}${problem}${hint}`);
  }
}
