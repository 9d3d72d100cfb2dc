import { Router } from 'express';
import { renderErrors } from '../express/errors.ts';
import { mcpEndpoint, renderRpcError } from './endpoint.ts';
import type { Authority } from './oauth/authority.ts';
import { oauthRoutes } from './oauth/routes.ts';
import { Sealer } from './oauth/sealer.ts';

export interface McpOptions extends Omit<Authority, 'sealer'> {
  sealingKey: Uint8Array;
  /** What a token is good for. Servers with the same key and the same audience accept each other's tokens. */
  audience: string;
}

/** The MCP endpoint and its OAuth routes. */
export function mcpRoutes({ sealingKey, audience, ...options }: McpOptions): Router {
  const authority = { ...options, sealer: new Sealer(sealingKey, audience, options.now) };
  const endpoint = [mcpEndpoint(authority), ...renderErrors(renderRpcError)];
  return Router()
    .all('/mcp', ...endpoint)
    .all('/', ...endpoint)
    .use(oauthRoutes(authority));
}
