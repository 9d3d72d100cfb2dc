import type { ErrorObject, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { standaloneSchema } from '../../../openapi/lib/json-schema.ts';
import {
  type DocumentedError,
  documentedErrors,
  isReadOnly,
  listOperations,
  type Operation,
  writeOnlyFields,
} from '../../../openapi/lib/operations.ts';
import { Overstep } from '../http/interruptions.ts';
import type { Dialect, TargetState } from './dialect.ts';
import { formats } from './formats.ts';
import type { InputEntries } from './inputs.ts';

export interface ContractOperation extends Operation {
  dialect: Dialect;
  spec: OpenApiDocument;
  errors: DocumentedError[];
  writeOnlyNames: string[];
}

export function operationsOf(dialect: Dialect): ContractOperation[] {
  const spec = dialect.loadSpec();
  const writeOnlyNames = writeOnlyFields(spec);
  return listOperations(spec).map((operation) => ({
    ...operation,
    dialect,
    spec,
    errors: documentedErrors(spec, operation),
    writeOnlyNames,
  }));
}

/** The APIs' specs and dialects, ready to be asked about. */
export class Contract {
  readonly operations: ContractOperation[];
  readonly inputs: InputEntries;
  readonly states: Record<string, TargetState>;
  readonly #ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    verbose: true,
    validateSchema: false,
    meta: false,
    code: { optimize: false },
    formats,
  });
  readonly #byId: Map<string, ContractOperation>;
  readonly #byText = new Map<string, ValidateFunction>();
  readonly #bySchema = new WeakMap<Schema, ValidateFunction>();

  constructor(readonly dialects: Dialect[]) {
    this.operations = dialects.flatMap(operationsOf);
    this.#byId = new Map(this.operations.map((operation) => [operation.operationId, operation]));
    this.inputs = Object.fromEntries(dialects.flatMap(({ inputs }) => Object.entries(inputs)));
    this.states = Object.fromEntries(dialects.flatMap(({ states = {} }) => Object.entries(states)));
  }

  has(operationId: string): boolean {
    return this.#byId.has(operationId);
  }

  operation(operationId: string): ContractOperation {
    const operation = this.#byId.get(operationId);
    if (!operation) throw new Overstep(`The spec has no operation ${operationId}`);
    return operation;
  }

  /** An entry as a config file spells it, with its meaning. */
  describeInput(name: string): string {
    return `${this.inputs[name]?.section}.${name} (${this.inputs[name]?.about})`;
  }

  schemaErrors(spec: OpenApiDocument, schema: Schema, value: unknown): ErrorObject[] {
    const validate = this.#bySchema.get(schema) ?? this.#compile(spec, schema);
    return validate(value) ? [] : (validate.errors ?? []);
  }

  /** Equal schemas share a validator. */
  #compile(spec: OpenApiDocument, schema: Schema): ValidateFunction {
    const key = `${spec.info.title} ${JSON.stringify(schema)}`;
    const validate = this.#byText.get(key) ?? this.#ajv.compile(standaloneSchema(spec, schema));
    this.#byText.set(key, validate);
    this.#bySchema.set(schema, validate);
    return validate;
  }
}

/** Whether a run without `--write` may call the operation. */
export function storesNothing(operation: ContractOperation): boolean {
  return isReadOnly(operation) && !operation.dialect.leavesRecord?.(operation);
}

export function successStatus({ responses }: Operation): number {
  return Number(Object.keys(responses).find((status) => status.startsWith('2')));
}
