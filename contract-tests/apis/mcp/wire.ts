import type { Client, ClientOptions, FetchLike } from '@modelcontextprotocol/client';
import { type CallOptions, definedHeaders, extraHeaders } from '../../engine/checks/call.ts';
import type { Session } from '../../engine/context/session.ts';
import { CannotRun, messageOf } from '../../engine/http/interruptions.ts';
import type { HttpRequest, Reply } from '../../engine/http/messages.ts';

export const defaultPath = '/mcp';

const clientInfo = { name: 'brainkit-verify', version: '1' };

/** It takes as long to load as the rest of the suite, and many runs have no use for it. */
export function officialClient(): Promise<typeof import('@modelcontextprotocol/client')> {
  return import('@modelcontextprotocol/client').catch((error) => {
    throw new CannotRun(`The MCP client could not be loaded, so reinstall brainkit: ${messageOf(error)}`);
  });
}

export function mcpUrl({ options: { url, paths } }: Session): string {
  return url + (paths?.mcp ?? defaultPath);
}

export function mcpHeaders({ inputs }: Session, { as = 'brainfish', headers }: CallOptions): Record<string, string> {
  return definedHeaders({ authorization: as ? `Bearer ${inputs.tokens[as]?.value}` : undefined, ...headers });
}

/** A POST to the MCP endpoint, for what the official client would not send or would not show. */
export function rpcRequest(session: Session, body: string, options: CallOptions = {}): HttpRequest {
  const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  return {
    method: 'POST',
    url: mcpUrl(session),
    headers: { ...extraHeaders(session.inputs), ...headers, ...mcpHeaders(session, options) },
    body,
  };
}

export function initializeRequest(session: Session, options: CallOptions): HttpRequest {
  const params = { protocolVersion: '2025-03-26', capabilities: {}, clientInfo };
  return rpcRequest(session, JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }), options);
}

/** Lends the run's bounded, one-origin HTTP to the official client, and keeps what last went through it. */
export class McpWire {
  last: Reply | undefined;
  #failure: unknown;

  constructor(
    private readonly session: Session,
    private readonly onReply?: (reply: Reply) => void,
  ) {}

  readonly fetch: FetchLike = async (url, { method = 'GET', headers, body } = {}) => {
    const sent = { ...extraHeaders(this.session.inputs), ...Object.fromEntries(new Headers(headers)) };
    // The optional stream of server notifications never ends, and no rule is about it.
    if (method === 'GET' && sent.accept === 'text/event-stream') return new Response(null, { status: 405 });
    try {
      this.last = await this.session.send({
        method,
        url: String(url),
        headers: sent,
        body: body ? String(body) : undefined,
      });
    } catch (error) {
      this.#failure = error;
      throw error;
    }
    this.onReply?.(this.last);
    return new Response(this.last.text || null, { status: this.last.status, headers: this.last.headers });
  };

  /** The client wraps or swallows errors, and one of the transport's own must keep its meaning. */
  async through<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#failure = undefined;
    return work().catch((error) => {
      throw this.#failure ?? error;
    });
  }

  async connect(
    headers: Record<string, string>,
    options: ClientOptions = {},
    url = mcpUrl(this.session),
  ): Promise<Client> {
    const { Client, StreamableHTTPClientTransport } = await officialClient();
    const client = new Client(clientInfo, options);
    const transport = new StreamableHTTPClientTransport(new URL(url), { fetch: this.fetch, requestInit: { headers } });
    await this.through(() => client.connect(transport, this.limits));
    return client;
  }

  /** For an HTTP answer that holds no JSON-RPC answer, which the client would wait a minute for. */
  get limits(): { timeout: number } {
    return { timeout: this.session.timeoutSeconds * 1000 + 500 };
  }
}
