import type { Request } from 'express';
import { parseUrl } from '../../../../sdk/core/url.ts';
import type { Ledger } from '../../../core/auth/ledger.ts';
import { ownUrl } from '../../express/origins.ts';
import type { Backend, Credentials } from '../backend.ts';
import type { Sealer } from './sealer.ts';

/** What the MCP endpoint and the OAuth routes share. */
export interface Authority {
  backend: Backend;
  sealer: Sealer;
  ledger: Ledger;
  publicUrl: string | undefined;
  now(): Date;
}

/** What an access token stands for, unless it is not valid or its family has been ended. */
export async function redeemAccessToken(
  { sealer, ledger }: Authority,
  token: string,
): Promise<Credentials | undefined> {
  const grant = await sealer.open('access', token);
  return grant && (await ledger.isSpent(grant.family)) ? undefined : grant?.credentials;
}

export function issuerOf({ publicUrl }: Authority, request: Request): string {
  return ownUrl(publicUrl, request);
}

export function resourceMetadataUrl(authority: Authority, request: Request): string {
  return `${issuerOf(authority, request)}/.well-known/oauth-protected-resource${request.path === '/' ? '' : '/mcp'}`;
}

/** Whether an RFC 8707 `resource`, if one is given, is this server's MCP endpoint. */
export function isOwnResource(authority: Authority, request: Request, resource: unknown): boolean {
  if (resource === undefined || resource === '') return true;
  const issuer = issuerOf(authority, request);
  const named = (typeof resource === 'string' && parseUrl(resource)?.href.replace(/\/$/, '')) || '';
  return named === issuer || named === `${issuer}/mcp`;
}
