import { type ErrorRequestHandler, type Request, type RequestHandler, type Response, Router } from 'express';
import { listOperations, type Operation } from '../../openapi/operations.ts';
import { loadSpec, type SpecName } from '../../openapi/specs.ts';
import { HttpError, invalidField, isRefusal, type Refusal } from './errors.ts';
import { describeRefusal, type Exchange } from './exchange.ts';
import type { Relay, Reply } from './handlers.ts';
import type { BodyReader } from './json-body.ts';
import { send, sendEvents } from './reply.ts';
import { pathValues, RouteTable } from './route-table.ts';
import { translateValidatorError, validatorFor } from './validation.ts';

export type ErrorRenderer = (refusal: Refusal, exchange: Exchange) => Reply;

export interface Api<Context> {
  spec: SpecName;
  /** Decides whether the caller may go on, before the body is read. It gives what the handlers receive. */
  admit(request: Request, response: Response, operation: Operation): Promise<Context>;
  bodyReader(operation: Operation): BodyReader;
  handlers: Record<string, (request: never, context: Context) => Promise<Reply | Relay>>;
}

/** Gets each admitted request before it is validated. True means that it has dealt with the request. */
export type Interceptor = (response: Response, operation: Operation) => Promise<boolean>;

interface Call<Context> {
  operation: Operation;
  path: Record<string, string>;
  context: Context;
}

const routeTables = new Map<SpecName, RouteTable>();

function routeTableFor(name: SpecName): RouteTable {
  const table = routeTables.get(name) ?? new RouteTable(listOperations(loadSpec(name)));
  routeTables.set(name, table);
  return table;
}

/** Serves every operation of a spec: routing, admission, the body, validation, then the handler. */
export function bindApi<Context>(api: Api<Context>, intercept?: Interceptor): Router {
  const routes = routeTableFor(api.spec);
  const admitted = new WeakMap<Request, Call<Context>>();

  const dispatch = async (
    request: Request,
    response: Response,
    { operation, path, context }: Call<Context>,
  ): Promise<void> => {
    const input = { path, query: request.query, body: request.body ?? {}, incoming: request };
    const reply = await api.handlers[operation.operationId]?.(input as never, context);
    if (!reply) throw new Error(`${operation.operationId} has no handler`);
    if ('relay' in reply) await reply.relay(response);
    else if (reply.events) await sendEvents(response, response.locals.editEvents?.(reply.events) ?? reply.events);
    else send(response, reply);
  };

  const admit: RequestHandler = async (request, response, next) => {
    const sentPath = request.baseUrl + request.path;
    const operation = routes.find(request.method, sentPath);
    response.locals.operation = operation;
    const context = await api.admit(request, response, operation);
    const call = { operation, path: pathValues(operation, sentPath), context };
    const { requestBody, 'x-passthrough': isPassthrough } = operation;
    if (requestBody && !isPassthrough) {
      await api.bodyReader(operation)(request, response);
      if (request.body === undefined && requestBody.required) throw invalidField('body', 'is required', 'required');
    }
    if (intercept && (await intercept(response, operation))) return;
    if (isPassthrough) return dispatch(request, response, call);

    admitted.set(request, call);
    // The validator routes by this, and cannot read a target that names the host.
    request.originalUrl = sentPath + request.url.replace(/^[^?]*/, '');
    // The validator fills in the query's defaults and types, and Express would parse it afresh on each read.
    Object.defineProperty(request, 'query', { value: request.query, writable: true, configurable: true });
    next();
  };

  const handleValidated: RequestHandler = (request, response) => {
    const call = admitted.get(request);
    const validatedAs = (request as { openapi?: { schema?: { operationId?: string } } }).openapi?.schema?.operationId;
    // A request that the validator routed elsewhere, or nowhere, has not been validated.
    if (!call || validatedAs !== call.operation.operationId) throw new HttpError(404, 'Not Found');
    return dispatch(request, response, call);
  };

  return Router().use(admit, validatorFor(api.spec), handleValidated);
}

/** The last stop of every error. What is not a refusal is a 500, whose cause goes only to the log. */
export function renderErrors(render: ErrorRenderer): ErrorRequestHandler[] {
  const answer: ErrorRequestHandler = (thrown, _request, response, _next) => {
    const error = translateValidatorError(thrown);
    const refusal = isRefusal(error) ? error : new HttpError(500, 'Internal Server Error');
    const reply = render(refusal, response.locals);
    if (refusal === error) response.locals.refusal = describeRefusal(reply.body);
    else response.locals.failure = error;
    if (response.headersSent) response.destroy();
    else
      send(response, {
        headers: refusal instanceof HttpError ? refusal.headers : {},
        ...reply,
      });
  };
  // An error body that the validator rejects comes round again, and leaves as this API's 500.
  return [answer, answer];
}
