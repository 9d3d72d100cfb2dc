import type { OpenApiDocument, Parameter } from '../../../openapi/lib/document.ts';
import { listOperations, type Operation } from '../../../openapi/lib/operations.ts';

// Tools such as Specmatic make one test from the examples that share a name: the parameters', the request's and the
// response's. The sources share a parameter between operations, so its names are written out here for each of them.

/** The names of an operation's examples of success. One that has no body is called `success`. */
export function successNames({ responses }: Operation): string[] {
  const names = Object.entries(responses)
    .filter(([status]) => Number(status) < 300)
    .flatMap(([, { content = {} }]) => Object.values(content).flatMap(({ examples }) => Object.keys(examples)));
  return names.length > 0 ? names : ['success'];
}

function checkOverrides(operation: Operation): void {
  for (const [name, values] of Object.entries(operation['x-example-parameters'] ?? {})) {
    const unknown = successNames(operation).includes(name)
      ? Object.keys(values).find((key) => !operation.parameters.some((parameter) => parameter.name === key))
      : name;
    if (unknown) throw new Error(`x-example-parameters names ${unknown}, which ${operation.operationId} does not have`);
  }
}

/** Undefined when no example sends the parameter. OpenAPI forbids `example` beside `examples`. */
function withNames(operation: Operation, { example, ...parameter }: Parameter): Parameter | undefined {
  const named = successNames(operation).flatMap((name) => {
    const usual = parameter.required ? example : undefined;
    const value = operation['x-example-parameters']?.[name]?.[parameter.name] ?? usual;
    return value === undefined ? [] : [[name, { value }] as const];
  });
  return named.length > 0 ? { ...parameter, examples: Object.fromEntries(named) } : undefined;
}

/** Moves each path's parameters to its operations, with named examples. */
export function nameExamples(spec: OpenApiDocument): void {
  for (const operation of listOperations(spec)) {
    checkOverrides(operation);
    const item = spec.paths[operation.path];
    const written = item?.[operation.method];
    if (!written || operation.parameters.length === 0) continue;
    const asWritten = [...(item.parameters ?? []), ...(written.parameters ?? [])];
    written.parameters = operation.parameters.flatMap(
      (parameter, index) => withNames(operation, parameter) ?? asWritten[index] ?? [],
    );
  }
  for (const item of Object.values(spec.paths)) delete item.parameters;
}
