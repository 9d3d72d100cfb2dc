import type { RequestHandler } from 'express';

/** Loads a handler on its first request, so that start-up does not pay for what may never be used. */
export function lazily(applies: RegExp, load: () => Promise<RequestHandler>): RequestHandler {
  let handler: Promise<RequestHandler> | undefined;
  return async (request, response, next) => {
    if (!applies.test(`${request.method} ${request.path}`)) return next();
    handler ??= load();
    (await handler)(request, response, next);
  };
}
