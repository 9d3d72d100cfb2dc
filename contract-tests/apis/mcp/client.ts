import type { Client, ClientOptions, Tool } from '@modelcontextprotocol/client';
import type { HttpRequest, Reply } from '../../engine/http/messages.ts';
import type { Context } from '../brainfish/builders.ts';
import { allTools } from './protocol.ts';
import { McpWire, mcpHeaders } from './wire.ts';

export interface Connection extends ClientOptions {
  headers?: Record<string, string>;
  url?: string;
}

/** A wire whose last exchange is the one that a failed check points at. */
export function wireFor(t: Context): McpWire {
  t.session.throwIfStopped();
  return new McpWire(t.session, (reply) => {
    t.lastReply = reply;
  });
}

/** Works with the official client, connected with the main token unless headers are given. */
export async function withClient<Value>(
  t: Context,
  work: (client: Client, limits: { timeout: number }) => Promise<Value>,
  { headers = mcpHeaders(t.session, {}), url, ...options }: Connection = {},
): Promise<Value> {
  const wire = wireFor(t);
  const client = await wire.connect(headers, options, url);
  return wire.through(() => work(client, wire.limits)).finally(() => client.close());
}

/** For a request that the target passes on to the API, and so counts against the rate limit. */
export async function spendOneCall(t: Context, token = 'brainfish'): Promise<void> {
  await t.session.pacer.take(token, t.session.options.signal).catch(() => t.session.throwIfStopped());
}

export async function listTools(t: Context, connection?: Connection): Promise<Tool[]> {
  return withClient(t, allTools, connection);
}

export async function exchange(t: Context, request: HttpRequest): Promise<Reply> {
  wireFor(t);
  t.lastReply = await t.session.send(request);
  return t.lastReply;
}
