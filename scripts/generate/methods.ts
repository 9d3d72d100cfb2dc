import type { OpenApiDocument } from '../../openapi/document.ts';
import {
  dereference,
  documentedErrors,
  isReadOnly,
  jsonContent,
  listOperations,
  needsAgentKey,
  type Operation,
  writeOnlyFields,
} from '../../openapi/operations.ts';

export const originNotes = {
  vendor: 'Origin: vendor. The vendor documents this operation.',
  kit: "Origin: kit. Only brainkit's reference server has this operation.",
};

function parameterNames(operation: Operation, place: 'query' | 'header'): string[] | undefined {
  const names = operation.parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  return names.length > 0 ? names : undefined;
}

function isStream(operation: Operation): boolean {
  return !operation['x-passthrough'] && operation.responses['200']?.content?.['text/event-stream'] !== undefined;
}

function isPaged(operation: Operation): boolean {
  return operation.parameters.some(({ name }) => name === 'offset');
}

function tableRow(operation: Operation): string {
  const row = {
    method: operation.method,
    path: operation.path,
    query: parameterNames(operation, 'query'),
    headers: parameterNames(operation, 'header'),
    body: operation.requestBody && true,
    empty: operation.responses['204'] && true,
    stream: isStream(operation) || undefined,
    passthrough: operation['x-passthrough'],
    paged: isPaged(operation) || undefined,
    agentKey: needsAgentKey(operation) || undefined,
    retrySafe: operation['x-retry-safe'] || undefined,
    readOnly: isReadOnly(operation) || undefined,
  };
  return `  ${operation.operationId}: ${JSON.stringify(row)},`;
}

function jsDoc(spec: OpenApiDocument, operation: Operation, codes: unknown[]): string {
  const errors = Object.keys(operation.responses)
    .filter((status) => Number(status) >= 400)
    .map((status) => {
      const names = documentedErrors(spec, operation)
        .filter((error) => error.status === Number(status) && codes.includes(error.name))
        .map(({ name }) => `\`${name}\``);
      return `@throws ${status}${names.length > 0 ? ` (${names.join(', ')})` : ''} ${operation.responses[status]?.description}`;
    });
  const text = [
    `${operation.summary}.`,
    operation.description.trim(),
    `\`${operation.method.toUpperCase()} ${operation.path}\``,
    originNotes[operation['x-origin']],
    operation['x-retry-safe']
      ? 'Repeated after a 5xx or a lost connection.'
      : 'Not repeated after a 5xx or a lost connection.',
    errors.join('\n'),
  ].join('\n\n');
  const lines = text.replaceAll('*/', '*\\/').split('\n');
  return ['  /**', ...lines.map((line) => `   * ${line}`.trimEnd()), '   */'].join('\n');
}

function signature(spec: OpenApiDocument, operation: Operation): string {
  const body = jsonContent(operation.requestBody);
  const needsArguments =
    operation.parameters.some(({ required }) => required) || (body && dereference(spec, body.schema).required);
  const type = `operations['${operation.operationId}']`;
  if (isPaged(operation)) return `  ${operation.operationId}: PagedMethod<Arguments<${type}>, Result<${type}>>;`;
  const result = isStream(operation)
    ? "AsyncGenerator<components['schemas']['AnswerEvent'], void>"
    : `Promise<${operation['x-passthrough'] ? 'Response' : `Result<${type}>`}>`;
  return `  ${operation.operationId}(args${needsArguments ? '' : '?'}: Arguments<${type}>, options?: CallOptions): ${result};`;
}

/** The source of one API's method table and method types. `title` prefixes the exported names. */
export function generateMethods(spec: OpenApiDocument, title: string): string {
  const operations = listOperations(spec);
  const codeSchema = spec.components.schemas[`${title}ErrorCode`];
  const codes = codeSchema?.enum ?? [];
  return `import type { CallOptions } from '../../core/options.ts';
${operations.some(isPaged) ? "import type { PagedMethod } from '../../core/paging.ts';\n" : ''}import type { Arguments, Result, Route } from '../../core/route.ts';
import type { ${operations.some(isStream) ? 'components, ' : ''}operations } from './schema.ts';

export const defaultBaseUrl = ${JSON.stringify(spec.servers[0]?.url)};

export const writeOnlyFields: string[] = ${JSON.stringify(writeOnlyFields(spec))};

export const neverRetried: string[] = ${JSON.stringify(codeSchema?.['x-never-retried'] ?? [])};

export const routes = {
${operations.map(tableRow).join('\n')}
} satisfies Record<string, Route>;

export interface ${title}Methods {
${operations.map((operation) => `${jsDoc(spec, operation, codes)}\n${signature(spec, operation)}`).join('\n\n')}
}
`;
}
