import type { Schema } from '../../openapi/lib/document.ts';
import { type FieldIssue, InvalidRequest } from './basics/errors.ts';
import { fieldName, noNulPattern, pointerSegments, schemaProblem } from './schema-issues.ts';

// What the two request validators share, so that they refuse in the same words.

/**
 * States the no-NUL pattern as a search that must fail. Validators run patterns in Unicode mode, where one that
 * repeats overflows the stack on about 8 MB of text. Every other pattern applies only to bodies of 2 MB or less.
 */
export function withNulSearch<Schemas extends Schema>(schemas: Schemas): Schemas {
  return JSON.parse(JSON.stringify(schemas), (_key, schema) => {
    if (schema?.pattern !== noNulPattern) return schema;
    const { pattern: _, ...rest } = schema;
    return { ...rest, not: { type: 'string', pattern: '\\u0000' } };
  });
}

export interface ValidatorError {
  /** Such as `/query/limit` or `/body/files/2/url`. */
  pointer: string;
  /** Undefined when the message is not Ajv's, and so may quote the request. */
  keyword: string | undefined;
  message: string;
}

// A key with slashes reads as many segments, and `fieldName` cuts only each one.
const longestField = 200;
const places: Record<string, FieldIssue['place']> = { params: 'path', query: 'query', headers: 'header' };

export function invalidRequestFrom(errors: ValidatorError[]): InvalidRequest {
  const issues = new Map<string, FieldIssue>();
  for (const error of errors) {
    const { pointer, keyword, message } =
      error.keyword === 'not' ? { ...error, keyword: 'pattern', message: noNulPattern } : error;
    // One issue a field. Ajv follows a bad key's own error with `propertyNames`, which says it better.
    if (issues.has(pointer) && keyword !== 'propertyNames') continue;
    const [place = 'body', ...segments] = pointerSegments(pointer);
    issues.set(pointer, {
      place: places[place] ?? 'body',
      field: fieldName(segments).slice(0, longestField) || 'body',
      problem: keyword ? schemaProblem(keyword, message) : 'is not valid',
      keyword: keyword ?? 'invalid',
    });
  }
  return new InvalidRequest([...issues.values()]);
}
