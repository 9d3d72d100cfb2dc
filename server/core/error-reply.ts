import { HttpError, isRefusal, type Refusal, VerbatimError } from './basics/errors.ts';
import type { Exchange } from './exchange.ts';
import type { Reply } from './handlers.ts';

export type ErrorRenderer = (refusal: Refusal, exchange: Exchange) => Reply;

/** The code and the message of an error body, in any of the server's envelopes. */
function describeRefusal(body: unknown): string {
  const { detail, error, message, error_description } = Object(body);
  const inner = Object(detail ?? error);
  const parts = [inner.code, inner.message, detail, error, message, error_description];
  return parts.filter((part) => typeof part === 'string').join(': ');
}

/** The answer to anything that was thrown. What is not a refusal is a 500, whose cause goes only to the log. */
export function errorReply(error: unknown, exchange: Exchange, render: ErrorRenderer): Reply {
  const refusal = isRefusal(error) ? error : new HttpError(500, 'Internal Server Error');
  const reply =
    refusal instanceof VerbatimError ? { status: refusal.status, ...refusal.content } : render(refusal, exchange);
  if (refusal === error) exchange.refusal = describeRefusal(reply.body) || undefined;
  else exchange.failure = error;
  return { headers: refusal instanceof HttpError ? refusal.headers : {}, ...reply };
}
