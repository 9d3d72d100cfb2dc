import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { Request, RequestHandler, Response } from 'express';
import { apiToken } from '../../core/auth/bearer.ts';
import { HttpError } from '../../core/basics/errors.ts';
import { messageOf } from '../../core/basics/startup-error.ts';
import { BodyBudget, megabyte } from '../../core/bodies/budget.ts';
import type { BodyLimit } from '../../core/bodies/read-json.ts';
import type { ErrorRenderer } from '../../core/error-reply.ts';
import type { Exchange } from '../../core/exchange.ts';
import { headersForType } from '../../core/handlers.ts';
import { OpenRequests } from '../../core/open-requests.ts';
import { withJsonBody } from '../express/json-body.ts';
import { type Credentials, isHeaderSafe } from './backend.ts';
import { type Authority, redeemAccessToken, resourceMetadataUrl } from './oauth/authority.ts';
import { looksSealed } from './oauth/sealer.ts';
import { Session } from './session.ts';
import { exchange } from './transport.ts';

// A catalog sync is a tool call too.
const limit: BodyLimit = { maxBytes: 50 * megabyte };
const readOnlyLimit: BodyLimit = { maxBytes: 2 * megabyte, reason: 'the limit for a read-only token' };
const longestBatch = 25;
const handshakes = ['initialize', 'server/discover'];

async function credentialsOf(authority: Authority, request: Request): Promise<Credentials | undefined> {
  const token = apiToken(request.headers);
  if (!token) return undefined;
  const granted = looksSealed(token) ? await redeemAccessToken(authority, token) : { token };
  const agentKey = request.get('agent-key') || granted?.agentKey;
  if (!granted || !isHeaderSafe(granted.token)) return undefined;
  return { token: granted.token, agentKey: agentKey && isHeaderSafe(agentKey) ? agentKey : undefined };
}

function challenge(authority: Authority, request: Request, response: Response): void {
  const refusal = 'The token is missing or not valid';
  // RFC 6750 gives a request that had no token no error code.
  const error = apiToken(request.headers) ? 'error="invalid_token", ' : '';
  response.locals.exchange.refusal = refusal;
  response.set('WWW-Authenticate', `Bearer ${error}resource_metadata="${resourceMetadataUrl(authority, request)}"`);
  response.status(401).json({ error: 'invalid_token', error_description: refusal });
}

function checkBatch(messages: { id?: unknown; method?: unknown; params?: { requestId?: unknown } }[]): void {
  if (messages.length > longestBatch) throw new HttpError(400, `A batch holds at most ${longestBatch} messages`);
  // Either would leave a request with no answer, and the batch would never end.
  const ids = messages
    .map(({ id, method, params }) => (method === 'notifications/cancelled' ? params?.requestId : id))
    .filter((id) => id !== undefined);
  if (new Set(ids).size < ids.length)
    throw new HttpError(400, 'A batch must not repeat an id, or cancel one of its own requests');
}

export const renderRpcError: ErrorRenderer = (refusal) => {
  const status = refusal instanceof HttpError ? refusal.status : 400;
  const unreadable = refusal instanceof HttpError ? ProtocolErrorCode.InvalidRequest : ProtocolErrorCode.ParseError;
  const code = status === 500 ? ProtocolErrorCode.InternalError : unreadable;
  return { status, body: { jsonrpc: '2.0', id: null, error: { code, message: refusal.message } } };
};

/** Holds the answer back until its first byte, by when the API has had its say on the token. */
async function relay(answer: globalThis.Response, response: Response, isRefused: () => boolean): Promise<boolean> {
  response.status(answer.status);
  const headers = headersForType(answer.headers.get('content-type') ?? 'application/json');
  for await (const chunk of answer.body ?? []) {
    if (!response.headersSent) {
      if (isRefused()) return false;
      response.writeHead(answer.status, headers);
    }
    response.locals.outbox.write(chunk);
  }
  response.end();
  return true;
}

/**
 * Gives the work a signal that aborts when the client leaves or the work ends. The MCP SDK keeps several copies of a
 * result, and nothing may lead to those from a response that waits to be read.
 */
async function whileClientWaits({ abandoned }: Exchange, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  abandoned.throwIfAborted();
  const ending = new AbortController();
  const end = (): void => {
    abandoned.removeEventListener('abort', end);
    ending.abort();
  };
  abandoned.addEventListener('abort', end);
  await work(ending.signal).finally(end);
}

/** A gateway could not ask its upstream about a token, or was told that it is bad. */
class TokenNotAccepted extends Error {}

export function mcpEndpoint(authority: Authority): RequestHandler {
  const { backend } = authority;
  // Not the REST API's budget: a message that held some of that would wait for the call that it makes itself.
  const budget = new BodyBudget();
  const openRequests = new OpenRequests();

  return async (request, response) => {
    const credentials = await credentialsOf(authority, request);
    if (!credentials || !(backend.checkSpendsQuota || (await backend.accepts(credentials.token)))) {
      return challenge(authority, request, response);
    }
    if (request.method !== 'POST') throw new HttpError(405, 'Method Not Allowed', undefined, { Allow: 'POST' });

    response.locals.exchange.caller = credentials.token;

    // Where the check spends quota, it is made only for a handshake or a large body.
    let isTokenChecked = !backend.checkSpendsQuota;
    const checkToken = async (): Promise<void> => {
      if (isTokenChecked) return;
      isTokenChecked = await backend.accepts(credentials.token).catch((cause) => {
        throw new TokenNotAccepted(`The token could not be checked: ${messageOf(cause)}`, { cause });
      });
      if (!isTokenChecked) throw new TokenNotAccepted();
    };

    let handshakeId: unknown;
    let isLarge = false;
    const answerMessages = async (): Promise<void> => {
      if (request.body === undefined) throw new HttpError(400, 'The body must be a JSON-RPC message');
      const messages = [request.body].flat().map(Object);
      checkBatch(messages);
      const handshake = messages.find(({ method }) => handshakes.includes(method));
      handshakeId = handshake?.id;
      if (handshake) await checkToken();

      const session = new Session(backend, credentials, authority.now, isLarge || messages.length > 1);
      await whileClientWaits(response.locals.exchange, async (signal) => {
        const answer = await exchange(session, request, signal);
        response.locals.exchange.requestId = session.requestId;
        if (!(await relay(answer, response, () => session.tokenRefused))) challenge(authority, request, response);
      });
    };

    const beforeLargeBody = async (): Promise<BodyLimit | undefined> => {
      isLarge = true;
      await checkToken();
      return (await backend.isReadOnly?.(credentials.token)) ? readOnlyLimit : undefined;
    };
    const rules = { ...limit, caller: credentials.token, beforeLargeBody, budget, openRequests };
    // The MCP SDK stops its work when the client leaves, and then never answers. The budget must not wait for that.
    const clientLeft = new Promise<void>((resolve) => response.once('close', resolve));
    const work = (): Promise<void> => Promise.race([answerMessages(), clientLeft]);
    await withJsonBody([request, response], rules, work).catch((thrown) => {
      if (!(thrown instanceof TokenNotAccepted)) throw thrown;
      if (!thrown.cause) return challenge(authority, request, response);
      response.locals.exchange.refusal = thrown.message;
      const error = { code: ProtocolErrorCode.InternalError, message: thrown.message };
      // With no id, a client could not match a 200 to its request, and would wait.
      response.status(handshakeId === undefined ? 502 : 200).json({ jsonrpc: '2.0', id: handshakeId ?? null, error });
    });
  };
}
