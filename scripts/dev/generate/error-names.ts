import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { documentedErrors, listOperations } from '../../../openapi/lib/operations.ts';

function union(values: (string | number)[]): string {
  return [...new Set(values)].map((value) => JSON.stringify(value)).join(' | ');
}

/** The source of a type that says which errors each operation can give. */
export function generateErrorNames(specs: OpenApiDocument[]): string {
  const rows = specs.flatMap((spec) =>
    listOperations(spec).map((operation) => {
      const errors = documentedErrors(spec, operation);
      const [codes, statuses] = [errors.map(({ name }) => name), errors.map(({ status }) => status)];
      return `  ${operation.operationId}: { code: ${union(codes)}; status: ${union(statuses)} };`;
    }),
  );
  return `export interface OperationErrors {\n${rows.join('\n')}\n}\n`;
}
