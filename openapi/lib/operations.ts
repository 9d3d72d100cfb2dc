import {
  type Example,
  type HttpMethod,
  httpMethods,
  type MediaType,
  type OpenApiDocument,
  type OperationObject,
  type Parameter,
  type Reference,
  type ResponseObject,
  type Schema,
  type SecurityScheme,
} from './document.ts';
import { memoized } from './memoized.ts';

/** An operation with its place in the spec, its path's parameters, and its references followed. */
export interface Operation extends OperationObject {
  method: HttpMethod;
  path: string;
  parameters: Parameter[];
  responses: Record<string, ResponseObject>;
  maxBodyBytes: number;
}

/** One error that an operation can give. A coded error is named by its code. */
export interface DocumentedError extends Example {
  status: number;
  name: string;
}

function isReference(value: object): value is Reference {
  return '$ref' in value;
}

/** The component that a `$ref` of a bundled spec names. It may be a reference itself. */
export function resolveRef<Target extends object>(spec: OpenApiDocument, $ref: string): Target {
  const [, , section = '', name = ''] = $ref.split('/');
  const target = spec.components[section]?.[name];
  if (!target) throw new Error(`The spec has no ${$ref}`);
  return target as Target;
}

/** Follows references to their end, and drops the keywords beside them. */
export function dereference<Target extends object>(spec: OpenApiDocument, value: Target | Reference): Target {
  return isReference(value) ? dereference(spec, resolveRef<Target | Reference>(spec, value.$ref)) : value;
}

/** A bundle names its parameters' examples. The first is the one that samples use. */
function withExample(parameter: Parameter): Parameter {
  const [first] = Object.values(parameter.examples ?? {});
  return first ? { ...parameter, example: first.value } : parameter;
}

export function listOperations(spec: OpenApiDocument): Operation[] {
  return Object.entries(spec.paths).flatMap(([path, item]) =>
    httpMethods.flatMap((method) => {
      const operation = item[method];
      if (!operation) return [];
      const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
      return {
        ...operation,
        method,
        path,
        maxBodyBytes: operation['x-max-body-bytes'] ?? spec['x-max-body-bytes'],
        parameters: parameters.map((parameter) => withExample(dereference(spec, parameter))),
        responses: Object.fromEntries(
          Object.entries(operation.responses).map(([status, response]) => [status, dereference(spec, response)]),
        ),
      };
    }),
  );
}

export function isReadOnly(operation: Operation): boolean {
  return operation['x-read-only'] ?? operation.method === 'get';
}

export function takesAgentKey({ security }: Operation): boolean {
  return security.some((schemes) => 'agentKey' in schemes);
}

export function needsAgentKey({ security }: Operation): boolean {
  return security.length > 0 && security.every((schemes) => 'agentKey' in schemes);
}

export function securityScheme(spec: OpenApiDocument, name: string): SecurityScheme {
  return dereference<SecurityScheme>(spec, { $ref: `#/components/securitySchemes/${name}` });
}

/** A client sends its token as the first scheme of the first alternative. The other schemes there go beside it. */
export function furtherSchemes({ security }: Operation): string[] {
  return Object.keys(security[0] ?? {}).slice(1);
}

/** The names of the body fields whose values must never be shown. */
export function writeOnlyFields(spec: OpenApiDocument): string[] {
  const fields = Object.values(spec.components.schemas)
    .flatMap((schema) => Object.entries(schema.properties ?? {}))
    .filter(([, schema]) => dereference<Schema>(spec, schema).writeOnly);
  return [...new Set(fields.map(([name]) => name))];
}

export function jsonContent(holder: { content?: Record<string, MediaType> } | undefined): MediaType | undefined {
  return holder?.content?.['application/json'];
}

export function documentedErrors(spec: OpenApiDocument, operation: Operation): DocumentedError[] {
  return Object.entries(operation.responses)
    .filter(([status]) => Number(status) >= 400)
    .flatMap(([status, response]) =>
      Object.entries(jsonContent(response)?.examples ?? {}).map(([name, example]) => ({
        ...dereference(spec, example),
        status: Number(status),
        name,
      })),
    );
}

/** Every key in the spec. A key of a body that is not among them may be a user's text. */
export const keysOf: (spec: OpenApiDocument) => Set<string> = memoized(
  (spec) => new Set(JSON.stringify(spec).match(/(?<=")\w+(?=":)/g)),
);
