import { ConnectionDropped } from '../basics/errors.ts';
import type { Call, Core, ValidInput } from '../core.ts';
import type { Exchange } from '../exchange.ts';
import type { Reply } from '../handlers.ts';
import { logWhenEnded } from '../log.ts';
import { bodySourceOf } from './body-source.ts';
import { FetchConnection, networkError } from './connection.ts';
import { validateRequest, validateResponse } from './validation.ts';

export type FetchHandler = (request: Request) => Promise<Response>;

/** A handler's refusal is held to the spec as its success is. */
async function checkedReply(core: Core, call: Call, input: ValidInput): Promise<Reply> {
  const reply = await core.handle(call, input).catch((error) => core.refuse(error, call.exchange));
  return validateResponse(call, reply);
}

async function replyTo(core: Core, exchange: Exchange, request: Request): Promise<Reply> {
  try {
    const source = bodySourceOf(request, core.runtime.yieldToEventLoop);
    const call = await core.admit(exchange, source);
    const body = await core.read(call, source);
    try {
      if (call.operation['x-passthrough']) return await core.handle(call, { query: {}, body: undefined });
      return await checkedReply(core, call, validateRequest(call, body.value));
    } finally {
      body.release();
    }
  } catch (error) {
    if (error instanceof ConnectionDropped) throw networkError();
    return core.refuse(error, exchange);
  }
}

/**
 * Serves a core with no socket, whatever origin a request names. Like `fetch`, it rejects when the request is aborted,
 * or when a sandbox drops the connection.
 */
export function fetchHandler(core: Core): FetchHandler {
  return async (request) => {
    request.signal.throwIfAborted();
    const connection = new FetchConnection(request);
    const { exchange } = connection;
    logWhenEnded(core.runtime.log, exchange);
    core.receive(exchange);
    try {
      return await connection.respond(replyTo(core, exchange, request));
    } catch (error) {
      exchange.end(null);
      throw error;
    }
  };
}
