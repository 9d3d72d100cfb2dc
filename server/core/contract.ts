import type { OpenApiDocument, Schema } from '../../openapi/lib/document.ts';
import { inlineSchema } from '../../openapi/lib/json-schema.ts';
import { memoized } from '../../openapi/lib/memoized.ts';
import { jsonContent, listOperations, type Operation } from '../../openapi/lib/operations.ts';
import { RouteTable } from './route-table.ts';

/** The bundled specs, by name. Nothing changes them, so the servers of a process can share them. */
export type Specs = Record<string, OpenApiDocument>;

/** A spec, with what the server works out from it. */
export class Contract {
  static readonly #bySpec = memoized((spec: OpenApiDocument) => new Contract(spec));

  readonly operations: Operation[];
  readonly routes: RouteTable;
  /** With every reference written out. */
  readonly bodySchema: (operation: Operation) => Schema = memoized(({ requestBody }) =>
    inlineSchema(this.spec, jsonContent(requestBody)?.schema ?? {}),
  );

  private constructor(readonly spec: OpenApiDocument) {
    this.operations = listOperations(spec);
    this.routes = new RouteTable(this.operations);
  }

  /** The same spec gives the same contract, so what was compiled for one server serves the next. */
  static of(specs: Specs, name: string): Contract {
    const spec = specs[name];
    if (!spec) throw new Error(`The ${name} spec was not given`);
    return Contract.#bySpec(spec);
  }
}
