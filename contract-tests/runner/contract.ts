import type { ErrorObject, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { OpenApiDocument, Schema } from '../../openapi/document.ts';
import { standaloneSchema } from '../../openapi/json-schema.ts';
import {
  type DocumentedError,
  documentedErrors,
  listOperations,
  type Operation,
  writeOnlyFields,
} from '../../openapi/operations.ts';
import { type ApiName, apiNames, loadSpec } from '../../openapi/specs.ts';

export interface ContractOperation extends Operation {
  api: ApiName;
  spec: OpenApiDocument;
  errors: DocumentedError[];
  writeOnlyNames: string[];
}

/** The vendors' specs, ready to be asked about. */
export class Contract {
  readonly operations: ContractOperation[];
  readonly #ajv = addFormats(new Ajv2020({ strict: false, allErrors: true, verbose: true, validateSchema: false }));
  readonly #validators = new Map<string, ValidateFunction>();

  constructor(load: (api: ApiName) => OpenApiDocument = loadSpec) {
    this.operations = apiNames.flatMap((api) => {
      const spec = load(api);
      const writeOnlyNames = writeOnlyFields(spec);
      return listOperations(spec).map((operation) => ({
        ...operation,
        writeOnlyNames,
        api,
        spec,
        errors: documentedErrors(spec, operation),
      }));
    });
  }

  operation(operationId: string): ContractOperation {
    const operation = this.operations.find((candidate) => candidate.operationId === operationId);
    if (!operation) throw new Error(`The spec has no operation ${operationId}`);
    return operation;
  }

  schemaErrors(spec: OpenApiDocument, schema: Schema, value: unknown): ErrorObject[] {
    const key = JSON.stringify(schema);
    const validate = this.#validators.get(key) ?? this.#ajv.compile(standaloneSchema(spec, schema));
    this.#validators.set(key, validate);
    return validate(value) ? [] : (validate.errors ?? []);
  }
}

export const bundledContract: Contract = new Contract();

export function successStatus({ responses }: Operation): number {
  return Number(Object.keys(responses).find((status) => status.startsWith('2')));
}
