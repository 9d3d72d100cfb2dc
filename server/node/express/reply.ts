import { setImmediate } from 'node:timers/promises';
import type { Response } from 'express';
import { eventStreamHeaders, formatEvent, type Reply, type StreamPart } from '../../core/handlers.ts';

export function send(response: Response, { status, body, text, headers = {} }: Reply): void {
  response.status(status).set(headers);
  if (body === undefined || text !== undefined) response.end(text);
  else response.json(body);
}

/** Streams events, and stops producing them when the client goes away. */
export async function sendEvents(response: Response, events: AsyncIterable<StreamPart>): Promise<void> {
  response.writeHead(200, eventStreamHeaders);
  for await (const event of events) {
    response.locals.outbox.write(formatEvent(event));
    // Lets the event leave, and a closed connection be noticed.
    await setImmediate();
    if (response.destroyed) return;
  }
  response.end();
}
