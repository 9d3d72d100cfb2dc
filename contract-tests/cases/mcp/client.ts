import type { Client, ClientOptions, Tool } from '@modelcontextprotocol/client';
import type { HttpRequest, Reply } from '../../runner/http.ts';
import { McpWire, mcpHeaders } from '../../runner/mcp.ts';
import type { Probe } from '../../runner/probe.ts';

export interface Connection extends ClientOptions {
  headers?: Record<string, string>;
  url?: string;
}

/** A wire whose last exchange is the one that a failed check points at. */
export function wireFor(t: Probe): McpWire {
  // A forecast rehearses the cases, and must send nothing.
  if (t.session.isMock) t.cannotTell('a mock does not serve MCP');
  t.session.throwIfStopped();
  return new McpWire(t.session, (reply) => {
    t.lastReply = reply;
  });
}

/** Works with the official client, connected with the main token unless headers are given. */
export async function withClient<Value>(
  t: Probe,
  work: (client: Client, limits: { timeout: number }) => Promise<Value>,
  { headers = mcpHeaders(t.session, {}), url, ...options }: Connection = {},
): Promise<Value> {
  const wire = wireFor(t);
  const client = await wire.connect(headers, options, url);
  return wire.through(() => work(client, wire.limits)).finally(() => client.close());
}

/** For a request that the target passes on to the API, and so counts against the rate limit. */
export async function spendOneCall(t: Probe): Promise<void> {
  await t.session.pacer.take('brainfish', t.session.options.signal).catch(() => t.session.throwIfStopped());
}

export async function listTools(t: Probe, connection?: Connection): Promise<Tool[]> {
  return (await withClient(t, (client, limits) => client.listTools({}, limits), connection)).tools;
}

export async function exchange(t: Probe, request: HttpRequest): Promise<Reply> {
  wireFor(t);
  t.lastReply = await t.session.send(request);
  return t.lastReply;
}
