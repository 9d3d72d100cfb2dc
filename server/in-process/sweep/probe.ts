import type { Exchange } from '../../core/exchange.ts';
import { jsonType, type StreamPart } from '../../core/handlers.ts';
import type { Settings } from '../../core/runtime.ts';
import type { JobCall } from './calls.ts';

/** A way in which a real server may differ from the sandbox, though no call fails. */
export interface Probe {
  settings?: Partial<Settings>;
  withoutHeader?: string;
  /** Changes the JSON of a success. */
  editBody?(body: unknown, call: JobCall): unknown;
  editEvents?(events: AsyncIterable<StreamPart>, call: JobCall): AsyncIterable<StreamPart>;
  /** Changes how the bytes arrive. */
  editResponse?(response: Response): Response;
}

/** Call it before the reply to a job's call is sent. An edit takes the place of a fault's. */
export function applyProbe({ withoutHeader, editBody, editEvents }: Probe, exchange: Exchange, call: JobCall): void {
  if (withoutHeader) exchange.connection.removeHeader(withoutHeader);
  if (!editBody && !editEvents) return;
  exchange.editReply = (reply) => {
    if (reply.events && editEvents) return { ...reply, events: editEvents(reply.events, call) };
    if (reply.body === undefined || !editBody) return reply;
    // As text, the body is not held to the spec.
    exchange.connection.setHeader('Content-Type', jsonType);
    return { ...reply, text: JSON.stringify(editBody(reply.body, call)) };
  };
}
