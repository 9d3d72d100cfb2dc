import { setTimeout } from 'node:timers/promises';
import type { Response } from 'express';
import type { DocumentedError, Operation } from '../../openapi/operations.ts';
import { documentedRateLimit, rateHeaders, windowSeconds } from '../auth/rate-windows.ts';
import { describeRefusal } from '../http/exchange.ts';
import { send } from '../http/reply.ts';
import type { Runtime } from '../runtime.ts';

const retryAfterSeconds = 1;
// Long enough for a client to read the first events before the cut.
const beforeCutMs = 50;

/** Answers with the spec's example of an error, dated and numbered like a real one. */
export function sendError(response: Response, operation: Operation, error: DocumentedError, runtime: Runtime): void {
  const { status } = error;
  const now = runtime.now();
  const headers: Record<string, string> = status === 401 ? { 'WWW-Authenticate': 'Bearer' } : {};
  if (operation.responses[status]?.headers?.['Retry-After']) headers['Retry-After'] = String(retryAfterSeconds);
  if (status === 429) {
    const limit = runtime.settings.rateLimit ?? documentedRateLimit;
    const startedAt = Math.floor(now.getTime() / 1000) + retryAfterSeconds - windowSeconds;
    Object.assign(headers, rateHeaders(limit, { startedAt, used: limit }));
  }
  const { requestId } = response.locals;
  const body = { ...Object(error.value), ...(requestId && { timestamp: now.toISOString(), requestId }) };
  response.locals.refusal = describeRefusal(body);
  send(response, { status, headers, body });
}

export function dropNow(response: Response): Response {
  // A browser silently repeats a request whose reused connection closes with no byte at all.
  response.socket?.end('HT', () => response.destroy());
  return response;
}

/** Lets the request take effect, and loses its answer. A stream is cut after its first piece of content. */
export function dropAfterwards(response: Response): void {
  response.end = () => (response.headersSent ? response.destroy() : dropNow(response));
  response.locals.editEvents = async function* (events: AsyncIterable<object>): AsyncIterable<object> {
    for await (const event of events) {
      yield event;
      if ('type' in event && event.type === 'content') return await setTimeout(beforeCutMs);
    }
  };
}
