import type { Parameter, Schema } from '../../../openapi/lib/document.ts';
import { hasAtMostValues } from '../../../openapi/lib/json-schema.ts';
import type { Operation } from '../../../openapi/lib/operations.ts';
import { valueAt } from '../../../sdk/core/values.ts';
import { type FieldIssue, HttpError, InvalidRequest, isRefusal, type Refusal } from '../basics/errors.ts';
import { parseWholeBody } from '../bodies/read-json.ts';
import type { Contract } from '../contract.ts';
import { queryOf } from '../query.ts';
import { pathValues } from '../route-table.ts';
import { pointerSegments } from '../schema-issues.ts';
import { invalidRequestFrom, type ValidatorError } from '../validator-errors.ts';
import { bodyErrors, firstKnownFieldErrors, mostValuesFullyChecked, parameterErrors } from '../validators.ts';
import type { SentBody, SentRequest } from './types.ts';
import { hidden } from './unknown-names.ts';

export type Problem = Pick<FieldIssue, 'field' | 'problem'>;

/** A request whose operation is known. */
export interface RoutedRequest extends SentRequest {
  contract: Contract;
  operation: Operation;
  path: string;
}

const placeholder = /^(undefined|null|NaN|None|<nil>|\[object Object\]|\$?\{\w+\})$/;
// As seconds, these are the years 2001 to 2286.
const isInSeconds = (time: unknown): boolean => typeof time === 'number' && time >= 1e9 && time < 1e10;

/** Writes `['files', '2', 'url']` as `files[].url`, and a key that the schema does not name as `*`. */
function shownField(segments: string[], root: Schema): string {
  let [schema, field] = [root, ''];
  for (const segment of segments) {
    const { items, properties = {} } = schema;
    const named = Object.hasOwn(properties, segment) ? properties[segment] : undefined;
    field += items ? '[]' : `.${named ? segment : hidden}`;
    const next = items ?? named;
    if (!next) break;
    schema = next;
  }
  return field.replace(/^\./, '') || 'body';
}

function problemsOf(error: ValidatorError, field?: string): Problem[] {
  return invalidRequestFrom([error]).issues.map((issue) => ({
    field: field ?? issue.field.replace(/\[\d+\]/g, '[]'),
    problem: issue.problem,
  }));
}

function schemaProblems({ contract, operation }: RoutedRequest, value: unknown): Problem[] {
  const schema = contract.bodySchema(operation);
  const errorsIn = hasAtMostValues(value, mostValuesFullyChecked) ? bodyErrors : firstKnownFieldErrors;
  return errorsIn(contract, operation, value)
    .filter(({ keyword }) => keyword !== 'additionalProperties')
    .flatMap((error) => problemsOf(error, shownField(pointerSegments(error.pointer).slice(1), schema)));
}

/** The reader names the place of broken text by the body's own keys, so its field is not used. */
function readingProblem(refusal: Refusal): Problem {
  if (refusal instanceof HttpError) return { field: 'body', problem: `cannot be read: ${refusal.message}` };
  return { field: 'body', problem: refusal.issues[0]?.problem ?? 'cannot be read' };
}

function bodyProblems(request: RoutedRequest, body: SentBody | undefined): Problem[] {
  const { requestBody } = request.operation;
  if (!body || !requestBody) return [];
  if ('refusal' in body) return [readingProblem(body.refusal)];
  if (body.value !== undefined) return schemaProblems(request, body.value);
  return requestBody.required ? [{ field: 'body', problem: 'is required' }] : [];
}

function parameterProblems({ contract, operation, target, headers }: RoutedRequest): Problem[] {
  const query = queryOf(operation, target);
  // Most requests have no parameter to check, and then no validator need be compiled.
  const needsCheck = ({ name, in: place, required }: Parameter): boolean =>
    place !== 'path' && (required || (place === 'query' ? name in query : name.toLowerCase() in headers));
  if (!operation.parameters.some(needsCheck)) return [];
  const parameters = { query, headers: { ...headers } };
  return parameterErrors(contract, operation, parameters).flatMap((error) => problemsOf(error));
}

/** How the query, the headers and the body break the spec, with one problem for a field. Unknown names are left out. */
export function requestProblems(request: RoutedRequest, body: SentBody | undefined): Problem[] {
  const problems = [...parameterProblems(request), ...bodyProblems(request, body)];
  return problems.filter(({ field }, index) => problems.findIndex((other) => other.field === field) === index);
}

/**
 * What is wrong with the ids of a request that failed. An id that merely names nothing is no mistake, whatever its form:
 * an app passes on what is in its address bar, and a test provokes a 404 with any word.
 */
export function pathProblems({ operation, path }: RoutedRequest): Problem[] {
  try {
    return Object.entries(pathValues(operation, path))
      .filter(([, value]) => placeholder.test(value))
      .map(([field]) => ({ field, problem: 'is a placeholder, such as undefined or null, and not an id' }));
  } catch (error) {
    if (error instanceof InvalidRequest) return error.issues;
    throw error;
  }
}

/** Times that were sent in seconds. A server takes such a number for a day in 1970, and finds nothing. */
export function unitProblems(operation: Operation, body: unknown): Problem[] {
  const problems: Problem[] = [];
  for (const field of operation['x-millisecond-fields'] ?? [])
    if (isInSeconds(valueAt(body, field)))
      problems.push({ field, problem: 'is in seconds, and must be in milliseconds' });
  return problems;
}

/** Reads a recorded body as a server would. */
export function parseBody(text: string, { operation, headers }: RoutedRequest): SentBody | undefined {
  // A recorder may keep a compressed body as it was sent.
  if ((headers['content-encoding'] ?? 'identity') !== 'identity') return undefined;
  try {
    return { value: parseWholeBody(text, headers['content-type']?.toString(), operation.maxBodyBytes) };
  } catch (refusal) {
    if (isRefusal(refusal)) return { refusal };
    throw refusal;
  }
}
