import { type RequestHandler, Router } from 'express';
import { middleware, error as validatorErrors } from 'express-openapi-validator';
import type { OpenApiDocument } from '../../openapi/document.ts';
import { listOperations } from '../../openapi/operations.ts';
import { loadSpec, type SpecName } from '../../openapi/specs.ts';
import { type FieldIssue, InvalidRequest } from './errors.ts';
import { fieldName, pointerSegments, schemaProblem } from './schema-issues.ts';

type ValidatorOptions = Parameters<typeof middleware>[0];

/** The spec without the examples and headers of its responses, which the validator would copy and never use. */
function leanSpec(name: SpecName): OpenApiDocument {
  const spec = loadSpec(name);
  for (const { path, method, responses } of listOperations(spec)) {
    const lean = Object.entries(responses).map(([status, { description, content = {} }]) => {
      const schemas = Object.entries(content).map(([type, { schema }]) => [type, { schema }]);
      return [status, { description, ...(schemas.length > 0 && { content: Object.fromEntries(schemas) }) }];
    });
    Object.assign(spec.paths[path]?.[method] ?? {}, { responses: Object.fromEntries(lean) });
  }
  const { examples: _examples, responses: _responses, ...components } = spec.components;
  return { ...spec, components };
}

function buildValidator(name: SpecName): RequestHandler {
  return Router().use(
    middleware({
      apiSpec: leanSpec(name) as unknown as ValidatorOptions['apiSpec'],
      // The linter has checked the spec, and our own authentication has already run.
      validateApiSpec: false,
      validateSecurity: false,
      fileUploader: false,
      validateRequests: { allErrors: true, allowUnknownQueryParameters: true },
      validateResponses: true,
    }),
  );
}

// Compiling is slow and a validator holds no state, so each is built on first use, for all the servers of a process.
const validators: Partial<Record<SpecName, RequestHandler>> = {};

export function validatorFor(name: SpecName): RequestHandler {
  return (request, response, next) => {
    validators[name] ??= buildValidator(name);
    validators[name](request, response, next);
  };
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
