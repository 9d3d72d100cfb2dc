import type { ErrorObject, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { checkWellFormed } from '../http/json-limits.ts';
import { fieldName, pointerSegments, schemaProblem } from '../http/schema-issues.ts';
import { messageOf, StartupError } from '../startup-error.ts';
import { readTextFile } from './text-file.ts';

export type Place = (string | number)[];

export function compileSchema<Data>(schema: object): ValidateFunction<Data> {
  // A file is checked once, so compiling quickly matters more than running quickly.
  const quickly = { validateSchema: false, meta: false, inlineRefs: false, code: { optimize: false } };
  return new Ajv2020({ strict: false, allErrors: true, ...quickly }).compile<Data>(schema);
}

/** A YAML or JSON file that a person wrote. Its errors give the line and the field, and never a value. */
export class DataFile<Data> {
  readonly data: Data;
  readonly document: Document;
  readonly #lines = new LineCounter();

  constructor(
    readonly path: string,
    validate: ValidateFunction<Data>,
  ) {
    const options = { lineCounter: this.#lines, prettyErrors: false, merge: true, stringKeys: true, schema: 'core' };
    this.document = parseDocument(readTextFile(path), options);
    const [broken] = [...this.document.errors, ...this.document.warnings];
    // The parser's messages end by quoting the text, which may be a secret.
    if (broken) throw this.#errorAtOffset(broken.pos[0], broken.message.replace(/: .*/s, ''));

    this.#checkAliases();

    let data = this.#toData();
    if (!validate(data)) {
      for (const error of validate.errors ?? []) this.#readAsText(error);
      data = this.#toData();
    }
    if (!validate(data)) throw this.#schemaError(validate.errors ?? []);
    this.data = data;
  }

  /** An error about the value at a place, or about the nearest thing around it that the file has. */
  errorAt(place: Place, problem: string): StartupError {
    const { key, value } = this.#find(place);
    const field = fieldName(place);
    return this.#errorAtOffset((key ?? value)?.range?.[0] ?? 0, field ? `${field}: ${problem}` : problem);
  }

  #errorAtOffset(offset: number, problem: string): StartupError {
    const { line, col } = this.#lines.linePos(offset);
    return new StartupError(`${this.path}:${line}:${col}: ${problem}`);
  }

  #checkAliases(): void {
    const anchored = new Map<string, Node>();
    visit(this.document, {
      Node: (_key, node, ancestors) => {
        if (!isAlias(node)) return void (node.anchor && anchored.set(node.anchor, node));
        const target = anchored.get(node.source);
        if (target && !ancestors.includes(target)) return;
        const problem = target
          ? 'An alias is inside its own anchor'
          : 'An alias has no anchor. Quote text that starts with *';
        throw this.#errorAtOffset(node.range?.[0] ?? 0, problem);
      },
    });
  }

  #toData(): unknown {
    try {
      const data: unknown = this.document.toJS();
      checkWellFormed(data);
      return data;
    } catch (error) {
      throw new StartupError(`${this.path}: ${messageOf(error)}`);
    }
  }

  #find(place: Place): { key: Node | undefined; value: Node | null; exact: boolean } {
    let key: Node | undefined;
    let value = this.document.contents;
    for (const step of place) {
      const parent = isAlias(value) ? value.resolve(this.document) : value;
      const child = isCollection(parent) ? parent.get(isMap(parent) ? String(step) : step, true) : undefined;
      if (!isNode(child)) return { key, value, exact: false };
      const pair = isMap(parent) ? parent.items.find((item) => item.value === child) : undefined;
      key = isNode(pair?.key) ? pair.key : undefined;
      value = child;
    }
    return { key, value, exact: true };
  }

  // `version: 1.10` and `debug: true` mean their text, exactly as typed, where only text is allowed.
  #readAsText({ keyword, params, instancePath }: ErrorObject): void {
    if (keyword !== 'type' || ![params.type].flat().includes('string')) return;
    const { value, exact } = this.#find(pointerSegments(instancePath));
    if (exact && isScalar(value) && value.value !== null) value.value = value.source;
  }

  #schemaError(errors: ErrorObject[]): StartupError {
    // A misspelt key also leaves a required one missing, and is the better thing to name.
    const error = errors.find(({ keyword }) => keyword === 'additionalProperties') ?? errors[0];
    const { instancePath = '', keyword = '', message = '', params = {}, propertyName } = error ?? {};
    const child = params.missingProperty ?? params.additionalProperty;
    const place = [...pointerSegments(instancePath), ...(child === undefined ? [] : [child])];
    const problem = schemaProblem(propertyName === undefined ? keyword : 'propertyNames', message);
    const choices = keyword === 'enum' ? `: ${params.allowedValues.join(', ')}` : '';
    const { value, exact } = this.#find(place);
    const hint =
      exact && isScalar(value) && value.value === null && value.comment ? '. Quote text that starts with #' : '';
    return this.errorAt(place, `${place.length > 0 ? '' : 'the file '}${problem}${choices}${hint}`);
  }
}
