import type { ErrorRequestHandler } from 'express';
import { ConnectionDropped } from '../../core/basics/errors.ts';
import { type ErrorRenderer, errorReply } from '../../core/error-reply.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { Reply } from '../../core/handlers.ts';
import { dropConnection } from './exchange.ts';
import { send } from './reply.ts';

/** The last stop of every error. */
export function answerErrors(replyTo: (error: unknown, exchange: Exchange) => Reply): ErrorRequestHandler[] {
  const answer: ErrorRequestHandler = (error, _request, response, _next) => {
    if (error instanceof ConnectionDropped) return void dropConnection(response);
    const reply = replyTo(error, response.locals.exchange);
    if (response.headersSent) response.destroy();
    else send(response, reply);
  };
  // An error body that the validator rejects comes round again, and leaves as a 500.
  return [answer, answer];
}

/** For routes that are not the core's, and have an envelope of their own. */
export function renderErrors(render: ErrorRenderer): ErrorRequestHandler[] {
  return answerErrors((error, exchange) => errorReply(error, exchange, render));
}
