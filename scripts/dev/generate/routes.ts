import type { OpenApiDocument, Schema } from '../../../openapi/lib/document.ts';
import {
  dereference,
  furtherSchemes,
  isReadOnly,
  jsonContent,
  listOperations,
  type Operation,
  writeOnlyFields,
} from '../../../openapi/lib/operations.ts';
import type { Paging, Route, Shape } from '../../../sdk/core/route.ts';
import { errorCodeSchema, errorCodesOf } from './error-codes.ts';

function unlessEmpty(names: string[]): string[] | undefined {
  return names.length > 0 ? names : undefined;
}

/** The field of a route that names this parameter. */
function groupOf(parameter: Operation['parameters'][number]): string {
  return parameter.in === 'query' && parameter.explode === false ? 'commaLists' : parameter.in;
}

function parameterNames({ parameters }: Operation, group: 'query' | 'commaLists' | 'header'): string[] | undefined {
  return unlessEmpty(parameters.filter((parameter) => groupOf(parameter) === group).map(({ name }) => name));
}

function canDoWithoutCredentials(operation: Operation): boolean {
  const further = furtherSchemes(operation);
  return further.length > 0 && operation.security.some((schemes) => !further.some((name) => name in schemes));
}

function credentialHeaders(spec: OpenApiDocument): Record<string, string> {
  const schemes = spec.components.securitySchemes as Record<string, { name: string }>;
  const needed = listOperations(spec).flatMap(furtherSchemes);
  const entries = Object.entries(schemes).filter(([scheme]) => needed.includes(scheme));
  return Object.fromEntries(entries.map(([scheme, { name }]) => [scheme, name]));
}

function pagingOf(spec: OpenApiDocument, operation: Operation): Paging | undefined {
  const paging = operation['x-paging'];
  if (!paging) return undefined;
  const body = dereference<Schema>(spec, jsonContent(operation.requestBody)?.schema ?? {});
  const [offset, limit] = [paging.offset, paging.limit].map(
    (wanted) => operation.parameters.find(({ name }) => name === wanted)?.schema ?? body.properties?.[wanted],
  );
  const largestPage = limit && dereference<Schema>(spec, limit).maximum;
  if (!offset || typeof largestPage !== 'number') {
    throw new Error(
      `${operation.operationId}: x-paging must name two of its parameters or body fields, and the limit needs a maximum`,
    );
  }
  return { ...paging, largestPage };
}

/** An object that lists its fields has only those, unless it says that it takes others. */
function shapeOf(spec: OpenApiDocument, given: Schema): Shape {
  const schema = dereference<Schema>(spec, given);
  const { items, properties, additionalProperties } = schema;
  const alternatives = [schema.allOf, schema.oneOf, schema.anyOf].flatMap((list) => (list ?? []) as Schema[]);
  const mapValues = typeof additionalProperties === 'object' ? [additionalProperties] : [];
  if ([...alternatives, ...mapValues].some((part) => shapeOf(spec, part) !== true)) {
    throw new Error("The SDK cannot check the fields of an object in a request body's union or map");
  }
  if (items) return shapeOf(spec, items);
  if (!properties || additionalProperties) return true;
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, shapeOf(spec, field)]));
}

function bodyFieldsOf(spec: OpenApiDocument, { operationId, requestBody }: Operation): Route['body'] {
  if (!requestBody) return undefined;
  const shape = shapeOf(spec, jsonContent(requestBody)?.schema ?? {});
  if (shape === true) throw new Error(`${operationId}: a request body must list its fields`);
  return shape;
}

function routeOf(spec: OpenApiDocument, apiName: string, operation: Operation): Route {
  const isStream = !operation['x-passthrough'] && operation.responses['200']?.content?.['text/event-stream'];
  if (isStream && !operation['x-events']) throw new Error(`${operation.operationId}: a stream needs x-events`);
  return {
    method: operation.method,
    path: operation.path,
    query: parameterNames(operation, 'query'),
    commaLists: parameterNames(operation, 'commaLists'),
    headers: parameterNames(operation, 'header'),
    body: bodyFieldsOf(spec, operation),
    empty: operation.responses['204'] && true,
    stream: isStream ? true : undefined,
    streamSwitch: operation['x-stream-switch'],
    passthrough: operation['x-passthrough'],
    paging: pagingOf(spec, operation),
    credentials: unlessEmpty(furtherSchemes(operation)),
    credentialsAreOptional: canDoWithoutCredentials(operation) || undefined,
    kitOnly: operation['x-origin'] === 'kit' || undefined,
    retrySafe: operation['x-retry-safe'] || undefined,
    readOnly: isReadOnly(operation) || undefined,
    codes: errorCodesOf(spec, apiName, operation),
  };
}

/** The source of all that a client needs of its API's spec at run time. */
export function generateRoutes(spec: OpenApiDocument, name: string): string {
  const rows = listOperations(spec).map(
    (operation) => `    ${operation.operationId}: ${JSON.stringify(routeOf(spec, name, operation))},`,
  );
  return `import type { ApiSpec } from '../../core/route.ts';

export const defaultBaseUrl = ${JSON.stringify(spec.servers[0]?.url)};

export const spec: ApiSpec = {
  name: ${JSON.stringify(name)},
  defaultBaseUrl,
  credentialHeaders: ${JSON.stringify(credentialHeaders(spec))},
  writeOnlyFields: ${JSON.stringify(writeOnlyFields(spec))},
  neverRetried: ${JSON.stringify(errorCodeSchema(spec, name)['x-never-retried'] ?? [])},
  routes: {
${rows.join('\n')}
  },
};
`;
}
