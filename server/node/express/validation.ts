import { type Request, type RequestHandler, Router } from 'express';
import { middleware, error as validatorErrors } from 'express-openapi-validator';
import type { OpenApiDocument } from '../../../openapi/lib/document.ts';
import { memoized } from '../../../openapi/lib/memoized.ts';
import { HttpError } from '../../core/basics/errors.ts';
import type { Contract } from '../../core/contract.ts';
import type { Call, ValidInput } from '../../core/core.ts';
import { queryOf } from '../../core/query.ts';
import { invalidRequestFrom, withNulSearch } from '../../core/validator-errors.ts';

type ValidatorOptions = Parameters<typeof middleware>[0];
type Validated = Request & { openapi?: { schema?: { operationId?: string } } };

/** A copy of the spec without the examples and headers of its responses, which the validator would copy and never use. */
function leanSpec(contract: Contract): OpenApiDocument {
  const spec = structuredClone(contract.spec);
  for (const { path, method, responses } of contract.operations) {
    const lean = Object.entries(responses).map(([status, { description, content = {} }]) => {
      const schemas = Object.entries(content).map(([type, { schema }]) => [type, { schema: structuredClone(schema) }]);
      return [status, { description, ...(schemas.length > 0 && { content: Object.fromEntries(schemas) }) }];
    });
    Object.assign(spec.paths[path]?.[method] ?? {}, { responses: Object.fromEntries(lean) });
  }
  const { examples: _examples, responses: _responses, ...components } = spec.components;
  return { ...spec, components: { ...components, schemas: withNulSearch(components.schemas) } };
}

function buildValidator(contract: Contract): RequestHandler {
  return Router().use(
    middleware({
      apiSpec: leanSpec(contract) as unknown as ValidatorOptions['apiSpec'],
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
const validatorOf = memoized(buildValidator);

/** The validator checks the type of a date with a keyword of its own. */
function keywordOf(errorCode: string | undefined): string | undefined {
  return errorCode?.split('.')[0]?.replace('x-eov-type', 'type');
}

/** Translates the validator's refusal of a request into ours. Anything else passes through. */
function translateValidatorError(error: unknown): unknown {
  if (!(error instanceof validatorErrors.BadRequest)) return error;
  return invalidRequestFrom(
    error.errors.map(({ path, message, errorCode }) => ({ pointer: path, keyword: keywordOf(errorCode), message })),
  );
}

/**
 * The request as the core has read it. express-openapi-validator routes and parses again, has no public way to check a
 * given operation, and writes to what it is given. Given Express's own request, it would refuse HEAD, a `+json` type, an
 * empty chunked body and reserved characters in a query, and Express would discard the query's defaults.
 */
function requestToValidate({ app, path, headers }: Request, { operation, exchange }: Call, body: unknown): Validated {
  const { 'transfer-encoding': _, ...otherHeaders } = headers;
  return {
    app,
    method: operation.method.toUpperCase(),
    baseUrl: '',
    path,
    url: path,
    originalUrl: path,
    headers: { ...otherHeaders, 'content-type': 'application/json' },
    query: queryOf(operation, exchange.request.target),
    body,
  } as Validated;
}

/** Checks a request and fills in its defaults. From then on, the validator checks its response too. */
export async function validateRequest(
  [request, response, next]: Parameters<RequestHandler>,
  call: Call,
  body: unknown,
): Promise<ValidInput> {
  const { contract, operation } = call;
  const validated = requestToValidate(request, call, body);
  const error = await new Promise((resolve) => {
    // The validator calls back a second time if the response breaks the spec.
    let report: (error?: unknown) => void = resolve;
    validatorOf(contract)(validated, response, (outcome) => {
      report(outcome);
      report = next;
    });
  });
  const input = { query: validated.query, body: validated.body };
  // The response keeps `validated` for as long as the client takes to read the answer.
  validated.body = undefined;
  if (error) throw translateValidatorError(error);
  // A request that the validator routed elsewhere, or nowhere, has not been validated.
  if (validated.openapi?.schema?.operationId !== operation.operationId) throw new HttpError(404, 'Not Found');
  return input;
}
