import type { Operation } from '../../openapi/lib/operations.ts';
import { ConnectionDropped } from './basics/errors.ts';
import type { Reply, RequestHeaders } from './handlers.ts';

/** A request without its body. */
export interface RequestHead {
  method: string;
  /** The path and the query, as they were sent. */
  target: string;
  path: string;
  headers: RequestHeaders;
}

/** What the core can do to a response before it is written. */
export interface Connection {
  getHeader(name: string): string | undefined;
  setHeader(name: string, value: string): void;
  removeHeader(name: string): void;
  /** Lets the request take effect, and then cuts the connection instead of ending the response. */
  loseAnswer(): void;
  /** Cuts the connection now. Whatever is answered later goes nowhere. */
  drop(): void;
}

/** The status is null when the client got none. */
type EndListener = (status: number | null, durationMs: number) => void;

// One for all requests, because making an error costs more than ending a request does.
const nobodyWaits = new ConnectionDropped();

/** What is known of one request as it passes through the server. */
export class Exchange {
  requestId: string | undefined;
  operation: Operation | undefined;
  /** The group, team or MCP token whose share of memory the request uses. Never logged. */
  caller: string | undefined;
  /** The path's pattern, for a route that is in no spec. */
  route: string | undefined;
  /** Why it was refused, as the client was told. */
  refusal: string | undefined;
  /** The host has found that the request fits the spec. */
  isValidated = false;
  /** The error behind a 500. */
  failure: unknown;
  /** Lets a sandbox's fault answer in place of the handler. */
  scriptedReply: (() => Reply) | undefined;
  /** Lets a sandbox's fault change what a handler has answered. */
  editReply: ((reply: Reply) => Reply) | undefined;
  /** Lets a call that a sandbox's fault delays take effect after its client has left, as a slow write would. */
  outlastsClient = false;

  readonly #abandon = new AbortController();
  readonly #startedAt = performance.now();
  readonly #endListeners: EndListener[] = [];

  constructor(
    readonly request: RequestHead,
    readonly connection: Connection,
  ) {}

  /** Aborts when nobody waits for the response any more. */
  get abandoned(): AbortSignal {
    return this.#abandon.signal;
  }

  onEnd(listener: EndListener): void {
    this.#endListeners.push(listener);
  }

  /** The host calls this when the response has been sent, or the client has gone. */
  end(status: number | null): void {
    const durationMs = Math.round((performance.now() - this.#startedAt) * 10) / 10;
    if (!this.outlastsClient) this.#abandon.abort(nobodyWaits);
    for (const listener of this.#endListeners.splice(0)) listener(status, durationMs);
  }
}
