import type { RequestHeaders } from '../handlers.ts';

export function bearerToken(headers: RequestHeaders): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(headers.authorization?.toString() ?? '')?.[1];
}

/** Brainfish's token, from the first of its three headers that has one. */
export function apiToken(headers: RequestHeaders): string | undefined {
  return headers['x-brainfish-api-key']?.toString() || headers['x-api-key']?.toString() || bearerToken(headers);
}
