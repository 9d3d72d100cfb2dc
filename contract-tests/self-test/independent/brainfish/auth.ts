import type { ServerResponse } from 'node:http';
import { ApiError, unauthorized } from './errors.ts';
import type { Call, Grant, Reply, State } from './model.ts';

const LIMIT = 100_000;
const WINDOW_MS = 60_000;

export function rateHeaders(
  response: ServerResponse,
  window: Grant['window'] = { used: 0, resetAt: Date.now() + WINDOW_MS },
): void {
  response.setHeader('X-RateLimit-Limit', LIMIT);
  response.setHeader('X-RateLimit-Remaining', Math.max(0, LIMIT - window.used));
  response.setHeader('X-RateLimit-Reset', Math.ceil(window.resetAt / 1000));
}

export function authenticate(state: State, header: string | undefined): Grant {
  const grant = state.grants.get(/^Bearer +(\S+)$/i.exec(header ?? '')?.[1] ?? '');
  if (grant === undefined || grant.revoked) throw unauthorized('The API token is missing or invalid');
  return grant;
}

export function meter(grant: Grant, response: ServerResponse): void {
  if (grant.window.resetAt <= Date.now()) grant.window = { used: 0, resetAt: Date.now() + WINDOW_MS };
  grant.window.used += 1;
  rateHeaders(response, grant.window);
  if (grant.window.used > LIMIT) throw new ApiError(429, 'rate_limit_exceeded', 'Too many requests in this minute');
}

export function validateToken({ team }: Call): Reply {
  return { json: { valid: true, user: { ...team.user, teamId: team.id, teamName: team.name } } };
}

export function revokeToken({ grant }: Call): Reply {
  grant.revoked = true;
  return { json: { success: true, message: 'The token is revoked' } };
}
