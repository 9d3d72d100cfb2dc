import {
  Client,
  type ClientOptions,
  type FetchLike,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { needsAgentKey } from '../../openapi/operations.ts';
import { type CallOptions, definedHeaders, extraHeaders } from './call.ts';
import { type Answer, type Channel, paced } from './channels.ts';
import { type HttpRequest, parseJson, type Reply, toReply } from './http.ts';
import { Broken, CannotRun } from './interruptions.ts';
import { defaultTimeoutSeconds } from './options.ts';
import { codeIn, refusals } from './refusals.ts';
import type { Session } from './session.ts';

const clientInfo = { name: 'brainkit-verify', version: '1' };

export function toolNameOf(operationId: string): string {
  return `brainfish_${operationId.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}

export function mcpHeaders(
  { options: { inputs } }: Session,
  { as = 'brainfish', headers }: CallOptions,
): Record<string, string> {
  return definedHeaders({ authorization: as ? `Bearer ${inputs.tokens[as]?.value}` : undefined, ...headers });
}

/** A POST to the MCP endpoint, for what the official client would not send or would not show. */
export function rpcRequest(session: Session, body: string, options: CallOptions = {}): HttpRequest {
  const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  return {
    method: 'POST',
    url: session.mcpUrl,
    headers: { ...extraHeaders(session.options.inputs), ...headers, ...mcpHeaders(session, options) },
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
    const sent = { ...extraHeaders(this.session.options.inputs), ...Object.fromEntries(new Headers(headers)) };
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
    url = this.session.mcpUrl,
  ): Promise<Client> {
    const client = new Client(clientInfo, options);
    const transport = new StreamableHTTPClientTransport(new URL(url), { fetch: this.fetch, requestInit: { headers } });
    await this.through(() => client.connect(transport, this.limits));
    return client;
  }

  /** For an HTTP answer that holds no JSON-RPC answer, which the client would wait a minute for. */
  get limits(): { timeout: number } {
    return { timeout: (this.session.options.timeoutSeconds ?? defaultTimeoutSeconds) * 1000 + 500 };
  }
}

function statusOfError(body: unknown): number {
  return Object.values(refusals).find(({ code }) => code && code === codeIn(body))?.status ?? 400;
}

async function callTool(
  session: Session,
  name: string,
  args: Record<string, unknown>,
  headers: Record<string, string>,
): Promise<Answer> {
  const wire = new McpWire(session);
  try {
    const client = await wire.connect(headers);
    const result = await wire
      .through(() => client.callTool({ name, arguments: args }, wire.limits))
      .finally(() => client.close());
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    const { request, headers: replyHeaders } = wire.last as Reply;
    return {
      ...toReply(request, result.isError ? statusOfError(parseJson(text)) : 200, replyHeaders, text),
      source: 'tool',
      result,
    };
  } catch (error) {
    if (error instanceof Broken || error instanceof CannotRun || !wire.last) throw error;
    // The vendor's server answers a failed call with a plain HTTP error.
    if (wire.last.status >= 400) return { ...wire.last, source: 'tool' };
    throw new Broken({ what: `the call of ${name}`, expected: 'a tool result', actual: wire.last.text }, wire.last);
  }
}

/** Calls an operation as its MCP tool, so that fixtures work on a gateway too, which has no REST routes. */
export function toolChannel(session: Session): Channel {
  return (operation, call) => {
    const agentKey = needsAgentKey(operation) ? session.options.inputs.tokens.brainfishAgentKey?.value : undefined;
    const headers = mcpHeaders(session, { ...call, headers: { 'agent-key': agentKey, ...call.headers } });
    return paced(session, operation, call, () =>
      callTool(session, toolNameOf(operation.operationId), call.args, headers),
    );
  };
}
