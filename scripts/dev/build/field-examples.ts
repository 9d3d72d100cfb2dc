import type { Example, OpenApiDocument, ResponseObject } from '../../../openapi/lib/document.ts';
import { inlineSchema } from '../../../openapi/lib/json-schema.ts';
import { dereference, jsonContent, listOperations, type Operation } from '../../../openapi/lib/operations.ts';
import { type FieldIssue, typeProblem } from '../../../server/core/basics/errors.ts';

/** The simplest mistake in a request of this operation, as the reference server words it. */
export function typicalIssue(spec: OpenApiDocument, { requestBody, parameters }: Operation): FieldIssue | undefined {
  const { required = [], properties = {} } = inlineSchema(spec, jsonContent(requestBody)?.schema ?? {});
  const [missing] = required;
  if (missing) return { place: 'body', field: missing, problem: 'is required', keyword: 'required' };

  const inBody = Object.entries(properties).map(([field, { type }]) => ({ place: 'body' as const, field, type }));
  // Anything in a query is a valid string.
  const inQuery = parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema }) => ({ place: 'query' as const, field: name, type: inlineSchema(spec, schema).type }))
    .filter(({ type }) => type === 'integer' || type === 'boolean');
  const mistyped = [...inBody, ...inQuery].find(({ type }) => type);
  if (mistyped) {
    const { place, field, type } = mistyped;
    return { place, field, problem: typeProblem(String(type)), keyword: 'type' };
  }

  const inPath = parameters.find((parameter) => parameter.in === 'path');
  if (inPath) return { place: 'path', field: inPath.name, problem: 'has a bad percent-escape', keyword: 'encoding' };

  // A string that is sent twice is a list.
  const repeated = parameters.find((parameter) => parameter.in === 'query');
  const problem = typeProblem('string');
  return repeated && { place: 'query', field: repeated.name, problem, keyword: 'type' };
}

/** For each example that is about a field, by its status and name, the part of its value that names the field. */
const wordings: Record<string, (issue: FieldIssue) => object> = {
  '400 invalid_value': ({ field, problem }) => ({ detail: { code: 'invalid_value', message: `${field} ${problem}` } }),
  '422 field_errors': ({ place, field, keyword }) => ({
    detail: [
      keyword === 'required'
        ? { loc: [place, field], msg: 'Field required', type: 'missing' }
        : { loc: [place, field], msg: 'Input is not valid', type: 'value_error' },
    ],
  }),
  '422 validation_failed': ({ field, problem, keyword }) => ({
    message: `${field} ${problem}`,
    validationErrors: [{ field, message: problem, code: keyword }],
  }),
};

/** A copy of a shared response whose example names a field of this operation. Undefined when it is about no field. */
function withOwnField(
  spec: OpenApiDocument,
  operation: Operation,
  status: string,
  response: ResponseObject,
): ResponseObject | undefined {
  const media = jsonContent(response);
  const [name, shared] = Object.entries(media?.examples ?? {}).find(([key]) => wordings[`${status} ${key}`]) ?? [];
  if (!media || !name || !shared || operation['x-passthrough']) return undefined;
  // An example that is filed under another name, such as `last_collection`, is the operation's own already.
  const isShared = '$ref' in shared && shared.$ref.endsWith(`/${name}`);
  const issue = isShared && typicalIssue(spec, operation);
  if (!issue) return undefined;
  const example = dereference<Example>(spec, shared);
  const value = { ...Object(example.value), ...wordings[`${status} ${name}`]?.(issue) };
  const examples = { ...media.examples, [name]: { ...example, value } };
  return { ...response, content: { 'application/json': { ...media, examples } } };
}

/** Makes each example of a refused field name a field of its own operation. */
export function fitFieldExamples(spec: OpenApiDocument): void {
  for (const operation of listOperations(spec)) {
    const written = spec.paths[operation.path]?.[operation.method];
    for (const [status, response] of Object.entries(operation.responses)) {
      const own = withOwnField(spec, operation, status, response);
      if (written && own) written.responses[status] = own;
    }
  }
}
