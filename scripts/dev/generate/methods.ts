import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import {
  dereference,
  documentedErrors,
  isReadOnly,
  jsonContent,
  listOperations,
  type Operation,
} from '../../../openapi/lib/operations.ts';
import { errorCodeSchema, errorCodesOf, titleOf } from './error-codes.ts';

export const originNotes = {
  vendor: 'Origin: vendor. The vendor documents this operation.',
  kit: "Origin: kit. Only brainkit's reference server has this operation.",
};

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

function signatures(spec: OpenApiDocument, operation: Operation): string[] {
  const { operationId, 'x-paging': paging, 'x-events': events, 'x-stream-switch': streamSwitch } = operation;
  const args = `Arguments<operations['${operationId}']>`;
  const result = operation['x-passthrough'] ? 'Response' : `Result<operations['${operationId}']>`;
  if (paging) {
    const items = paging.items.split('.').map((key) => `['${key}']`);
    return [`  ${operationId}: PagedMethod<${args}, ${result}, ${result}${items.join('')}[number]>;`];
  }
  const body = jsonContent(operation.requestBody);
  const needsArguments =
    operation.parameters.some(({ required }) => required) || (body && dereference(spec, body.schema).required);
  const method = (given: string, returned: string): string =>
    `  ${operationId}(args${needsArguments ? '' : '?'}: ${given}, options?: CallOptions): ${returned};`;
  const [stream, promise] = [`ApiStream<components['schemas']['${events}']>`, `ApiPromise<${result}>`];
  if (!streamSwitch) return [method(args, events ? stream : promise)];
  return [
    method(`${args} & { ${streamSwitch}?: true | undefined }`, stream),
    method(`${args} & { ${streamSwitch}: false }`, promise),
    method(args, `${stream} | ${promise}`),
  ];
}

function union(names: string[]): string {
  return names.map((name) => `'${name}'`).join(' | ') || 'never';
}

/** Imports those of the types that the source uses. */
function importsFor(source: string): string {
  const typesByFile = {
    '../../core/options.ts': ['CallOptions'],
    '../../core/paging.ts': ['PagedMethod'],
    '../../core/results.ts': ['ApiPromise', 'ApiStream'],
    '../../core/route.ts': ['Arguments', 'Result'],
    './schema.ts': ['components', 'operations'],
  };
  return Object.entries(typesByFile)
    .map(([file, types]) => ({ file, used: types.filter((type) => new RegExp(`\\b${type}[<[)]`).test(source)) }))
    .filter(({ used }) => used.length > 0)
    .map(({ file, used }) => `import type { ${used.join(', ')} } from '${file}';\n`)
    .join('');
}

/** The source of the types of one API's methods, of their error codes, and of which of them are reads. */
export function generateMethods(spec: OpenApiDocument, name: string): string {
  const title = titleOf(name);
  const operations = listOperations(spec);
  const codes = errorCodeSchema(spec, name).enum ?? [];
  const reads = operations.filter(
    (operation) => isReadOnly(operation) && !operation['x-events'] && !operation['x-passthrough'],
  );
  const methods = operations.flatMap((operation) =>
    signatures(spec, operation).map((signature) => `${jsDoc(spec, operation, codes)}\n${signature}`),
  );
  const source = `
export interface ${title}Methods {
${methods.join('\n\n')}
}

/** The error codes that the spec lists for each operation. */
export interface ${title}ErrorCodes {
${operations.map((operation) => `  ${operation.operationId}: ${union(errorCodesOf(spec, name, operation))};`).join('\n')}
}

/** The operations that change nothing, and give JSON. */
export type ${title}Read =
${reads.map(({ operationId }) => `  | '${operationId}'`).join('\n')};
`;
  return importsFor(source) + source;
}
