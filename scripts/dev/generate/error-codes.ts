import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import { documentedErrors, listOperations, type Operation } from '../../../openapi/lib/operations.ts';

/** The prefix of an API's type names. */
export function titleOf(apiName: string): string {
  return apiName.replace(/^./, (initial) => initial.toUpperCase());
}

export function errorCodeSchema(spec: OpenApiDocument, apiName: string): Schema {
  return spec.components.schemas[`${titleOf(apiName)}ErrorCode`] ?? {};
}

export function errorCodesOf(spec: OpenApiDocument, apiName: string, operation: Operation): string[] {
  const codes = errorCodeSchema(spec, apiName).enum ?? [];
  const names = documentedErrors(spec, operation).map(({ name }) => name);
  return codes.map(String).filter((code) => names.includes(code));
}

/** The source of a table of the statuses under which the operations list each error code. */
export function generateErrorStatuses(spec: OpenApiDocument, apiName: string): string {
  const errors = listOperations(spec).flatMap((operation) => documentedErrors(spec, operation));
  const rows = (errorCodeSchema(spec, apiName).enum ?? []).map((code) => {
    const statuses = new Set(errors.filter(({ name }) => name === code).map(({ status }) => status));
    if (statuses.size === 0) throw new Error(`No operation of ${apiName} has an error example named ${code}`);
    return `  ${code}: [${[...statuses].sort().join(', ')}],`;
  });
  return `export const errorStatuses = {\n${rows.join('\n')}\n} as const;\n`;
}
