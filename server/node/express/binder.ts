import type { Request, RequestHandler, Response } from 'express';
import type { Core } from '../../core/core.ts';
import type { Relay, Relayed, Remote, Reply } from '../../core/handlers.ts';
import { bodySourceOf } from './json-body.ts';
import { send, sendEvents } from './reply.ts';
import { validateRequest } from './validation.ts';

/** Passes a request on to another server, and writes that server's answer. */
export type Forward = (remote: Remote, request: Request, response: Response) => Promise<void>;

/** Serves the core's APIs, with express-openapi-validator between its steps. Other paths pass through. */
export function bindCore(core: Core, forward: Forward): RequestHandler {
  const replyTo = async (...[request, response, next]: Parameters<RequestHandler>): Promise<Reply | Relayed> => {
    const source = bodySourceOf(request, response);
    const call = await core.admit(response.locals.exchange, source);
    const body = await core.read(call, source);
    try {
      const input = call.operation['x-passthrough']
        ? { query: request.query, body: undefined }
        : await validateRequest([request, response, next], call, body.value);
      const relay: Relay = (remote) => forward(remote, request, response).then(() => 'relayed');
      return await core.handle(call, input, relay);
    } finally {
      body.release();
    }
  };

  return async (request, response, next) => {
    if (!core.serves(response.locals.exchange)) return next();
    const reply = await replyTo(request, response, next);
    if (reply === 'relayed') return;
    if (reply.events) await sendEvents(response, reply.events);
    else send(response, reply);
  };
}
