import type { SchemaValidateFunction } from 'ajv';
import { type Document, isScalar } from 'yaml';
import { messageOf, StartupError, UnreadableFile } from '../../core/basics/startup-error.ts';
import { checkWellFormed } from '../../core/bodies/json-limits.ts';
import { compileSchema, firstError, type SchemaError } from '../../core/first-error.ts';
import { fieldName, pointerSegments } from '../../core/schema-issues.ts';
import { readIfTooLargeForYaml } from './large-json.ts';
import { readTextFile } from './text-file.ts';
import { type Place, YamlError, YamlText } from './yaml-text.ts';

export type { Place };

/** Where the schema wants text, `version: 1.10` and `debug: true` mean their text, exactly as it was typed. */
function readScalarsAsText(yaml: YamlText, schema: object, data: unknown): void {
  const readAsText: SchemaValidateFunction = (types: string[], value, _schema, context) => {
    const isAllowed = types.includes(typeof value) || (types.includes('integer') && Number.isInteger(value));
    if (!context || isAllowed || typeof value === 'object') return true;
    const found = yaml.find(pointerSegments(context.instancePath));
    const scalar = yaml.resolve(found.value);
    if (!found.exact || !isScalar(scalar)) return true;
    scalar.value = scalar.source;
    context.parentData[context.parentDataProperty] = scalar.source;
    return true;
  };
  // Ajv walks the data, and runs the keyword just before each schema that allows a string.
  const withKeyword = JSON.parse(JSON.stringify(schema), (_key, part) => {
    const types = [part?.type].flat();
    return types.includes('string') ? { allOf: [{ readAsText: types }, part] } : part;
  });
  compileSchema(withKeyword, [{ keyword: 'readAsText', modifying: true, validate: readAsText }])(data);
}

/** A YAML or JSON file that a person wrote. Its errors give the line and the field, and never a value. */
export class DataFile<Data> {
  readonly data: Data;
  /** Undefined for JSON that is too large to keep positions for. */
  readonly #yaml: YamlText | undefined;

  constructor(
    readonly path: string,
    schema: object,
  ) {
    const text = readTextFile(path);
    // YAML would read the whole of such a file as one text.
    if (/^\s*\/[/*]/.test(text)) throw new StartupError(`${path}:1:1: A comment must start with #`);
    const large = this.#attempt(() => readIfTooLargeForYaml(text));
    this.#yaml = large ? undefined : this.#attempt(() => new YamlText(text, { stringKeys: true, schema: 'core' }));
    const data = this.#attempt(() => (large ? large.data : this.#yaml?.toData()));
    this.#attempt(() => checkWellFormed(data));
    if (this.#yaml && firstError(schema, data)) readScalarsAsText(this.#yaml, schema, data);
    const error = firstError(schema, data);
    if (error) throw this.#schemaError(error);
    this.data = data as Data;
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

  #schemaError({ path: place, problem }: SchemaError): StartupError {
    const { key, value = null, exact } = this.#yaml?.find(place) ?? {};
    const pasted = this.#yaml?.pastingErrorAt(value) ?? this.#yaml?.pastingErrorAt(key ?? value);
    if (pasted) return this.#named(pasted);
    const hint =
      exact && isScalar(value) && value.value === null && value.comment ? '. Quote text that starts with #' : '';
    return this.errorAt(place, `${place.length > 0 ? '' : 'the file '}${problem}${hint}`);
  }
}
