import { isReadOnly, needsAgentKey, takesAgentKey } from '../../../openapi/lib/operations.ts';
import type { Admission, Arrival } from '../../core/api.ts';
import { apiToken } from '../../core/auth/bearer.ts';
import { identify, unauthenticated } from '../../core/auth/identify.ts';
import { HttpError } from '../../core/basics/errors.ts';
import type { Principal } from '../../core/caller.ts';
import type { Exchange } from '../../core/exchange.ts';
import { rateHeaders, windowSeconds } from '../../core/rate-windows.ts';
import type { Runtime } from '../../core/runtime.ts';
import { agentKeyRefusal } from './errors.ts';
import type { Background, Context } from './types.ts';

export function assignRequestId(exchange: Exchange, runtime: Runtime): void {
  const { method, headers } = exchange.request;
  // Whether a browser sends a preflight must not shift a sandbox's ids.
  const isPreflight = method === 'OPTIONS' && headers.origin;
  exchange.requestId = isPreflight ? 'req_preflight' : `req_${runtime.requestIds.uuid().replaceAll('-', '')}`;
  exchange.connection.setHeader('X-Request-Id', exchange.requestId);
}

async function spendRequest(
  runtime: Runtime,
  principal: Principal | undefined,
  { connection }: Exchange,
): Promise<void> {
  const limit = runtime.settings.rateLimit;
  if (limit === null) return;
  const now = Math.floor(runtime.now().getTime() / 1000);
  const window = principal ? await runtime.rateWindows.count(principal.tokenId, now) : { startedAt: now, used: 0 };
  for (const [name, value] of Object.entries(rateHeaders(limit, window))) connection.setHeader(name, value);
  if (window.used > limit) {
    const headers = { 'Retry-After': String(window.startedAt + windowSeconds - now) };
    throw new HttpError(429, `The limit of ${limit} requests a minute is spent`, undefined, headers);
  }
}

/** The token, then the rate limit, then the agent key and the scope that the spec asks of the operation. */
export async function admit({
  runtime,
  background,
  exchange,
  operation,
}: Arrival<Background>): Promise<Admission<Context>> {
  const { headers } = exchange.request;
  const token = apiToken(headers);
  const principal = token ? await identify(runtime, token, ['brainfish']) : undefined;
  await spendRequest(runtime, principal, exchange);
  if (!principal) throw unauthenticated('Missing or invalid API token');
  const agentKey = takesAgentKey(operation) ? headers['agent-key']?.toString() : undefined;
  const agent = agentKey ? await identify(runtime, agentKey, ['agent-key']) : undefined;
  if ((agentKey || needsAgentKey(operation)) && agent?.ownerId !== principal.ownerId) throw agentKeyRefusal();
  if (!isReadOnly(operation)) {
    const mayWrite = operation['x-ends-token'] || principal.scopes.includes('write');
    if (!mayWrite) throw new HttpError(403, 'This token is read-only');
    exchange.onEnd(() => void background.embedder?.catchUp(principal.ownerId));
  }
  const context = { runtime, principal, gone: exchange.abandoned, agentKeyId: agent?.tokenId, background };
  return { context, ownerId: principal.ownerId };
}
