import type { ErrorObject } from 'ajv';
import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { hasAtMostValues } from '../../../openapi/lib/json-schema.ts';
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
import type { InputEntries } from './inputs.ts';
import { Validators } from './validators.ts';

// An item of three bytes can have a dozen errors, and each takes a kilobyte.
const mostValuesFullyChecked = 20_000;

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
  readonly #byId: Map<string, ContractOperation>;
  readonly #allErrors = new Validators('all errors');
  readonly #firstError = new Validators('first error');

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
    return this.#allErrors.errorsOf(spec, schema, value);
  }

  /** Leaves out unknown fields. A huge reply gets only the errors of its first bad field. */
  replyErrors(spec: OpenApiDocument, schema: Schema, value: unknown): ErrorObject[] {
    if (!hasAtMostValues(value, mostValuesFullyChecked)) return this.#firstError.errorsOf(spec, schema, value);
    return this.schemaErrors(spec, schema, value).filter(({ keyword }) => keyword !== 'additionalProperties');
  }
}

/** Whether a run without `--write` may call the operation. */
export function storesNothing(operation: ContractOperation): boolean {
  return isReadOnly(operation) && !operation.dialect.leavesRecord?.(operation);
}

export function successStatus({ responses }: Operation): number {
  return Number(Object.keys(responses).find((status) => status.startsWith('2')));
}
