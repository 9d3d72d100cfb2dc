import type { RequestHandler } from 'express';
import { middleware, error as validatorErrors } from 'express-openapi-validator';
import { loadSpec, type SpecName } from '../../openapi/specs.ts';
import { type FieldIssue, InvalidRequest } from './errors.ts';
import { fieldName, pointerSegments, schemaProblem } from './schema-issues.ts';

type ValidatorOptions = Parameters<typeof middleware>[0];

// Compiling is slow and the validators hold no state, so all the servers of a process share them.
const validators = new Map<SpecName, RequestHandler[]>();

export function validatorFor(name: SpecName): RequestHandler[] {
  const validator =
    validators.get(name) ??
    middleware({
      apiSpec: loadSpec(name) as unknown as ValidatorOptions['apiSpec'],
      // The linter has checked the spec, and our own authentication has already run.
      validateApiSpec: false,
      validateSecurity: false,
      fileUploader: false,
      validateRequests: { allErrors: true, allowUnknownQueryParameters: true },
      validateResponses: true,
    });
  validators.set(name, validator);
  return validator;
}

const places: Record<string, FieldIssue['place']> = { params: 'path', query: 'query', headers: 'header' };

/** Turns the validator's refusal of a request into ours. Anything else passes through. */
export function translateValidatorError(error: unknown): unknown {
  if (!(error instanceof validatorErrors.BadRequest)) return error;
  const issues = new Map<string, FieldIssue>();
  for (const { path, message, errorCode } of error.errors) {
    const [place = 'body', ...segments] = pointerSegments(path);
    const keyword = errorCode?.split('.')[0] ?? 'invalid';
    const field = fieldName(segments) || 'body';
    // The validator's own messages, unlike Ajv's, may quote the request.
    const problem = errorCode ? schemaProblem(keyword, message) : 'is not valid';
    // One issue a field. Ajv follows a bad key's own error with `propertyNames`, which says it better.
    if (!issues.has(path) || keyword === 'propertyNames') {
      issues.set(path, { place: places[place] ?? 'body', field, problem, keyword });
    }
  }
  return new InvalidRequest([...issues.values()]);
}
