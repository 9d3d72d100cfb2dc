import type { DocumentedError } from '../../openapi/operations.ts';
import type { Call } from '../core/core.ts';
import { type Refusal, VerbatimError } from '../core/errors.ts';
import type { Runtime } from '../core/runtime.ts';

const retryAfterSeconds = 1;

/** The refusal that the spec's example shows, so that the API's own renderer answers it like a real one. */
export function refusalFor({ api, operation }: Call, example: DocumentedError, runtime: Runtime): Refusal {
  const { status, value } = example;
  const headers: Record<string, string> = status === 401 ? { 'WWW-Authenticate': 'Bearer' } : {};
  if (operation.responses[status]?.headers?.['Retry-After']) headers['Retry-After'] = String(retryAfterSeconds);
  return api.refusalLike?.(example, headers, runtime) ?? new VerbatimError(status, value, headers);
}

/** Lets the request take effect, and loses its answer. A stream is cut after its first piece of content. */
export function dropAfterwards({ api, exchange }: Call): void {
  exchange.connection.loseAnswer();
  exchange.editEvents = async function* (events: AsyncIterable<object>): AsyncIterable<object> {
    for await (const event of events) {
      yield event;
      if (api.isContentEvent?.(event) ?? true) return;
    }
  };
}
