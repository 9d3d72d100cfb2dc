import { randomUUID } from 'node:crypto';
import { type BrainfishClient, type BrainfishSchemas, isApiError, RequestError } from '../../../sdk/index.ts';
import { unreadableResult } from '../../../sdk/tools/call.ts';
import { fallbackCode } from '../../../sdk/tools/failures.ts';
import { yieldToEventLoop } from '../basics/event-loop.ts';
import type { Backend, Credentials } from './backend.ts';

export type Envelope = BrainfishSchemas['BrainfishError'];

/** One HTTP request's dealings with the API. */
export class Session {
  /** The API refused the token, so the HTTP answer must be a 401 whatever the MCP result is. */
  tokenRefused = false;
  /** The id of a refusal that was made here, and not by the API. */
  requestId: string | undefined;
  readonly client: BrainfishClient;

  constructor(
    readonly backend: Backend,
    private readonly credentials: Credentials,
    private readonly now: () => Date,
    /** The message is large, or a batch. */
    isHeavy: boolean,
  ) {
    // The SDK asks for the token in each call, between two long steps: writing the body as JSON, and sending it.
    const tokenAfterYield = (): Promise<string> => yieldToEventLoop().then(() => credentials.token);
    this.client = backend.clientFor({ ...credentials, token: isHeavy ? tokenAfterYield : credentials.token });
  }

  /** The SDK would refuse a call that lacks the agent key which it needs. A stand-in gets the API's own refusal. */
  clientFor(needsAgentKey: boolean): BrainfishClient {
    if (!needsAgentKey || this.credentials.agentKey) return this.client;
    return this.backend.clientFor({ ...this.credentials, agentKey: 'none' });
  }

  /** An error in the API's envelope, for a failure that the API gave none for. */
  envelope(fields: Omit<Envelope, 'timestamp' | 'requestId'>): Envelope {
    this.requestId ??= `mcp_${randomUUID().replaceAll('-', '')}`;
    return { ...fields, timestamp: this.now().toISOString(), requestId: this.requestId };
  }

  /** The envelope for a failed call. A 401 may be about the agent key where one is used. */
  async explain(error: unknown, usesAgentKey: boolean): Promise<Envelope> {
    if (!(error instanceof RequestError)) {
      return this.envelope({ error: 'internal_error', message: unreadableResult });
    }
    if (isApiError(error, 401)) {
      this.tokenRefused ||= !usesAgentKey || !(await this.backend.accepts(this.credentials.token).catch(() => true));
    }
    const sent = isApiError(error) && error.code ? Object(error.body) : {};
    if (typeof sent.message === 'string') return sent;
    return this.envelope({ error: fallbackCode(error), message: error.message });
  }
}
